"""The tracker's model of the user: what an act says about the goal, given the system's last act."""

from collections.abc import Mapping
from math import prod

from dialogues.towninfo.acts import Act, Item, split_at_name
from dialogues.towninfo.beliefs import SlotEvidence

ABOUT_A_VENUE = frozenset({"offer", "inform", "nomatch", "nomore", "reqmore"})
_CHECKS = frozenset({"confirm", "confreq"})

_SURPRISING = 0.3
_EXPECTED_AFTER = {
    "affirm": _CHECKS,
    "negate": _CHECKS | ABOUT_A_VENUE,
    "deny": _CHECKS | ABOUT_A_VENUE,
    "request": ABOUT_A_VENUE,
    "confirm": ABOUT_A_VENUE,
    "reqalts": ABOUT_A_VENUE,
    "thanks": ABOUT_A_VENUE,
    "bye": ABOUT_A_VENUE,
    "hello": frozenset({"hello"}),
    "null": frozenset[str](),
}
"""The system acts that each kind of user act usually follows. Other kinds follow anything."""


def change_rate(system: Act) -> float:
    """The chance that the goal has changed in a slot that the user speaks of next."""
    if system.kind in ("nomatch", "nomore"):
        return 0.6
    return 0.35 if system.kind in ABOUT_A_VENUE else 0.2


def wishes(user: Act) -> tuple[Item, ...]:
    """The values that an act asks for."""
    if user.kind == "confirm":
        return ()
    return user.stated[1:] if user.kind == "deny" else user.stated


def evidence_of(system: Act, user: Act, sizes: Mapping[str, int]) -> SlotEvidence:
    """The evidence in a reading of full confidence. Only the slots in `sizes` are tracked."""

    def tracked(items: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple([item for item in items if item[1] and item[0] in sizes])

    # Of two values for one slot, the later stands.
    stated = dict(tracked(wishes(user)))
    wanted = touched = tuple(stated.items())
    echoed = () if system.kind in ("select", "inform") else tracked(split_at_name(system)[0])
    echoed = tuple([item for item in echoed if item[0] not in stated])
    refused: tuple[Item, ...] = ()
    unopposed: tuple[Item, ...] = ()
    weight = 1.0 if system.kind in _EXPECTED_AFTER.get(user.kind, (system.kind,)) else _SURPRISING
    if user.kind == "deny":
        refused = tracked(user.stated[:1])
    elif user.kind == "negate":
        refused = echoed if system.kind in _CHECKS and not wanted else ()
    elif user.kind == "affirm" and system.kind in _CHECKS:
        wanted += echoed
    elif user.kind in ("inform", "request"):
        unopposed = echoed
    # A confidence is a posterior under flat priors: dividing by the prior makes it a likelihood.
    weight *= prod([sizes[slot] for slot in stated])
    return SlotEvidence(weight, wanted, refused, unopposed, touched + refused)
