"""The decisions of any labelled corpus, each with what the character knew when it took it.

Nothing here sees the character's words, or anything later than the decision.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dialogues.domain.acts import WAIT
from dialogues.transcripts.transcript import Transcript, Turn, deciding

_TOKEN = re.compile(r"\w+|[?!]")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]")
_NUMBER = re.compile(r"\d+")
_RECENCY_DECAY = 0.7
_MAX_COUNT = 5
_MAX_WORDS = 200
"""The most words kept of one line, and of all earlier lines together."""


class PlanningState(NamedTuple):
    """The generic planning state."""

    said: str = ""
    """The character's last act."""
    heard: str = ""
    """The player's last act."""
    awaited: bool = False
    """The player spoke last."""


END = PlanningState(WAIT)
"""No act leads here but the last of a dialogue, since `wait` is never the last act said."""

Context = dict[tuple[str, ...], float]
"""Features by name. A name starts with its group: `bias`, `state`, `history` or `words`."""


class CorpusDecision(NamedTuple):
    state: PlanningState
    act: str
    following: PlanningState
    said: frozenset[str]
    """The character's acts so far."""
    context: Context

    @property
    def is_reply(self) -> bool:
        return self.state.awaited


def state_context(state: PlanningState) -> Context:
    """The features that are planned on."""
    if not state.awaited:
        return {("bias", "goes on"): 1.0, ("bias", "after", state.said): 1.0}
    names = [("said", state.said), ("heard", state.heard), ("both", state.said, state.heard)]
    return {("bias", "replies"): 1.0} | {("state", *name): 1.0 for name in names}


def corpus_decisions(transcript: Transcript) -> Iterator[CorpusDecision]:
    turns = deciding(t._replace(acts=tuple(map(str.lower, t.acts))) for t in transcript.turns)
    state, memory = PlanningState(), _History(transcript.scene)
    for number, turn in enumerate(turns, 1):
        said, context = frozenset(memory.counts), state_context(state) | memory.context(state)
        if turn.by == "player":
            heard = turn.acts[0] + ("?" if turn.unsure else "")
            act, following = WAIT, PlanningState(state.said, heard, True)
            memory.hear(turn)
        else:
            act, following = turn.acts[0], PlanningState(turn.acts[0], state.heard)
            memory.say(act)
        yield CorpusDecision(state, act, END if number == len(turns) else following, said, context)
        state = following


class _History:
    def __init__(self, scene: str) -> None:
        self.counts: Counter[str] = Counter()
        self._scene, self._said = scene, ["", ""]
        self._recency: dict[str, float] = {}
        self._lines = [Turn("player", ("",))] * 2
        self._words: list[str] = []

    def say(self, act: str) -> None:
        self._said.append(act)
        self.counts[act] += 1
        self._recency = {a: _RECENCY_DECAY * weight for a, weight in self._recency.items()}
        self._recency[act] = 2.0

    def hear(self, line: Turn) -> None:
        self._lines.append(line)
        self._words = (self._words + _tokens(line.text))[-_MAX_WORDS:]

    def context(self, state: PlanningState) -> Context:
        """Replies and later acts of a turn have separate weights."""
        phase = "reply" if state.awaited else "later"
        history = dict.fromkeys(self._history(), 1.0)
        history |= {("recently", act): weight for act, weight in self._recency.items()}
        words = _bag("ever", self._words) | (self._wording() if state.awaited else {})
        return {
            _name(group, phase, name): value
            for group, found in (("history", history), ("words", words))
            for name, value in found.items()
        }

    def _history(self) -> Iterator[tuple[str, ...]]:
        (second, last), (earlier, line) = self._said[-2:], self._lines[-2:]
        yield from (("scene", self._scene), ("before last", second), ("last two", second, last))
        yield from (("line", line.acts[0]), ("line before", earlier.acts[0]))
        yield from (("line and act", line.acts[0], last), ("lines", str(min(len(self._lines), 10))))
        yield from (("also", act, last) for act in line.acts[1:])
        yield "said all", *sorted(self.counts)
        yield "newest", next(reversed(self.counts), "")
        yield "last, times", last, str(min(self.counts[last], _MAX_COUNT))
        for act, count in self.counts.items():
            yield from (("said", act, str(times)) for times in range(min(count, _MAX_COUNT)))

    def _wording(self) -> Context:
        text = self._lines[-1].text
        tokens, names = _tokens(text), len(_NAME.findall(text))
        pairs = map(" ".join, pairwise(["^", *tokens, "$"])) if tokens else ()
        length = {("words", str(size)): 0.3 for size in (2, 4, 8, 16) if len(tokens) >= size}
        named = {("names", str(size)): 0.7 for size in (1, 2, 3) if names >= size}
        return _bag("now", tokens) | _bag("pair", pairs, 0.6) | length | named


@lru_cache(1 << 16)
def _name(group: str, phase: str, name: tuple[str, ...]) -> tuple[str, ...]:
    """Cached so that all decisions share one copy, which is most of a corpus's memory."""
    return (group, phase, *name)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_NUMBER.sub("0", text.lower()))[:_MAX_WORDS]


def _bag(kind: str, tokens: Iterable[str], length: float = 1.0) -> Context:
    """Tokens as a vector of a fixed length, so that a long line does not outweigh a short one."""
    distinct = dict.fromkeys(tokens)
    return {(kind, token): length / len(distinct) ** 0.5 for token in distinct}
