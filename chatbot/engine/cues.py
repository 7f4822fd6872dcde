"""The five facial cues, and what one did, in plain words."""

from typing import NamedTuple

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.store.events import Cue
from dialogues.errors import InputError
from dialogues.wording.interface import Translator, later
from learning.ktd.learner import Array, View, best
from learning.ktd.social import potential

CUE_SCORES = {-2: -1.0, -1: -0.25, 0: 0.0, 1: 0.25, 2: 1.0}
"""Each button's weight in the sum of cues, on either side of the threshold ξ."""
CUE_NAMES = {
    -2: later("frown"),
    -1: later("doubt"),
    0: later("neutral"),
    1: later("nod"),
    2: later("smile"),
}
SMILEYS = {":(": -2, ":-(": -2, ":)": 2, ":-)": 2}
"""Typed alone on a line they are cues, for keyboards whose function keys never arrive."""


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


def parse_cue(word: str, t: Translator) -> int:
    """A cue as typed after `/cue`: its number, or its name."""
    names = {name: value for value, own in CUE_NAMES.items() for name in (own, t(own))}
    numbers = {form: value for value in CUE_NAMES for form in (f"{value}", f"{value:+}")}
    value = (names | numbers).get(word.strip().lower().replace("−", "-"))
    if value is None:
        raise InputError(t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    return value


def say_or_cue(talk: Conversation, text: str, line: Line) -> tuple[Effect | None, list[Line]]:
    """A player's typed line: a cue at `line`, or else something to say."""
    if (value := SMILEYS.get(text.strip())) is not None:
        return take_cue(talk, value, line), []
    return None, talk.say(text)


def take_cue(talk: Conversation, value: int, line: Line | None = None) -> Effect:
    """A facial cue from -2 to 2, at a character's line (by default the newest)."""
    if value not in CUE_SCORES:
        raise InputError(talk.t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    return appraise(talk, CUE_SCORES[value], line or talk.newest)


def appraise(talk: Conversation, score: float, line: Line, keywords: str = "") -> Effect:
    """Take a weighted sum of cues, on the five-point scale."""
    t = talk.t
    if line.by_player:
        raise InputError(t("Cues point at the character's lines, not the player's."))
    situation = talk.task.situation(line.state)
    view = talk.task.stored_view(situation, talk.learner.blank)
    if not view or not (line.given or line.act in talk.task.actions):
        raise InputError(t("That line is no longer part of this conversation."))
    psi, situation = potential(score), "" if line.given else situation
    cue = Cue(scene=talk.scene.id, situation=situation, act=line.act, psi=psi, keywords=keywords)
    before = talk.learner.ktd.values(view)
    if not talk.options.frozen:
        entry = talk.lessons.teach(talk.learner, cue, t)
        if not line.given:
            line.turn.cues.append((entry.id, psi))
    return _effect_of(talk, line, psi, view, before)


def urges(view: View, values: Array) -> Array:
    odds = np.exp(np.where(view.legal, values - values[best(view, values)], -np.inf))
    return odds / odds.sum()


def _effect_of(talk: Conversation, line: Line, psi: float, view: View, before: Array) -> Effect:
    """`before` holds the values as they were until the cue."""
    t, name, value = talk.t, talk.scene.character.name, round(2 * psi)
    if line.given:
        message = t(
            "The opening greeting is given, not learned, so there is nothing to teach here."
        )
        return Effect(line, value, message, 1.0, 1.0, changed=False)
    action, after = talk.task.actions.index(line.act), talk.learner.ktd.values(view)
    old, new = (float(urges(view, values)[action]) for values in (before, after))
    choice = talk.task.actions[best(view, after)]
    if talk.options.frozen:
        message = t("Learning is off (--frozen), so {name} stays the same.", name=name)
    elif not psi:
        message = t("A neutral face: {name} notes it and changes nothing.", name=name)
    elif talk.options.learner == "paper":
        message = t("The paper's learner takes this as a reward once the player speaks again.")
    else:
        habit = talk.describe.act(line.act)
        moved = {"name": name, "habit": habit, "old": f"{old:.0%}", "new": f"{new:.0%}"}
        message = t("{name}'s urge to {habit}: {old} → {new}.", **moved)
        if choice != line.act:
            message += " " + t("Next time: {act}.", act=talk.describe.act(choice))
        elif psi < 0:
            message += " " + t("Not enough to change it yet.")
    return Effect(line, value, message, old, new, choice != line.act)
