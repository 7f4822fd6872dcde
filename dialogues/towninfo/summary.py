"""The summary space of section 4.1: a small state, 11 actions, and their way back to full acts."""

from typing import NamedTuple

from dialogues.towninfo.acts import NAME, Act, Item
from dialogues.towninfo.search import nearest, real_constraints, search
from dialogues.towninfo.tracker import TownState
from dialogues.towninfo.venues import TYPE, Town, Venue

ACTIONS = (
    "greet", "bold_request", "tentative_request", "confirm", "confirm_request",
    "offer", "inform", "split", "find_alternative", "query_more", "bye",
)  # fmt: skip
PARTITION_STATUSES = ("initial", "huge_group", "small_group", "unique", "unknown")
HISTORY_STATUSES = ("initial", "supported", "offered", "accepted", "rejected", "not_found")
SMALL_GROUP = 3


class Summary(NamedTuple):
    """The paper's five parts come first. Nothing in it names a slot, so a policy suits any town."""

    top: float
    second: float
    user: str
    partition: str
    history: str
    weakest: float
    """The probability of the least certain constraint."""
    confidence: float
    """The probability of the user's last act."""
    insists: bool
    constraints: int
    matches: int
    asked: bool
    system: str
    repeats: int
    proposed: int
    """How many venues have been proposed."""
    told: int
    legal: tuple[bool, ...]

    @property
    def expects_goodbye(self) -> bool:
        return self.history == "accepted" and self.system in ("inform", "reqmore")


def summarise(town: Town, state: TownState) -> Summary:
    beliefs, wanted, proposal = state.beliefs, state.wanted, state.proposal
    ranked = iter(beliefs.mass.items())
    (partition, top), (_, second) = next(ranked), next(ranked, (0, 0.0))
    matches, size, question = search(town, wanted, _excluded(state))
    if not wanted:
        status = "initial"
    elif size > 1:
        status = "huge_group" if size > SMALL_GROUP else "small_group"
    else:
        status = "unique" if size else "unknown"
    if proposal.status and (
        proposal.wanted == wanted
        or (proposal.status != "offered" and matches & town.having(NAME, proposal.venue))
    ):
        history = proposal.status
    else:
        history = (
            "supported" if partition and not partition & ~state.grounding.grounded else "initial"
        )
    weakest, doubtful = _weakest(state)
    checkable, on_offer, askable = bool(doubtful), bool(proposal.venue), bool(question)
    legal = (
        True, askable, checkable, checkable, checkable and askable,
        True, on_offer and bool(state.asked), bool(_rivals(state)), on_offer, True, True,
    )  # fmt: skip
    return Summary(
        top, second, state.user.kind, status, history, weakest, state.confidence, state.insists,
        len(wanted), size, bool(state.asked), state.system.kind, state.repeats,
        proposal.seen.bit_count(), len(state.told), legal,
    )  # fmt: skip


def full_act(town: Town, state: TownState, action: str) -> Act:
    """What a legal summary action says, filled in from the likeliest partition."""
    match action:
        case "greet":
            if state.user.kind == "repeat":
                return state.system
            return Act("hello" if state.user.kind == "hello" else "repeat")
        case "bold_request":
            return Act("request", _question(town, state))
        case "tentative_request":
            return Act("request", tuple((slot, "") for slot, _ in _weakest(state)[1]))
        case "confirm":
            return Act("confirm", _weakest(state)[1])
        case "confirm_request":
            return Act("confreq", _weakest(state)[1] + _question(town, state))
        case "split":
            return Act("select", _rivals(state))
        case "offer" | "find_alternative":
            another = action == "find_alternative" or state.proposal.status == "rejected"
            return _proposal(town, state, another)
        case "inform":
            venue = town.named(state.proposal.venue) or {}
            return Act("inform", tuple({s: venue.get(s, "") for s in (NAME, *state.asked)}.items()))
    return Act({"query_more": "reqmore", "bye": "bye"}[action])


def candidates(town: Town, state: TownState) -> int:
    """The set of venues that meet the likeliest goal."""
    return search(town, state.wanted, _excluded(state)).matches


def _excluded(state: TownState) -> tuple[Item, ...]:
    if not state.grounding.denied:
        return ()
    settled = dict(state.wanted)
    denied = state.beliefs.items(state.grounding.denied)
    return () if NAME in settled else tuple([item for item in denied if item[0] not in settled])


def _question(town: Town, state: TownState) -> tuple[Item, ...]:
    return ((search(town, state.wanted, _excluded(state)).question, ""),)


def _weakest(state: TownState) -> tuple[float, tuple[Item, ...]]:
    """The least certain constraint, if there is one, and its probability."""
    lowest, found = 2.0, state.wanted[:0]
    for item in state.wanted:
        if item[0] != NAME and (chance := state.beliefs.chance(item)) < lowest:
            lowest, found = chance, (item,)
    return min(lowest, 1.0), found


def _rivals(state: TownState) -> tuple[Item, ...]:
    """Two values of one slot, from the two likeliest partitions."""
    beliefs = state.beliefs
    ranked = iter(beliefs.mass)
    top = next(ranked)
    second = next(ranked, top)
    if top & ~second and second & ~top:
        for mask in beliefs.slots.values():
            if mask & top & ~second and mask & second:
                return beliefs.items(mask & top) + beliefs.items(mask & second)
    return ()


def _proposal(town: Town, state: TownState, another: bool) -> Act:
    wanted, excluded, last = state.wanted, _excluded(state), state.proposal
    matches = search(town, wanted, excluded).matches
    found = matches or nearest(town, wanted, excluded)
    unseen, on_offer = found & ~last.seen, town.having(NAME, last.venue)
    if another and matches & on_offer and not unseen:
        return Act("nomore", real_constraints(wanted))
    current = 0 if another else found & on_offer
    venue = next(town.members(current or unseen or (matches if another else found)), None)
    described = _described(town, venue, wanted, () if current else state.asked) if venue else ()
    return (
        Act("offer", described) if matches else Act("nomatch", real_constraints(wanted) + described)
    )


def _described(
    town: Town, venue: Venue, wanted: tuple[Item, ...], asked: tuple[str, ...]
) -> tuple[Item, ...]:
    """A venue's name and type, and its values for what the user cares about, or else a few."""
    slots = [slot for slot, _ in real_constraints(wanted) if slot != NAME] or town.searchable[:3]
    return tuple([(s, venue[s]) for s in dict.fromkeys((NAME, TYPE, *slots, *asked)) if s in venue])
