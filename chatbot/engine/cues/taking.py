"""Taking a cue: it is stored, learned from, logged, and then acted on."""

from collections.abc import Sequence

from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome, Frown
from chatbot.engine.cues import messages
from chatbot.engine.cues.reasons import (
    likeliest_reason,
    line_for,
    lines_in_question,
    pet_phrase_in,
    tells,
)
from chatbot.engine.cues.scale import CUE_SCORES, REASONS
from chatbot.engine.cues.second_tries import with_second_try
from chatbot.engine.lines import MISUNDERSTOOD, Line
from chatbot.store.events import Cue
from chatbot.store.log_entries import CueGiven, FactsSet, Reason
from dialogues.domain.acts import ASK_TASK, ELABORATE, OFFER
from dialogues.errors import InputError
from dialogues.game.speech import BRIEF, JOKE
from learning.ktd.social import potential

SHORT_ANSWER = 120
"""In characters. A smile at a plain answer hints at brevity under this, and else at detail."""


def take_cue(
    talk: Conversation,
    value: int,
    line: Line | None = None,
    why: Reason | None = None,
    confirmed: bool = False,
) -> CueOutcome:
    """A facial cue from -2 to 2, at a character's line, or else at the last turn.

    A frown with a reason replaces one just before it whose reason was guessed or unconfirmed.
    `confirmed` lets a second try take later exchanges back without asking.
    """
    if value not in CUE_SCORES:
        raise InputError(talk.t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    if why and value >= 0:
        raise InputError(talk.t("Only a frown or a doubt takes a reason."))
    if why and (frown := latest_frown(talk)):
        last = frown.outcome
        if (last.guessed or last.unconfirmed) and line in (None, last.line, *last.lines):
            return _replace_frown(talk, frown, value, why)
    return appraise(talk, CUE_SCORES[value], line, why=why, confirmed=confirmed)


def give_reason(talk: Conversation, why: Reason, line: Line | None) -> CueOutcome:
    """Say why the latest frown was given. If there was none, this is a frown at `line`."""
    if frown := latest_frown(talk):
        return _replace_frown(talk, frown, frown.outcome.value, why)
    return take_cue(talk, -2, line, why)


def latest_frown(talk: Conversation) -> Frown | None:
    """The frown whose reason can still be changed, because nothing has happened since."""
    frown = talk.latest_frown
    if not frown or frown.newest != talk.newest.id:
        return None
    if frown.before and any(isinstance(entry, FactsSet) for entry in talk.newest.following):
        return None
    lesson, standing = frown.outcome.lesson, talk.lessons.latest(1, kinds=("cue", "correction"))
    return frown if not lesson or [one.id for one in standing] == [lesson.id] else None


def appraise(
    talk: Conversation,
    score: float,
    pointed: Line | None,
    keywords: str = "",
    why: Reason | None = None,
    confirmed: bool = False,
) -> CueOutcome:
    """Take a weighted sum of cues, on the five-point scale."""
    t, psi = talk.t, potential(score)
    line = pointed or talk.newest
    if line.by_player:
        raise InputError(t("Cues point at the character's lines, not the player's."))
    if not line.is_greeting and line.act not in talk.problem.actions:
        raise InputError(t("That line is no longer part of this conversation."))
    guessed = psi < 0 and not why
    lines = lines_in_question(talk, pointed)
    why = likeliest_reason(talk, pointed) if guessed else why
    if why and not line.silent:
        line = line_for(talk, lines, why)
    elif psi > 0 and line.act in (OFFER, ASK_TASK):
        # Crediting the offer would cancel half of a later frown at offers.
        line = _answer_among(lines) or line
    outcome = CueOutcome(line, round(2 * psi), why=why, guessed=guessed, among=lines)
    snapshot = talk.snapshot((talk.prompt_of(line) or talk.newest).position) if psi < 0 else None
    state = talk.state
    with talk.player.profile.transaction():
        if talk.options.frozen:
            outcome = _without_learning(talk, outcome, confirmed)
        else:
            outcome = _learned(talk, outcome, keywords, confirmed)
    moved = outcome.lines or talk.state is not state
    changeable = psi < 0 and (outcome.lesson or outcome.unconfirmed)
    frown = Frown(outcome, snapshot if moved else None, talk.newest.id)
    talk.latest_frown = frown if changeable else None
    return outcome


def _without_learning(talk: Conversation, outcome: CueOutcome, confirmed: bool) -> CueOutcome:
    if outcome.why == MISUNDERSTOOD and not outcome.guessed:
        outcome = with_second_try(talk, outcome, confirmed)
    return outcome if outcome.unconfirmed else outcome._replace(message=messages.about_frozen(talk))


def _learned(talk: Conversation, outcome: CueOutcome, keywords: str, confirmed: bool) -> CueOutcome:
    t, line, trail = talk.t, outcome.line, _trail(talk, outcome.line)
    cue, before = _as_lesson(talk, outcome, trail, keywords), messages.inclination(talk, trail)
    lesson = talk.lessons.teach(talk.learner, cue, t)
    after = messages.inclination(talk, trail)
    outcome = outcome._replace(lesson=lesson, before=before.urge, after=after.urge)
    noticed = _log(talk, line, cue, lesson.id)
    if cue.why != MISUNDERSTOOD:
        message, changed = messages.about_lesson(talk, cue, line, trail, before, after)
        outcome = outcome._replace(message=message, changed=changed)
    elif noticed and outcome.guessed:
        message = t("{name} is now less sure of what you want.", name=talk.scene.character.name)
        outcome = outcome._replace(message=message)
    else:
        outcome = with_second_try(talk, outcome, confirmed)
    if cue.psi > 0 and line.turn is talk.turn:
        talk.accept_second_try()
    if outcome.guessed and not talk.learner.blank and talk.learner.policy.cues:
        taken = t("Taken as “{reason}”.", reason=t(REASONS[cue.why]))
        return outcome._replace(message=f"{taken} {outcome.message}")
    return outcome


def _log(talk: Conversation, line: Line, cue: Cue, lesson: int) -> bool:
    """Returns whether the cue changed what the character believes of the player's wishes."""
    if talk.line_at(line.position) is not line:
        return False
    evidence = cue.why in ("act", MISUNDERSTOOD) and line is talk.newest
    noticed = evidence and talk.problem.notice(talk.state, cue.psi) is not talk.state
    talk.append(CueGiven(line.position, cue.psi, cue.why, lesson, noticed))
    talk.store()
    return noticed


def _trail(talk: Conversation, line: Line) -> list[Line]:
    """The character's decisions up to a line, from the end of the turn before."""
    if line.is_greeting:
        return []
    prompt, own = talk.prompt_of(line), line.turn.decisions
    if line not in own:
        return [line]
    return [*(prompt.turn.decisions[-2:] if prompt else ()), *own[: own.index(line) + 1]]


def _as_lesson(
    talk: Conversation, outcome: CueOutcome, trail: Sequence[Line], keywords: str
) -> Cue:
    line, situation = outcome.line, talk.problem.situation
    prompt = talk.prompt_of(line) if outcome.why == MISUNDERSTOOD else None
    prompted = bool(trail) and outcome.why in (None, "act") and talk.view(line.state).prompted
    tags, detailed, answered = {*line.move.tags}, False, False
    if outcome.value > 0:
        tags, detailed, answered = _what_pleased(line, outcome.among)
    return Cue(
        scene=talk.scene.id,
        situation="" if line.is_greeting else situation(line.state),
        act=line.act,
        psi=outcome.value / 2,
        keywords=keywords,
        why=outcome.why or "act",
        wording=line.wording,
        tags=tuple(sorted(tags)),
        detailed=detailed,
        answered=answered,
        phrase=pet_phrase_in(talk, line) if outcome.why == "wording" else "",
        trail=tuple((situation(one.state), one.act) for one in trail[:-1] if prompted),
        misheard=prompt.text if prompt and prompt.move.typed else "",
    )


def _answer_among(lines: Sequence[Line]) -> Line | None:
    """The last line that tells a goal, a topic or a detail."""
    return next((one for one in reversed(lines) if one.act == ELABORATE or tells(one.said)), None)


def _what_pleased(line: Line, among: Sequence[Line]) -> tuple[set[str], bool, bool]:
    """The tags that a smile is for, and whether it is for a detail or for a plain answer.

    A joke anywhere in the turn takes it. An offer or a question passes it to the answer before.
    """
    own = [one for one in among if one.speaker == line.speaker]
    tags = {*line.move.tags, *(tag for one in own for tag in one.move.tags if tag != BRIEF)}
    told = _answer_among(own) or line
    if JOKE in tags or BRIEF in told.move.tags:
        return tags, False, False
    answers = tells(told.said)
    asked_for_detail = bool(told.turn.heard and told.turn.heard.detail)
    detailed = told.act == ELABORATE or (answers and asked_for_detail)
    plain = answers and not detailed
    if plain:
        tags = tags | {BRIEF} if len(told.text) < SHORT_ANSWER else tags - {BRIEF}
    return tags, detailed, plain


def _replace_frown(talk: Conversation, frown: Frown, value: int, why: Reason) -> CueOutcome:
    last = frown.outcome
    if last.lines and (why, value) == (last.why, last.value):
        # The second try has been made already, and stands.
        message = talk.t("Taken as “{reason}”.", reason=talk.t(REASONS[why]))
        talk.latest_frown = frown._replace(outcome=last._replace(guessed=False))
        return last._replace(guessed=False, lines=(), message=message)
    with talk.player.profile.transaction():
        if last.lesson:
            talk.lessons.forget(last.lesson)
        if frown.before:
            talk.restore(frown.before)
            talk.store()
        pointed = last.line if len(last.among) == 1 else None
        return appraise(talk, CUE_SCORES[value], pointed, why=why, confirmed=last.unconfirmed)
