"""What a pupil and the characters have said, over all visits, in plain words for the teacher.

It reads the stored logs and does not replay them, so it outlives edits to the game. A line that
the pupil took back is in no log.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chatbot.classroom.care_flags import FlaggedLine, flagged_lines
from chatbot.classroom.classroom import Classroom
from chatbot.classroom.overview import scene_title
from chatbot.engine.cues.scale import CUE_NAMES, REASONS
from chatbot.engine.lines import MISUNDERSTOOD
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.scene import PlayableScene
from chatbot.engine.shown_lines import how_understood
from chatbot.store.log_entries import CueGiven, LogEntry, Move, Opened
from dialogues.domain.acts import OTHER
from dialogues.wording.interface import Translator

PAGE_LINES = 200


class TranscriptLine(NamedTuple):
    by: Literal["pupil", "character", "care"]
    speaker: str
    """Empty for the pupil's own lines."""
    text: str
    remark: str = ""
    """How a pupil's line was understood, or why it needed care."""
    missed: bool = False
    """The line was not understood."""
    cues: Sequence[str] = ()
    flag: int | None = None
    time: float | None = None
    """Only a line that needed care has an id and a time."""


class VisitTranscript(NamedTuple):
    visit: int
    scene: str
    in_story: bool
    lines: list[TranscriptLine]


class TranscriptPlace(NamedTuple):
    visit: int
    line: int


class TranscriptPage(NamedTuple):
    visits: list[VisitTranscript]
    earlier: TranscriptPlace | None
    """Where this page starts, if there is more before it."""


class _StoredVisit(NamedTuple):
    id: int
    scene: str
    log: list[LogEntry]
    withdrawn: set[int]
    """The ids of its cues that have been taken back."""
    flagged: list[FlaggedLine]


def transcript_page(
    classroom: Classroom,
    pupil: int,
    language: str | None = None,
    before: TranscriptPlace | None = None,
    size: int = PAGE_LINES,
) -> TranscriptPage:
    """The latest lines before a place, oldest first."""
    stored, more = _read_back(classroom, pupil, before, size)
    visits: list[VisitTranscript] = []
    for one in stored:
        visit = _worded(classroom.game, one, language)
        end = len(visit.lines)
        if before and before.visit == one.id:
            end = min(end, before.line)
        start = max(0, end - size)
        size -= end - start
        if start < end:
            visits.insert(0, visit._replace(lines=visit.lines[start:end]))
        if not size:
            more = more or start > 0 or one is not stored[-1]
            return TranscriptPage(visits, TranscriptPlace(one.id, start) if more else None)
    return TranscriptPage(visits, None)


def whole_transcript(
    classroom: Classroom, pupil: int, language: str | None = None
) -> list[VisitTranscript]:
    stored, _ = _read_back(classroom, pupil, None, float("inf"))
    return [_worded(classroom.game, one, language) for one in reversed(stored)]


def _read_back(
    classroom: Classroom, pupil: int, before: TranscriptPlace | None, lines: float
) -> tuple[list[_StoredVisit], bool]:
    """Visits that hold so many lines, newest first, and whether there are older ones.

    The pupil waits meanwhile, so nothing is worded here.
    """
    stored: list[_StoredVisit] = []
    with classroom.player(pupil) as player:
        flagged = defaultdict(list)
        for line in flagged_lines(classroom.records, pupil):
            flagged[line.visit].append(line)
        for visit, scene in reversed(player.visits.scenes().items()):
            if before and visit > before.visit:
                continue
            if lines <= 0:
                return stored, True
            log = player.visits.log(visit)
            cues = (entry.lesson for entry in log if isinstance(entry, CueGiven))
            withdrawn = {cue for cue in cues if not player.journal.standing([(cue, 1)])}
            stored.append(_StoredVisit(visit, scene, log, withdrawn, flagged[visit]))
            if not (before and visit == before.visit):
                lines -= sum(isinstance(entry, Move) for entry in log)
    return stored, False


def _worded(game: LoadedGame, visit: _StoredVisit, language: str | None) -> VisitTranscript:
    files = game.files(language)
    scene = game.scene(visit.scene, language) if visit.scene in game.scene_ids else None
    outside = any(isinstance(entry, Opened) and entry.outside_story for entry in visit.log[:1])
    lines = [*_lines(visit, scene, Translator(files.language))]
    return VisitTranscript(visit.id, scene_title(files, visit.scene), not outside, lines)


def _lines(
    visit: _StoredVisit, scene: PlayableScene | None, t: Translator
) -> Iterator[TranscriptLine]:
    moves = [entry for entry in visit.log if isinstance(entry, Move)]
    cues, flagged = defaultdict(list), defaultdict(list)
    for cue in (entry for entry in visit.log if isinstance(entry, CueGiven)):
        cues[cue.position].append(_cue_words(cue, cue.lesson in visit.withdrawn, t))
    for line in visit.flagged:
        flagged[min(line.position, len(moves) - 1)].append(line)  # A retry shortens a log.
    for position, move in enumerate(moves):
        yield _line(move, scene, t)._replace(cues=cues[position])
        for line in flagged[position]:
            why = t("Urgent") if line.urgent else t("Personal detail")
            yield TranscriptLine("care", "", line.text, why, flag=line.id, time=line.time)


def _line(move: Move, scene: PlayableScene | None, t: Translator) -> TranscriptLine:
    if heard := move.heard:
        remark = how_understood(heard, scene.describe, t) if scene else ", ".join(heard.acts)
        if heard.complaint == MISUNDERSTOOD:
            remark = t("second try, after a frown: {reading}", reading=remark)
        return TranscriptLine(
            "pupil", "", move.text, remark, heard.unsure or heard.acts == (OTHER,)
        )
    if not scene:
        return TranscriptLine("character", "?", move.text or f"({move.act})")
    name = scene.speaker(move.act).name
    text = move.text or t("({name} chooses to {act}.)", name=name, act=scene.describe.act(move.act))
    return TranscriptLine("character", name, text)


def _cue_words(cue: CueGiven, withdrawn: bool, t: Translator) -> str:
    words = t(CUE_NAMES[round(2 * cue.psi)])
    if cue.psi < 0:
        words = t("{cue}: {reason}", cue=words, reason=t(REASONS[cue.why]))
    return t("{cue} (taken back)", cue=words) if withdrawn else words
