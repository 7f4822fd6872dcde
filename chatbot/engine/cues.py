"""The five facial cues, and the four reasons for a frown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chatbot.engine import cue_effects as effects
from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_effects import LONG_LINE, REASONS, Effect
from chatbot.engine.lines import MISUNDERSTOOD, Line
from chatbot.engine.second_tries import Moment, likely_misheard, prompt_of, try_again
from chatbot.store.events import Cue, JournalEntry, Meaning, Reason
from dialogues.domain.acts import ELABORATE, NO, OTHER, REPEAT, Heard, goal_of, topic_of
from dialogues.errors import InputError, unknown
from dialogues.game.speech import BRIEF, JOKE
from dialogues.wording.interface import Translator, later
from learning.ktd.social import potential
from learning.online.style import SHORT

CUE_SCORES = {-2: -1.0, -1: -0.25, 0: 0.0, 1: 0.25, 2: 1.0}
"""Each button's weight in the sum of cues, on either side of the threshold ξ."""
CUE_NAMES = {
    -2: later("frown"),
    -1: later("doubt"),
    0: later("neutral"),
    1: later("nod"),
    2: later("smile"),
}
SMILEYS = {":(": -2, ":-(": -2, ":/": -1, ":|": 0, ":]": 1, ":)": 2, ":-)": 2}
"""Typed alone on a line they are cues, for keyboards whose function keys never arrive."""


class Frown(NamedTuple):
    """The latest one, whose reason can be changed for as long as nothing else has happened."""

    effect: Effect
    entry: JournalEntry
    before: Moment
    noticed: int
    """How many earlier faces at its line had changed her beliefs."""
    newest: Line


def parse_cue(word: str, t: Translator) -> int:
    """A cue as typed after `/cue`: its number, or its name."""
    names = {name: value for value, own in CUE_NAMES.items() for name in (own, t(own))}
    numbers = {form: value for value in CUE_NAMES for form in (f"{value}", f"{value:+}")}
    value = (names | numbers).get(word.strip().lower().replace("−", "-"))
    if value is None:
        raise InputError(t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    return value


def parse_reason(words: str, t: Translator) -> Reason:
    """By its name, or in the words that the game shows."""
    typed = words.strip().lower().replace("’", "'")
    for reason, phrase in REASONS.items():
        if typed in (reason, phrase, t(phrase).replace("’", "'")):
            return reason
    raise InputError(unknown("reason", words, REASONS))


def say_or_cue(talk: Conversation, text: str, line: Line) -> tuple[Effect | None, list[Line]]:
    """A player's typed line: a cue at `line`, a complaint, or something to say."""
    if (value := SMILEYS.get(text.strip())) is not None:
        effect = take_cue(talk, value, line)
        return effect, [*effect.lines]
    text = talk.screened(text)
    heard = talk.understand(text)
    if heard.complaint:
        return _complain(
            talk, replace(heard, complaint=""), text, parse_reason(heard.complaint, talk.t)
        )
    return None, talk.hear(heard, text, typed=True)


def take_cue(
    talk: Conversation, value: int, line: Line | None = None, why: Reason | None = None
) -> Effect:
    """A facial cue from -2 to 2, at a character's line (by default the newest).

    A frown with a reason, straight after one without, only replaces the reason that was guessed.
    """
    if value not in CUE_SCORES:
        raise InputError(talk.t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    if why and value >= 0:
        raise InputError(talk.t("Only a frown or a doubt takes a reason."))
    line = line or talk.newest
    frown = latest_frown(talk) if why else None
    if why and frown and frown.effect.guessed and line in (frown.effect.line, *frown.effect.lines):
        return _replace_frown(talk, frown, value, why)
    return appraise(talk, CUE_SCORES[value], line, why=why)


def give_reason(talk: Conversation, why: Reason, line: Line) -> Effect:
    """Say why the latest frown was given. If there was none, this is a frown at `line`."""
    if frown := latest_frown(talk):
        return _replace_frown(talk, frown, frown.effect.value, why)
    return take_cue(talk, -2, line, why)


def latest_frown(talk: Conversation) -> Frown | None:
    frown = talk.latest_frown
    if not isinstance(frown, Frown) or frown.newest is not talk.newest:
        return None
    standing = talk.lessons.latest(1, kinds=("cue", "correction"))
    return frown if standing and standing[0].id == frown.entry.id else None


def likeliest_reason(talk: Conversation, line: Line) -> Reason:
    if talk.learner.blank or not talk.learner.policy.cues or line.silent or not line.text:
        return "act"
    if not line.given:
        view = talk.view(line.state)
        owed = line.act == view.acts[view.agenda[-1]]
        if (owed or talk.problem.dissent(talk.state)) and likely_misheard(talk, line):
            return "misunderstood"
        if view.prompted or not owed:
            return "act"
    shortest = min((len(one.text) for one in effects.wordings_for(talk, line)), default=LONG_LINE)
    wordy = len(line.text) >= LONG_LINE and shortest < SHORT * len(line.text)
    return "long" if wordy and not line.tags else "wording"


def appraise(
    talk: Conversation, score: float, line: Line, keywords: str = "", why: Reason | None = None
) -> Effect:
    """Take a weighted sum of cues, on the five-point scale."""
    t, name, psi = talk.t, talk.scene.character.name, potential(score)
    if line.by_player:
        raise InputError(t("Cues point at the character's lines, not the player's."))
    if not line.given and line.act not in talk.problem.actions:
        raise InputError(t("That line is no longer part of this conversation."))
    guessed = psi < 0 and not why
    why = likeliest_reason(talk, line) if guessed else why
    effect = Effect(line, round(2 * psi), "", why=why, guessed=guessed)
    if talk.options.frozen:
        message = t("Learning is off (--frozen), so {name} stays the same.", name=name)
        retried = try_again(talk, line) if why == MISUNDERSTOOD and not guessed else []
        return effect._replace(message=message, lines=retried)
    decisions = _trail(talk, line)
    cue = _cue(talk, effect, decisions, keywords)
    moment, before = Moment.of(talk, line), effects.inclination(talk, decisions)
    noticed = len(line.noticed)
    with talk.player.profile.transaction():
        entry = talk.lessons.teach(talk.learner, cue, t)
        if decisions and cue.why == "act":
            line.turn.cues.append((entry.id, psi))
        effect = _reaction(talk, effect._replace(lesson=entry.id), cue, decisions, before)
        if psi > 0 and line.turn is talk.turn:
            talk.accept_second_try()
    talk.latest_frown = Frown(effect, entry, moment, noticed, talk.newest) if psi < 0 else None
    return effect


def _trail(talk: Conversation, line: Line) -> list[Line]:
    """Her decisions up to a line, from the end of her turn before."""
    if line.given:
        return []
    prompt, own = prompt_of(talk, line), line.turn.decisions
    if line not in own:
        return [line]
    return [*(prompt.turn.decisions[-2:] if prompt else ()), *own[: own.index(line) + 1]]


def _cue(talk: Conversation, effect: Effect, decisions: Sequence[Line], keywords: str) -> Cue:
    line, situation = effect.line, talk.problem.situation
    tells = bool(goal_of(line.said) or topic_of(line.said)) or line.act == ELABORATE
    prompt = prompt_of(talk, line) if effect.why == MISUNDERSTOOD else None
    prompted = bool(decisions) and effect.why in (None, "act") and talk.view(line.state).prompted
    tags = line.tags
    if effect.value > 0 and not (tags or tells or line.given):
        # A smile after a turn lands on its last line, though it was the joke before that pleased.
        tags = frozenset().union(*(one.tags for one in line.turn.decisions)) - {BRIEF}
    return Cue(
        scene=talk.scene.id,
        situation="" if line.given else situation(line.state),
        act=line.act,
        psi=effect.value / 2,
        keywords=keywords,
        why=effect.why or "act",
        wording=line.key.partition("+")[0],
        tags=tuple(sorted(tags)),
        detailed=tells and not line.tags & {BRIEF, JOKE},
        trail=tuple((situation(one.state), one.act) for one in decisions[:-1] if prompted),
        misheard=prompt.text if prompt and prompt.typed else "",
    )


def _reaction(
    talk: Conversation,
    effect: Effect,
    cue: Cue,
    decisions: Sequence[Line],
    before: effects.Inclination,
) -> Effect:
    """What she does about a cue that she has just learned from, and the message that says so."""
    t, name, line = talk.t, talk.scene.character.name, effect.line
    after = effects.inclination(talk, decisions)
    changed = bool(decisions) and after.chances[-1] == 0
    noticed = cue.why in ("act", MISUNDERSTOOD) and line is talk.newest and talk.notice(cue.psi)
    if not cue.psi:
        message = t("A neutral face: {name} notes it and changes nothing.", name=name)
    elif cue.why == MISUNDERSTOOD and noticed and effect.guessed:
        message = t("{name} is now less sure of what you want.", name=name)
    elif cue.why == MISUNDERSTOOD:
        effect = effect._replace(lines=try_again(talk, line))
        message = (
            t("{name} tries again.", name=name)
            if effect.lines
            else t("There is no line of yours to go back to.")
        )
    elif cue.why != "act":
        message, changed = effects.about_manner(talk, cue, line)
    elif not talk.learner.policy.cues:
        message = t("The paper's learner takes this as a reward once the player speaks again.")
    elif cue.psi > 0:
        message = effects.about_smile(talk, cue, line, before, after)
    elif line.given:
        message = t("Every scene opens with a greeting. It is given, not learned.")
    else:
        message = effects.about_frown(talk, decisions, before, after)
    if effect.guessed and not talk.learner.blank and talk.learner.policy.cues:
        message = f"{t('Taken as “{reason}”.', reason=t(REASONS[cue.why]))} {message}"
    return effect._replace(message=message, before=before.urge, after=after.urge, changed=changed)


def _replace_frown(talk: Conversation, frown: Frown, value: int, why: Reason) -> Effect:
    with talk.player.profile.transaction():
        talk.lessons.forget(frown.entry)
        del frown.effect.line.noticed[frown.noticed :]
        talk.put_back(*frown.before)
        effect = appraise(talk, CUE_SCORES[value], frown.effect.line, why=why)
    for line in frown.before.lines if frown.effect.lines else ():
        line.events = ()  # A game engine has already acted on them.
    # Where her second try is taken back, the lines that it replaced are shown again.
    return effect._replace(lines=effect.lines or (frown.before.lines if frown.effect.lines else ()))


def _complain(
    talk: Conversation, heard: Heard, text: str, why: Reason
) -> tuple[Effect, list[Line]]:
    """A typed "too long" or "that's not what I meant", with or without a request beside it."""
    spoken = [line for line in talk.turn.decisions if not line.silent] or [talk.newest]
    line = max(spoken, key=lambda one: len(one.text)) if why == "long" else spoken[0]
    prompt, asks = prompt_of(talk, line), heard.acts not in ((OTHER,), (REPEAT,), (NO,))
    effect = take_cue(talk, -2, line, why)
    if asks and not heard.unsure and not talk.done:
        if why == MISUNDERSTOOD and prompt and effect.lines:
            # The player has said what was meant, so her own next try is not needed.
            talk.rewind(effect.lines[0])
            if prompt.typed and len(heard.acts) == 1 and not talk.options.frozen:
                meaning = Meaning(scene=talk.scene.id, text=prompt.text, act=heard.acts[0])
                talk.lessons.teach(talk.learner, meaning, talk.t)
        return effect._replace(lines=(), changed=False), talk.hear(heard, text, typed=True)
    if why == "long" and effect.changed and not line.given:
        happened = {event for one in line.turn.decisions for event in one.events}
        effect = effect._replace(lines=talk.retry(line), changed=False)
        for one in effect.lines:
            one.events = tuple(event for event in one.events if event not in happened)
    return effect._replace(complaint=heard), [*effect.lines]
