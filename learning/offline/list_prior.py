"""What authors' lists of rules look like as a whole, as a term of the log prior."""

from collections.abc import Callable, Sequence
from functools import cache

from dialogues.domain.domain import Domain
from learning.irl.rule_chain import Rule
from learning.offline.readings import Test

IGNORES_LINE = -2.0
"""For each rule that would decide her reply whatever the player has said."""
PAIR_REUSED = 1.5
"""For each further rule that treats the same two lines alike."""
FACT_USED = 1.0
"""For each fact in `uses` that some rule tests."""
_LINE_VARIABLES = ("request", "kind", "choice")


def reply_list_prior(domain: Domain, tests: Sequence[Test]) -> Callable[[Sequence[Rule]], float]:
    """Rules hold numbers of these tests. Higher numbers are sums, and count for nothing here."""
    used = {f"fact:{name}": 1 << at for at, name in enumerate(domain.uses or ())}

    @cache
    def summary(rule: Rule) -> tuple[float, int, int]:
        """Its own term, then its used facts and its pairs of lines, as bitsets."""
        term, facts, pairs = IGNORES_LINE, 0, 0
        for number in (number for number in rule if number < len(tests)):
            variable, sign, value, _ = tests[number]
            facts |= used.get(variable, 0)
            if variable in _LINE_VARIABLES and sign == "in" and isinstance(value, tuple):
                term, pairs = 0.0, pairs | (len(value) > 1) << number
        return term, facts, pairs

    def log_prior(rules: Sequence[Rule]) -> float:
        total, all_facts, all_pairs = 0.0, 0, 0
        for term, facts, pairs in map(summary, rules):
            total += term + PAIR_REUSED if pairs & all_pairs else term
            all_facts |= facts
            all_pairs |= pairs
        return total + FACT_USED * all_facts.bit_count()

    return log_prior
