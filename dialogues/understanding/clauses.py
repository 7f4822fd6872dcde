"""Cutting a line into clauses, and marking those that the player sets aside."""

from typing import NamedTuple

from dialogues.understanding.text import PAUSE, Phrases, Words

LEAD_IN = 2
"""The most words that can lead in to a refusal, as "no i" does, and mean nothing else."""


class Clause(NamedTuple):
    words: Words
    role: str = ""
    """"" for what the player wants, or else the role of the marker that sets it aside."""
    marker_end: int = 0
    """Where the words after that marker begin."""


def clauses_of(words: Words, markers: Phrases) -> list[Clause]:
    """The clauses of a line, without the words that join them or the politeness that opens them."""
    clauses: list[Clause] = []
    current: list[str] = []
    role, marker_end, position = "", 0, 0

    def close() -> None:
        nonlocal role, marker_end
        if current:
            clauses.append(Clause(tuple(current), role, marker_end))
        current.clear()
        role, marker_end = "", 0

    while position < len(words):
        end, marker = markers.at(words, position) or (position + 1, "")
        phrase, position = words[position:end], end
        if marker == "dismisses" and not current and words[end : end + 1] not in ((), (PAUSE,)):
            marker = "refuses"  # Nothing stands before it, so it is about what follows.
        if phrase == (PAUSE,) or marker == "joins":
            close()
        elif marker == "opens" and not current:
            continue
        elif marker == "reports" and not current:
            current += phrase
            role, marker_end = marker, len(current)
        elif marker == "dismisses" and not role:
            if not current and clauses and not clauses[-1].role:
                current += clauses.pop().words
            current += phrase
            role, marker_end = "refuses", len(current)
            close()
        elif marker in ("refuses", "denies", "acknowledges") and not role:
            if len(current) > LEAD_IN or (current and marker == "denies"):
                close()
                marker = "contrasts"
            current += phrase
            role, marker_end = marker, len(current)
        else:
            current += phrase
    close()
    return clauses
