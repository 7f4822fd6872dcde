"""What came of playing one script."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.game.loading import Game
from dialogues.transcripts.notation import format_entry
from dialogues.transcripts.transcript import Entry, Transcript, Turn

SHOWN_LINES = 200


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

    @property
    def turns(self) -> int:
        return sum(isinstance(one, Turn) and one.by == "player" for _, one in self.dialogue)

    def failure(self) -> str:
        """The first difference, at file:line, with the dialogue so far."""
        line, message, length = self.differences[0]
        shown = self.dialogue[max(length - SHOWN_LINES, 0) : length]
        rows = [format_entry(entry, self.game.cast(scene)) for scene, entry in shown]
        return printable("\n    ".join([str(InputError(message, self.script.path, line)), *rows]))
