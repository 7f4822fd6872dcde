"""A line with several requests, and which of the character's lines answer each."""

from collections.abc import Iterator, Sequence

from dialogues.domain.domain import Domain
from dialogues.transcripts.act_values import act_name, heard_of
from dialogues.transcripts.transcript import Comment, Direction, Transcript, Turn

Step = Turn | Direction


def one_request_a_line(transcript: Transcript, domain: Domain) -> list[Step]:
    """The entries, with each later request of a line moved down to just above its answer."""
    exchanges: list[list[Step]] = [[]]
    for entry in transcript.entries:
        if isinstance(entry, Turn) and entry.by == "player":
            exchanges.append([])
        if not isinstance(entry, Comment):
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
