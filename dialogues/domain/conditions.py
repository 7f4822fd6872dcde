"""Conditions on a state, such as `has_pass and trust >= 2`. They are parsed, never run as code."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from dialogues.domain.facts import NUMBER, TRUTHS, Fact, Facts
from dialogues.domain.state import MAX_COUNT, State, times
from dialogues.errors import InputError, unknown

MAX_LENGTH = 1_000
MAX_DEPTH = 20
KEYWORDS = frozenset({"not", "and", "or", "won", *TRUTHS})
_COMPARISONS = {
    "==": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OPERATORS = {"and", "or", "not", "(", ")", "!", *_COMPARISONS}
_CALL = re.compile(r"(told|asked|said)\s*\(((?:[^()]|\([^()]*\))*)\)")
_TOKEN = re.compile(rf"{_CALL.pattern}|[<>=!]=?|[()]|[^\s()<>=!]+")


class Term(NamedTuple):
    """A number: a `constant`, a `fact` by position, or what is `told`, `asked` or `said`."""

    kind: str
    number: int = 0
    name: str = ""

    def value(self, state: State) -> int:
        if self.kind == "fact":
            return state.facts[self.number]
        if self.kind == "constant":
            return self.number
        if self.kind == "told":
            return self.name in state.told
        return times(state.times_heard if self.kind == "asked" else state.times_said, self.name)


ZERO = Term("constant")


@dataclass(frozen=True)
class Comparison:
    left: Term
    sign: str = "!="
    right: Term = ZERO

    def holds(self, state: State) -> bool:
        return _COMPARISONS[self.sign](self.left.value(state), self.right.value(state))

    @property
    def terms(self) -> frozenset[Term]:
        return frozenset(term for term in (self.left, self.right) if term.kind != "constant")


@dataclass(frozen=True)
class Junction:
    """`and`, `or`, or `not`, which holds when none of its parts does."""

    word: str
    parts: tuple["Condition", ...] = ()

    def holds(self, state: State) -> bool:
        results = (part.holds(state) for part in self.parts)
        return all(results) if self.word == "and" else any(results) == (self.word == "or")

    @property
    def terms(self) -> frozenset[Term]:
        return frozenset().union(*(part.terms for part in self.parts))


Condition = Comparison | Junction
ALWAYS = Junction("and")


@dataclass(frozen=True)
class Scope:
    """What a condition may name."""

    facts: Facts
    names: Callable[[str, str], list[str]] | None = None
    """What `told`, `asked` or `said` can take, given what is written. None outside a scene."""
    won: Condition | None = None


def parse_condition(text: str, scope: Scope) -> Condition:
    if len(text) > MAX_LENGTH:
        raise InputError(f"A condition has at most {MAX_LENGTH:,} characters.")
    parser = _Parser(text, scope)
    condition = parser.junction("or", 0)
    if parser.tokens:
        raise parser.expected("`and` or `or`")
    return condition


class _Parser:
    def __init__(self, text: str, scope: Scope) -> None:
        self.tokens = [found[0] for found in _TOKEN.finditer(text)][::-1]
        self._text, self._scope = text, scope

    def expected(self, what: str) -> InputError:
        found = repr(self.tokens[-1][:40]) if self.tokens else "its end"
        return InputError(f"The condition {self._text[:80]!r} needs {what} before {found}.")

    def junction(self, word: str, depth: int) -> Condition:
        def part() -> Condition:
            return self.junction("and", depth) if word == "or" else self._single(depth)

        parts = [part()]
        while self._takes(word):
            parts.append(part())
        return Junction(word, tuple(parts)) if len(parts) > 1 else parts[0]

    def _takes(self, token: str) -> bool:
        taken = bool(self.tokens) and self.tokens[-1].lower() == token
        if taken:
            self.tokens.pop()
        return taken

    def _single(self, depth: int) -> Condition:
        if depth > MAX_DEPTH:
            raise InputError(f"A condition can be nested at most {MAX_DEPTH} deep.")
        if self._takes("not"):
            return Junction("not", (self._single(depth + 1),))
        if self._takes("("):
            inner = self.junction("or", depth + 1)
            if not self._takes(")"):
                raise self.expected("`)`")
            return inner
        if self._takes("won"):
            if not self._scope.won:
                raise InputError("`won` has no meaning here.")
            return self._scope.won
        return self._comparison()

    def _comparison(self) -> Comparison:
        left = self._word()
        if not (self.tokens and self.tokens[-1] in _COMPARISONS):
            if fact := self._choice(left):
                raise InputError(f"Compare {left!r} with a value: `{left} == {fact.values[0]}`.")
            return Comparison(self._term(left))
        sign, right = self.tokens.pop(), self._word()
        sides = self._term(left, self._choice(right)), self._term(right, self._choice(left))
        if {"asked", "said"} & {side.kind for side in sides}:
            most = max(side.number for side in sides if side.kind != "fact")
            if most > MAX_COUNT or (most == MAX_COUNT and sign == ">"):
                raise InputError(f"Counts stop at {MAX_COUNT}. To count further, use a fact.")
        return Comparison(sides[0], sign, sides[1])

    def _word(self) -> str:
        if not self.tokens or self.tokens[-1].lower() in _OPERATORS:
            raise self.expected("a fact")
        return self.tokens.pop()

    def _choice(self, word: str) -> Fact | None:
        """The fact of this name, if it is one of several named things."""
        facts = self._scope.facts
        fact = facts.all[facts.positions[word]] if word in facts.positions else None
        return fact if fact and fact.values else None

    def _term(self, word: str, compared_with: Fact | None = None) -> Term:
        facts = self._scope.facts
        if compared_with and (word in compared_with.values or word not in facts.positions):
            return Term("constant", compared_with.parse(word.strip("'\"")))
        if call := _CALL.fullmatch(word):
            return self._call(call[1], call[2].strip())
        if NUMBER.fullmatch(word):
            return Term("constant", int(word))
        if word.lower() in TRUTHS:
            return Term("constant", TRUTHS[word.lower()])
        return Term("fact", facts.position(word), word)

    def _call(self, kind: str, name: str) -> Term:
        if not self._scope.names:
            raise InputError(f"`{kind}` works only inside a scene. Use a fact here.")
        if name not in (known := self._scope.names(kind, name)):
            raise InputError(unknown("goal" if kind == "told" else "act", name, known))
        return Term(kind, name=name)
