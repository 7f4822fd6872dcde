"""Who is where, and who is stuck. It reads the stored standings, and opens no profile."""

from typing import Literal, NamedTuple

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.standing import AWAY_SECONDS, PupilStanding
from chatbot.engine.conversation import LOST_AFTER
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator

STUCK_LINES, STUCK_MINUTES, STUCK_FAILURES = 8, 4, 2
Presence = Literal["here", "away", "left", "removed"]
_PUPILS = """SELECT id, nickname, removed, id IN (SELECT pupil FROM devices), standing
    FROM pupils ORDER BY folded"""


class PupilSummary(NamedTuple):
    id: int
    nickname: str
    presence: Presence
    """Someone who has `left` signed out of all their devices."""
    seen: float
    """0 for a pupil who has yet to open the game."""
    scene: str
    """Its title. Empty on the title page, the map and the ending."""
    in_story: bool
    stuck: str
    """Why, or empty."""
    finished: bool
    ending: str
    scenes_won: int
    lines: int
    cues: int
    ideas: list[str]


def class_overview(classroom: Classroom, language: str | None, now: float) -> list[PupilSummary]:
    """The stuck come first and the removed last. Each group is in order of nickname."""
    files = classroom.game.files(language)
    t, rows = Translator(files.language), classroom.records.rows(_PUPILS)
    standings = [PupilStanding.model_validate_json(row[-1]) for row in rows]
    scenes = {one: scene_title(files, one) for one in {s.scene for s in standings} if one}
    endings = {one: _ending_title(files, one) for one in {s.ending for s in standings} if one}
    summaries = []
    for (pupil, nickname, removed, signed_in, _), standing in zip(rows, standings, strict=True):
        presence = _presence(removed, signed_in, now - standing.seen)
        summary = PupilSummary(
            pupil,
            nickname,
            presence,
            standing.seen,
            scene=scenes.get(standing.scene or "", ""),
            in_story=standing.in_story,
            stuck=why_stuck(standing, t) if presence == "here" else "",
            finished=standing.ending is not None,
            ending=endings.get(standing.ending or "", ""),
            scenes_won=standing.scenes_won,
            lines=standing.lines,
            cues=standing.cues,
            ideas=standing.ideas,
        )
        summaries.append(summary)
    return sorted(summaries, key=lambda one: (not one.stuck, one.presence == "removed"))


def why_stuck(standing: PupilStanding, t: Translator) -> str:
    if not standing.scene or standing.goals_met:
        return ""
    if standing.failures >= STUCK_FAILURES:
        return t("Has ended this scene {count} times without winning it", count=standing.failures)
    if standing.misunderstandings >= LOST_AFTER:
        return t("The last {count} lines were not understood", count=standing.misunderstandings)
    if standing.lines_since_progress >= STUCK_LINES:
        return t("{count} lines without progress", count=standing.lines_since_progress)
    if (minutes := int(standing.seconds_since_progress // 60)) >= STUCK_MINUTES:
        return t("{count} minutes of play without progress", count=minutes)
    return ""


def scene_title(files: Game, scene: str) -> str:
    """A scene that the game no longer has goes by its id."""
    return files.setting(scene)[0].title if scene in files.file.scenes else scene


def _ending_title(files: Game, ending: str) -> str:
    return files.plot.ending({}, ending).title if ending in files.file.endings else ""


def _presence(removed: bool, signed_in: bool, idle_seconds: float) -> Presence:
    if removed:
        return "removed"
    if not signed_in:
        return "left"
    return "here" if idle_seconds < AWAY_SECONDS else "away"
