"""The habits that a cue speaks for or against, and those that a line shows."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from chatbot.engine.scene import PlayableScene
from chatbot.store.events import Cue
from dialogues.domain.acts import ELABORATE, WAIT
from dialogues.errors import InputError
from dialogues.game.speech import BRIEF, TRIMMED
from learning.online.decision_problem import DecisionView

HabitKind = Literal["act", "detail", "brevity", "tag", "phrase", "wording"]
HINT = 0.25
"""What a smile at a plain answer counts for, as it only hints at brevity or detail."""
_ACT_NAMES = WeakKeyDictionary[PlayableScene, dict[str, str]]()


class CuedHabit(NamedTuple):
    character: str
    kind: HabitKind
    name: str = ""
    """A tag, a pet phrase, a wording's key, or the number of an act's weights."""
    speaker: str = ""
    """Another character who speaks in this one's scenes, if the habit is theirs."""


def act_habit(scene: PlayableScene, action: str) -> CuedHabit:
    """Acts that share their weights, such as those of one way of teaching, are one habit."""
    if action == ELABORATE:
        return CuedHabit(scene.setting.character, "detail")
    if scene not in _ACT_NAMES:
        view = scene.problem.view(scene.problem.opening(), False)
        _ACT_NAMES[scene] = dict(zip(view.acts, map(str, view.habits.blocks), strict=True))
    return CuedHabit(scene.setting.character, "act", _ACT_NAMES[scene].get(action, action))


def is_optional(view: DecisionView, action: int) -> bool:
    """Whether the character may take an act here, and may also leave it out."""
    return bool(view.supported[action]) and action != view.agenda[-1] and view.acts[action] != WAIT


def stances(scene: PlayableScene, cue: Cue) -> Iterator[tuple[CuedHabit, float]]:
    """How much more of each habit a cue asks for. It follows what a learner makes of the cue."""
    character, speaker = scene.setting.character, scene.speech.other_voice(cue.wording)
    brevity, detail = (CuedHabit(character, kind, "", speaker) for kind in ("brevity", "detail"))
    if cue.phrase:
        yield CuedHabit(character, "phrase", cue.phrase, speaker), cue.psi
    elif cue.why == "long":
        yield from ((brevity, -cue.psi), (detail, cue.psi))
    elif cue.why == "wording":
        yield from ((one, cue.psi) for one in _worded(scene, cue.wording, cue.tags))
    elif cue.why == "act" and cue.psi < 0:
        # A frown at an answer that was owed counts against the offer or question that led to it.
        steps = reversed([*cue.trail, (cue.situation, cue.act)])
        if act := next((act for at, act in steps if _was_optional(scene, at, act)), ""):
            yield act_habit(scene, act), cue.psi
    elif cue.why == "act" and cue.psi > 0:
        yield from ((one, cue.psi) for one in _worded(scene, cue.wording, cue.tags))
        if _was_optional(scene, cue.situation, cue.act):
            yield act_habit(scene, cue.act), cue.psi
        if BRIEF in cue.tags:
            yield brevity, cue.psi * (HINT if cue.answered else 1)
        if cue.detailed:
            yield from ((detail, cue.psi), (brevity, -cue.psi / 2))
        elif cue.answered and BRIEF not in cue.tags:
            yield detail, cue.psi * HINT


def shown_by(scene: PlayableScene, act: str, keys: str, tags: Sequence[str]) -> Iterator[CuedHabit]:
    """The habits that a pupil meets in one line. A pet phrase is met through its wordings."""
    key = keys.partition("+")[0].removesuffix(TRIMMED)
    yield from _worded(scene, key, tags)
    for kind in ("brevity", "detail"):
        yield CuedHabit(scene.setting.character, kind, "", scene.speech.other_voice(key))
    try:
        yield act_habit(scene, scene.speech.action_of(scene.problem.opening(), act))
    except InputError:
        return  # It is the greeting, or an act that the game no longer has.


def _worded(scene: PlayableScene, key: str, tags: Sequence[str]) -> Iterator[CuedHabit]:
    character, speaker = scene.setting.character, scene.speech.other_voice(key)
    if key:
        yield CuedHabit(character, "wording", key, speaker)
    yield from (CuedHabit(character, "tag", tag, speaker) for tag in tags if tag != BRIEF)


def _was_optional(scene: PlayableScene, situation: str, act: str) -> bool:
    known = situation and act in scene.problem.actions
    view = scene.problem.stored_view(situation, False) if known else None
    return bool(view and is_optional(view, view.acts.index(act)))
