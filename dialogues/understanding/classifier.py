"""One line's probability for each act, learned from labelled examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from dialogues.acts import PLAYER_ACTS
from dialogues.understanding import features, ridge
from dialogues.understanding.cache import Arrays, cached
from dialogues.understanding.encoder import LANGUAGE, Encoder
from dialogues.understanding.language import Language
from dialogues.understanding.spelling import Speller
from dialogues.understanding.text import Words, spoken

NOISE = 0.1
ENCODER_SHARE = 0.5
SQUARED = 0.5
SHARP = 2.0
BALANCE = 0.5


class Classifier:
    def __init__(
        self, examples: Mapping[str, Sequence[str]], language: Language, encoder: Encoder | None
    ) -> None:
        self.acts = tuple(examples)
        self._language, self._encoder = language, encoder
        inputs = [list(examples.items()), language.sources, encoder and encoder.fingerprint]
        self._model = cached(inputs, lambda: self._fit(examples))
        counts = Counter(str(self._model["text"]).split())
        counts.update(chain.from_iterable(language.meanings.labels))
        self._speller = Speller(counts, encoder.knows if encoder else lambda word: False)
        self.vocabulary = counts

    def read(self, text: str) -> Words:
        words = self._speller.mended(self._language.standard(text))
        return self._language.spelling.replaced(words) or words

    def probabilities(self, words: Words) -> dict[str, float]:
        model = self._model
        likeness = features.cosines(features.features(words, self._language), model)
        closeness = None
        if self._encoder:
            closeness = model["vectors"] @ self._encoder.embed([self._for_encoder(words)])[0]
        scores = _kernel(likeness, closeness) @ model["weights"]
        p = ridge.softmax(scores * model["scale"] + model["bias"])
        return dict(zip(self.acts, p.tolist(), strict=True))

    def _for_encoder(self, words: Words) -> str:
        foreign = self._language.code != LANGUAGE
        return " ".join(self._language.glossed(words) if foreign else words)

    def _vectors(self, encoder: Encoder, lines: Sequence[Words]) -> np.ndarray:
        texts = [self._for_encoder(words) for words in lines]
        return cached([texts, encoder.fingerprint], lambda: {"v": encoder.embed(texts)})["v"]

    def _fit(self, examples: Mapping[str, Sequence[str]]) -> Arrays:
        groups = [
            list(dict.fromkeys(spoken(self._language.standard(text)) for text in texts))
            for texts in examples.values()
        ]
        lines = list(chain.from_iterable(groups))
        sizes = np.array(list(map(len, groups)))
        labels = np.repeat(np.arange(len(groups)), sizes)
        model = features.index([features.features(words, self._language) for words in lines])
        closeness = None
        if self._encoder:
            model["vectors"] = np.vstack([self._vectors(self._encoder, group) for group in groups])
            closeness = model["vectors"] @ model["vectors"].T
        kernel = _kernel(features.all_cosines(model), closeness)
        targets = np.eye(len(groups), dtype=np.float32)[labels]
        model["weights"], held_out = ridge.fit(kernel, targets, np.full(len(lines), NOISE))
        goal = np.array([act not in PLAYER_ACTS for act in self.acts])
        other = np.array([act == "other" for act in self.acts])
        kinds = [held_out, held_out * goal, held_out * 0 + goal, held_out * 0 + other]
        importance = (1 / sizes * np.where(other, 3, np.where(goal, 3, 1)))[labels]
        importance *= len(lines) / importance.sum() / 4
        mix = ridge.calibrate(np.stack(kinds, -1), labels, importance, np.array([7.0, 0, 0, 0]))
        model["scale"], model["bias"] = mix[0] + mix[1] * goal, mix[2] * goal + mix[3] * other
        model["text"] = np.array("\n".join(map(" ".join, lines)))
        return model


def _kernel(likeness: np.ndarray, closeness: np.ndarray | None) -> np.ndarray:
    kernel = likeness * (1 - SQUARED + SQUARED * likeness)
    if closeness is None:
        return kernel
    return (1 - ENCODER_SHARE) * kernel + ENCODER_SHARE * np.exp(SHARP * (closeness - 1))
