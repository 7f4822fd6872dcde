"""Cutting a line into clauses, and marking those that the player sets aside.

Each language's markers.txt lists the phrases that play each role, and says what the role means.
"""

from dataclasses import dataclass

from dialogues.understanding.text import PAUSE, Phrases, Words

ANYWHERE = ("refuses", "acknowledges")
AT_THE_START = ("denies", "reports")


@dataclass
class Clause:
    words: Words = ()
    role: str = ""
    """Empty for what the player wants, or else the role of the marker that sets it aside."""
    marker_end: int = 0
    """Where the words after that marker begin."""

    @property
    def subject(self) -> Words:
        """The words after the marker."""
        return self.words[self.marker_end :]


def clauses_of(words: Words, markers: Phrases) -> list[Clause]:
    """The clauses of a line, without the words that join them or the politeness that opens them."""
    clauses = [Clause()]
    only_lead_in = True
    position = 0
    while position < len(words):
        end, marker = markers.at(words, position) or (position + 1, "")
        phrase, position, clause = words[position:end], end, clauses[-1]
        only_lead_in |= not clause.words
        if marker == "dismisses" and only_lead_in and words[end : end + 1] not in ((), (PAUSE,)):
            marker = "refuses"  # With nothing before it, it dismisses what follows.
        if phrase == (PAUSE,) or marker == "joins":
            clauses.append(Clause())
        elif marker == "parts" and not clause.role:
            clauses += [Clause(phrase), Clause()]
        elif marker == "opens" and not clause.words:
            continue
        elif clause.role:
            if marker == "resumes" and clause.subject:
                clauses.append(Clause())
            clauses[-1].words += phrase
        elif marker == "dismisses":
            if not clause.words and len(clauses) > 1 and not clauses[-2].role:
                clause = clauses.pop(-2)
            said = clause.words + phrase
            clauses[-1:] = [Clause(said, "refuses", len(said)), Clause()]
        elif (marker in ANYWHERE and only_lead_in) or (marker in AT_THE_START and not clause.words):
            clauses[-1] = Clause(clause.words + phrase, marker, len(clause.words + phrase))
        elif marker in (*ANYWHERE, "denies"):
            clauses.append(Clause(phrase, "contrasts", len(phrase)))
        else:
            clause.words += phrase
            only_lead_in &= marker in ("leads", "opens", "resumes")
    return [clause for clause in clauses if clause.words]
