"""What came of playing one script, and the edits with which `--update` would make it pass."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import unified_diff
from pathlib import Path
from typing import NamedTuple

from dialogues.errors import InputError
from dialogues.files.text import printable, read_text
from dialogues.game.loading import Game
from dialogues.transcripts.notation import format_entry
from dialogues.transcripts.transcript import Comment, Entry, Transcript, scene_after

SHOWN_LINES = 200
Edits = dict[int, list[str]]
"""The lines that replace each numbered line."""


def distinct(names: Iterable[str]) -> list[str]:
    """Scripts' names, with a number added to each that came before."""
    taken: dict[str, int] = {}
    for name in names:
        new = name
        while new in taken:
            taken[name] += 1
            new = f"{name} ({taken[name]})"
        taken[new] = 1
    return list(taken)


class Difference(NamedTuple):
    line: int
    message: str
    dialogue_length: int
    """How much of the dialogue had been said."""


@dataclass
class Report:
    script: Transcript
    game: Game
    differences: list[Difference] = field(default_factory=list)
    edits: dict[int, list[Entry]] = field(default_factory=dict)
    """What would have to replace each of the script's entries, by index, for it to pass."""
    firm: set[int] = field(default_factory=set)
    """The entries whose failure is a broken promise, which `--update` must leave to the author."""
    dialogue: list[tuple[str, Entry]] = field(default_factory=list)
    """All that was said and cued, each with its scene."""
    seconds: float = 0.0

    @property
    def updated(self) -> Transcript:
        """The script as it would pass. Kept lines have their numbers, and new ones have 0."""
        numbered = enumerate(self.script.entries)
        entries = [new for index, old in numbered for new in self.edits.get(index, [old])]
        return replace(self.script, entries=entries)

    def failure(self) -> str:
        """The first difference, at file:line, with the dialogue so far."""
        line, message, length = self.differences[0]
        shown = self.dialogue[max(length - SHOWN_LINES, 0) : length]
        rows = [format_entry(entry, self.game.cast(scene)) for scene, entry in shown]
        return printable("\n    ".join([str(InputError(message, self.script.path, line)), *rows]))


def edits_for(path: Path, reports: Sequence[Report]) -> Edits:
    """Comments, and the lines that still hold, stay as the author wrote them.

    So do prohibitions and outcomes: a character who breaks one has a fault, not a new habit.
    """
    rows, edits = read_text(path).split("\n"), {}
    for report in reports:
        scene = report.script.scene
        for index, old in enumerate(report.script.entries):
            scene = scene_after(old, scene)
            # A line above the first `---` belongs to the other scripts too.
            if isinstance(old, Comment) or old.line < report.script.line:
                continue
            if index in report.edits and index not in report.firm:
                edits[old.line] = [
                    rows[kept - 1]
                    if (kept := getattr(new, "line", 0))
                    else format_entry(new, report.game.cast(scene))
                    for new in report.edits[index]
                ]
    return edits


def shown(path: Path, edits: Edits) -> Iterator[str]:
    """The edits as a diff."""
    old = read_text(path).removesuffix("\n").split("\n")
    new = [row for number, was in enumerate(old, 1) for row in edits.get(number, [was])]
    return map(printable, unified_diff(old, new, str(path), str(path), n=2, lineterm=""))
