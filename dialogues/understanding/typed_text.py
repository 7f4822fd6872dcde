"""Finding the free text in a line, such as a name, as the player typed it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from dialogues.domain.acts import GREET
from dialogues.domain.facts import MAX_TEXT
from dialogues.game.placeholders import placeholders
from dialogues.understanding.classifier import Classifier
from dialogues.understanding.kinds import ASKS_FOR
from dialogues.understanding.language import Language
from dialogues.understanding.pools import is_common, pool
from dialogues.understanding.spans import REMARKS
from dialogues.understanding.text import PAUSE, Phrases, Words, located, spoken, tokens

MAX_WORDS, MAX_LEADS = 120, 12
MAX_COURTESY_WORDS = 10
MAX_NAME_WORDS = 5
MIN_USES = 2
MIN_INFLECTED = 6
"""A shorter word with a verb's ending may be a name, such as Ted."""
_NAME, _MAYBE_NAME = "gives name", "may give name"
_AROUND = " \t,.;:!?…\"'“”‘’«»()-–—"
_JOINING = ("joins", "lists")
_SENTENCE_ENDS = ".!?;"


class TextPattern(NamedTuple):
    """The words on each side of a text fact."""

    act: str
    fact: str
    lead: Words
    tail: Words = ()
    ambiguous: bool = False
    """Other lines have these words too, as with "I am", so the text must look like a name."""


class TextMatch(NamedTuple):
    pattern: TextPattern
    value: str
    start: int
    end: int
    """Where it is in the line, with the words around it."""


class TypedLine(NamedTuple):
    text: str
    words: Words
    """In standard spelling."""
    places: list[tuple[int, int]]


@cache
def _phrases_by_label(language: Language) -> Mapping[str, set[Words]]:
    found: dict[str, set[Words]] = {}
    for words, label in language.value_phrases:
        if words:
            found.setdefault(label, set()).add(words)
    return found


@cache
def _phrases_with(language: Language, *labels: str) -> Phrases:
    by_label = _phrases_by_label(language)
    return Phrases({words: label for label in labels for words in by_label.get(label, ())})


class TextFinder:
    def __init__(
        self, examples: Mapping[tuple[str, str], Sequence[str]], classifier: Classifier
    ) -> None:
        """`examples` are by act and text fact."""
        self._classifier, self._language = classifier, classifier.language
        self._kinds = _phrases_by_label(self._language)
        self._fillers = self._phrases(*_JOINING, "padding", "just", "corrects", "no", "courtesy")
        self._stops = self._phrases(*_JOINING, "courtesy", "for")
        self._courtesies, self._denials = self._phrases("courtesy"), self._phrases("not")
        self._never_names = self._phrases("no name", "padding", *REMARKS, "not", "just", "that")
        self._greetings = set(tokens(" ".join(pool(self._language.code, GREET))))
        self._titles = {word for word, *_ in self._kinds.get("title", ())}
        self._names: set[str] = set()
        patterns = (p for key, texts in examples.items() for p in self._patterns_of(*key, texts))
        self._patterns = sorted(dict.fromkeys(patterns), key=lambda p: -len(p.lead + p.tail))

    def _phrases(self, *labels: str) -> Phrases:
        return _phrases_with(self._language, *labels)

    def _patterns_of(self, act: str, fact: str, examples: Sequence[str]) -> Iterator[TextPattern]:
        sides = []
        for text in examples:
            found = placeholders(text)
            edges = [0, *(edge for one in found for edge in one.span()), len(text)]
            for place in (2 * n for n, one in enumerate(found) if one[1] == fact):
                before, after = (text[edges[at] : edges[at + 1]] for at in (place, place + 2))
                sides.append((self._language.words(before), self._language.words(after)))
        ambiguous = self._kinds.get(_MAYBE_NAME, set())
        for label, leads in self._kinds.items():
            shared = (own[n:] in leads for own, _ in sides for n in range(len(own)))
            if label.startswith("gives ") and any(shared):
                yield from (TextPattern(act, fact, lead) for lead in sorted(leads))
                if label == _NAME:
                    self._names.add(fact)
                    yield from (TextPattern(act, fact, w, (), True) for w in sorted(ambiguous))
                for tail in sorted(self._kinds.get(label.replace("gives", "follows"), ())):
                    yield TextPattern(act, fact, (), tail, label == _NAME)
        for lead, tail in sides:
            yield TextPattern(act, fact, lead, tail, lead in ambiguous and not tail)

    def matches(self, text: str, acts: Collection[str]) -> list[TextMatch]:
        """The texts that a line gives for some acts, in order."""
        line = self._line(text)
        words = line.words
        patterns = [p for p in self._patterns if p.act in acts and p.lead + p.tail]
        patterns = [p for p in patterns if set(words).issuperset(p.lead + p.tail)]
        possible = (
            (at, p)
            for at in range(len(words))
            for p in patterns
            if words[at : at + len(p.lead)] == p.lead and self._may_begin(line, at, p)
        )
        leads = list(islice(possible, MAX_LEADS))
        found: list[TextMatch] = []
        for at, pattern in leads:
            if found and line.places[at][0] < found[-1].end:
                continue
            first = at + len(pattern.lead)
            # "I'm Bob and I fight for..." gives two texts, but "I fight for what I am" one.
            others = (n for n, p in leads if n > first and p.fact != pattern.fact and p.lead)
            limit = next((n for n in others if self._opens_clause(words, n)), len(words))
            if match := self._match(line, at, limit, pattern):
                found.append(match)
        return found

    def whole(self, text: str, act: str, fact: str) -> str:
        """The text of a line that is known to give one, or "" if it cannot be one."""
        if match := next((m for m in self.matches(text, [act]) if m.pattern.fact == fact), None):
            return match.value
        line = self._line(text)
        match = self._match(line, 0, len(line.words), TextPattern(act, fact, ()))
        return match.value if match else ""

    def after_last_word(self, text: str, act: str, fact: str, anywhere: bool = True) -> str:
        """What follows the word before the text in an example, as in "for my family"."""
        line = self._line(text)
        own = (p.lead for p in self._patterns if (p.act, p.fact) == (act, fact) and not p.ambiguous)
        lasts = {lead[-1] for lead in own if lead}
        if not anywhere:
            if set(ASKS_FOR).intersection(self._language.questions.labels_in(line.words[:3])):
                return ""  # "For how long"
            lasts = {w for w in lasts if (w,) in self._kinds.get("for", ())}
        for at, word in enumerate(line.words if anywhere else line.words[:1]):
            pattern = TextPattern(act, fact, (word,), ambiguous=fact in self._names)
            anchors = word in lasts and not self._denials.labels_in(line.words[:at])
            if anchors and (match := self._match(line, at, len(line.words), pattern)):
                return match.value
        return ""

    def is_whole_line(self, act: str) -> bool:
        """Whether an example is nothing but the text."""
        return any(p.act == act and not p.lead + p.tail for p in self._patterns)

    def _line(self, text: str) -> TypedLine:
        typed = list(islice(located(text), MAX_WORDS))
        raw = tuple(word for word, _, _ in typed)
        words: list[str] = []
        places: list[tuple[int, int]] = []
        at = 0
        while at < len(raw):
            end, label = self._language.spelling.at(raw, at) or (at + 1, raw[at])
            words += label.split()
            places += [(typed[at][1], typed[end - 1][2])] * len(label.split())
            at = end
        return TypedLine(text, self._classifier.mended(tuple(words)), places)

    def _opens_clause(self, words: Words, at: int) -> bool:
        before = words[: at + 1]
        start = max((n + 1 for n in range(at) if self._ends_clause(before, n)), default=0)
        return self._fillers.covering(words[start:at]) is not None

    def _ends_clause(self, words: Words, at: int) -> bool:
        return words[at] == PAUSE or self._stops.labels.get((words[at],)) in _JOINING

    def _may_begin(self, line: TypedLine, at: int, pattern: TextPattern) -> bool:
        words = line.words
        if not pattern.lead:
            return at == 0 or words[at - 1] == PAUSE
        if pattern.ambiguous:
            return self._opens_clause(words, at)
        start = max((n + 1 for n in range(at) if self._ends_clause(words, n)), default=0)
        clause = words[start:at]
        labels = set(self._language.questions.labels_in(clause))
        # "What do you fight for" and "don't call me that" give nothing.
        asks = "you" in labels or (bool(clause) and line.text.rstrip().endswith("?"))
        asks &= pattern.fact not in self._names
        return not (asks or self._denials.labels_in(clause))

    def _match(
        self, line: TypedLine, at: int, limit: int, pattern: TextPattern
    ) -> TextMatch | None:
        text, words, places = line
        first = begin = at + len(pattern.lead)
        while first < limit and words[first] == PAUSE and text[places[first][0]] not in "?!":
            first += 1
        if pattern.lead[-1:] in self._kinds.get("starts text", ()) and pattern.lead[1:]:
            first = begin = begin - 1
        is_name = pattern.fact in self._names or pattern.ambiguous
        end = first
        while end < limit and not self._stops_at(line, end, pattern, is_name):
            end += 1
        last = self._without_courtesy(words, first, end, limit)
        end += bool(pattern.tail and words[end : end + 1] == (PAUSE,))
        if words[end : end + len(pattern.tail)] != pattern.tail:
            return None
        if not is_name and self._fillers.covering(spoken(words[first:last])) is not None:
            return None  # "I'm here for you."
        if last <= first or (is_name and not self._is_name(line, first, last, pattern.ambiguous)):
            return None
        # Standard spelling drops a title such as "Sir", which is part of the text.
        gap, start = places[begin - 1][1] if begin else 0, places[first][0]
        titles = (gap + at for word, at, _ in located(text[gap:start]) if word in self._titles)
        start = next(titles, start)
        value = " ".join(text[start : places[last - 1][1]].strip(_AROUND).split())
        value = value[:MAX_TEXT].strip()
        stop = places[end + len(pattern.tail) - 1][1]
        fits = value and value.isprintable()
        return TextMatch(pattern, value, places[at][0], stop) if fits else None

    def _stops_at(self, line: TypedLine, at: int, pattern: TextPattern, is_name: bool) -> bool:
        text, words, places = line
        if pattern.tail and words[at : at + len(pattern.tail)] == pattern.tail:
            return True
        if words[at] == PAUSE and words[at - 1] not in self._titles:
            return is_name or text[places[at][0] : places[at][1]].strip() in _SENTENCE_ENDS
        if not is_name:
            return False
        # A name with capitals ends where they do: "Pip around here", but "Aldric of Stonehaven".
        capitals = [text[slice(*place)].strip()[:1].isupper() for place in places[at - 1 : at + 3]]
        ended = capitals[:1] == [True] and not any(capitals[1:]) and not text.isupper()
        follows = at > len(pattern.lead) and words[at - len(pattern.lead) : at] != pattern.lead
        return bool(self._stops.at(words, at) or (ended and follows and self._is_word(words[at])))

    def _is_word(self, word: str) -> bool:
        return (word,) in self._never_names.labels or is_common(self._language.code, word)

    def _without_courtesy(self, words: Words, first: int, end: int, limit: int) -> int:
        """Where the text ends, without a closing courtesy or a last clause that is all padding."""
        for cut in range(max(first + 1, end - MAX_COURTESY_WORDS), end):
            rest = spoken(words[cut:end])
            apart = words[cut] == PAUSE or end == limit < len(words)
            polite = self._courtesies.covering(rest) or self._is_thanks(rest)
            if polite or (apart and self._fillers.covering(rest) is not None):
                return cut
        return end

    def _is_thanks(self, words: Words) -> bool:
        return len(words) == 1 and self._language.markers.labels.get(words) == "opens"

    def _is_name(self, line: TypedLine, first: int, end: int, ambiguous: bool) -> bool:
        typed = [line.text[slice(*line.places[at])].strip() for at in range(first, end)]
        capital = typed[0][:1].isupper() and not line.text.isupper()
        if not ambiguous and typed[1:] and typed[1].istitle() and typed[0].islower():
            return not self._denials.at(line.words, first)  # "Call me the Grey Fox."
        word = "".join(tokens(typed[0]))
        never = self._never_names.at((word, *line.words[first + 1 : end]), 0)
        never = never or self._never_names.at(line.words[:end], first)
        # "Call me Will" gives a name, and "I'm Not Sure" does not.
        if never and not (capital and first and never[1] == "padding" and word[1:]):
            return False
        if end - first > MAX_NAME_WORDS:
            return False
        if not ambiguous or (capital and first):
            return True
        return end - first <= 2 and not any(self._is_ordinary("".join(tokens(w))) for w in typed)

    def _is_ordinary(self, word: str) -> bool:
        endings = tuple(ending for ending, *_ in self._kinds.get("no name ending", ()))
        if not word.isalpha() or (len(word) >= MIN_INFLECTED and word.endswith(endings)):
            return True
        # The examples of general acts hold names too, most of all the greetings.
        known = self._classifier.times_used(word) >= MIN_USES and word not in self._greetings
        known |= bool(self._language.meanings.label_of(word))
        return known or self._is_word(word)
