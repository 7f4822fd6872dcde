"""The class and its transcripts as CSV, for a spreadsheet."""

import csv
import io
import re
import time
from collections.abc import Iterable, Iterator, Sequence

from chatbot.classroom.classroom import Classroom, NotInClass
from chatbot.classroom.overview import class_overview
from chatbot.classroom.roster import Pupil
from chatbot.classroom.transcripts import whole_transcript
from chatbot.engine.ideas import ideas_in
from chatbot.store.visits import Progress
from dialogues.errors import Failure
from dialogues.files.text import cell_text
from dialogues.wording.interface import Translator

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 in the system's code page."""
_BEFORE_INNER_FORMULA = re.compile(r'[,;\t\n](?="*[=+\-@])')
Row = Sequence[object]


def class_sheet(classroom: Classroom, language: str | None, separator: str = ",") -> str:
    """A row for each pupil. Yes and no are 1 and 0, so that a column can be summed."""
    game = classroom.game
    t, ideas = Translator(game.files(language).language), ideas_in(game, Progress(), language)
    header = [t("Pupil"), t("Removed"), t("Last seen"), t("Scene"), t("In the story"), t("Stuck")]
    header += [t("Finished"), t("Ending"), t("Scenes won"), t("Lines"), t("Cues")]
    rows: list[Row] = [[*header, *(idea.title for idea in ideas)]]
    pupils = class_overview(classroom, language, time.time())
    for one in sorted(pupils, key=lambda one: one.nickname.casefold()):
        who = one.nickname, one.presence == "removed", _local_time(one.seen)
        where = one.scene, one.in_story, one.stuck, one.finished, one.ending
        known = (idea.id in one.ideas for idea in ideas)
        rows.append([*who, *where, one.scenes_won, one.lines, one.cues, *known])
    return BYTE_ORDER_MARK + _as_csv(rows, separator)


def transcripts_sheet(
    classroom: Classroom, language: str | None, separator: str = ","
) -> Iterator[str]:
    """In pieces, so that only one pupil's lines are in memory at a time."""
    t = Translator(classroom.game.files(language).language)
    header = [t("Pupil"), t("Visit"), t("Scene"), t("In the story"), t("Speaker"), t("Text")]
    header += [t("Understood as"), t("Cues"), t("Care")]
    yield BYTE_ORDER_MARK + _as_csv([header], separator)
    for pupil in classroom.roster.everyone():
        try:
            yield _as_csv(_transcript_rows(classroom, pupil, language), separator)
        except NotInClass:
            continue
        except Failure as failure:  # One damaged profile must not cost the rest of the class.
            yield _as_csv([[pupil.nickname, "", "", "", "", str(failure), "", "", ""]], separator)


def _transcript_rows(classroom: Classroom, pupil: Pupil, language: str | None) -> Iterator[Row]:
    for visit in whole_transcript(classroom, pupil.id, language):
        where = pupil.nickname, visit.visit, visit.scene, visit.in_story
        for line in visit.lines:
            care = f"{line.remark} ({_local_time(line.time)})" if line.time else ""
            said = line.speaker or pupil.nickname, line.text, "" if care else line.remark
            yield [*where, *said, " / ".join(line.cues), care]


def _local_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment)) if moment else ""


def _as_csv(rows: Iterable[Row], separator: str) -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(map(_cell, row) for row in rows)
    return out.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet that expects another separator starts new cells in the middle of a text."""
    if isinstance(value, str):
        return cell_text(_BEFORE_INNER_FORMULA.sub(r"\g<0>'", value))
    return int(value) if isinstance(value, bool) else value
