"""Fit each language's classifier of the kind of a line: `python -m benchmarks.kinds`."""

from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from dialogues.files import places
from dialogues.understanding.kinds import MODEL, LineKind, features_of
from dialogues.understanding.language import language_of
from dialogues.understanding.pools import lines_of, pool
from dialogues.understanding.text import spoken

COMMON_WORDS = 130
COST = 0.6
POOLS = {
    LineKind.SOCIAL: ("greet", "bye", "thanks", "yes", "sorry"),
    LineKind.DENIAL: ("no",),
    LineKind.REMARK: ("pleased", "uneasy", "personal"),
}
"""These pools hold one kind of line, so they are examples of it too."""


def fit(folder: Path) -> None:
    language = language_of(folder.name)
    labelled = {
        (language.standard(text), "?" in text): kind
        for kind in reversed(LineKind)
        for text in (
            *(text for name in POOLS.get(kind, ()) for text in pool(folder.name, name)),
            *lines_of(folder / "kinds" / f"{kind.name.lower()}.txt"),
        )
    }
    # Many players type no question mark, so each question is also learned without its own.
    labelled = {
        (w, False): k for (w, _), k in labelled.items() if k == LineKind.QUESTION
    } | labelled
    counts = Counter(word for words, _ in labelled for word in spoken(words))
    common = {word for word, _ in counts.most_common(COMMON_WORDS)}
    vectoriser = CountVectorizer(analyzer=lambda line: features_of(*line, common), min_df=2)
    inputs, kinds = vectoriser.fit_transform(labelled), np.array(list(labelled.values()))
    model = LogisticRegression(C=COST, fit_intercept=False, class_weight="balanced", max_iter=200)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    right = np.mean(cross_val_predict(model, inputs, kinds, cv=folds) == kinds)
    print(f"{folder.name}: {len(kinds)} lines, {right:.1%} right in five-fold cross-validation")
    np.savez_compressed(
        folder / MODEL,
        features=vectoriser.get_feature_names_out().astype(str),
        weights=model.fit(inputs, kinds).coef_.T.astype(np.float16),
        common=sorted(common),
    )


if __name__ == "__main__":
    for path in sorted(places.LANGUAGES.glob("*/kinds")):
        fit(path.parent)
