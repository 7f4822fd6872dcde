"""The character's next try, after the player says that a line was misunderstood."""

from collections.abc import Sequence
from dataclasses import replace

from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome
from chatbot.engine.lines import MISUNDERSTOOD
from dialogues.domain.acts import Guess, Heard

PLAUSIBLE = 0.02
"""A reading that was less likely than this is not worth another try."""
WORTH_ANSWERING = 0.1
"""One that was less likely than this is asked about, and not answered at once."""
CLEAR_LEAD = 4.0
"""The next reading is answered at once if it is this many times as likely as the one after."""


def other_readings(talk: Conversation, heard: Heard) -> list[Guess]:
    """What else a line may have meant, likeliest first."""
    tried = heard.doubts if heard.unsure else heard.acts
    untried = (guess for guess in heard.guesses if guess.act not in tried and guess.p >= PLAUSIBLE)
    return [guess for guess in untried if talk.problem.may_guess(guess.act)]


def with_second_try(talk: Conversation, outcome: CueOutcome, confirmed: bool) -> CueOutcome:
    """Go back to the misread line, so that nothing of the wrong reading stays true.

    Where its effects cannot all be taken back, they all stay, and the next try comes after them.
    """
    t, name, line = talk.t, talk.scene.character.name, outcome.line
    message = t("{name} tries again.", name=name)
    if line is talk.newest and (denial := talk.problem.dissent(talk.state)):
        return outcome._replace(lines=talk.hear(denial), message=message)
    prompt = talk.prompt_of(line)
    if not (prompt and prompt.heard):
        return outcome._replace(message=t("There is no line of yours to go back to."))
    if talk.can_rewind(prompt):
        since = sum(one.by_player for one in talk.lines_from(prompt.position + 1))
        if since and not confirmed:
            warning = t(
                "Going back there takes back all that was said since (your lines: {count}). "
                "To do that, give the same reason once more.",
                count=since,
            )
            return outcome._replace(message=warning, unconfirmed=True)
        talk.rewind(prompt)
    else:
        stays = t("That cannot be taken back, as other things have built on it.")
        if talk.done:
            return outcome._replace(message=stays)
        message = f"{stays} {message}"
    readings, tried = other_readings(talk, prompt.heard), (*prompt.heard.acts, *prompt.heard.doubts)
    heard = _next_reading(readings) if readings else talk.problem.puzzled(talk.state, tried)
    if prompt.move.typed:
        heard = talk.listener().filled(heard, prompt.text, talk.state)
    lines = talk.hear(replace(heard, complaint=MISUNDERSTOOD), prompt.text, prompt.move.typed)
    return outcome._replace(lines=lines, message=message)


def _next_reading(readings: Sequence[Guess]) -> Heard:
    total, likely = sum(guess.p for guess in readings), readings[0].p >= WORTH_ANSWERING
    first, *rest = readings = [Guess(act, p / total) for act, p in readings]
    if likely and (not rest or first.p >= CLEAR_LEAD * rest[0].p):
        return Heard((first.act,), tuple(readings))
    doubts = tuple(guess.act for guess in readings[:2])
    return Heard((first.act,), tuple(readings), unsure=True, doubts=doubts)
