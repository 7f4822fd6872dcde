"""The five facial cues, and what one did, in plain words."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from chatbot.engine.lines import Line
from dialogues.errors import InputError
from dialogues.wording.interface import later, t
from learning.ktd.learner import Array, View, best

if TYPE_CHECKING:
    from chatbot.engine.conversation import Conversation

CUE_SCORES = {-2: -1.0, -1: -0.25, 0: 0.0, 1: 0.25, 2: 1.0}
"""Each button's weight in the sum of cues, on either side of the threshold ξ."""
CUE_NAMES = {
    -2: later("frown"),
    -1: later("doubt"),
    0: later("neutral"),
    1: later("nod"),
    2: later("smile"),
}


class Effect(NamedTuple):
    line: Line
    value: int
    """From -2 to 2."""
    message: str
    before: float
    after: float
    """The character's urge to repeat the act there: its softmax share of the values."""
    changed: bool
    """The character would now choose otherwise."""


def parse_cue(word: str) -> int:
    """A cue as typed after `/cue`: its number, or its name."""
    names = {name: value for value, own in CUE_NAMES.items() for name in (own, t(own))}
    numbers = {form: value for value in CUE_NAMES for form in (f"{value}", f"{value:+}")}
    value = (names | numbers).get(word.strip().lower().replace("−", "-"))
    if value is None:
        raise InputError(t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    return value


def urges(view: View, values: Array) -> Array:
    odds = np.exp(np.where(view.legal, values - values[best(view, values)], -np.inf))
    return odds / odds.sum()


def effect_of(talk: "Conversation", line: Line, psi: float, view: View, before: Array) -> Effect:
    """`before` holds the values as they were until the cue."""
    name, value = talk.stage.character.name, round(2 * psi)
    if line.given:
        message = t(
            "The opening greeting is given, not learned, so there is nothing to teach here."
        )
        return Effect(line, value, message, 1.0, 1.0, changed=False)
    action, after = talk.task.actions.index(line.act), talk.mind.learner.values(view)
    old, new = (float(urges(view, values)[action]) for values in (before, after))
    choice = talk.task.actions[best(view, after)]
    if talk.world.options.frozen:
        message = t("Learning is off (--frozen), so {name} stays the same.", name=name)
    elif not psi:
        message = t("A neutral face: {name} notes it and changes nothing.", name=name)
    elif talk.world.options.learner == "paper":
        message = t("The paper's learner takes this as a reward once the player speaks again.")
    else:
        habit = talk.stage.describe_act(line.act)
        moved = {"name": name, "habit": habit, "old": f"{old:.0%}", "new": f"{new:.0%}"}
        message = t("{name}'s urge to {habit}: {old} → {new}.", **moved)
        if choice != line.act:
            message += " " + t("Next time: {act}.", act=talk.stage.describe_act(choice))
        elif psi < 0:
            message += " " + t("Not enough to change it yet.")
    return Effect(line, value, message, old, new, choice != line.act)
