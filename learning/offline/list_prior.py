"""The part of the log prior that judges a list of reply rules as a whole."""

from collections.abc import Callable, Sequence
from functools import cache

from dialogues.domain.domain import Domain
from learning.irl.rule_space import Conditions
from learning.offline.variables import Test

IGNORES_LINE = -2.0
"""Added for each rule that decides the reply whatever the player has said."""
PAIR_REUSED = 1.5
"""Added for each rule on a pair of lines, such as "thanks or yes", that an earlier rule pairs."""
FACT_USED = 1.0
"""Added for each fact in `uses` that some rule tests."""
_LINE_VARIABLES = ("request", "kind", "choice")


def reply_list_prior(
    domain: Domain, tests: Sequence[Test]
) -> Callable[[Sequence[Conditions]], float]:
    """A rule is a tuple of indices into `tests`. Higher numbers are sums, which are ignored."""
    used = {f"fact:{name}": 1 << at for at, name in enumerate(domain.uses or ())}

    @cache
    def summary(rule: Conditions) -> tuple[float, int, int]:
        """The rule's own term, then bitsets of the facts in `uses` and the pairs that it tests."""
        term, facts, pairs = IGNORES_LINE, 0, 0
        for number in (number for number in rule if number < len(tests)):
            variable, sign, value, _ = tests[number]
            facts |= used.get(variable, 0)
            if variable in _LINE_VARIABLES and sign == "in" and isinstance(value, tuple):
                term = 0.0
                if len(value) > 1:
                    pairs |= 1 << number
        return term, facts, pairs

    def log_prior(rules: Sequence[Conditions]) -> float:
        total, all_facts, all_pairs = 0.0, 0, 0
        for term, facts, pairs in map(summary, rules):
            total += term + PAIR_REUSED if pairs & all_pairs else term
            all_facts |= facts
            all_pairs |= pairs
        return total + FACT_USED * all_facts.bit_count()

    return log_prior
