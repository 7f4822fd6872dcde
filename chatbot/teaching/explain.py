"""Why a character says what it says."""

from typing import NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from learning.ktd.social import SHAPING_WEIGHT, shaping

NOTABLE = 0.25
"""The least change of value that is worth a sentence."""


class ActValue(NamedTuple):
    act: str
    label: str
    total: float
    deviation: float
    demonstrated: float
    taught: float
    """What cues, corrections and outcomes have added."""


class SocialReward(NamedTuple):
    psi: float
    reward: float
    """Eq. 1 with its weight."""


def act_values(talk: Conversation, line: Line) -> list[ActValue]:
    """Each legal act at the moment of a character's line, best first, as valued now."""
    view = talk.view(line.state)
    estimate = talk.learner.ktd.estimate(view)
    # Only differences matter, so the trained values are shown from their mean.
    prior = estimate.prior - estimate.prior[view.legal].mean()
    taught = estimate.task + estimate.social
    values = [
        ActValue(act, talk.describe.act(act), p + w, deviation, p, w)
        for act, legal, p, w, deviation in zip(
            talk.task.actions, view.legal, prior, taught, estimate.deviation, strict=True
        )
        if legal
    ]
    return sorted(values, key=lambda value: -value.total)


def social_reward(talk: Conversation) -> SocialReward:
    """What the character's last turn earns if the cues stay as they are."""
    before, psi = map(talk.journal.standing, (talk.turn.cues_before, talk.turn.cues))
    psi = 0.0 if talk.done else psi  # A terminal state has no potential.
    return SocialReward(psi, SHAPING_WEIGHT * shaping(before, psi))


def why(talk: Conversation, line: Line) -> list[str]:
    """A few sentences on any line."""
    t = talk.t
    if line.heard:
        return _why_understood(talk, line)
    name = talk.scene.character.name
    if line.given:
        return [t("Every scene opens with a greeting. It is given, not learned.")]
    situation = talk.task.situation(line.state)
    values = act_values(talk, line)
    chosen = next(value for value in values if value.act == line.act)
    when = talk.describe.situation(situation)
    sentences = [t("{name} chose to {act} {when}.", name=name, act=chosen.label, when=when)]
    if line.guarded:
        return [*sentences, t("The guard stepped in: otherwise the scene could not be won.")]
    if not (rival := next((value for value in values if value.act != line.act), None)):
        return [*sentences, t("Nothing else was possible.")]
    compared = {"rival": rival.label, "lead": f"{abs(chosen.total - rival.total):.1f}"}
    if chosen.total >= rival.total:
        sentences.append(t("The next best choice, to {rival}, is worth {lead} less.", **compared))
    elif talk.options.explore:
        sentences.append(t("It was trying it out: to {rival} looks {lead} better.", **compared))
    else:
        sentences.append(
            t("Since then it has learned that to {rival} is {lead} better.", **compared)
        )
    if not talk.learner.blank and chosen.demonstrated > rival.demonstrated:
        sentences += talk.describe.reasons(situation, line.act, rival.act)
    elif not talk.learner.blank:
        sentences.append(t("The demonstrations alone would not choose it."))
    for value in (chosen, rival):
        moved = {"act": value.label, "amount": f"{value.taught:+.1f}"}
        if abs(value.taught) >= NOTABLE:
            sentences.append(t("Teaching has moved “{act}” by {amount}.", **moved))
    return sentences


def _why_understood(talk: Conversation, line: Line) -> list[str]:
    assert line.heard
    t = talk.t
    readings = [
        t("{p} likely: the player {does}.", p=f"{p:.0%}", does=talk.describe.player_act(act))
        for act, p in line.heard.guesses[:3]
    ]
    return readings + ([t("That was too doubtful to act on.")] if line.heard.unsure else [])
