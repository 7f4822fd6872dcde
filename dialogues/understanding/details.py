"""Which of a topic's `more` lines answers a question better than its reply does."""

from dialogues.game.speech import Speech
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.terms import RARE
from dialogues.understanding.text import Words

LEAD = 0.03
"""By how much a detail's sentence vector must be nearer than the examples' and the reply's."""


def answering_detail(words: Words, request: str, speech: Speech, scorer: Scorer) -> int:
    """The detail's number from 1, or 0 for none. A detail with a condition is never chosen."""
    details = {n: one.text for n, one in enumerate(speech.more, 1) if not one.condition}
    if not details or scorer.is_example(words):
        return 0
    classifier, read = scorer.classifier, scorer.language.words
    covered = classifier.asked_terms(request).union(
        *(classifier.terms.of(read(one.text)) for one in speech.replies)
    )
    new = {t: r for t, r in classifier.terms.of(words).items() if r >= RARE and t not in covered}
    gains = {
        number: sum(new.get(term, 0) for term in classifier.terms.of(read(text)))
        for number, text in details.items()
    }
    if any(gains.values()):
        return max(gains, key=gains.__getitem__)
    if not (encoder := classifier.encoder):
        return 0
    line = encoder.embed(" ".join(words))
    cosines = {number: line @ encoder.embed(text) for number, text in details.items()}
    best = max(cosines, key=cosines.__getitem__)
    usual = (
        scorer.likeness(words, [request])[request][1],
        line @ encoder.embed(speech.replies[0].text),
    )
    return best if cosines[best] > max(usual) + LEAD else 0
