"""What an act's examples show about the facts that it fills, and filling them from spans."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from dialogues.domain.facts import Fact, Facts
from dialogues.domain.state import Filling, Value
from dialogues.game.placeholders import filled, is_tight, placeholders
from dialogues.understanding.spans import (
    NUMBER,
    PRONOUNS,
    REMARKS,
    THING,
    WORD,
    LineSpan,
    is_article,
)
from dialogues.understanding.text import PAUSE

ORDER, PRICE, STOCK, OFFER = "order", "price", "stock", "offer"
PURPOSES = (PRICE, OFFER, STOCK, ORDER)
"""What a line does with a thing, as values.txt labels it. Of two in a clause, the first counts."""
ANY_NUMBER = "2"
MAX_DESCRIBED = 2
"""A thing with no verb may have this many other words, as in "a good sharp sword"."""
_FILLERS = ("padding", "times", "adds", "corrects", "no", "just", "accepts")
_BARE = {THING, NUMBER, PAUSE, *PRONOUNS, *_FILLERS}

Given = dict[str, Value | None]
"""The values that a line gives. None is a number that no fact can hold."""


def without_values(example: str, facts: Facts) -> str:
    """An example as the classifier learns it. `delexicalised` gives a line the same form."""
    found = [one for one in placeholders(example) if one[1] in facts.positions]
    kinds = {one[1]: facts.all[facts.positions[one[1]]] for one in found}
    words = {n: n if f.values else "" if f.is_text else ANY_NUMBER for n, f in kinds.items()}
    for one, following in pairwise(found):
        adjacent = not example[one.end() : following.start()].strip()
        if adjacent and kinds[following[1]].values and not kinds[one[1]].values:
            words[one[1]] = ""
    text = " ".join(filled(example, words).split())
    return text if any(map(str.isalnum, text)) else example


def delexicalised(spans: Sequence[LineSpan]) -> str:
    """The line with its list's name for each thing, no quantities, and one number for the rest."""

    def words(span: LineSpan) -> str:
        if span.kind == THING:
            return next(iter(span.things))
        if span.kind == NUMBER and not is_article(span):
            return "" if span.counts else ANY_NUMBER
        return "" if span.kind == "times" else " ".join(span.words)

    return " ".join(filter(None, map(words, spans)))


def kinds_in(spans: Sequence[LineSpan]) -> list[str]:
    return [span.kind for span in spans]


def is_bare(spans: Sequence[LineSpan], spare: int = 0) -> bool:
    """Whether a clause holds only values, with padding and at most `spare` words before a thing."""
    kinds = kinds_in(spans)
    last = max((place for place, kind in enumerate(kinds) if kind == THING), default=0)
    described = kinds[:last].count(WORD)
    return described <= spare and sum(kind not in _BARE for kind in kinds) == described


def loose_numbers(spans: Sequence[LineSpan]) -> list[int]:
    """The places of the numbers that count no thing."""
    return [
        place
        for place, span in enumerate(spans)
        if span.kind == NUMBER and not span.counts and not is_article(span)
    ]


def _neighbours(spans: Sequence[LineSpan], place: int) -> set[tuple[int, str]]:
    """The word and the kind of span on each side."""
    found = set()
    for side, edge in ((-1, -1), (1, 0)):
        if 0 <= place + side < len(spans):
            span = spans[place + side]
            found.add((side, span.words[edge]))
            if span.kind not in (WORD, "padding"):
                found.add((side, f"({span.kind})"))
    return found


def purpose_of(spans: Sequence[LineSpan]) -> str:
    """One of `PURPOSES`, or "". A cue before the thing counts over one after it."""
    kinds = kinds_in(spans)
    leading = kinds[: kinds.index(THING)] if THING in kinds else kinds
    cue = next((one for some in (leading, kinds) for one in PURPOSES if one in some), "")
    if cue == PRICE:
        # "How much bread do you have?"
        return STOCK if leading[-1:] == [PRICE] and kinds[len(leading) :][1:2] == [STOCK] else cue
    if "browses" in kinds and THING in kinds and cue != ORDER:
        return STOCK
    for place in loose_numbers(spans):
        before, after = kinds[:place][-1:], [k for k in kinds[place + 1 :] if k != "padding"][:1]
        paid = after == ["currency"] or (after == ["for"] and cue != STOCK)
        proposed = before in (["for"], ["follows"]) and after != [WORD]
        if OFFER in kinds or ((paid or proposed) and (REMARKS.isdisjoint(kinds) or "for" in kinds)):
            return OFFER
    if cue == ORDER:
        # "I want to see the sword" asks for no sword.
        start = kinds.index(ORDER)
        between = leading[start:]
        if REMARKS.intersection(between) or between.count(WORD) > MAX_DESCRIBED + 1:
            return ""
        # The thing is the subject in "does the lamp need oil" and "the sword needs work".
        counted = any(span.counts for span in spans)
        if not between and not counted and {WORD, *REMARKS}.intersection(kinds):
            return ""
        if "wonders" in leading[:start]:
            return ""
    return cue


class Slots:
    """The facts that one act fills."""

    def __init__(
        self, facts: Sequence[Fact], examples: Sequence[str], read: Callable[[str], list[LineSpan]]
    ) -> None:
        self.facts = {fact.name: fact for fact in facts}
        self.lists = [fact.name for fact in facts if fact.values]
        self.texts = [fact.name for fact in facts if fact.is_text]
        self.numbers = [fact.name for fact in facts if not (fact.values or fact.is_text)]
        used = [{one[1] for one in placeholders(text) if is_tight(one)} for text in examples]
        self._needed = set.intersection(*filter(None, used), set(self.facts))
        for alike in (self.lists, self.texts):
            self._needed.update(alike if len(alike) == 1 else ())
        # Each number gets its own digits, by which it is found again.
        digits = {2 + place: name for place, name in enumerate(self.numbers)}
        samples = {name: str(number) for number, name in digits.items()}
        samples |= {f.name: f.values[0] if f.values else "" for f in facts if f.name not in samples}
        lines = [read(filled(text, samples)) for text in examples]
        self.examples = {
            delexicalised([one for one in spans if one.kind != PAUSE]) for spans in lines
        }
        self.words = {w for spans in lines for s in spans if s.kind != NUMBER for w in s.words}
        self.quantity = ""
        """The number that counts the thing."""
        self._around: dict[str, set[tuple[int, str]]] = {name: set() for name in self.numbers}
        for spans in lines:
            for place, span in enumerate(spans):
                if name := digits.get(span.number or 0):
                    self._around[name] |= _neighbours(spans, place)
                    self.quantity = self.quantity or (name if span.counts == 1 else "")
        self._amounts = [name for name in self.numbers if name != self.quantity]
        self.has_bare_example = not self.texts and any(map(is_bare, lines))
        cues = Counter(purpose_of(spans) for spans in lines if not is_bare(spans))
        purpose, count = cues.most_common(1)[0] if cues else (ORDER * bool(self.lists), 0)
        fits = self._amounts if purpose == OFFER else self.lists
        self.purpose = purpose if fits and 2 * count >= cues.total() and not self.texts else ""

    def given(self, spans: Sequence[LineSpan]) -> list[Given]:
        """The values in a clause: one set for each thing that it names, and at least one."""
        found: list[Given] = [{}]
        owners: dict[int, Given] = {}
        for place, span in enumerate(spans):
            if lists := [name for name in self.lists if name in span.things]:
                if all(name in found[-1] for name in lists):
                    found.append({})
                name = next(name for name in lists if name not in found[-1])
                found[-1][name], owners[place] = span.things[name], found[-1]
        loose = loose_numbers(spans)
        for place, span in enumerate(spans):
            if span.counts and place + span.counts in owners and self.quantity:
                owners[place + span.counts][self.quantity] = span.number
            elif span.counts and self._amounts and not is_article(span):
                loose.append(place)
        for given in found:
            own = [at for at in loose if len(found) == 1 or self._owner(at, owners) is given]
            given |= self._loose(spans, sorted(own), given)
        return found

    def _owner(self, place: int, owners: Mapping[int, Given]) -> Given:
        return owners[min(owners, key=lambda at: (abs(at - place), at))]

    def _loose(self, spans: Sequence[LineSpan], places: list[int], given: Given) -> Given:
        """Numbers go to the facts with the same neighbours in the examples, or else in order."""
        found: Given = {}
        uncounted = self.quantity and self.quantity not in given
        if self.purpose == OFFER and uncounted and len(places) > len(self._amounts):
            # "Two for 20" and "20 for two" have the same neighbours.
            least = min(places, key=lambda place: spans[place].number or 0)
            if "for" in kinds_in(spans[places[0] : places[-1]]):
                found[self.quantity] = spans[least].number
                places.remove(least)
        pairs = [(place, name) for place in places for name in self._amounts]
        pairs.sort(key=lambda pair: -len(_neighbours(spans, pair[0]) & self._around[pair[1]]))
        for place, name in pairs:
            if name not in found and place in places:
                found[name] = spans[place].number
                places.remove(place)
        for place in places if uncounted and not self._amounts else ():
            after = kinds_in(spans[place + 1 : place + 2])
            if after != ["currency"] and not (after == [WORD] and given):  # "For three days."
                found[self.quantity] = spans[place].number
        if not (self.lists or found) and len(self.numbers) == 1 and any(map(is_article, spans)):
            found[self.numbers[0]] = 1  # "One night."
        return found

    def filling(self, given: Given) -> Filling:
        """A number that is left out is its `start`. A wrong one is missing, like a needed thing."""
        values, missing = [], []
        for name, fact in self.facts.items():
            value = given.get(name)
            if name in self.numbers and name in given:
                fits = isinstance(value, int) and fact.low <= value <= fact.high
                value = value if fits else None
            elif value is None and (name in self.numbers or name not in self._needed):
                if fact.is_text:
                    continue
                value = fact.shown(fact.start)
            if value is None:
                missing.append(name)
            else:
                values.append((name, value))
        return Filling(tuple(values), min(missing, key=self.numbers.__contains__, default=""))
