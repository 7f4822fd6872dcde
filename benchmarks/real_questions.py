"""Real people's questions, as `play` hears them, beside the two nearest-neighbour baselines."""

import math
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks import corpora
from benchmarks.corpora import Corpus
from benchmarks.harness import Row
from chatbot.engine.options import Options
from chatbot.runtime import Reply, Runtime
from dialogues.domain.acts import OTHER, about, topic_of
from dialogues.files.text import write_text
from dialogues.understanding.encoder import Encoder, load_encoder

MAX_QUESTIONS = 600
DEMONSTRATION = """@scene a
You: {{about({0})}}
Her: {{explain({0})}}
You: {{other}}
Her: {{other}}
You: {{bye}}
Her: {{quit}}
"""


def _played(game: Path, texts: list[str], encoder: bool) -> list[Reply]:
    """Each question opens a conversation of its own."""
    options = Options(encoder=encoder, patience=math.inf)
    with Runtime(game, frozen=True, options=options) as runtime:
        replies = []
        for text in texts:
            with runtime.open("a") as talk:
                replies.append(talk.say(text))
        return replies


def compared(corpus: Corpus, examples: int | None, encoder: Encoder) -> dict[str, float]:
    """The share of answerable questions whose first reading is right, by each method."""
    asked = [one for one in corpus.questions if OTHER not in one.fits]
    asked = asked[:: -(-len(asked) // MAX_QUESTIONS)]
    texts = [one.text for one in asked]
    known = [(text, about(t)) for t, some in corpus.examples.items() for text in some[:examples]]
    lines, acts = zip(*known, strict=True)
    firsts = {}
    for name, options in {
        "TF-IDF on words": {},
        "TF-IDF on letters": {"analyzer": "char_wb", "ngram_range": (2, 4)},
    }.items():
        tfidf = TfidfVectorizer(**options).fit(lines)
        cosines = (tfidf.transform(texts) @ tfidf.transform(lines).T).toarray()
        firsts[name] = [acts[row] for row in cosines.argmax(axis=1)]
    vectors = [np.array([encoder.embed(text) for text in some]) for some in (texts, lines)]
    firsts["nearest vector"] = [acts[row] for row in (vectors[0] @ vectors[1].T).argmax(axis=1)]
    with tempfile.TemporaryDirectory() as folder:
        corpus.game(Path(folder), examples)
        write_text(Path(folder, "demos/a.txt"), DEMONSTRATION.format(next(iter(corpus.examples))))
        for name in ("words", "encoder"):
            replies = _played(Path(folder), texts, encoder=name == "encoder")
            firsts[name] = [one.understood[0].act if one.understood else OTHER for one in replies]
    told_topics = (topic_of(one.lines[0].act) if one.lines else "" for one in replies)
    firsts["told"] = [about(topic) if topic else OTHER for topic in told_topics]
    shares = {
        name: statistics.mean(act in one.fits for act, one in zip(found, asked, strict=True))
        for name, found in firsts.items()
    }
    told = statistics.mean(bool(topic_of(act)) for act in firsts["told"])
    return shares | {"told wrongly": told - shares["told"], "questions": len(asked)}


def measure(data: Path | None) -> Iterator[Row]:
    if not (data and (encoder := load_encoder())):
        return
    for name, corpus in corpora.for_testing(data).items():
        for examples, size in ((1, "one example"), (None, "all examples")):
            shares = compared(corpus, examples, encoder)
            count = shares.pop("questions")
            for method, value in shares.items():
                yield Row(f"{name}, {size}, {count} questions: {method}", 100 * value, "%")
