"""The class's unanswered questions, grouped, with those that most pupils asked first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from chatbot.authoring.unanswered import SimilarLines
from chatbot.classroom.records import ClassRecords

MAX_GROUPED = 3_000
"""Only this many different lines are grouped: the commonest, and then the latest."""
# A line that was dismissed stays out, whoever types it again.
_LINES = """SELECT min(m.id), scene, language, key, min(text), words, max(asks), max(frown) > 0,
        group_concat(DISTINCT pupil)
    FROM missed_lines m JOIN pupils ON pupils.id = pupil WHERE NOT removed AND answer IS NULL
    GROUP BY scene, language, key HAVING NOT max(dismissed)
    ORDER BY count(DISTINCT pupil) DESC, min(m.id) DESC LIMIT ?"""


class MissedQuestion(NamedTuple):
    id: int
    scene: str
    language: str
    key: str
    text: str
    words: str
    asks: bool
    frowned: bool
    pupils: str
    """Their ids, with commas between."""


@dataclass
class QuestionGroup:
    lines: list[MissedQuestion] = field(default_factory=list)
    """Of one scene and language, the commonest first."""
    pupils: set[str] = field(default_factory=set)


def question_groups(
    records: ClassRecords, wanted: Callable[[MissedQuestion], bool]
) -> list[QuestionGroup]:
    similar: dict[tuple[str, str], SimilarLines[QuestionGroup]] = defaultdict(SimilarLines)
    groups, typed = list[QuestionGroup](), Counter[str]()
    lines = filter(wanted, map(MissedQuestion._make, records.rows(_LINES, MAX_GROUPED)))
    # The oldest leads among equals, so that a group keeps its heading as more lines come.
    for line in sorted(lines, key=lambda line: (-line.pupils.count(","), line.id)):
        words, here = frozenset(line.words.split()), similar[line.scene, line.language]
        if (group := here.group_of(words)) is None:
            groups.append(group := QuestionGroup())
            here.begin(words, group)
        group.lines.append(line)
        group.pupils.update(pupils := line.pupils.split(","))
        typed.update(pupils)

    def rank(group: QuestionGroup) -> tuple[int, bool, int]:
        """Among equals, questions come first, and the pupil who typed the most comes last."""
        return (
            -len(group.pupils),
            not group.lines[0].asks,
            min(map(typed.__getitem__, group.pupils)),
        )

    return sorted(groups, key=rank)


def dismiss_lines(records: ClassRecords, lines: Iterable[MissedQuestion]) -> None:
    _update(records, lines, "dismissed", 1)


def mark_answered(records: ClassRecords, lines: Iterable[MissedQuestion], answer: int) -> None:
    """A line that is missed again comes back, since the answer has not reached it."""
    _update(records, lines, "answer", answer)


def reopen_lines(records: ClassRecords, answer: int) -> None:
    records.rows("UPDATE missed_lines SET answer = NULL WHERE answer = ?", answer)


def _update(records: ClassRecords, lines: Iterable[MissedQuestion], name: str, value: int) -> None:
    sql = f"UPDATE missed_lines SET {name} = ? WHERE scene = ? AND language = ? AND key = ?"
    for line in lines:
        records.rows(sql, value, line.scene, line.language, line.key)
