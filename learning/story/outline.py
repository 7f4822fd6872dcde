"""The coarse state on which a character plans.

Goals that are alike (mandatory or not, with the same bonus) are only counted, so the number of
states grows with a power of the number of goals rather than doubling with each.
"""

from collections.abc import Iterator
from itertools import product
from math import prod

from dialogues.domain.acts import CHARACTER_ACTS, PLAYER_ACTS, WAIT, inform, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State

_LAST_ACTS = (*(act for act in CHARACTER_ACTS if act not in (WAIT, "quit")), "inform")


class Outlines:
    def __init__(self, domain: Domain) -> None:
        bonus = dict(domain.bonus)
        alike: dict[tuple[bool, float], list[str]] = {}
        for goal in domain.goals:
            key = (goal in domain.mandatory, bonus.get(inform(goal), 0.0))
            alike.setdefault(key, []).append(goal)
        self._groups = [alike[key] for key in sorted(alike)]
        self._group_of = {goal: i for i, group in enumerate(self._groups) for goal in group}
        self._counts: dict[frozenset[str], str] = {}

    @property
    def stages(self) -> int:
        """How many ways the scene can be part told."""
        return prod(len(group) + 1 for group in self._groups)

    def of(self, state: State) -> str:
        if state.told not in self._counts:
            counts = (len(state.told.intersection(group)) for group in self._groups)
            self._counts[state.told] = ",".join(map(str, counts))
        asked, last = state.pending[0] if state.pending else "", kind_of(state.last)
        if state.unsure:
            asked, last = "unsure", ""
        elif asked in PLAYER_ACTS:
            last = ""
        elif asked and asked not in self._group_of:
            asked, last = "other", ""
        elif asked:
            asked = "told" if asked in state.told else str(self._group_of[asked])
        return f"{self._counts[state.told]}|{asked}|{last}"

    def examples(self) -> Iterator[State]:
        """One state for each outline."""
        for counts in product(*(range(len(group) + 1) for group in self._groups)):
            split = list(zip(self._groups, counts, strict=True))
            told = [goal for group, count in split for goal in group[:count]]
            askable = [goal for group, count in split for goal in group[count : count + 1]]
            start = State(frozenset(told))
            yield start._replace(pending=("other",), unsure=True)
            yield from (start._replace(pending=(act,)) for act in PLAYER_ACTS)
            for goal in (*askable, *told[:1]):
                yield from (start._replace(pending=(goal,), last=act) for act in ("", *_LAST_ACTS))
            yield from (start._replace(last=act) for act in _LAST_ACTS)
