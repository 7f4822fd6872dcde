"""When the player says that she misunderstood: her next try, and how to take that try back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import MISUNDERSTOOD, Line
from dialogues.domain.acts import OTHER, Guess, Heard

PLAUSIBLE = 0.02
"""A reading that was less likely than this is not worth another try."""
CLEAR_LEAD = 4.0
"""She answers her next reading at once if it is this many times as likely as the one after."""
DOUBTFUL = 0.6
"""Under this confidence, a frown at her reply most likely means that she misheard."""


class Moment(NamedTuple):
    """Enough to put a conversation back as it stood."""

    lines: Sequence[Line]
    state: Any
    concluded: bool

    @classmethod
    def of(cls, talk: Conversation, line: Line) -> "Moment":
        """From the player's line that `line` replies to."""
        start = (prompt_of(talk, line) or talk.newest).position
        return cls([one for one in talk.lines if one.position >= start], talk.state, talk.concluded)


def prompt_of(talk: Conversation, line: Line) -> Line | None:
    """The player's line that a line of hers replies to."""
    if not talk.holds(line):
        return None
    earlier = map(talk.line_at, range(line.position - 1, -1, -1))
    return next((one for one in earlier if one is None or one.by_player), None)


def other_readings(talk: Conversation, prompt: Line) -> list[Guess]:
    """What else a line may have meant, likeliest first."""
    heard = prompt.heard
    assert heard
    tried = heard.doubts if heard.unsure else heard.acts
    untried = (guess for guess in heard.guesses if guess.act not in tried and guess.p >= PLAUSIBLE)
    return [guess for guess in untried if talk.problem.may_guess(guess.act)]


def likely_misheard(talk: Conversation, line: Line) -> bool:
    if line is talk.newest and talk.problem.dissent(talk.state):
        return True
    prompt = prompt_of(talk, line)
    if not (prompt and prompt.typed and prompt.heard and line.turn is talk.turn):
        return False
    heard = prompt.heard
    doubtful = heard.unsure or heard.acts == (OTHER,) or all(p < DOUBTFUL for _, p in heard.guesses)
    retried = heard.complaint == MISUNDERSTOOD
    return retried or (doubtful and bool(other_readings(talk, prompt)))


def try_again(talk: Conversation, line: Line) -> list[Line]:
    """Go back to the line that she misread, so that nothing of the wrong reading stays true."""
    if line is talk.newest and (denial := talk.problem.dissent(talk.state)):
        return talk.hear(denial)
    if not (prompt := prompt_of(talk, line)):
        return []
    readings = other_readings(talk, prompt)
    assert prompt.heard
    tried = (*prompt.heard.acts, *prompt.heard.doubts)
    heard = _next_reading(readings) if readings else talk.problem.puzzled(prompt.state, tried)
    talk.rewind(prompt)
    return talk.hear(replace(heard, complaint=MISUNDERSTOOD), prompt.text, prompt.typed)


def _next_reading(readings: Sequence[Guess]) -> Heard:
    total = sum(guess.p for guess in readings)
    first, *rest = readings = [Guess(act, p / total) for act, p in readings]
    if not rest or first.p >= CLEAR_LEAD * rest[0].p:
        return Heard((first.act,), tuple(readings))
    return Heard((first.act,), tuple(readings), unsure=True, doubts=(first.act, rest[0].act))
