"""A game's folder as files. A game is only data: nothing outside the folder is ever read."""

import os
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from dialogues.errors import InputError, unknown
from dialogues.files import places, yamlfile
from dialogues.files.ignored import is_backup, is_hidden
from dialogues.files.text import MEGABYTE, decoded, read_bytes
from dialogues.files.yamlfile import Document
from dialogues.game.schema import Setting
from dialogues.game.values import is_id

MAX_TOPIC_BYTES = 10 * MEGABYTE
MAX_BYTES = 50 * MEGABYTE
MAX_VALUES = 500_000
"""A limit over all the files read, since links can make a small game expand into a huge one."""


def _is_topics_file(relative: str) -> bool:
    return Path(relative).parent.name == "topics"


def _size_limit(relative: str) -> int:
    return MAX_TOPIC_BYTES if _is_topics_file(relative) else yamlfile.MAX_BYTES


def _is_game_file(name: str) -> bool:
    return not (is_hidden(name) or is_backup(name))


class _DataOnlyDocument(Document):
    """Its lines and cuts outweigh its data, so it is parsed again if a message needs them."""

    def __init__(self, whole: Document, parse: Callable[[], Document]) -> None:
        self.path, self.data, self.problems = whole.path, whole.data, whole.problems
        self._parse = parse

    def __getattr__(self, name: str) -> Any:
        if name not in ("lines", "cuts"):
            raise AttributeError(name)
        whole = self._parse()
        self.lines, self.cuts = whole.lines, whole.cuts
        return getattr(self, name)


class GameFolder:
    """Reads files without validating them, so that `cuetalk check` can look through a broken game.

    Threads can share it. If two fill the same cache at once, `setdefault` gives both one result.
    """

    def __init__(self, folder: Path) -> None:
        if not (folder / "game.yaml").is_file():
            raise InputError("There is no game.yaml here. `cuetalk new` makes a game.", folder)
        self.folder, self._real = folder, folder.resolve()
        self._documents: dict[str, Document] = {}
        self._contents: dict[str, bytes] = {}
        self._exists: dict[str, bool] = {}
        self._counted: set[str] = set()
        self._bytes = self._values = 0

    @cached_property
    def shipped(self) -> bool:
        return self._real.parent == places.GAMES.resolve()

    @cached_property
    def translations(self) -> list[str]:
        found = (path.name for path in self.path("translations").glob("*") if path.is_dir())
        return sorted(filter(is_id, found))

    @cached_property
    def scene_ids(self) -> list[str]:
        return list(dict.fromkeys(filter(is_id, self.document("game.yaml").texts("scenes"))))

    @cached_property
    def topic_files(self) -> list[str]:
        names = (path.stem for path in self.path("topics").glob("*.yaml"))
        return [f"topics/{name}.yaml" for name in sorted(names) if _is_game_file(f"{name}.yaml")]

    @cached_property
    def character_ids(self) -> list[str]:
        return sorted(path.stem for path in self.path("characters").glob("*.yaml"))

    def path(self, relative: str | Path) -> Path:
        """A file of the game. Links out of the folder are refused, as are pipes and devices."""
        path = self.folder / relative
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self._real):
            message = "This links to something outside the game's folder. Copy it in instead."
            raise InputError(message, path)
        if os.path.lexists(real) and not (real.is_file() or real.is_dir()):
            raise InputError("This is not an ordinary file. Replace it with one.", path)
        return path

    def has(self, relative: str) -> bool:
        if relative not in self._exists:
            self._exists.setdefault(relative, self.path(relative).is_file())
        return self._exists[relative]

    def content(self, relative: str) -> bytes:
        """Each file is read once, so that what is parsed is always what a digest was made of."""
        if relative not in self._contents:
            self._require_within_limits()
            content = read_bytes(self.path(relative), _size_limit(relative))
            if self._contents.setdefault(relative, content) is content:
                self._bytes += len(content)
        return self._contents[relative]

    def document(self, relative: str) -> Document:
        if not (document := self._documents.get(relative)):
            self._require_within_limits()
            document = self._parsed(relative)
            values = len(document.lines)
            document = _DataOnlyDocument(document, partial(self._parsed, relative))
            document = self._documents.setdefault(relative, document)
            self._values += values * (relative not in self._counted)
            self._counted.add(relative)
        return document

    def forget_document(self, relative: str) -> None:
        self._documents.pop(relative, None)

    def _parsed(self, relative: str) -> Document:
        path = self.folder / relative
        text = decoded(self.content(relative), path)
        document = yamlfile.parse_yaml(text, path, _size_limit(relative))
        if _is_topics_file(relative) and "topics" not in document.data:
            document.put_under("topics")  # Such a file may leave out its `topics:` line.
        return document

    def _require_within_limits(self) -> None:
        if self._bytes > MAX_BYTES or self._values > MAX_VALUES:
            limits = f"{MAX_BYTES // MEGABYTE} MB of YAML and {MAX_VALUES:,} values"
            raise InputError(f"This game is over the limit of {limits}.", self.folder)

    @property
    def documents_read(self) -> list[Document]:
        return list(self._documents.values())

    def scene_file(self, scene_id: str) -> str:
        relative = f"scenes/{scene_id}.yaml"
        if scene_id not in self.scene_ids:
            raise InputError(unknown("scene", scene_id, self.scene_ids))
        if not self.has(relative):
            game = self.document("game.yaml")
            message = f"The scene {scene_id!r} has no file. Write {relative}, or remove it here."
            raise game.error(("scenes", game.texts("scenes").index(scene_id)), message)
        return relative

    def character_file(self, scene_id: str) -> str:
        scene = self.document(self.scene_file(scene_id))
        name = scene.text("character")
        relative = f"characters/{name}.yaml"
        if not (is_id(name) and self.has(relative)):
            known = self.character_ids
            message = f"{unknown('character', name, known)} Or write its file in characters/."
            raise scene.error(("character",), message)
        return relative

    def cast(self, scene_id: str) -> tuple[str, str]:
        """The names of a scene's character and player, untranslated, as transcripts give them."""
        player = self.document(self.scene_file(scene_id)).text("player")
        name = self.document(self.character_file(scene_id)).text("name")
        return name, player or Setting.model_fields["player"].default

    def character_name(self, character_id: str) -> str:
        """Untranslated, as transcripts give it."""
        return self.document(f"characters/{character_id}.yaml").text("name")

    def character_names(self) -> dict[str, str]:
        return {one: self.character_name(one) for one in self.character_ids if is_id(one)}
