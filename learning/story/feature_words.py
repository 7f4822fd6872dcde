"""The reward's features in an author's words."""

from dialogues.domain.acts import PLAYER_ACTS
from dialogues.game.scene import Scene
from dialogues.wording.describe import describe_act, describe_player_act
from learning.story.features import IN_KIND

_DOINGS = {
    IN_KIND: "respond to what the player just said",
    "ignores the player": "leave the player unanswered",
    "puts the player off": "say something other than the answer",
    "speaks unprompted": "add a line unasked",
    "talks over its own question": "talk on after its own question",
    "says the same twice": "say the same thing twice running",
    "answer": "explain what was asked",
    "guess": "act on a guess",
    "skip ahead": "answer a later request first",
    "retell": "explain something again unasked",
    "volunteer mandatory": "bring up a mandatory goal",
    "volunteer optional": "bring up an optional goal",
    "inform": "explain something",
}
_CONDITIONS = {
    "finished": "once the goals are met",
    "unfinished": "before the goals are met",
    "nothing left": "with nothing left to tell",
    "offer refused": "with an offer refused",
    "several requests": "with several requests waiting",
    "asked nothing": "with no request waiting",
    "asked unsure": "when the player is hard to understand",
    "asked a new goal": "when asked about something new",
    "asked a told goal": "when asked about something again",
    "after player": "as its first line",
    "heard nothing": "in the opening turn",
    "heard goal": "in a turn that answers a question",
}
_QUESTIONS = {"offer": "an offer", "clarify": "a check of what was meant"}


def describe_feature(scene: Scene, name: str) -> str:
    """Such as "offer more topics, after choosing to explain something"."""
    does, _, conditions = name.partition(" | ")
    clauses = [_condition(scene, one) for one in conditions.split(", ") if one]
    return ", ".join([_doing(scene, does), *clauses])


def _doing(scene: Scene, does: str) -> str:
    return _DOINGS.get(does) or describe_act(scene, does)


def _condition(scene: Scene, condition: str) -> str:
    if condition in _CONDITIONS:
        return _CONDITIONS[condition]
    match condition.split():
        case ["after", act] | ["just", "after", act]:
            return f"after choosing to {_doing(scene, act)}"
        case ["asked", act] | ["asked", "for", act]:
            return f"when the player {describe_player_act(scene, act)}"
        case ["heard", act] | ["in", "reply", "to", act]:
            return f"in a turn where the player {describe_player_act(scene, act)}"
        case [act, "to", question]:
            does = describe_player_act(scene, act) if act in PLAYER_ACTS else "asks a question"
            return f"when the player {does} after {_QUESTIONS[question]}"
    return condition
