import numpy as np
import pytest

from dialogues.understanding import evidence
from dialogues.understanding.evidence import ComparedLine, Examples, InPlay
from dialogues.understanding.index import Index, MeaningTexts, build, cosines_among
from dialogues.understanding.language import language_of
from dialogues.understanding.pools import pool

ENGLISH = language_of("en")
ENTRIES = [
    MeaningTexts(pool("en", "help")[:30], ("Ask about the plans.",)),
    MeaningTexts(pool("en", "bye")[:30]),
]


def test_a_line_and_the_examples_are_compared_alike():
    index = Index(build(ENTRIES, ENGLISH))
    lines = [index.line(tuple(text.split()), ENGLISH) for text in index.lines]
    one_by_one = np.array([index.compare(line).rows for line in lines])
    together = cosines_among([index.features_of(np.arange(len(lines)))])
    assert np.abs(together - one_by_one).max() < 0.06  # Features can share a 16-bit slot.
    assert np.abs(together - one_by_one).mean() < 1e-3


def test_the_regression_over_all_neighbours_is_kernel_ridge(monkeypatch):
    monkeypatch.setattr(evidence, "WORD_NEIGHBOURS", 100)
    index = Index(build(ENTRIES, ENGLISH))
    rows, words = np.arange(len(index.lines)), ("i", "could", "use", "a", "clue")
    among = cosines_among([index.features_of(rows)])
    near = index.compare(index.line(words, ENGLISH)).rows
    kernel = 0.6 * among + 0.4 * among**2 + evidence.WORD_NOISE * np.eye(len(rows))
    weights = np.linalg.solve(kernel, np.eye(2)[np.repeat([0, 1], index.sizes)])
    scores = ComparedLine(words, Examples([index], ENGLISH)).by_words(InPlay(None, rows >= 0))[0]
    assert scores == pytest.approx((0.6 * near + 0.4 * near**2) @ weights, abs=1e-4)


def test_an_index_beside_another_measures_as_if_it_were_part_of_it():
    whole = Index(build(ENTRIES, ENGLISH))
    beside = Index(build(ENTRIES[:1], ENGLISH, whole))
    line = whole.line(("hint", "about", "plans"), ENGLISH)
    assert beside.compare(line).entries[:, 0] == pytest.approx(whole.compare(line).entries[:, 0])
