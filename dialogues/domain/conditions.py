"""Parsing conditions and sums, such as `gold >= count * item.price`. None is ever run as code."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from dialogues.domain.expressions import (
    COMPARISONS,
    OPERATIONS,
    ZERO,
    Comparison,
    Condition,
    Expression,
    Junction,
    Lookup,
    Operation,
    Term,
)
from dialogues.domain.facts import NUMBER, TRUTHS, Effect, Fact, Facts
from dialogues.domain.state import MAX_COUNT
from dialogues.errors import InputError, unknown

MAX_LENGTH = 1_000
MAX_DEPTH = 20
MAX_OPERATIONS = 100
KEYWORDS = frozenset({"not", "and", "or", "won", *TRUTHS})
_CALL = re.compile(r"(told|asked|said)\s*\(((?:[^()]|\([^()]*\))*)\)")
_TOKEN = re.compile(rf"""{_CALL.pattern}|[<>=!]=?|[()]|"[^"]*"|'[^']*'|[^\s()<>=!]+""")


@dataclass(frozen=True)
class Scope:
    """What a condition may name."""

    facts: Facts
    names: Callable[[str, str], list[str]] | None = None
    """What `told`, `asked` or `said` can take, given what is written. None outside a scene."""
    won: Condition | None = None


def parse_condition(text: str, scope: Scope) -> Condition:
    parser = _Parser(text, scope)
    return parser.as_condition(parser.whole())


def parse_formula(text: str, facts: Facts) -> Condition | Expression:
    """A sum or a condition, over facts alone."""
    parser = _Parser(text, Scope(facts))
    found = parser.whole()
    return found if isinstance(found, Condition) else parser.as_number(found)


def parse_effect(name: str, change: str, facts: Facts) -> Effect:
    """`+1` and `-cost` move a number, `=gold - cost` works it out, and any other value sets it."""
    owner, _, attribute = name.partition(".")
    thing = None
    if name not in facts.positions and attribute:
        thing = facts.position(owner)
        name = f"{owner}.{(facts.all[thing].values or [''])[0]}.{attribute}"
        if name not in facts.positions:
            raise InputError(f"To change {attribute!r}, list it under the `changes` of {owner!r}.")
    position = facts.settable(name)
    fact, rest = facts.all[position], change.removeprefix("=").strip()
    if fact.is_text or fact.values:
        copies = change.startswith("=") and rest in facts.positions and fact.values
        amount = _copy(facts.position(rest), fact, facts) if copies else fact.parse(rest)
        return Effect(position, amount)
    if change[:1] in ("+", "-"):
        step = int(change) if NUMBER.fullmatch(change) else parse_formula(f"0 {change}", facts)
        return Effect(position, step, True, thing)
    if change.startswith("=") and not (NUMBER.fullmatch(rest) or rest.lower() in TRUTHS):
        return Effect(position, parse_formula(rest, facts), thing=thing)
    return Effect(position, fact.parse(rest), thing=thing)


def _copy(position: int, target: Fact, facts: Facts) -> Lookup:
    source = facts.all[position]
    if not source.values:
        raise InputError(f"{target.name!r} is one of several things, and {source.name!r} is not.")
    table = tuple(Term("constant", target.parse(value)) for value in source.values)
    return Lookup(Term("fact", position, source.name), table)


class _Named(NamedTuple):
    """A fact or an attribute whose values are words, so that it can only be compared."""

    expression: Expression
    kind: Fact
    name: str


_Part = Condition | Expression | _Named | str
"""A lone word stays text until it is known what it is compared with."""


class _Parser:
    def __init__(self, text: str, scope: Scope) -> None:
        if len(text) > MAX_LENGTH:
            raise InputError(f"A condition or a sum has at most {MAX_LENGTH:,} characters.")
        self._text, self._scope, self._facts, self._operations = text, scope, scope.facts, 0
        words = (found[0] for found in _TOKEN.finditer(text))
        self._tokens = [token for word in words for token in self._split(word)][::-1]

    def whole(self) -> _Part:
        found = self._junction("or", 0)
        if self._tokens:
            raise self._expected("`and` or `or`")
        return found

    def as_condition(self, part: _Part) -> Condition:
        if isinstance(part, Condition):
            return part
        found = self._resolved(part)
        if isinstance(found, _Named) and not found.kind.is_text:
            name, value = found.name, found.kind.values[0]
            raise InputError(f"Compare {name!r} with a value: `{name} == {value}`.")
        return Comparison(found.expression if isinstance(found, _Named) else found)

    def as_number(self, part: _Part) -> Expression:
        if isinstance(part, Condition):
            raise InputError(f"In {self._text[:80]!r}, a condition stands where a number should.")
        if isinstance(found := self._resolved(part), _Named):
            raise InputError(f"{found.name!r} is not a number.")
        return found

    def _split(self, word: str) -> list[str]:
        """An id may hold a `-`, so a word is cut at its signs only if it names nothing."""
        facts = self._facts
        whole = word.partition(".")[0] in facts.positions and not re.search(r"\..*[-+*/]", word)
        if whole or word in facts.positions or word[0] in "'\"" or _CALL.fullmatch(word):
            return [word]
        if not re.search(r"[-+*/]", word) or any(
            fact.nearest(word) for fact in facts if fact.values
        ):
            return [word]
        return re.findall(r"[-+*/]|[^-+*/]+", word.replace("//", "/"))

    def _expected(self, what: str) -> InputError:
        found = repr(self._tokens[-1][:40]) if self._tokens else "its end"
        return InputError(f"The condition {self._text[:80]!r} needs {what} before {found}.")

    def _takes(self, *tokens: str) -> str:
        return self._tokens.pop() if self._tokens and self._tokens[-1].lower() in tokens else ""

    def _junction(self, word: str, depth: int) -> _Part:
        def part() -> _Part:
            return self._junction("and", depth) if word == "or" else self._comparison(depth)

        parts = [part()]
        while self._takes(word):
            parts.append(part())
        return Junction(word, tuple(map(self.as_condition, parts))) if parts[1:] else parts[0]

    def _comparison(self, depth: int) -> _Part:
        if self._takes("not"):
            self._check_depth(depth)
            return Junction("not", (self.as_condition(self._comparison(depth + 1)),))
        left = self._sum(depth)
        if not (sign := self._takes(*COMPARISONS)):
            return left
        right = self._sum(depth)
        for one, other in ((left, right), (right, left)):
            if isinstance(one, str) and isinstance(named := self._known(one), _Named):
                sides = self._against(named, other, sign)
                first, second = sides if one is left else sides[::-1]
                return Comparison(first, sign, second)
        sides = self.as_number(left), self.as_number(right)
        terms = [side for side in sides if isinstance(side, Term)]
        if {"asked", "said"} & {term.kind for term in terms}:
            most = max(term.number for term in terms if term.kind != "fact")
            if most > MAX_COUNT or (most == MAX_COUNT and sign == ">"):
                raise InputError(f"Counts stop at {MAX_COUNT}. To count further, use a fact.")
        return Comparison(sides[0], sign, sides[1])

    def _against(self, named: _Named, other: _Part, sign: str) -> tuple[Expression, Expression]:
        """Both sides, where one has words for values."""
        kind = named.kind
        if not isinstance(other, str):
            return self.as_number(named), ZERO
        word = other.strip("'\"")
        if kind.is_text:
            if sign not in ("==", "=", "!="):
                raise InputError(f"Compare the text {named.name!r} only with `==` or `!=`.")
            reads = Term("reads", self._facts.position(kind.name), kind.parse(word).casefold())
            return reads, Term("constant", 1)
        known = None if other in kind.values else self._known(other)
        if known is None:
            return named.expression, Term("constant", kind.parse(word))
        if not isinstance(known, _Named):
            return named.expression, known
        if known.kind.is_text:
            raise InputError(
                f"{known.name!r} is text, and {named.name!r} is one of several things."
            )
        if known.kind.values == kind.values or not isinstance(known.expression, Term):
            return named.expression, known.expression
        places = {value: place for place, value in enumerate(kind.values)}
        table = tuple(Term("constant", places.get(value, -1)) for value in known.kind.values)
        return named.expression, Lookup(known.expression, table)

    def _sum(self, depth: int, signs: str = "+-") -> _Part:
        def part() -> _Part:
            return self._sum(depth, "*/") if signs == "+-" else self._single(depth)

        left = part()
        while sign := self._takes(*signs):
            self._operations += 1
            if self._operations > MAX_OPERATIONS:
                raise InputError(f"A sum has at most {MAX_OPERATIONS} steps.")
            left = Operation(self.as_number(left), sign, self.as_number(part()))
        return left

    def _single(self, depth: int) -> _Part:
        self._check_depth(depth)
        if sign := self._takes("-", "+"):
            number = self.as_number(self._single(depth + 1))
            if isinstance(number, Term) and number.kind == "constant":
                return Term("constant", OPERATIONS[sign](0, number.number))
            return Operation(ZERO, sign, number)
        if self._takes("("):
            inner = self._junction("or", depth + 1)
            if not self._takes(")"):
                raise self._expected("`)`")
            return inner
        if self._takes("won"):
            if not self._scope.won:
                raise InputError("`won` has no meaning here.")
            return self._scope.won
        reserved = ("and", "or", "not", ")", "!", *COMPARISONS, *OPERATIONS)
        if not self._tokens or self._tokens[-1].lower() in reserved:
            raise self._expected("a fact")
        return self._tokens.pop()

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise InputError(f"A condition can be nested at most {MAX_DEPTH} deep.")

    def _resolved(self, part: Expression | _Named | str) -> Expression | _Named:
        if not isinstance(part, str):
            return part
        if call := _CALL.fullmatch(part):
            return self._call(call[1], call[2].strip())
        if NUMBER.fullmatch(part) or part.lower() in TRUTHS:
            return Term("constant", int(TRUTHS.get(part.lower(), part)))
        known = self._known(part)
        return Term("fact", self._facts.position(part), part) if known is None else known

    def _known(self, word: str) -> Expression | _Named | None:
        """The fact or the attribute that a word names, if it starts with a fact."""
        facts = self._facts
        owner = word if word in facts.positions else word.partition(".")[0]
        if owner not in facts.positions:
            return None
        kind = facts.all[facts.positions[owner]]
        found: Expression = Term("given" if kind.is_text else "fact", facts.positions[owner], owner)
        if owner != word:
            assert isinstance(found, Term)
            kind, found = attribute_of(word, found, facts)
        return _Named(found, kind, word) if kind.values or kind.is_text else found

    def _call(self, kind: str, name: str) -> Term:
        if not self._scope.names:
            raise InputError(f"`{kind}` cannot be used here. Use a fact.")
        if name not in (known := self._scope.names(kind, name)):
            raise InputError(unknown("goal" if kind == "told" else "act", name, known))
        return Term(kind, name=name)


def attribute_of(path: str, thing: Term, facts: Facts) -> tuple[Fact, Expression]:
    """`item.price` is that of the thing that `item` now is, and `item.rope.price` the rope's."""
    fact = facts.all[thing.number]
    which, _, name = path.partition(".")[2].rpartition(".")
    if name not in fact.attributes:
        raise InputError(unknown(f"attribute of {fact.name}", name, fact.attributes))
    kind, table, changes = fact.attributes[name]

    def entry(place: int) -> Term:
        part = f"{fact.name}.{fact.values[place]}.{name}"
        return (
            Term("fact", facts.positions[part], part) if changes else Term("constant", table[place])
        )

    if which:
        return kind, entry(fact.parse(which))
    return kind, Lookup(thing, tuple(map(entry, range(len(table)))))
