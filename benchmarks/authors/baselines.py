"""Simple learners to compare with. Each takes demonstrations as lists of turns of decisions."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.tree import DecisionTreeClassifier

LONGEST = 6


def nearest_history(demonstrations: list) -> Callable:
    """Copies what followed the longest run of acts that matches the latest ones."""
    following: dict[tuple, Counter] = defaultdict(Counter)
    for turns in demonstrations:
        history: list[str] = []
        for state, act, _ in (decision for turn in turns for decision in turn):
            history.append(state.last or state.heard)
            for length in range(LONGEST + 1):
                following[(not state.last, *history[len(history) - length :])][act] += 1

    def character(_: dict) -> Callable[[Any], str]:
        history: list[str] = []

        def choose(state: Any) -> str:
            history.append(state.last or state.heard)
            keys = (
                (not state.last, *history[max(len(history) - n, 0) :])
                for n in range(LONGEST, -1, -1)
            )
            return next(following[key] for key in keys if key in following).most_common(1)[0][0]

        return choose

    return character


def decision_tree(demonstrations: list) -> Callable:
    def row(state: Any) -> dict:
        counts = {f"count {act}": times for act, times in state.counts.items()}
        acts = {"heard": state.heard, "last": state.last, "before": state.before}
        return state.facts | counts | acts

    decisions = [one for turns in demonstrations for turn in turns for one in turn]
    columns = DictVectorizer(sparse=False, dtype=np.float32)
    rows = columns.fit_transform([row(one.state) for one in decisions])
    tree = DecisionTreeClassifier(criterion="entropy", random_state=0)
    tree.fit(rows, [one.act for one in decisions])

    def choose(state: Any) -> str:
        return tree.classes_[tree.tree_.predict(columns.transform([row(state)])).argmax()]

    return lambda _: choose
