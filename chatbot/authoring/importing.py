"""`cuetalk import`: dialogues, labelled lines, and questions with their answers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chatbot.authoring.additions import import_files
from chatbot.authoring.examples import (
    LABELLED,
    Example,
    add_examples,
    read_labelled,
    shown_in,
    unknown_to,
)
from chatbot.authoring.topics import COLUMNS, QUESTIONS_AND_ANSWERS, read_topics, write_topics
from dialogues.files.tables import is_table
from dialogues.files.text import read_text
from dialogues.game.loading import Game
from dialogues.transcripts import sheet


class Import:
    """Making one reads the sheets of lines and of questions, and changes nothing."""

    def __init__(self, game: Game, paths: Sequence[Path], scene_id: str = "") -> None:
        self._game, self._scene_id = game, scene_id
        kinds = {path: _kind(path) for path in paths}
        self._dialogues = [path for path in paths if kinds[path] == "dialogues"]
        self._topics = {path: read_topics(path) for path in paths if kinds[path] == "topics"}
        labelled = (path for path in paths if kinds[path] == "examples")
        self._examples = [one for path in labelled for one in read_labelled(path, game, scene_id)]
        self.offered: list[Example] = []
        """The players' lines in the dialogues that could be examples, and are not yet."""

    def run(self, source: str | None) -> Iterator[str]:
        """Yields what was done. Dialogues go first, as only they can still be refused."""
        game = self._game
        results = import_files(game, self._dialogues, self._scene_id, source)
        for scene_id, added, shown, path in results:
            where = f" to {path}" if path else ""
            yield f"Scene {scene_id}: {added} added{where}, {len(shown) - added} already there."
            self.offered += unknown_to(game, shown_in(game.scene(scene_id), shown))
        character = game.setting(self._scene_id)[0].character if self._scene_id else ""
        for sheet_path, topics in self._topics.items():
            name = " ".join(filter(None, ("imported", character, sheet_path.stem)))
            path = write_topics(game, name, character, topics, keep=False)
            yield f"{len(topics)} topic{'s' * (len(topics) > 1)} written to {path}."
        if self._examples:
            yield self.take(self._examples)
        if self._topics or any(result.added for result in results):
            yield f"Run `cuetalk train --game {game.folder}` to learn from them."

    def take(self, examples: Sequence[Example]) -> str:
        fresh = len(unknown_to(self._game, examples))
        paths = ", ".join(map(str, add_examples(self._game, examples)))
        return f"{fresh} example{'s' * (fresh != 1)} added{f' to {paths}' * bool(paths)}."


def _kind(path: Path) -> str:
    """By its columns. A pipe can be read only once, so it is taken to hold dialogues."""
    if not path.is_file() or path.suffix.lower() not in (".csv", ".tsv", ".txt"):
        return "dialogues"
    text = read_text(path)
    if is_table(text, ("speaker", "act"), sheet.COLUMNS):
        return "dialogues"
    if is_table(text, QUESTIONS_AND_ANSWERS, COLUMNS):
        return "topics"
    return "examples" if is_table(text, LABELLED, sheet.COLUMNS) else "dialogues"
