"""What a program gets back for each request."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from chatbot.engine.events import CareNotice, Cued, Event, LinesChanged
from chatbot.engine.views import Debrief, TalkStatus
from dialogues.domain.acts import WAIT
from dialogues.domain.state import Value


@dataclass(frozen=True)
class Reading:
    act: str
    p: float
    values: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class SpokenLine:
    id: int
    speaker: str
    act: str
    text: str
    """Empty for a wordless act, as is its key."""
    key: str
    guarded: bool


@dataclass(frozen=True)
class Reply:
    understood: list[Reading]
    lines: list[SpokenLine]
    told: list[str]
    done: bool
    success: bool
    cues: int
    facts: dict[str, Value]
    events: list[str]
    suggestions: list[str]
    actions: dict[str, str]
    next: str | None
    """Once the scene has ended, the scene or ending that its `next` branches lead to."""
    effect: str
    """What a cue did, in words for the player."""
    why: str = ""
    """For a frown, the reason that was given or assumed."""
    care: str = ""
    """The game's own notice, where the typed line disclosed harm or gave a personal detail."""
    listener: str = ""
    """While a language model listens, the notice that tells the player where lines are sent."""
    taken_back: list[str] = field(default_factory=list)
    """Events of earlier replies that have now not happened after all."""
    removed: list[int] = field(default_factory=list)
    """The ids of earlier lines that are no longer part of the conversation."""
    outro: str = ""
    debrief: Debrief | None = None
    """Once the scene has ended, its closing narration and the goals found and missed."""


def reply_of(events: Iterable[Event], status: TalkStatus) -> Reply:
    changes, cued, care = LinesChanged(0, [], [], [], []), None, ""
    for event in events:
        match event:
            case LinesChanged():
                changes = event
            case Cued():
                cued = event
            case CareNotice():
                care = event.text
    readings = (cued and cued.complaint) or [one for line in changes.lines for one in line.readings]
    return Reply(
        understood=[Reading(*reading) for reading in readings],
        lines=[
            SpokenLine(line.id, line.speaker, line.act, line.text, line.key, line.guarded)
            for line in changes.lines
            if not line.by_player and line.act != WAIT
        ],
        told=status.told,
        done=status.done,
        success=status.success,
        cues=status.cues,
        facts=status.facts,
        events=[*changes.events],
        suggestions=status.suggestions,
        actions=status.actions,
        next=status.next,
        effect=cued.message if cued else "",
        why=cued.why if cued else "",
        care=care,
        listener=status.listener_notice,
        taken_back=[*changes.taken_back],
        removed=[*changes.removed],
        outro=status.outro,
        debrief=status.debrief,
    )
