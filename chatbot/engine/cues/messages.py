"""What a cue has done to a character, in plain words. Each sentence is true of its policy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.style_effects import StyleEffects
from chatbot.store.events import Cue
from dialogues.domain.acts import WAIT
from dialogues.game.speech import BRIEF, JOKE, Wording
from learning.ktd.cues import MARGIN
from learning.online.decision_problem import UNSAID
from learning.online.style import DETAIL

URGE_TEMPERATURE = 2.0
LONG_LINE = 100
"""In characters. A frown at such an answer most likely means that it was too long."""


class Inclination(NamedTuple):
    """How likely the character is to say a line again, and to make the decisions behind it."""

    urge: float
    chances: list[float]
    """That of each decision on the cue's trail, then the line's own."""


def inclination(talk: Conversation, decisions: Sequence[Line]) -> Inclination:
    if not decisions:
        return Inclination(1.0, [1.0])
    policy = talk.learner.policy
    taken = [(talk.view(line.state), talk.problem.actions.index(line.act)) for line in decisions]
    chances = [policy.chance(view, action) for view, action in taken]
    view, action = taken[-1]
    if action in view.rates or not view.supported[action]:
        return Inclination(chances[-1], chances)
    values = np.where(view.supported, policy.ktd.values(policy.inclined(view)), -np.inf)
    odds = np.exp((values - values.max()) / URGE_TEMPERATURE)
    return Inclination(float(odds[action] / odds.sum()), chances)


def wordings_for(talk: Conversation, line: Line) -> Sequence[Wording]:
    """Those among which a line's own was picked."""
    offered: list[Sequence[Wording]] = []

    def pick(wordings: Sequence[Wording]) -> Wording:
        offered.append(wordings)
        return next((one for one in wordings if one.key in line.move.key), wordings[0])

    if not line.silent:
        talk.words_of(line, pick)
    return next((ws for ws in offered if any(one.key in line.move.key for one in ws)), ())


def about_lesson(
    talk: Conversation,
    cue: Cue,
    line: Line,
    trail: Sequence[Line],
    before: Inclination,
    after: Inclination,
) -> tuple[str, bool]:
    """The message for a cue that has been learned from, and whether the line would now change."""
    t, name = talk.t, line.speaker
    if cue.phrase:
        return about_phrase(talk, line, cue.phrase), True
    if cue.why in ("long", "wording"):
        return _about_wording(talk, cue, line)
    if not cue.psi:
        message = t("A neutral face: {name} notes it and changes nothing.", name=name)
    elif not talk.learner.policy.cues:
        message = t("The paper's learner takes this as a reward once the player speaks again.")
    elif cue.psi > 0:
        message = _about_smile(talk, cue, line, before, after)
    elif line.is_greeting:
        message = t("Every scene opens with a greeting. It is given, not learned.")
    else:
        message = _about_frown(talk, trail, before, after)
    return message, bool(trail) and after.chances[-1] == 0


def about_frozen(talk: Conversation) -> str:
    name = talk.scene.character.name
    return talk.t("Learning is off (--frozen), so {name} stays the same.", name=name)


def about_phrase(talk: Conversation, line: Line, phrase: str) -> str:
    return talk.t("{name} will avoid saying “{phrase}”.", name=line.speaker, phrase=phrase)


def about_length(talk: Conversation, line: Line, was_brief: bool) -> str:
    """After a request for longer lines."""
    t, name = talk.t, line.speaker
    if was_brief:
        return t("{name} will talk at full length again.", name=name)
    if _effects(talk, line).has_details():
        return t("{name} will add more detail, where there is more to tell.", name=name)
    return t("{name} is already saying all there is.", name=name)


def _effects(talk: Conversation, line: Line) -> StyleEffects:
    return StyleEffects(talk.player, talk.scene, talk.scene.speech.other_voice(line.wording))


def _about_wording(talk: Conversation, cue: Cue, line: Line) -> tuple[str, bool]:
    """After a frown at a line's length or words: the message, and whether the line would change."""
    t, name = talk.t, line.speaker
    options = wordings_for(talk, line)
    shortlist = talk.learner.style(talk.scene, cue.wording).shortlist
    favoured = [one for u in np.linspace(0, 1, 9) for one in options and shortlist(options, u.item)]
    changed = bool(favoured) and all(one.key != cue.wording for one in favoured)
    if cue.why == "long":
        briefer = t("{name} will be briefer, in every scene.", name=name)
        if changed or len(line.text) < LONG_LINE:
            return briefer, changed
        return f"{briefer} {t('That line has no shorter wording.')}", False
    if changed:
        return t("{name} will find other words for that.", name=name), True
    return t("{name} has no other words for that.", name=name), False


def _about_frown(
    talk: Conversation, decisions: Sequence[Line], before: Inclination, after: Inclination
) -> str:
    """After a frown at an act, which is the last of `decisions`."""
    t, name, line = talk.t, decisions[-1].speaker, decisions[-1]
    view, habit = talk.view(line.state), talk.describe.act(line.said or line.act)
    action = talk.problem.actions.index(line.act)
    causes = [
        talk.describe.act(one.act)
        for one, old, new in zip(decisions[:-1], before.chances, after.chances, strict=False)
        if new < old and not one.silent
    ]
    if view.cue_bounds and view.agenda[-1] == action:
        if line.silent:
            return t("{name} has nothing to add there. A teacher can add a line.", name=name)
        owed = t(
            "{name} still has to {habit}, or the talk could not go on.", name=name, habit=habit
        )
        if causes:
            cured = t("But {name} will no longer {habit} there.", name=name, habit=causes[-1])
            return f"{owed} {cured}"
        led = view.prompted and len(decisions) > 1
        return f"{owed} {t('{name} grows wary of leading up to it.', name=name)}" if led else owed
    message, policy = _urge_moved(talk, line, before, after), talk.learner.policy
    if view.replan and after.chances[-1] == 1 and policy.dislikes(view, action):
        return t("{name} has no better way, and the story needs it.", name=name)
    if after.urge >= before.urge > 0 and view.replan:
        return t("Not enough to change it yet.")
    if after.urge >= before.urge > 0:
        return t(
            "Your earlier smiles still keep {name} choosing to {habit}.", name=name, habit=habit
        )
    if after.chances[-1] == 1:
        return f"{message} {t('Not enough to change it yet.')}"
    if after.chances[-1] > 0:
        return message
    instead, situation = (
        view.acts[talk.learner.policy.choose(view)],
        talk.problem.situation(line.state),
    )
    if not (view.replan and talk.describe.step(situation, line.act)):
        return f"{message} {t('Next time: {act}.', act=talk.describe.act(instead))}"
    if talk.describe.step(situation, instead):
        return t("{name} will try another way: {act}.", name=name, act=talk.describe.act(instead))
    return t("{name} has no other way left, and lets it go.", name=name)


def _about_smile(
    talk: Conversation, cue: Cue, line: Line, before: Inclination, after: Inclination
) -> str:
    t, name, style = talk.t, line.speaker, talk.learner.style(talk.scene, cue.wording)
    sentences = []
    if after.urge - before.urge >= 0.01:
        sentences.append(_urge_moved(talk, line, before, after))
    sentences += [_more_of(talk, line, tag) for tag in cue.tags if style.weight(tag) > MARGIN / 4]
    full = cue.detailed or (cue.answered and BRIEF not in cue.tags)
    told = full and _effects(talk, line).has_details()
    if told and style.weight(DETAIL) > -UNSAID:
        sentences.append(t("{name} will add more detail, where there is more to tell.", name=name))
    elif told and style.weight(DETAIL) > 0:
        sentences.append(t("{name} is pleased.", name=name))
        sentences.append(t("A little more of that, and {name} will add more detail.", name=name))
    if not sentences and not line.is_greeting and line.act != WAIT:
        habit = talk.describe.act(line.said or line.act)
        return t(
            "{name} is pleased, and all the keener to {habit}.",
            name=name,
            habit=habit,
        )
    return " ".join(sentences) or t("{name} is pleased.", name=name)


def _urge_moved(talk: Conversation, line: Line, before: Inclination, after: Inclination) -> str:
    return talk.t(
        "{name}'s urge to {habit}: {old} → {new}.",
        name=line.speaker,
        habit=talk.describe.act(line.said or line.act),
        old=f"{before.urge:.0%}",
        new=f"{after.urge:.0%}",
    )


def _more_of(talk: Conversation, line: Line, tag: str) -> str:
    t, name = talk.t, line.speaker
    if tag == BRIEF and not talk.learner.style(talk.scene, line.wording).brief:
        return t("A little more of that, and {name} will be briefer.", name=name)
    if tag == BRIEF:
        return t("{name} will be briefer, in every scene.", name=name)
    if not _effects(talk, line).can_vary(tag):
        return t("{name} is pleased, but has no more lines like that to choose from.", name=name)
    if tag == JOKE:
        return t("{name} will joke more.", name=name)
    return t("{name} will say more lines of the kind “{tag}”.", name=name, tag=tag)
