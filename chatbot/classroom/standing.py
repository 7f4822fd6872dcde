"""How far each pupil has come. It is stored at each command, so a teacher opens no profile."""

from collections.abc import Sequence

from pydantic import BaseModel

from chatbot.classroom.records import ClassRecords
from chatbot.engine.events import Event, LinesChanged
from chatbot.engine.ideas import grasped_in
from chatbot.engine.story_session import StorySession
from chatbot.engine.views import ChecklistItem


class PupilStanding(BaseModel, defer_build=True):
    seen: float = 0
    """The time of the latest command."""
    scene: str | None = None
    """The one that is open, if any."""
    in_story: bool = False
    goals_met: bool = False
    told: list[str] = []
    progressed: float = 0
    """When the scene, its told goals or the ideas last changed."""
    lines_since_progress: int = 0
    misunderstandings: int = 0
    lines: int = 0
    cues: int = 0
    scenes_won: int = 0
    finished: bool = False
    ending: str = ""
    ideas: list[str] = []
    """All that the pupil has shown that they know, in the story or outside it."""

    def after(self, session: StorySession, events: Sequence[Event], now: float) -> "PupilStanding":
        talk, progress = session.talk if session.talking else None, session.story.progress
        changes = (event for event in events if isinstance(event, LinesChanged))
        said = any(line.by_player for change in changes for line in change.lines)
        scene, told = (talk.scene.id, talk.told) if talk else (None, [])
        ideas = sorted({*self.ideas, *(idea.id for idea in (grasped_in(talk) if talk else ()))})
        moved = (scene, told, ideas) != (self.scene, self.told, self.ideas)
        ending = self.ending if self.finished else ""
        return PupilStanding(
            seen=now,
            scene=scene,
            in_story=session.in_story,
            goals_met=bool(talk and all(map(_is_met, talk.scene.prompts.checklist(talk.state)))),
            told=told,
            progressed=now if moved else self.progressed,
            lines_since_progress=0 if moved else self.lines_since_progress + said,
            misunderstandings=talk.misunderstandings if talk else 0,
            lines=self.lines + said,
            cues=session.player.journal.cues,
            scenes_won=len(progress.found),
            finished=progress.finished,
            ending=(ending or session.story.ending()[0]) if progress.finished else "",
            ideas=ideas,
        )


def _is_met(item: ChecklistItem) -> bool:
    return item.done or item.optional


def read_standing(records: ClassRecords, pupil: int) -> PupilStanding:
    ((stored,),) = records.rows("SELECT standing FROM pupils WHERE id = ?", pupil)
    return PupilStanding.model_validate_json(stored)


def store_standing(records: ClassRecords, pupil: int, standing: PupilStanding) -> None:
    records.rows("UPDATE pupils SET standing = ? WHERE id = ?", standing.model_dump_json(), pupil)
