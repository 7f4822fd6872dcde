"""Changing a game all at once: edit a copy, see that it still loads, then write what changed."""

import codecs
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from dialogues.errors import InputError, InputErrors
from dialogues.files.problems import Problems
from dialogues.files.text import read_text
from dialogues.files.writing import locked, write_all
from dialogues.files.yamlfile import read_yaml_leniently
from dialogues.game.folder import MAX_TOPIC_BYTES
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations

_COPIED = ("scenes", "characters", "topics", "examples", "translations", "demos", "imports")
_SUFFIXES = (".yaml", ".txt", ".jsonl", ".json")


class Draft:
    """A scratch copy of a game's files."""

    def __init__(self, original: Game, folder: Path) -> None:
        self.original, self.folder = original, folder
        self.topics_removed = False
        """A topic was removed for some character, so the demonstrations need checking too."""
        self._before: dict[Path, bytes] = {}
        found = (path for name in _COPIED for path in (original.folder / name).rglob("*"))
        for path in (original.folder / "game.yaml", *found):
            relative = path.relative_to(original.folder)
            with suppress(InputError):  # Skip links that lead out of the game.
                if path.suffix.lower() in _SUFFIXES and original.path(relative).is_file():
                    self._before[relative] = path.read_bytes()
                    self.write(relative, self._before[relative])
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The game with the edits so far."""
        self._game = self._game or Game(self.folder, self.original.language)
        return self._game

    def write(self, relative: str | Path, content: bytes) -> None:
        (self.folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / relative).write_bytes(content)
        self._game = None

    def read_yaml(self, relative: str) -> dict[str, Any] | None:
        """A file's data just as it is written, or None if there is no such file."""
        if not (path := self.folder / relative).is_file():
            return None
        document = read_yaml_leniently(path, MAX_TOPIC_BYTES)
        document.problems.raise_any()
        return document.data

    def write_yaml(
        self, relative: str, old: dict[str, Any] | None, new: dict[str, Any], heading: str
    ) -> None:
        """`old` is what `read_yaml` gave. Only a new file gets the heading."""
        from dialogues.files.yaml_edits import edited_yaml, new_yaml  # Slow to import.

        if old is None:
            self.write(relative, new_yaml(f"# {heading}\n", new).encode())
        elif new != old:
            content = (path := self.folder / relative).read_bytes()
            text = edited_yaml(read_text(path), old, new)
            text = text.replace("\n", "\r\n") if b"\r\n" in content else text
            encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
            self.write(relative, text.encode(encoding))

    def changes(self) -> dict[Path, bytes]:
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        now = {path.relative_to(self.folder): path.read_bytes() for path in sorted(paths)}
        return {path: new for path, new in now.items() if new != self._before.get(path)}

    def in_original(self, error: InputError) -> InputError:
        """The same error, with paths in the author's folder in place of the copy's."""
        if isinstance(error, InputErrors):
            return InputErrors([self.in_original(one) for one in error.problems])
        if not (error.path and error.path.is_relative_to(self.folder)):
            return error
        path = self.original.folder / error.path.relative_to(self.folder)
        return InputError(error.message, path, error.line)


@contextmanager
def changing(game: Game) -> Iterator[Draft]:
    """The draft's changes are written at the end, unless anything fails or they break the game."""
    with locked(game.folder), tempfile.TemporaryDirectory(prefix="cuetalk-") as scratch:
        draft = Draft(game, Path(scratch))
        try:
            yield draft
            changes = draft.changes()
            _require_no_new_problems(draft, list(changes))
        except InputError as error:
            raise draft.in_original(error) from None
        write_all({game.path(relative): content for relative, content in changes.items()})


def _require_no_new_problems(draft: Draft, changed: list[Path]) -> None:
    """Refuse only the problems that the change brings, and not those that the game had."""
    scenes = draft.original.file.scenes
    if not any(path.parts[0] in ("topics", "scenes") for path in changed):
        scenes = [path.stem for path in changed if path.parent.name == "examples"]
    if after := _problems(draft.folder, scenes, draft.topics_removed):
        before = _problems(draft.original.folder, scenes, draft.topics_removed)
        known = {(one.path, one.message) for one in before}
        fresh = {
            str(one): InputError(f"This change would break the game: {one.message}", *one.args[1:])
            for one in map(draft.in_original, after)
            if (one.path, one.message) not in known
        }
        Problems(fresh.values()).raise_any()


def _problems(folder: Path, scenes: list[str], with_demonstrations: bool) -> Problems:
    problems, own = Problems(), Game(folder)
    for language in own.languages:
        with problems.noted():
            game = own if language == own.language else Game(folder, language)
            for scene_id in scenes:
                with problems.noted():
                    _load(game, scene_id, with_demonstrations and game is own, problems)
    return problems


def _load(game: Game, scene_id: str, with_demonstrations: bool, problems: Problems) -> None:
    scene = game.scene(scene_id)
    scene.topics  # noqa: B018 (reading them checks them)
    for act in game.added_examples(scene_id):
        if not scene.domain.heard_spec(act):
            document = game.document(game.examples_file(scene_id))
            problems.add(document.error((act,), f"The scene has no act {act!r}."))
    if with_demonstrations:
        own_demonstrations(game, scene_id)
