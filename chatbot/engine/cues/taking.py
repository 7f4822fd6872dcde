"""Taking a cue: it is stored, learned from, logged, and then acted on."""

from collections.abc import Sequence

from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome, Frown
from chatbot.engine.cues.messages import LONG_LINE, about_lesson, inclination, wordings_for
from chatbot.engine.cues.scale import CUE_SCORES, REASONS, SMILEYS, parse_reason
from chatbot.engine.cues.second_tries import other_readings, with_second_try
from chatbot.engine.lines import MISUNDERSTOOD, Line
from chatbot.store.events import Cue, Reason
from chatbot.store.log_entries import CueGiven, FactsSet
from dialogues.domain.acts import ELABORATE, OTHER, Heard, goal_of, topic_of
from dialogues.errors import InputError
from dialogues.game.speech import BRIEF, JOKE
from learning.ktd.social import potential
from learning.online.style import SHORT

DOUBTFUL = 0.6
"""Under this confidence, a frown at the reply most likely means that the line was misheard."""


def take_cue(
    talk: Conversation,
    value: int,
    line: Line | None = None,
    why: Reason | None = None,
    confirmed: bool = False,
) -> CueOutcome:
    """A facial cue from -2 to 2, at a character's line (by default the newest).

    A frown with a reason replaces one just before it whose reason was guessed or unconfirmed.
    `confirmed` lets a second try take later exchanges back without asking.
    """
    if value not in CUE_SCORES:
        raise InputError(talk.t("A cue is a whole number from -2 (a frown) to 2 (a smile)."))
    if why and value >= 0:
        raise InputError(talk.t("Only a frown or a doubt takes a reason."))
    line = line or talk.newest
    if why and (frown := latest_frown(talk)):
        last = frown.outcome
        if (last.guessed or last.unconfirmed) and line in (last.line, *last.lines):
            return _replace_frown(talk, frown, value, why)
    return appraise(talk, CUE_SCORES[value], line, why=why, confirmed=confirmed)


def give_reason(talk: Conversation, why: Reason, line: Line) -> CueOutcome:
    """Say why the latest frown was given. If there was none, this is a frown at `line`."""
    if frown := latest_frown(talk):
        return _replace_frown(talk, frown, frown.outcome.value, why)
    return take_cue(talk, -2, line, why)


def say_or_cue(talk: Conversation, text: str, line: Line) -> tuple[CueOutcome | None, list[Line]]:
    """A player's typed line: a cue at `line`, a complaint, or something to say."""
    if (value := SMILEYS.get(text.strip())) is not None:
        outcome = take_cue(talk, value, line)
        return outcome, [*outcome.lines]
    text = talk.screened(text)
    heard = talk.understand(text)
    if heard.complaint:
        return _complain(talk, heard)
    return None, talk.hear(heard, text, typed=True)


def _complain(talk: Conversation, heard: Heard) -> tuple[CueOutcome, list[Line]]:
    why = parse_reason(heard.complaint, talk.t)
    spoken = [line for line in talk.turn.decisions if not line.silent] or [talk.newest]
    line = max(spoken, key=lambda one: len(one.text)) if why == "long" else spoken[0]
    outcome = take_cue(talk, -2, line, why)
    if why == "long" and outcome.changed and not line.is_greeting:
        outcome = outcome._replace(lines=talk.say_again(line), changed=False)
    return outcome._replace(complaint=heard), [*outcome.lines]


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
    line: Line,
    keywords: str = "",
    why: Reason | None = None,
    confirmed: bool = False,
) -> CueOutcome:
    """Take a weighted sum of cues, on the five-point scale."""
    t, psi = talk.t, potential(score)
    if line.by_player:
        raise InputError(t("Cues point at the character's lines, not the player's."))
    if not line.is_greeting and line.act not in talk.problem.actions:
        raise InputError(t("That line is no longer part of this conversation."))
    guessed = psi < 0 and not why
    why = _likeliest_reason(talk, line) if guessed else why
    outcome = CueOutcome(line, round(2 * psi), why=why, guessed=guessed)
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
    name = talk.scene.character.name
    message = talk.t("Learning is off (--frozen), so {name} stays the same.", name=name)
    return outcome if outcome.unconfirmed else outcome._replace(message=message)


def _learned(talk: Conversation, outcome: CueOutcome, keywords: str, confirmed: bool) -> CueOutcome:
    t, line, trail = talk.t, outcome.line, _trail(talk, outcome.line)
    cue, before = _as_lesson(talk, outcome, trail, keywords), inclination(talk, trail)
    lesson = talk.lessons.teach(talk.learner, cue, t)
    after = inclination(talk, trail)
    outcome = outcome._replace(lesson=lesson, before=before.urge, after=after.urge)
    noticed = _log(talk, line, cue, lesson.id)
    if cue.why != MISUNDERSTOOD:
        message, changed = about_lesson(talk, cue, line, trail, before, after)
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
    tells = bool(goal_of(line.said) or topic_of(line.said)) or line.act == ELABORATE
    prompt = talk.prompt_of(line) if outcome.why == MISUNDERSTOOD else None
    prompted = bool(trail) and outcome.why in (None, "act") and talk.view(line.state).prompted
    tags = set(line.move.tags)
    if outcome.value > 0 and not (tags or tells or line.is_greeting):
        # A smile after a turn lands on its last line, though it was the joke before that pleased.
        tags = {tag for one in line.turn.decisions for tag in one.move.tags} - {BRIEF}
    return Cue(
        scene=talk.scene.id,
        situation="" if line.is_greeting else situation(line.state),
        act=line.act,
        psi=outcome.value / 2,
        keywords=keywords,
        why=outcome.why or "act",
        wording=line.move.key.partition("+")[0],
        tags=tuple(sorted(tags)),
        detailed=tells and {BRIEF, JOKE}.isdisjoint(line.move.tags),
        trail=tuple((situation(one.state), one.act) for one in trail[:-1] if prompted),
        misheard=prompt.text if prompt and prompt.move.typed else "",
    )


def _replace_frown(talk: Conversation, frown: Frown, value: int, why: Reason) -> CueOutcome:
    last = frown.outcome
    with talk.player.profile.transaction():
        if last.lesson:
            talk.lessons.forget(last.lesson)
        if frown.before:
            talk.restore(frown.before)
            talk.store()
        return appraise(talk, CUE_SCORES[value], last.line, why=why, confirmed=last.unconfirmed)


def _likeliest_reason(talk: Conversation, line: Line) -> Reason:
    """Why the player frowned, when no reason was given."""
    if talk.learner.blank or not talk.learner.policy.cues or line.silent or not line.text:
        return "act"
    if not line.is_greeting:
        view = talk.view(line.state)
        owed = line.act == view.acts[view.agenda[-1]]
        if (owed or talk.problem.dissent(talk.state)) and _likely_misheard(talk, line):
            return MISUNDERSTOOD
        if view.prompted or not owed:
            return "act"
    shortest = min((len(one.text) for one in wordings_for(talk, line)), default=LONG_LINE)
    wordy = len(line.text) >= LONG_LINE and shortest < SHORT * len(line.text)
    return "long" if wordy and not line.move.tags else "wording"


def _likely_misheard(talk: Conversation, line: Line) -> bool:
    if line is talk.newest and talk.problem.dissent(talk.state):
        return True
    prompt = talk.prompt_of(line)
    if not (prompt and prompt.move.typed and prompt.heard and line.turn is talk.turn):
        return False
    heard = prompt.heard
    doubtful = heard.unsure or heard.acts == (OTHER,) or all(p < DOUBTFUL for _, p in heard.guesses)
    retried = heard.complaint == MISUNDERSTOOD
    return retried or (doubtful and bool(other_readings(talk, heard)))
