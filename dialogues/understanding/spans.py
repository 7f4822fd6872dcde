"""Cutting a line into spans: things, numbers, and the phrases of the language's values.txt."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dialogues.domain.facts import LIMIT
from dialogues.game.scene import Scene
from dialogues.understanding.answers import as_answer, in_digits
from dialogues.understanding.language import Language
from dialogues.understanding.spelling import Speller
from dialogues.understanding.text import PAUSE, Phrases, Words, located, spoken, tokens

THING, NUMBER, WORD = "thing", "number", "word"
"""Kinds of span. Any other is `PAUSE` or a label of values.txt."""
PRONOUNS = ("it", "that", "them")
REMARKS = frozenset(("mentions", "wonders"))
MAX_DESCRIBING = 3
"""The most words between a quantity and its thing, as in "two of your best swords"."""
_NUMBER = re.compile(r"(\d+)(point\d+)?(minus)?")
_PLURAL = "plural of "
_TEXT_LABELS = (
    _PLURAL,
    "gives ",
    "may give ",
    "follows ",
    "starts ",
    "title",
    "no name",
    "courtesy",
)


class LineSpan(NamedTuple):
    kind: str
    words: Words
    number: int | None = None
    """None for an amount that no fact can hold, such as "2.5" or "a few"."""
    things: Mapping[str, str] = {}
    """The value that it names, for each list that has this name."""
    counts: int | None = None
    """For a quantity, how many spans further on its thing is."""


@cache
def _cues(language: Language) -> Phrases:
    table = language.value_phrases
    return Phrases({w: label for w, label in table if w and not label.startswith(_TEXT_LABELS)})


class SpanReader:
    def __init__(
        self, scene: Scene, lists: Sequence[str], language: Language, knows: Callable[[str], bool]
    ) -> None:
        """`lists` are the facts whose things are looked for. A word that it `knows` is no typo."""
        self._language = language
        table, self._cues = language.value_phrases, _cues(language)
        # Standard spelling drops fillers, but one that opens a clause may be a correction.
        correcting = [text.strip() for label, text in language.values if label == "corrects"]
        self._dropped = {
            text for text in correcting if not language.spelling.replaced(tokens(text))
        }
        self._correction = next((text for text in correcting if text not in self._dropped), "")
        self._things: dict[str, dict[str, str]] = {}
        for fact in lists:
            for name, value in _names(scene, fact):
                if key := " ".join(spoken(as_answer(name, language))):
                    self._things.setdefault(key, {}).setdefault(fact, value)
        self._names = Phrases({tuple(key.split()): key for key in self._things})
        changes = [("", ending) for ending in language.plurals]
        changes += [(k.removeprefix(_PLURAL), w[0]) for w, k in table if k.startswith(_PLURAL)]
        named = dict.fromkeys(word for name in self._names.labels for word in name)
        self._forms = {
            word.removesuffix(old) + new: word
            for old, new in changes
            for word in named
            if word.endswith(old) and len(word) > 2
        }
        # An author may name a thing in the plural.
        self._forms |= {w.removesuffix(e): w for e in language.plurals for w in named if w[3:]}
        self._forms |= {word: word for word in named}
        # The speller leaves words as short as these alone.
        self._swapped = {w[0] + w[2] + w[1]: w for w in named if len(w) == 3 and w.isalpha()}
        cue_words = {
            word for phrase in (*self._cues.labels, *language.numbers.labels) for word in phrase
        }
        self._knows = lambda word: word in cue_words or knows(word)
        self._speller = Speller(dict.fromkeys((*cue_words, *self._forms), 1), knows, self._forms)

    def spans(self, text: str) -> list[LineSpan]:
        words = as_answer(self._with_corrections(text), self._language)
        if (mended := self._speller.mended(words)) != words:
            words = in_digits(" ".join(mended), self._language)
        singular = tuple(map(self._as_named, words))
        found: list[LineSpan] = []
        position = 0
        while position < len(words):
            name, cue = self._names.at(singular, position), self._cues.at(words, position)
            # A cue must not take the first word of a name.
            if cue and any(self._names.at(singular, at) for at in range(position + 1, cue[0])):
                cue = self._cues.at(words[: position + 1], position)
            if name and (not cue or name[0] >= cue[0]):
                end, span = name[0], LineSpan(THING, words[position : name[0]])
                span = span._replace(things=self._things[name[1]])
            else:
                end, label = cue or (position + 1, "")
                span = _span(words[position:end], label)
            _add(found, span)
            position = end
        return [_in_context(found, place) for place in range(len(found))]

    def _as_named(self, word: str) -> str:
        if word in self._swapped and word not in self._forms and not self._knows(word):
            return self._swapped[word]
        return self._forms.get(self._speller.completed(word), word)

    def _with_corrections(self, text: str) -> str:
        if any(word in text.casefold() for word in self._dropped):
            for word, start, end in reversed(list(located(text))):
                if word in self._dropped:
                    text = f"{text[:start]} {self._correction} {text[end:]}"
        return text.replace("×", " x ")


def _names(scene: Scene, fact: str) -> Iterator[tuple[str, str]]:
    """Each name with its value. Ids come last, so that they take no other thing's name."""
    entry = scene.fact_entries[fact]
    yield from ((name, value) for value, thing in entry.things.items() for name in thing.names)
    yield from ((name, value) for value, name in entry.words.items())
    yield from ((value, value) for value in entry.values)


def _span(words: Words, label: str) -> LineSpan:
    if label.isdecimal():
        return LineSpan(NUMBER, words, int(label))
    if label == "vague":
        return LineSpan(NUMBER, words)
    if not label and (digits := _NUMBER.fullmatch(words[0])):
        whole = not digits[2] and len(digits[1]) <= len(str(LIMIT))
        return LineSpan(NUMBER, words, int(digits[1]) * (-1 if digits[3] else 1) if whole else None)
    return LineSpan(label or (PAUSE if words == (PAUSE,) else WORD), words)


def _add(spans: list[LineSpan], span: LineSpan) -> None:
    """Spans that say one thing are joined: "two dozen", "a hundred", "bread loaves"."""
    last = spans[-1] if spans else LineSpan(PAUSE, ())
    if span.kind == "dozen":
        times = spans.pop().number if last.kind == NUMBER else 1
        span = LineSpan(NUMBER, span.words, times and times * 12)
    elif span.kind == NUMBER and is_article(last):
        spans.pop()
    elif span.kind == THING and span.things == last.things:
        return
    spans.append(span)


def is_article(span: LineSpan) -> bool:
    """A word such as "a" or "one", which is a number only where a quantity can stand."""
    return span.kind == NUMBER and span.number == 1 and not span.words[0].isdecimal()


def _in_context(spans: Sequence[LineSpan], place: int) -> LineSpan:
    span = spans[place]
    before = [one.kind for one in spans[max(place - 2, 0) : place]]
    after = [one.kind for one in spans[place + 1 : place + 2 + MAX_DESCRIBING]]
    if span.kind in ("that", "them") and after[:1] in ([THING], [WORD], [NUMBER]):
        return span._replace(kind="padding")
    counted = after[:1] == [NUMBER] and not is_article(spans[place + 1])
    if span.kind == "mentions" and before[-1:] == ["order"] and counted:
        return span._replace(kind="padding")  # "I need about ten arrows."
    if span.kind != NUMBER:
        return span
    if before == [THING, "times"]:
        return span._replace(counts=-2)
    for distance, kind in enumerate(after, 1):
        if kind == THING:
            return span._replace(counts=distance)
        if kind not in (WORD, "padding", "times", "adds", "that", "them", "mentions"):
            break
    return span
