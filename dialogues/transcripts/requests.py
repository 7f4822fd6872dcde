"""The requests of a player's line: which lines answer each, and the state that each leads to."""

from collections.abc import Iterator, Sequence

from dialogues.domain.acts import TURN, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.transcripts.act_values import act_name, heard_of
from dialogues.transcripts.transcript import Comment, Direction, Transcript, Turn

Step = Turn | Direction


def one_request_a_line(transcript: Transcript, domain: Domain) -> list[Step]:
    """The entries, with each later request of a line moved down to just above its answer."""
    entries = [entry for entry in transcript.entries if not isinstance(entry, Comment)]
    if not any(_requests(turn, domain) for turn in transcript.turns if turn.acts[1:]):
        return entries
    exchanges: list[list[Step]] = [[]]
    for entry in entries:
        if isinstance(entry, Turn) and entry.by == "player":
            exchanges.append([])
        exchanges[-1].append(entry)
    steps = exchanges[0]
    for exchange in exchanges[1:]:
        line, *reply = exchange
        assert isinstance(line, Turn)
        if not (requests := _requests(line, domain)):
            steps += exchange
            continue
        ends = _ends_of_answers(reply)
        spoken = [at for at, one in enumerate(reply) if isinstance(one, Turn) and not one.is_wait]
        if not ends and len(spoken) > len(requests) > 1:
            message = (
                f"This line has {len(requests)} requests, and {len(spoken)} lines answer it. "
                "End the answer to each request with a line of {wait}."
            )
            raise transcript.error(message, line)
        steps += _interleaved(requests, reply, ends or spoken, exchange is exchanges[-1])
    return steps


def impossible_act(domain: Domain, state: State, request: Heard) -> str:
    """The first act that the player cannot make, or "". An `only_if` sees the request's values."""
    if request.fillings:
        return next(iter(domain.forbidden_in(state, request)), "")
    return next((act for act in request.acts if not domain.can_hear(state, act)), "")


def after_request(domain: Domain, state: State, request: Heard) -> State:
    """The state in which the character's turn begins, which may be a given one."""
    if request.acts == (TURN,):
        return domain.after_turn_given(state)
    return domain.after_player(state, request)


def _requests(line: Turn, domain: Domain) -> list[Turn]:
    """Empty for a line that is answered all at once."""
    if len(line.acts) == 1 or line.acts == tuple(map(act_name, line.acts)):
        return []
    count = len(heard_of(line.acts, line.unsure, domain).requests())
    return [line._replace(acts=(act,)) for act in line.acts[:count]]


def _ends_of_answers(reply: Sequence[Step]) -> list[int]:
    """Where `wait` is written. One that only closes the whole reply divides nothing."""
    turns = [(at, one) for at, one in enumerate(reply) if isinstance(one, Turn)]
    return [at for at, turn in turns[:-1] if turn.is_wait]


def _interleaved(
    requests: Sequence[Turn], reply: Sequence[Step], ends: Sequence[int], is_last: bool
) -> Iterator[Step]:
    """A request with no answer shows a silence, unless the dialogue just stops there."""
    start = 0
    for number, request in enumerate(requests):
        if number and is_last and not any(isinstance(one, Turn) for one in reply[start:]):
            break
        end = ends[number] + 1 if number < len(ends) else start
        yield request
        yield from reply[start:end]
        start = end
    yield from reply[start:]
