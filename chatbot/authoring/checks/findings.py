"""What a check has found."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.text import printable

MAX_ALIKE = 5


@dataclass
class Findings:
    errors: Problems = field(default_factory=Problems)
    """The game would refuse to play, or would not play as written."""
    warnings: Problems = field(default_factory=Problems)
    """It plays, but probably not as meant."""
    notes: Problems = field(default_factory=Problems)
    """It could be better. These are not counted as problems."""

    def settle(self) -> None:
        """A file that several scenes use has its problems found once for each."""
        for problems in (self.errors, self.warnings, self.notes):
            problems[:] = {str(problem): problem for problem in problems}.values()

    def lines(self) -> Iterator[str]:
        """By file and line, in the form that editors follow. A flood of one message is cut."""
        found = [(one, "error") for one in self.errors]
        found += [(one, "warning") for one in self.warnings]
        found += [(one, "note") for one in self.notes]
        found.sort(key=lambda pair: (str(pair[0].path), pair[0].line or 1))
        totals, seen = Counter((one.path, one.message) for one, _ in found), Counter[object]()
        for problem, level in found:
            seen[key := (problem.path, problem.message)] += 1
            more = totals[key] - MAX_ALIKE if seen[key] == MAX_ALIKE else 0
            rest = f" The same goes for {more} more lines." if more > 0 else ""
            if seen[key] <= MAX_ALIKE:
                message = f"{level}: {problem.message}{rest}"
                yield printable(str(InputError(message, problem.path, problem.line or 1)))
