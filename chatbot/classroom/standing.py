"""How far each pupil has come. It is stored at each command, so a teacher opens no profile."""

from collections.abc import Sequence

from pydantic import BaseModel

from chatbot.classroom.records import ClassRecords
from chatbot.engine.conversation import Conversation
from chatbot.engine.events import Event, LinesChanged
from chatbot.engine.ideas import grasped_in
from chatbot.engine.story import Story
from chatbot.engine.story_session import StorySession
from dialogues.game.schema import END

AWAY_SECONDS = 300
"""A pupil who sends nothing for so long is taken to have left."""


class PupilStanding(BaseModel, defer_build=True):
    seen: float = 0
    """The time of the latest command."""
    scene: str | None = None
    """The one that is open, if any."""
    in_story: bool = False
    goals_met: bool = False
    done: bool = False
    """The open scene has ended."""
    told: list[str] = []
    seconds_since_progress: float = 0
    """Of play, since the pupil came to the scene, was told a goal or grasped an idea."""
    lines_since_progress: int = 0
    misunderstandings: int = 0
    failures: int = 0
    """How often the open scene has ended unwon, and had to be tried again."""
    lines: int = 0
    cues: int = 0
    scenes_won: int = 0
    ending: str | None = None
    """The id of the latest one reached. It stays when the pupil starts a new story."""
    ideas: list[str] = []
    """All that the pupil has shown that they know, in the story or outside it."""

    def after(self, session: StorySession, events: Sequence[Event], now: float) -> "PupilStanding":
        talk, story = session.talk if session.talking else None, session.story
        changes = (event for event in events if isinstance(event, LinesChanged))
        said = any(line.by_player for change in changes for line in change.lines)
        scene, told = (talk.scene.id, talk.told) if talk else (None, [])
        ideas = sorted({*self.ideas, *(idea.id for idea in (grasped_in(talk) if talk else ()))})
        same_scene, done = scene == self.scene, bool(talk and talk.done)
        moved = not same_scene or ideas != self.ideas or not {*told} <= {*self.told}
        failed = bool(talk and done and not self.done and not story.may_leave(talk))
        played = now - self.seen if 0 < now - self.seen < AWAY_SECONDS else 0
        return PupilStanding(
            seen=now,
            scene=scene,
            in_story=session.in_story,
            goals_met=bool(talk and _goals_met(story, talk)),
            done=done,
            told=told,
            seconds_since_progress=0 if moved else self.seconds_since_progress + played,
            lines_since_progress=0 if moved else self.lines_since_progress + said,
            misunderstandings=talk.misunderstandings if talk else 0,
            failures=self.failures + failed if same_scene else 0,
            lines=self.lines + said,
            cues=session.player.journal.cues,
            scenes_won=len(story.progress.found),
            ending=_ending(story) if story.progress.finished else self.ending,
            ideas=ideas,
        )


def _goals_met(story: Story, talk: Conversation) -> bool:
    """A lost scene that the story goes on from counts, as nothing is left to do there."""
    return story.may_leave(talk) if talk.done else talk.scene.prompts.goals_met(talk.state)


def _ending(story: Story) -> str:
    return story.files.plot.ending(story.progress.facts, story.progress.ending or END).id


def read_standing(records: ClassRecords, pupil: int) -> PupilStanding:
    ((stored,),) = records.rows("SELECT standing FROM pupils WHERE id = ?", pupil)
    return PupilStanding.model_validate_json(stored)


def store_standing(records: ClassRecords, pupil: int, standing: PupilStanding) -> None:
    records.rows("UPDATE pupils SET standing = ? WHERE id = ?", standing.model_dump_json(), pupil)
