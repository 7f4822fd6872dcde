"""The tests from which rules are built, and the prior on them, singly and in a list of rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.domain.facts import Fact
from learning.irl.rule_space import Conditions
from learning.offline.fact_use import moved_facts, visible_facts
from learning.offline.variables import Phase, Test, Variables

MASSES = {
    # The prior mass that each family of tests shares: (in a reply, later in the turn).
    "request": (0.30, 0.10),
    "either request": (0.03, 0.01),
    "alike requests": (0.18, 0.01),
    "other request": (0.015, 0.005),
    "kind": (0.04, 0.04),
    "last": (0.0, 0.30),
    "either last": (0.0, 0.02),
    "before": (0.015, 0.005),
    "used fact": (0.38, 0.30),
    "moved fact": (0.008, 0.006),
    "other fact": (0.004, 0.003),
    "pursuing": (0.10, 0.10),
    "allows": (0.03, 0.03),
    "told": (0.06, 0.04),
    "times": (0.04, 0.01),
    "progress": (0.04, 0.10),
    "question": (0.03, 0.04),
    "said before": (0.03, 0.08),
    "count": (0.015, 0.015),
}
MASSES_WITHOUT_USES = {"moved fact": 0.28, "other fact": 0.10}
"""With no `uses`, the facts that the scene itself changes are the likeliest to matter."""
SHARE_OUTSIDE_USES = 0.25
"""Where `uses` names the facts that replies depend on, other causes keep this share of their
mass."""
_OTHER_CAUSES = (*MASSES_WITHOUT_USES, "before", "said before", "count")
MAX_SUMMED = 8
_MAX_THRESHOLDS = 12
_MAX_PAIRED = 30
_FLAGS = {
    "times": ("answered", "optional"),
    "progress": ("won", "met", "offerable", "declined", "waiting", "several", "opening"),
    "allows": ("answerable",),
    "pursuing": ("pursuing",),
}
_NAMES = {"kind": ("kind", "choice"), "before": ("before",), "question": ("question", "open")}

IGNORES_LINE = -2.0
"""Added for each rule that decides the reply whatever the player has said."""
PAIR_REUSED = 1.5
"""Added for each rule on a pair of lines, such as "thanks or yes", that an earlier rule pairs."""
FACT_USED = 1.0
"""Added for each fact in `uses` that some rule tests."""
_LINE_VARIABLES = ("request", "kind", "choice")


def candidate_tests(
    domain: Domain, phase: Phase, rows: Sequence[Variables], actions: Sequence[str] = ()
) -> dict[Test, float]:
    """Each test that holds for some of these rows and not for others, with its prior mass.

    `actions` has the character's action for each row. If "thanks" and "yes" got the same replies,
    the test "thanks or yes" gets more mass than other pairs.
    """
    replies: dict[str, set[str]] = defaultdict(set)
    for variables, action in zip(rows, actions, strict=False):
        # Goals and topics are left out, because a test on their kind already covers them all.
        if variables["kind"] not in ("goal", "topic"):
            replies[variables["request"]].add(action)
    seen: dict[str, set] = defaultdict(set)
    for name in set().union(*rows):
        seen[name] = {variables.get(name, 0) for variables in rows}
    families: dict[str, dict[Test, float]] = defaultdict(dict)
    for family, test, weight in _tests(domain, phase, seen):
        if len({test.holds({test.variable: value}) for value in seen[test.variable]}) > 1:
            paired = test.value if family == "either request" else ()
            if isinstance(paired, tuple) and paired and (alike := _likeness(paired, replies)):
                families["alike requests"][test] = alike
            else:
                families[family][test] = weight
    masses = {family: both[phase == "later"] for family, both in MASSES.items()}
    masses |= MASSES_WITHOUT_USES if domain.uses is None else {}
    if domain.uses and phase == "reply":
        masses |= {family: masses[family] * SHARE_OUTSIDE_USES for family in _OTHER_CAUSES}
    totals = {family: sum(tests.values()) for family, tests in families.items()}
    return {
        test: masses[family] * weight / totals[family]
        for family, tests in families.items()
        for test, weight in tests.items()
    }


def where_tests_hold(tests: Sequence[Test], rows: Sequence[Variables]) -> np.ndarray:
    """(tests, rows) Each test is run only once for each value of its variable."""
    columns = {}
    for variable in {test.variable for test in tests}:
        numbers: dict[object, int] = {}
        index = [numbers.setdefault(row.get(variable, 0), len(numbers)) for row in rows]
        columns[variable] = list(numbers), np.array(index)
    found = []
    for test in tests:
        values, places = columns[test.variable]
        found.append(np.array([test.holds({test.variable: value}) for value in values])[places])
    return np.array(found, bool)


def _likeness(pair: tuple[str, ...], replies: dict[str, set[str]]) -> float:
    """How many replies two lines share, out of up to three."""
    ours, theirs = (replies[line] for line in pair)
    return len(ours & theirs) * 3 / max(len(ours | theirs), 3)


def relevant_facts(domain: Domain) -> list[Fact]:
    """Those that are likely to matter: the ones in `uses`, or else the ones that acts change."""
    wanted = "moved fact" if domain.uses is None else "used fact"
    return [fact for fact, family in _fact_families(domain) if family == wanted]


def summable(domain: Domain, rows: Sequence[Variables]) -> list[str]:
    """The variables that a sum may add up."""
    visible = list(visible_facts(domain).values())
    facts = relevant_facts(domain) if domain.uses or len(visible) > MAX_SUMMED else visible
    names = (f"fact:{fact.name}" for fact in facts if not fact.values)
    return [n for n in names if len({variables.get(n, 0) for variables in rows}) > 1][:MAX_SUMMED]


def _fact_families(domain: Domain) -> Iterator[tuple[Fact, str]]:
    moved = moved_facts(domain)
    for position, fact in visible_facts(domain).items():
        other = "moved fact" if position in moved else "other fact"
        yield fact, "used fact" if fact.name in (domain.uses or ()) else other


def _tests(domain: Domain, phase: Phase, seen: dict[str, set]) -> Iterator[tuple[str, Test, float]]:
    def names(variable: str) -> list[str]:
        return sorted(filter(None, seen[variable]))

    for variable in ("request", "last") if phase == "later" else ("request",):
        for name in names(variable):
            yield variable, Test(variable, "in", (name,)), 1
            yield "other request", Test(variable, "not in", (name,)), 1
        for pair in combinations(
            [n for n in names(variable) if "about(" not in n][:_MAX_PAIRED], 2
        ):
            yield f"either {variable}", Test(variable, "in", pair), 1
    for name in names("last kind") if phase == "later" else ():
        yield "last", Test("last kind", "in", (name,)), 4
    for family, members in _NAMES.items():
        for variable in members:
            for name in ("", *names(variable)):
                yield family, Test(variable, "in", (name,)), 1
                yield family, Test(variable, "not in", (name,)), 0.3 if name else 1
    for family, members in _FLAGS.items():
        for variable in members:
            yield from _thresholds(family, variable, [1], 3 if variable in ("won", "met") else 1)
    yield from _thresholds("times", "times", [2], 2)
    yield from _thresholds("times", "times", [3], 1)
    for fact, family in _fact_families(domain):
        variable = f"fact:{fact.name}"
        for name in filter(seen[variable].__contains__, fact.values):
            yield family, Test(variable, "in", (name,)), 1.5 / len(fact.values)
            yield family, Test(variable, "not in", (name,)), 1 / len(fact.values)
        if not fact.values and (cuts := _cuts(seen[variable])):
            yield from _thresholds(family, variable, cuts, len(cuts) ** -0.5)
    for variable in sorted(seen):
        kind, _, name = variable.partition(":")
        if kind in ("told", "allows") and name:
            yield from _thresholds(kind, variable, [1], 1)
        elif kind in ("asked", "said") and name:
            # A rule is likelier to count a game's own act than a general one.
            spec = (domain.hears if kind == "asked" else domain.acts).get(name)
            own = spec and spec.kind in ("own", "question", "answer")
            for count in (1, 2, 3):
                family = "said before" if own and kind == "said" else "count"
                yield from _thresholds(family, variable, [count], (1 if own else 0.3) / count**2)


def _thresholds(
    family: str, variable: str, cuts: Sequence[int], weight: float
) -> Iterator[tuple[str, Test, float]]:
    for cut in cuts:
        yield family, Test(variable, ">=", cut), weight
        yield family, Test(variable, "<", cut), weight


def _cuts(values: set) -> list[int]:
    """Thresholds to test: every whole number in a short range, or midpoints in a long one."""
    seen = sorted(int(value) for value in values if not isinstance(value, str))
    if len(seen) < 2 or seen[-1] - seen[0] <= _MAX_THRESHOLDS:
        return list(range(seen[0] + 1, seen[-1] + 1)) if seen else []
    gaps = np.unique(np.linspace(1, len(seen) - 1, 4 * _MAX_THRESHOLDS).astype(int))
    return [(seen[at - 1] + seen[at]) // 2 + 1 for at in gaps]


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
