"""The names of a scene's topics: where a text mentions them, and which one a line asks about."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from dialogues.domain import acts
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.language import Language, language_of
from dialogues.understanding.text import Phrases, Words, interned, located, spoken, tokens

ARTICLE = "article"
MAX_NAME_WORDS = 6
MIN_PLURAL = 3
"""A shorter word has no plural, or "a" would name "as"."""
LINES_KEPT = 1024
NAMES_KEPT = 8192
"""The size of the caches of names, most of which a game's scenes share."""


class Span(NamedTuple):
    start: int
    end: int
    topic: str


class Naming(NamedTuple):
    """A line that holds nothing but a name and the words that ask about it."""

    name: Words
    frame: tuple[str, ...]
    """The labels of those words, from frames.txt."""

    @property
    def asks(self) -> bool:
        """False for a name alone."""
        return not set(self.frame) <= {"padding", ARTICLE}


class Glossary:
    def __init__(self, names: Iterable[tuple[str, str]], language: Language) -> None:
        """Each name comes with its topic. A name that two topics have is the later one's."""
        self._language = language
        written: dict[Words, str] = {}
        for name, topic in names:
            written |= dict.fromkeys(_spellings(name, language), sys.intern(topic))
        written.pop((), None)
        forms = {f: topic for words, topic in written.items() for f in _forms(words, language)}
        self.names = Phrases(forms | written, language.name_starts)
        self._by_initial: dict[str, list[Words]] = {}
        for words in written:
            self._by_initial.setdefault(words[0][0], []).append(words)

    def spans(self, text: str) -> list[Span]:
        words, places = _located(text)
        found = self.names.found(words)
        return [Span(places[2 * start], places[2 * end - 1], topic) for start, end, topic in found]

    def mentioned(self, text: str) -> dict[str, Words]:
        """The topics that a text names, in order, each with the name used."""
        words = tokens(text)
        return {topic: words[start:end] for start, end, topic in self.names.found(words)}

    def naming(self, words: Words) -> Naming | None:
        """Split a line into a name and the words that ask about it. A known name is preferred."""
        frames = self._language.frames
        for start, end, _ in self.names.found(words):
            before, after = frames.covering(words[:start]), frames.covering(words[end:])
            if before is not None and after is not None:
                return Naming(words[start:end], (*before, *after))
        found = list(frames.found(words))
        framed = {place for start, end, _ in found for place in range(start, end)}
        rest = [place for place in range(len(words)) if place not in framed]
        if not rest or rest[-1] - rest[0] >= MAX_NAME_WORDS:
            return None
        outside = (label for start, _, label in found if not rest[0] < start < rest[-1])
        return Naming(words[rest[0] : rest[-1] + 1], tuple(outside))

    def nearest(self, name: Words) -> tuple[str, float]:
        """The topic whose name is spelt most like this one, and how alike they are, up to 1."""
        if name in self.names.labels:
            return self.names.labels[name], 1.0
        matcher = SequenceMatcher(None, "", "".join(name), autojunk=False)
        topic, likeness = "", 0.7
        for words in self._by_initial.get(name[0][0], ()):
            matcher.set_seq1("".join(words))
            bounds = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
            if all(bound() > likeness for bound in bounds):
                topic, likeness = self.names.labels[words], matcher.ratio()
        return topic, likeness if topic else 0.0


@lru_cache(LINES_KEPT)
def _located(text: str) -> tuple[Words, Sequence[int]]:
    """A line's words, and each one's start and end. A view asks again at every command."""
    found = list(located(text))
    places = array("I", (place for _, *both in found for place in both))
    return interned(word for word, _, _ in found), places


@lru_cache(NAMES_KEPT)
def _spellings(name: str, language: Language) -> tuple[Words, ...]:
    """As written and in standard spelling, each with and without its article."""
    found = []
    for words in map(interned, (spoken(tokens(name)), language.words(name))):
        first = language.frames.at(words, 0) if len(words) > 1 else None
        found += [words, words[first[0] :] if first and first[1] == ARTICLE else words]
    return tuple(dict.fromkeys(found))


@lru_cache(NAMES_KEPT)
def _forms(words: Words, language: Language) -> tuple[Words, ...]:
    """The plural of a name or its singular: on the last word, the first, or all."""
    found: list[Words] = []
    for ending in language.plurals:
        for change in (str.__add__, str.removesuffix):
            changed = interned(change(word, ending) for word in words)
            if min(len(words[-1]), len(changed[-1])) >= MIN_PLURAL and all(changed):
                found += (changed, (*words[:-1], changed[-1]), (changed[0], *words[1:]))
    return tuple(dict.fromkeys(found))


_BY_SCENE: WeakKeyDictionary[Scene, Glossary] = WeakKeyDictionary()


def glossary_of(scene: Scene) -> Glossary:
    scene = scene.original  # Added topics have no names.
    if scene not in _BY_SCENE:
        names = ((name, topic) for topic, names in scene.topic_names().items() for name in names)
        _BY_SCENE.setdefault(scene, Glossary(names, language_of(scene.language)))
    return _BY_SCENE[scene]


def can_name(scene: Scene, request: str, state: State) -> bool:
    """Whether a goal or a topic can be suggested: it is not hidden, and can be told now."""
    spec = scene.domain.heard_spec(request)
    if not spec or not spec.is_request or spec.hidden:
        return False
    return scene.domain.allows(state, spec.answered_by)


def explainable(scene: Scene, text: str, state: State | None = None) -> list[Span]:
    """The words of a line that this character can explain, from left to right.

    With a `state`, hidden topics and those that `only_if` forbids in it are left out.
    """
    spans = glossary_of(scene).spans(text)
    return [s for s in spans if state is None or can_name(scene, acts.about(s.topic), state)]
