"""The probabilities for one player line, and for any part of it, in its context."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from dialogues.domain import acts
from dialogues.understanding.classifier import EXACT, Classifier, Labels, Odds, Role
from dialogues.understanding.context import Context
from dialogues.understanding.corrections import Corrections
from dialogues.understanding.evidence import ComparedLine
from dialogues.understanding.glossary import glossary_of
from dialogues.understanding.inputs import ContextHint, Query
from dialogues.understanding.kinds import KINDS, form_of
from dialogues.understanding.meanings import ELSEWHERE
from dialogues.understanding.text import Words

LIKE_CORRECTED = 0.9
"""The probability of a corrected line's act, for a line that is clearly like it."""


class Scorer:
    """Caches its results, so each line needs a new one."""

    def __init__(
        self,
        classifier: Classifier,
        corrections: Corrections,
        context: Context,
        without: Labels,
        question_mark: bool,
    ) -> None:
        """Labels in `without` are never chosen."""
        self.classifier, self.language, self.without = classifier, classifier.language, without
        self.context, self._scene, self.question_mark = context, context.scene, question_mark
        # No cache refers to `self`: in a cycle, a line's arrays would wait for the collector.
        self.compare = compare = cache(classifier.compare)
        self.correction = cache(lambda words: corrections.nearest(compare(words)))
        self._known_odds: dict[tuple[Words, Labels, bool], Odds] = {}
        self.form = cache(partial(form_of, question_mark=question_mark, language=self.language))
        self._query = cache(partial(self.context.query, question_mark=question_mark))

    def kinds(self, words: Words) -> np.ndarray:
        return self.form(words)[KINDS]

    def odds(self, words: Words, without: Labels = frozenset()) -> Odds:
        return self._odds(words, self.without | without, False)

    def quick_odds(self, words: Words) -> Odds:
        """From words alone, which spares the encoder's time."""
        return self._odds(words, self.without, True)

    def forms_of(self, label: str, words: Words) -> np.ndarray:
        """The forms of a label's examples, the most like the words first. There may be none."""
        forms = self.classifier.forms_of(label, self.compare(words))
        if (correction := self.correction(words)) and correction.act == label:
            text = correction.text
            return np.vstack(
                [form_of(self.language.words(text), "?" in text, self.language), forms]
            )
        return forms

    def is_example(self, words: Words) -> bool:
        return any(m.label not in self.without for m in self.classifier.owners(words))

    def is_name(self, words: Words) -> bool:
        """Whether a line holds only a topic's name and what stands around any answer."""
        covering = self.language.answers.covering
        found = glossary_of(self._scene).names.found(words)
        return any(covering((*words[:start], *words[end:])) is not None for start, end, _ in found)

    def asks_about_a_name(self, words: Words) -> bool:
        traits = self._query(words).traits
        return traits.only_a_name and not traits.bare

    def is_request(self, label: str) -> bool:
        """A goal or a topic, or another scene's goal."""
        spec = self._scene.domain.heard_spec(label)
        return spec.is_request if spec else label.startswith(ELSEWHERE)

    def likeness(self, words: Words, labels: Sequence[str]) -> dict[str, tuple[float, float]]:
        found = self.classifier.likeness(self.compare(words), labels)
        if (correction := self.correction(words)) and correction.act in labels:
            found[correction.act] = (1.0, 1.0)
        return found

    def question(self, words: Words) -> tuple[Query, list[ComparedLine]]:
        """The classifier's inputs for some words."""
        query = self._query(words)
        return query, list(map(self.compare, dict.fromkeys((words, query.resolved))))

    def example_of(self, query: Query, without: Labels) -> str:
        """The label that has the line as an example, unless the context may give it another."""
        owners = (m for m in self.classifier.owners(query.words) if m.label not in without)
        if not (owner := next(owners, None)) or owner.role == Role.ELSEWHERE:
            return ""
        refers = query.traits.only_a_name and query.traits.resolved
        aimless = owner.label == acts.MORE and not self.context.subject
        return "" if owner.role >= Role.GENERAL and (refers or aimless) else owner.label

    def _odds(self, words: Words, without: Labels, quick: bool) -> Odds:
        if (key := (words, without, quick)) not in self._known_odds:
            self._known_odds[key] = self._find_odds(*key)
        return self._known_odds[key]

    def _find_odds(self, words: Words, without: Labels, quick: bool) -> Odds:
        query, lines = self.question(words)
        if (correction := self.correction(words)) and correction.act not in without:
            odds = self.classifier.odds(query, lines, without, quick=True)
            return _favouring(odds, correction.act, LIKE_CORRECTED)
        exact = self.example_of(query, without)
        written = self._scene.hears[acts.OTHER].examples
        if exact == acts.OTHER and words not in map(self.language.words, written):
            # The general small talk has questions that a topic may answer, such as someone's age.
            odds = self.classifier.odds(query, lines, without | {acts.OTHER}, quick)
            topics = {label: p for label, p in odds.items() if acts.topic_of(label)}
            return Odds(topics | {acts.OTHER: 1 - sum(topics.values())})
        spec, subject = self._scene.domain.heard_spec(exact), self.context.subject
        if (
            spec
            and spec.kind == "own"
            and lines[1:]
            and ContextHint.REFERENT in query.hints.get(subject, {})
        ):
            # "Can I buy it", just after a reply about a pike, must not buy the knife.
            named = self.classifier.odds(self._query(query.resolved), lines[1:], without, quick)
            if acts.topic_of(named.best) and named.best != subject:
                return named
        odds = self.classifier.odds(query, lines, without, quick or bool(exact))
        return _favouring(odds, exact, EXACT) if exact else odds


def _favouring(odds: Odds, label: str, probability: float) -> Odds:
    return Odds({each: p * (1 - probability) for each, p in odds.items()} | {label: probability})
