"""`cuetalk import`: dialogues, labelled lines, and questions with their answers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chatbot.authoring.demo_files import import_files
from chatbot.authoring.draft import Draft, changing
from chatbot.authoring.examples import (
    NewExample,
    examples_from_dialogues,
    new_examples,
    put_examples,
    read_labelled,
)
from chatbot.authoring.topic_sheets import CastIndex, TopicScope, read_topics
from chatbot.authoring.topics import SheetImport
from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.tables import Sheet
from dialogues.game.loading import Game
from dialogues.transcripts.finding import sheets_in
from dialogues.transcripts.sheet_kinds import DIALOGUES, LABELLED_LINES, TOPICS, SheetKind, kind_of

_HEADERS = "speaker, act (dialogues); question, answer (topics); or text, act (labelled lines)"


def import_all(
    game: Game, paths: Sequence[Path], scene_id: str, source: str | None, take_lines: bool
) -> tuple[list[str], list[NewExample]]:
    """Import all the files, or none. With `take_lines`, the players' lines become examples.

    Returns messages, and the players' lines that could be examples and are not yet.
    """
    files, problems = list[_File](), Problems()
    for path in {path.resolve(): path for path in paths}.values():
        with problems.noted():
            files.append(_File(path))
    problems.raise_any()
    with changing(game) as draft:
        # Topics go first, since dialogues and labelled lines may name them.
        messages = list(_import_topics(draft, files, scene_id))
        dialogue_files = [file.path for file in files if file.has_dialogues]
        results = import_files(draft.game, dialogue_files, scene_id, source)
        lines: list[NewExample] = []
        for scene, added, found, file_written in results:
            where = f" to {game.folder / 'demos' / file_written.name}" if file_written else ""
            messages.append(
                f"Scene {scene}: {added} added{where}, {len(found) - added} already there."
            )
            lines += examples_from_dialogues(draft.game.scene(scene), found)
        sheets = [sheet for file in files for sheet in file.sheets(LABELLED_LINES)]
        labelled = read_labelled(sheets, draft.game, scene_id)
        if sheets or (take_lines and lines):
            messages += put_examples(draft, labelled + lines if take_lines else labelled)
        offered = [] if take_lines else new_examples(draft.game, lines)[0]
        messages += (note for file in files for note in file.notes_on_unused())
        if any(path.parts[0] in ("topics", "scenes", "demos") for path in draft.changes()):
            messages.append(f"Run `cuetalk train --game {game.folder}` to learn from them.")
    return messages, offered


def _import_topics(draft: Draft, files: Sequence["_File"], scene_id: str) -> Iterator[str]:
    problems = Problems()
    for file in (one for one in files if one.sheets(TOPICS)):
        cast = CastIndex(draft.game)
        character = cast.character_of.get(scene_id, "")
        with problems.noted():
            if not (topics := read_topics(file.sheets(TOPICS), cast, TopicScope(character))):
                raise InputError("There are no questions under the header.", file.path)
            yield from SheetImport(draft, file.path, character, topics).run()
    problems.raise_any()


class _File:
    """A file's sheets, each with its kind. A file with no sheets is taken to hold dialogues."""

    def __init__(self, path: Path) -> None:
        # A pipe can be read only once.
        self.path, sheets = path, sheets_in(path) if path.is_file() else None
        self._sheets = [(one, None if one.hidden else kind_of(one)) for one in sheets or ()]
        if sheets is not None and not any(kind for _, kind in self._sheets):
            raise InputError(f"No header row names the columns {_HEADERS}.", path, 1)
        self.has_dialogues = sheets is None or bool(self.sheets(DIALOGUES))

    def sheets(self, kind: SheetKind) -> list[Sheet]:
        return [sheet for sheet, found in self._sheets if found is kind]

    def notes_on_unused(self) -> Iterator[str]:
        for sheet, kind in self._sheets:
            if not kind:
                cause = "it is hidden" if sheet.hidden else "it has no header that is known"
                yield f"{sheet.path}: This tab was not used, as {cause}."
            elif columns := sheet.unused_columns(*kind):
                yield f"{sheet.path}: Columns that were not used: {', '.join(columns)}."
