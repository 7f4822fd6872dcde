"""Whether a line does an act, or only mentions it: asks about it, doubts, denies or reports it."""

import numpy as np

from dialogues.domain import acts
from dialogues.domain.domain import Domain
from dialogues.understanding.clauses import clauses_of
from dialogues.understanding.kinds import (
    ASKING,
    ASSERTING,
    KINDS,
    NEGATION,
    NUMBER,
    SUPPOSING,
    LineKind,
)
from dialogues.understanding.language import Language
from dialogues.understanding.reader import MAX_CLAUSES
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.text import Words, spoken

USUAL, RARE = 0.4, 0.08
"""A kind of line fully counts as performing an act if it is the first share of the act's examples.
A "not", an "if" or a number is unusual below the second share."""
CLEAR = 0.8
UNUSUAL_FACTOR = 0.45
"""The chance is multiplied by this if the line has something unusual for the act."""
_ABOUT_THE_CHARACTER = ("other:compliment", "other:insult")
SHORT_INSULT = 3
"""An insult of this many words needs no "you"."""


def has_consequences(domain: Domain, label: str) -> bool:
    """Whether an act may change a fact, raise an event or end the scene, as any own act may."""
    if not (spec := domain.heard_spec(label)):
        return label in _ABOUT_THE_CHARACTER
    if label == "sorry":
        return False  # Doubting a real apology does more harm than accepting a false one.
    reply = domain.spec(spec.answered_by) if spec.is_request else None
    effects = any(one.sets or one.event for one in (spec, reply) if one)
    return effects or spec.kind == "own" or label == acts.BYE


def asserted(words: Words, label: str, domain: Domain, scorer: Scorer) -> float:
    """The chance that some words do an act. It is 1 for an act that costs nothing if mistaken."""
    line, classifier = spoken(words), scorer.classifier
    if not has_consequences(domain, label):
        return 1.0
    if any(meaning.label == label for meaning in classifier.owners(line)):
        return 1.0
    if label.endswith("insult") and not _is_aimed_at_character(line, scorer.language):
        return 0.0
    examples, request = scorer.forms_of(label, line), scorer.is_request(label)
    if not len(examples):
        return 1.0
    new = any(word[0].isdecimal() and word not in scorer.context.said for word in line)
    whole = _by_form(scorer.form(line), examples, request, new)
    clauses = [clause.words for clause in clauses_of(words, scorer.language.markers)]
    if len(clauses) < 2 or request:
        return whole
    if scorer.kinds(clauses[-1])[LineKind.QUESTION] >= CLEAR:
        whole *= UNUSUAL_FACTOR / 2  # "What should I do?" leaves the matter open.
    # The clause that names the act decides, unless the whole line is against it.
    naming = max(clauses[-MAX_CLAUSES:], key=lambda clause: scorer.quick_odds(clause)[label])
    return min(_by_form(scorer.form(naming), examples, request, new), 2 * whole)


def _by_form(line: np.ndarray, examples: np.ndarray, request: bool, new_number: bool) -> float:
    """The chance that a line performs an act, from its form and those of the act's examples.

    The examples, nearest first, show which other forms count: "is this your knife?" may show the
    knife. For a `request`, which is a goal or a topic, any form of question counts. A `new_number`
    is one that the character has not just said.
    """
    shares = (examples[0] + examples.mean(axis=0)) / 2
    if request:
        shares[[*ASKING, LineKind.REMARK, LineKind.DOUBT]] += examples[:, ASKING].sum(axis=1).mean()
    counts = np.minimum(shares[KINDS] / USUAL, 1) ** 2
    counts[ASSERTING] = 1
    # "Five, and it's a deal" makes an offer of its own.
    flags = {NEGATION: line[NEGATION], SUPPOSING: line[SUPPOSING], NUMBER: new_number}
    odd = not request and any(has and shares[flag] < RARE for flag, has in flags.items())
    return float(line[KINDS] @ counts) * (UNUSUAL_FACTOR if odd else 1)


def _is_aimed_at_character(words: Words, language: Language) -> bool:
    """ "I'm rubbish at drawing" has rude words, and insults nobody."""
    labels = set(language.questions.labels_in(words))
    short = len(words) <= SHORT_INSULT and "mine" not in labels
    return short or "you" in labels or not language.questions.labels
