"""The probability of each thing that a line may mean.

The measures of `evidence.py` pick a shortlist. A small network scores each candidate, and a softmax
with an extra class for "none of these" gives the probabilities. The network is the same in every
game, so a scene needs no fitting. `benchmarks/ranker.py` fits it.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialogues.understanding.cache import read
from dialogues.understanding.encoder import LANGUAGE, Encoder
from dialogues.understanding.evidence import ComparedLine, InPlay
from dialogues.understanding.index import COVERAGE, NEAREST, LineFeatures, MeaningTexts
from dialogues.understanding.inputs import SHORTLISTED, ContextHint, Query, form_inputs, with_leads
from dialogues.understanding.kinds import form_of
from dialogues.understanding.language import Language
from dialogues.understanding.library import Library, library_key, shared_library
from dialogues.understanding.spelling import Speller
from dialogues.understanding.terms import EntryTerms, contrast
from dialogues.understanding.text import Words
from dialogues.understanding.vectors import Vectors

Labels = frozenset[str]

RANKER = Path(__file__).with_name("ranker.npz")
NOTHING = "other:unknown"
"""The label of a line that is like nothing known."""
EXACT = 0.98
"""The probability that goes to a meaning which has the line itself as an example."""
GOAL_PRIOR, ENOUGH_EXAMPLES = 2.2, 25
"""The prior is added to the logit of a goal with this many examples, and scaled down for one with
fewer. Missing a goal costs more than missing anything else."""
SHORTLIST = 12
MAX_HINTED = 6
MAX_SIZE = 60
"""More examples than this count as this many, since the network was fitted on few such entries."""


class Role(IntEnum):
    """What kind of meaning it is. If several have the same example, the lowest role wins."""

    GOAL = 0
    OWN = 1
    TOPIC = 2
    GENERAL = 3
    ELSEWHERE = 4
    MOOD = 5
    CHAT = 6


class PossibleMeaning(NamedTuple):
    label: str
    """An act, perhaps with a subtype, as in `other:joke`. Meanings can share a label."""
    role: Role
    entry: MeaningTexts
    local: bool = False
    """It is a topic of this scene's own, in a game that also has shared topics."""
    hidden: bool = False
    """It is a topic that is never offered."""
    private: bool = False
    """Its texts may have been typed by players, so nothing made from them is stored."""


class Odds(dict[str, float]):
    """The probabilities of the likeliest labels. Any other label has probability 0."""

    def __missing__(self, label: str) -> float:
        return 0.0

    @property
    def best(self) -> str:
        return max(self, key=self.__getitem__)

    @property
    def ranked(self) -> list[str]:
        return sorted(self, key=self.__getitem__, reverse=True)


class Ranker(NamedTuple):
    """A candidate's logit from its inputs: a weighted sum, and one hidden layer."""

    direct: np.ndarray
    hidden: np.ndarray
    output: np.ndarray

    def logits(self, inputs: np.ndarray) -> np.ndarray:
        return inputs @ self.direct + np.tanh(inputs @ self.hidden) @ self.output


@cache
def ranker(name: str) -> Ranker:
    arrays = read(RANKER)
    return Ranker(*(arrays[f"{name}_{part}"] for part in Ranker._fields))


class Classifier:
    def __init__(
        self,
        meanings: Sequence[PossibleMeaning],
        language: Language,
        encoder: Encoder | None,
        library: Library | None = None,
        patience: float = math.inf,
    ) -> None:
        """`library` is an index, shared with others, that already holds most of the meanings.

        It waits `patience` seconds for the examples' sentence vectors. If they take longer, lines
        are read by words alone until they are ready.
        """
        self.language = language
        self._encoder = encoder if language.base == LANGUAGE else None
        own = [meaning.entry for meaning in meanings]
        first = library or shared_library(library_key(own, language), language, lambda: own)
        self._libraries = [first]
        numbers = dict(first.numbers)
        for private in (False, True):
            entries = (m.entry for m in meanings if m.private == private)
            if rest := {one.examples: one for one in entries if one.examples not in numbers}:
                numbers |= {examples: n for n, examples in enumerate(rest, len(numbers))}
                self._libraries.append(first.extension(tuple(rest.values()), private))
        self._joined = joined = first.joined_with(*self._libraries[1:])
        self._examples, self._vocabulary, self.terms = (
            joined.examples,
            joined.vocabulary,
            joined.terms,
        )
        by_number = {numbers[m.entry.examples]: m for m in sorted(meanings, key=lambda m: -m.role)}
        self._numbers = np.array(sorted(by_number))
        self.meanings = [by_number[number] for number in sorted(by_number)]
        self._places = {number: place for place, number in enumerate(sorted(by_number))}
        self._by_label: dict[str, tuple[int, ...]] = {}
        for meaning, place in zip(self.meanings, self._places.values(), strict=True):
            self._by_label[meaning.label] = (*self._by_label.get(meaning.label, ()), place)
        roles = np.eye(len(Role))[[meaning.role for meaning in self.meanings]]
        sizes = np.log(self._examples.sizes[self._numbers].clip(max=MAX_SIZE)) / 4
        local = [meaning.local for meaning in self.meanings]
        topics = np.full_like(sizes, math.log1p(roles[:, Role.TOPIC].sum()) / 6)
        self._fixed = np.column_stack([roles, local, sizes, topics, np.ones_like(sizes)]).astype(
            np.float32
        )
        shown = np.minimum(self._examples.sizes[self._numbers] / ENOUGH_EXAMPLES, 1)
        self._priors = (GOAL_PRIOR * shown * roles[:, Role.GOAL]).astype(np.float32)
        self._speller = Speller(self._vocabulary, self._is_word)
        self._in_play = lru_cache(4)(self._find_in_play)
        if self._encoder:
            for each in self._libraries:
                each.encode(self._encoder, patience)

    @property
    def encoder(self) -> Encoder | None:
        """None until the examples' sentence vectors are ready."""
        return self._encoder if self._vectors() else None

    def read(self, text: str) -> Words:
        """A line's words and pauses, in standard spelling and with typos mended."""
        words = self.language.standard(text)
        mended = self._speller.mended(words)
        return words if mended == words else self.language.standard(" ".join(mended))

    def mended(self, words: Words) -> Words:
        """The words with typos mended, each still in its place."""
        mended = self._speller.mended(words)
        return mended if len(mended) == len(words) else words

    def is_in_examples(self, word: str) -> bool:
        return word in self._vocabulary

    def times_used(self, word: str) -> int:
        return self._vocabulary[word]

    def knows(self, word: str) -> bool:
        return word in self._vocabulary or self._is_word(word)

    def owners(self, words: Words) -> list[PossibleMeaning]:
        """The meanings that have these very words as an example, by role."""
        places = (self._places.get(number) for number in self._examples.owners_of(words))
        found = (self.meanings[place] for place in places if place is not None)
        return sorted(found, key=lambda meaning: (meaning.role, not meaning.local))

    def forms_of(self, label: str, line: ComparedLine) -> np.ndarray:
        """The form of each of a label's examples, from the most like the line to the least."""
        spans = map(self._examples.rows, self._numbers[[*self._by_label.get(label, ())]])
        rows = np.r_[(slice(0, 0), *spans)]
        return self._examples.forms[rows[np.argsort(-line.likeness_by_words.rows[rows])]]

    def asked_terms(self, label: str) -> set[str]:
        return {term for place in self._by_label[label] for term in self._terms_of(place).asked}

    def features_of(self, words: Words) -> LineFeatures:
        return self._examples.features_of(words)

    def compare(self, words: Words) -> ComparedLine:
        return ComparedLine(words, self._examples)

    def likeness(self, line: ComparedLine, labels: Sequence[str]) -> dict[str, tuple[float, float]]:
        """By label: the share of the line that its examples cover, and the best cosine to them."""
        held = line.likeness_by_words.entries[COVERAGE, self._numbers]
        near = np.zeros(len(held))
        if encoder := self.encoder:
            near = line.likeness_by_vector(self._vectors(), encoder).entries[NEAREST, self._numbers]
        places = {label: [*self._by_label[label]] for label in labels if label in self._by_label}
        return {label: (held[some].max(), near[some].max()) for label, some in places.items()}

    def odds(
        self, query: Query, lines: Sequence[ComparedLine], without: Labels, quick: bool = False
    ) -> Odds:
        """Each label's probability. Those in `without` are left out, and `quick` skips the encoder.

        `lines` has the query's words, and then the words with their pronoun resolved, if any.
        """
        vectors = not quick and self.encoder is not None
        places, inputs = self.candidates(query, lines, without, vectors)
        logits = ranker("vectors" if vectors else "words").logits(inputs)
        # The goals' prior must not beat a hidden topic, such as the refusal of a dangerous idea.
        hidden = self.meanings[places[logits.argmax()]].hidden
        if not (hidden or query.traits.only_a_name):
            # A goal on offer gets no prior, since the network already favours it.
            hints = (query.hints.get(self.meanings[place].label, {}) for place in places)
            logits += self._priors[places] * [ContextHint.OPTION not in each for each in hints]
        powers = np.exp(logits).tolist()
        total = 1 + sum(powers)
        odds = Odds({NOTHING: 1 / total})
        for place, power in zip(places, powers, strict=True):
            odds[self.meanings[place].label] += power / total
        return odds

    def candidates(
        self, query: Query, lines: Sequence[ComparedLine], without: Labels, vectors: bool
    ) -> tuple[list[int], np.ndarray]:
        """The places in `meanings` of the shortlist, and their inputs as [candidate, input]."""
        in_play = self._in_play(without)
        measures = [self._measures(one, in_play, vectors) for one in lines]
        plain, resolved = measures[0], measures[-1]
        strength = np.maximum(plain.sum(axis=0), resolved.sum(axis=0))
        strength[~in_play.entries[self._numbers]] = -np.inf
        hinted = [label for label, hints in query.hints.items() if SHORTLISTED & hints.keys()]
        forced = [p for label in hinted[:MAX_HINTED] for p in self._by_label.get(label, ())]
        strongest = np.argsort(-strength)[:SHORTLIST].tolist()
        places = [p for p in dict.fromkeys(strongest + forced) if strength[p] > -np.inf]

        examples, numbers = self._examples, self._numbers[places]
        nearest = [lines[0].nearest_row(number) for number in numbers.tolist()]
        line, said = self.terms.of(query.words), self.terms.of(query.said)
        contrasts = [
            contrast(line, said, self._terms_of(place), self.terms.of(examples.lines.words(row)))
            for place, row in zip(places, nearest, strict=True)
        ]
        hints = (query.hints.get(self.meanings[place].label, {}) for place in places)
        form = form_of(query.words, query.question_mark, self.language)
        echo = max((rarity for term, rarity in line.items() if term in said), default=0)
        novel = any(term[0].isdecimal() and term not in said for term in line)
        traits = [*query.traits, novel, math.log1p(len(query.words)) / 3, echo]
        columns = [
            self._fixed[places],
            with_leads(plain[:, places].T),
            (resolved - plain)[:, places].T,
            contrasts,
            form_inputs(form, examples.mean_forms[numbers], examples.forms[nearest]),
            [[each.get(hint, 0.0) for hint in ContextHint] for each in hints],
            [traits] * len(places),
        ]
        return places, np.hstack(columns, dtype=np.float32)

    def _measures(self, line: ComparedLine, in_play: InPlay, vectors: bool) -> np.ndarray:
        """The line's likeness to each meaning, as [measure, meaning]."""
        measures = [line.by_words(in_play)]
        if vectors and self._encoder:
            measures.append(line.by_vector(in_play, self._vectors(), self._encoder))
        return np.concatenate(measures).take(self._numbers, 1)

    def _vectors(self) -> list[Vectors]:
        """The sentence vectors of each library, or none until all are ready."""
        found = [library.vectors(self._encoder) for library in self._libraries]
        return list(filter(None, found)) if all(found) else []

    def _terms_of(self, place: int) -> EntryTerms:
        entry, rows = self.meanings[place].entry, self._examples.rows(self._numbers[place])
        return self.terms.of_entry(self._examples.lines.text(rows), entry.replies + entry.details)

    def _find_in_play(self, without: Labels) -> InPlay:
        live = np.zeros(len(self._examples.sizes), bool)
        live[self._numbers[[meaning.label not in without for meaning in self.meanings]]] = True
        return InPlay(live, live[self._examples.owners])

    def _is_word(self, word: str) -> bool:
        if self.language.meanings.label_of(word) or word in self._libraries[0].reply_words:
            return True
        return bool(self._encoder and len(word) > 2 and self._encoder.knows(word))
