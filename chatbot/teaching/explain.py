"""Why a character says what it says."""

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.views import ActValue
from dialogues.domain.acts import WAIT
from dialogues.wording.interface import later
from learning.ktd.cues import MARGIN
from learning.ktd.social import SHAPING_WEIGHT, shaping
from learning.online.decision_problem import UNSAID
from learning.online.lessons import ruling

NOTABLE = 0.25
"""The least change of value that is worth a sentence."""


def act_values(talk: Conversation, line: Line) -> list[ActValue]:
    """The acts that the character weighs at one of its lines, best first, as valued now.

    Where a teacher's lesson holds nothing is weighed, and its act comes first.
    """
    policy, view = talk.learner.policy, talk.view(line.state)
    estimate, chosen = policy.ktd.estimate(policy.inclined(view, lambda: 0.5)), policy.choose(view)
    # From blank, every act starts from the same optimism, which is no part of its worth.
    shown = np.zeros(len(view.acts)) if talk.learner.blank else view.prior.clip(UNSAID)
    shown[[*view.rates]] = estimate.prior[[*view.rates]]
    start = shown if talk.learner.blank else np.where(view.supported, estimate.prior, UNSAID)
    totals = start + estimate.task + estimate.social
    if ruling(policy.rules, view):
        totals[chosen] = max(totals[chosen], totals[view.supported].max() + MARGIN)
    values = [
        ActValue(
            act,
            talk.describe.act(act),
            float(totals[action]),
            float(estimate.deviation[action]) if talk.options.explore else None,
            float(shown[action]),
            float(totals[action] - shown[action]),
        )
        for action, act in enumerate(view.acts)
        if view.supported[action] or action == chosen or act == line.act
    ]
    return sorted(values, key=lambda value: -value.total)


def reward_note(talk: Conversation, line: Line) -> str:
    """The rewards behind the value of a line's act."""
    t, cues, view = talk.t, talk.learner.policy.cues, talk.view(line.state)
    if not cues:
        before, psi = map(talk.journal.standing, (talk.turn.cues_before, talk.turn.cues))
        psi = 0.0 if talk.done else psi  # A terminal state has no potential.
        reward = SHAPING_WEIGHT * shaping(before, psi)
        return t("ψ {psi}, social reward {reward}", psi=f"{psi:+z.1f}", reward=f"{reward:+z.1f}")
    action = view.acts.index(line.act)
    if ruling(talk.learner.policy.rules, view):
        return t("A lesson decides here.")
    aims = [] if talk.learner.blank else talk.describe.aims(talk.problem.situation(line.state))
    wants = " " + t("Wants {aim}.", aim=aims[0]) if aims else ""
    if view.supported.sum() == 1 and line.act != WAIT:
        return t("Owed: cues change only its words.") + wants
    own, ahead = (f"{w.mean(view.habits, action):+z.1f}" for w in (cues.rewards, cues.ahead))
    return t("Cues at it {own}, carried back {ahead}.", own=own, ahead=ahead) + wants


def why(talk: Conversation, line: Line) -> list[str]:
    """A few sentences on any line."""
    t = talk.t
    if line.heard:
        return _why_understood(talk, line)
    name = talk.scene.character.name
    if line.is_greeting:
        return [t("Every scene opens with a greeting. It is given, not learned.")]
    situation = talk.problem.situation(line.state)
    values = act_values(talk, line)
    chosen = next(value for value in values if value.act == line.act)
    when = talk.describe.situation(situation)
    sentences = [t("{name} chose to {act} {when}.", name=name, act=chosen.label, when=when)]
    if line.move.guarded:
        return [*sentences, t("The guard stepped in: otherwise the scene could not be won.")]
    view = talk.view(line.state)
    if (rule := ruling(talk.learner.policy.rules, view)) and rule.act == line.act:
        return [*sentences, t("A teacher's lesson says so. /lessons lists them.")]
    sentences += talk.describe.step(situation, line.act) if view.replan else []
    if rate := view.rates.get(view.acts.index(line.act)):
        chance = talk.learner.policy.chance(view, view.acts.index(line.act))
        often = later("The demonstrations do it {shown} of the time here, and {name} now {now}.")
        return [*sentences, t(often, shown=f"{rate:.0%}", name=name, now=f"{chance:.0%}")]
    if not (rival := next((value for value in values if value.act != line.act), None)):
        owed = t("The talk could not go on without it, so no cue takes it away.")
        reasons = talk.describe.reasons(situation, line.act, WAIT)
        return [*sentences, *reasons, *([] if line.silent else [owed])]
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
