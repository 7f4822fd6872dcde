"""Answers that pick from a list by position: "the second one", "both"."""

from collections.abc import Sequence

from dialogues.understanding.text import Phrases, Words


def picked(words: Words, options: Sequence[str], choices: Phrases) -> tuple[str, ...] | None:
    """The options picked, () for a pick that the list lacks, or None if the line is no pick."""
    labels = choices.covering(words)
    if labels is None or "plain" in labels:
        return None
    places = {"last": options[-1:], "all": options, "both": options[:2], "any": options[:1]}
    places |= {label: options[int(label) - 1 : int(label)] for label in labels if label.isdigit()}
    chosen: list[str] = []
    refused: list[str] = []
    negated = False
    for label in labels:
        if label in places:
            (refused if negated else chosen).extend(places[label])
        if label != "padding":
            negated = label in ("not", "except")
    if "except" in labels and refused and not chosen:
        chosen += options
    if refused and not chosen:
        return None
    result = tuple(option for option in dict.fromkeys(chosen) if option not in refused)
    return result if places.keys() & labels else None
