"""What a check has found."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.text import printable

MAX_REPEATS = 5


@dataclass
class Findings:
    errors: Problems = field(default_factory=Problems)
    """The game would refuse to play, or would not play as written."""
    warnings: Problems = field(default_factory=Problems)
    """It plays, but probably not as meant."""
    notes: Problems = field(default_factory=Problems)
    """It could be better. These are not counted as problems."""

    def extend(self, other: "Findings") -> None:
        self.errors += other.errors
        self.warnings += other.warnings
        self.notes += other.notes

    def drop_duplicates(self) -> None:
        """A file that several scenes use has its problems found once for each."""
        for problems in (self.errors, self.warnings, self.notes):
            problems[:] = {str(problem): problem for problem in problems}.values()

    def warn_of_file(self, path: Path, message: str) -> None:
        self.warnings.add(InputError(message, path, 1))

    def lines(self) -> Iterator[str]:
        """As `file:line: message`, sorted. Many repeats of a message are summed up."""
        found = [(one, "error") for one in self.errors]
        found += [(one, "warning") for one in self.warnings]
        found += [(one, "note") for one in self.notes]
        found.sort(key=lambda pair: (str(pair[0].path), pair[0].line or 1))
        totals, seen = Counter((one.path, one.message) for one, _ in found), Counter[object]()
        for problem, level in found:
            seen[key := (problem.path, problem.message)] += 1
            more = totals[key] - MAX_REPEATS if seen[key] == MAX_REPEATS else 0
            rest = f" The same goes for {more} more lines." if more > 0 else ""
            if seen[key] <= MAX_REPEATS:
                message = f"{level}: {problem.message}{rest}"
                yield printable(str(InputError(message, problem.path, problem.line or 1)))
