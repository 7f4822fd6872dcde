"""What authors' lists of rules look like as a whole, as a term of the log prior."""

from collections.abc import Callable, Sequence
from functools import cache

from dialogues.domain.domain import Domain
from learning.irl.rule_chain import Rule
from learning.offline.readings import Test

SWEEPING = -2.0
"""For each rule that would decide her reply whatever the player has said."""
PAIRED_AGAIN = 1.5
"""For each further rule that treats the same two lines alike."""
FACT_USED = 1.0
"""For each fact in `uses` that some rule tests."""
_NAMING_LINES = ("request", "kind", "choice")


def reply_shape(domain: Domain, tests: Sequence[Test]) -> Callable[[Sequence[Rule]], float]:
    """Rules hold numbers of these tests. Higher numbers are sums, and count for nothing here."""
    used = {f"fact:{name}": 1 << at for at, name in enumerate(domain.uses or ())}

    @cache
    def traits(rule: Rule) -> tuple[float, int, int]:
        """Its own term, then its used facts and its pairs of lines, as bitsets."""
        level, facts, pairs = SWEEPING, 0, 0
        for number in (number for number in rule if number < len(tests)):
            variable, sign, value, _ = tests[number]
            facts |= used.get(variable, 0)
            if variable in _NAMING_LINES and sign == "in" and isinstance(value, tuple):
                level, pairs = 0.0, pairs | (len(value) > 1) << number
        return level, facts, pairs

    def shape(rules: Sequence[Rule]) -> float:
        total, all_facts, all_pairs = 0.0, 0, 0
        for level, facts, pairs in map(traits, rules):
            total += level + PAIRED_AGAIN if pairs & all_pairs else level
            all_facts |= facts
            all_pairs |= pairs
        return total + FACT_USED * all_facts.bit_count()

    return shape
