"""What a simulated visitor to a town wants: the goal G = (C, R) of section 3.2.1."""

from dataclasses import dataclass
from random import Random

from dialogues.towninfo.acts import DONT_CARE, NAME, Item
from dialogues.towninfo.search import TYPE
from dialogues.towninfo.venues import Town

_BY_NAME = 0.04
_UNCHECKED = 0.2
"""The share of goals with one value drawn blindly, which no venue may meet."""


@dataclass(slots=True)
class UserGoal:
    constraints: dict[str, str]
    requests: dict[str, str | None]
    """What the user has been told of the venue that they accept. `name` comes first."""


def draw_goal(town: Town, rng: Random) -> UserGoal:
    """A type, one to three more constraints, and one to three requests besides the name."""
    venue = rng.choice(town.venues)
    slots = [slot for slot in town.searchable if slot in venue and slot != TYPE]
    chosen = rng.sample(slots, min(len(slots), rng.randint(1, 3)))
    typed = [TYPE] if TYPE in venue and len(town.values.get(TYPE, ())) > 1 else []
    constraints = {slot: venue[slot] for slot in typed + chosen}
    if chosen and rng.random() < _UNCHECKED:
        constraints[chosen[0]] = rng.choice(town.values[chosen[0]])
    if not constraints or rng.random() < _BY_NAME:
        constraints = {NAME: venue[NAME]}
    facts = [slot for slot in town.requestable if slot in venue and slot not in town.values]
    asked = rng.sample(facts, min(len(facts), rng.randint(1, 3)))
    return UserGoal(constraints, dict.fromkeys([NAME, *asked]))


def amendment(town: Town, constraints: dict[str, str], rng: Random) -> Item | None:
    """A new value for one constraint: one that some venue meets, or else "don't care"."""
    slots = [slot for slot in constraints if slot not in (TYPE, NAME)]
    if not slots:
        return None
    slot = rng.choice(slots)
    others = town.matching(item for item in constraints.items() if item[0] != slot)
    values = [
        v for v in town.values[slot] if v != constraints[slot] and others & town.having(slot, v)
    ]
    return slot, rng.choice([*values, DONT_CARE])
