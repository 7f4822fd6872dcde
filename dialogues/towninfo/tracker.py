"""The Hidden Information State tracker: beliefs about the goal, and the dialogue's history."""

from functools import lru_cache
from typing import NamedTuple

from dialogues.towninfo.acts import NAME, Act, Item, NBest, ScoredAct, split_at_name
from dialogues.towninfo.beliefs import Beliefs, SlotEvidence, displaced, observed, predicted, pruned
from dialogues.towninfo.search import incompatible
from dialogues.towninfo.user_model import change_rate, evidence_of, wishes
from dialogues.towninfo.venues import Town

_MIN_DOUBT = 0.002
_DOUBT_WEIGHT = 0.3
"""How well "none of the readings" explains a turn, for the confidence that they leave over."""
_DISMISSALS = ("reqalts", "negate", "deny", "bye")
_SILENCE = (ScoredAct(Act("null"), 1.0),)


class Grounding(NamedTuple):
    """Which items are stated, grounded and denied, as sets of the beliefs' bits."""

    stated: int = 0
    grounded: int = 0
    """Stated twice, affirmed, or let pass when the system said it."""
    denied: int = 0


class Proposal(NamedTuple):
    """The system's last answer to a search."""

    venue: str = ""
    wanted: tuple[Item, ...] = ()
    """The constraints that it answered."""
    status: str = ""
    """One of offered, accepted, rejected and not_found."""
    seen: int = 0
    """The set of every venue proposed so far."""


class Notes(NamedTuple):
    """What `desk` keeps of a talk with a person."""

    offered: tuple[str, ...] = ()
    """The venues proposed, in order."""
    before_unclear: Act = Act("hello")
    """The system's act before it last asked for other words."""
    face: float = 0.0
    """ψ of the cue at the system's last guess."""
    trust: tuple[float, ...] = ()
    """The belief over kinds of user, once a line has been heard."""


class TownState(NamedTuple):
    beliefs: Beliefs = Beliefs()
    wanted: tuple[Item, ...] = ()
    """The likeliest partition's items, or the name of the venue that the user asked for."""
    grounding: Grounding = Grounding()
    proposal: Proposal = Proposal()
    asked: tuple[str, ...] = ()
    """The slots that the user is waiting to be told."""
    user: Act = Act("hello")
    """The user's last act, in the likeliest hypothesis."""
    confidence: float = 1.0
    insists: bool = False
    """The user's act before that one was the same."""
    system: Act = Act("hello")
    """The full act that the system has just made."""
    repeats: int = 0
    """How many times in a row it had made that act before."""
    told: tuple[str, ...] = ()
    """The slots that the system has told, with `name` for a venue."""
    notes: Notes = Notes()

    def top_beliefs(self) -> list[tuple[tuple[Item, ...], float]]:
        """Each partition's items and probability, likeliest first."""
        return [(self.beliefs.items(partition), p) for partition, p in self.beliefs.mass.items()]


def hear(town: Town, state: TownState, readings: NBest) -> TownState:
    """The state after a user's turn."""
    readings, system = readings or _SILENCE, state.system
    evidence, left = [], 1.0
    for act, p in readings:
        weight, stated, refused, unopposed, touched = _evidence(town, system, act)
        evidence.append(SlotEvidence(weight * p, stated, refused, unopposed, touched))
        left -= p
    beliefs = predicted(state.beliefs, evidence, _sizes(town), change_rate(system))
    beliefs, index, confidence = observed(beliefs, evidence, max(_DOUBT_WEIGHT * left, _MIN_DOUBT))
    user, heard = readings[index].act, evidence[index]
    if user.kind == "restart":
        fresh = TownState(system=system, told=state.told)
        return (
            hear(town, fresh, (ScoredAct(Act("inform", user.items), 1.0),)) if user.items else fresh
        )
    if system.kind == "reqmore" and user == ("negate", ()) and state.proposal.status != "rejected":
        user = Act("bye")
    beliefs = pruned(_without_incompatible(town, beliefs, heard.wanted))
    named = _named(town, state, user, heard)
    wanted = named or tuple(sorted(beliefs.items(next(iter(beliefs.mass)))))
    questions = _questions(user)
    proposal = _reaction(state.proposal, system, user, questions)
    if named and (questions or state.asked) and (venue := town.having(*named[0])):
        proposal = Proposal(named[0][1], named, "accepted", proposal.seen | venue)
    moved_on = user.kind in _DISMISSALS or wanted != state.wanted
    asked = questions or (() if moved_on and state.proposal.venue else state.asked)
    grounding = _grounded(state.grounding, beliefs, heard, user.kind == "affirm")
    return TownState(
        beliefs, wanted, grounding, proposal, asked, user, confidence, user == state.user,
        system, state.repeats, state.told, state.notes,
    )  # fmt: skip


def speak(town: Town, state: TownState, act: Act) -> TownState:
    """The state after a system's act."""
    wanted, proposal, asked, told = state.wanted, state.proposal, state.asked, state.told
    news: tuple[str, ...] = ()
    if act.kind in ("offer", "nomatch"):
        described = act.items if act.kind == "offer" else split_at_name(act)[1]
        venue, seen = described[0][1] if described else "", proposal.seen
        if venue:
            seen |= town.having(NAME, venue)
            answered = dict(described)
            news = (NAME, *[slot for slot in asked if slot in answered])
            asked = tuple([slot for slot in asked if slot not in answered])
        proposal = Proposal(venue, wanted, "offered" if act.kind == "offer" else "not_found", seen)
    elif act.kind == "nomore":
        proposal = Proposal(proposal.venue, wanted, "not_found", proposal.seen)
    elif act.kind == "inform":
        news, asked = tuple([slot for slot, value in act.items if value]), ()
    if news:
        told = tuple(dict.fromkeys(told + news))
    repeats = state.repeats + 1 if act == state.system else 0
    return state._replace(proposal=proposal, asked=asked, system=act, repeats=repeats, told=told)


def doubt(town: Town, state: TownState, items: tuple[Item, ...], odds: float) -> TownState:
    """The state after evidence that one of these items is wrong, with this likelihood ratio."""
    beliefs = state.beliefs
    if odds > 1:
        # Pruning dropped the alternatives, so they are brought back as for a change of goal.
        change = change_rate(state.system) / len(items)
        beliefs = predicted(beliefs, [SlotEvidence(1.0, touched=items)], _sizes(town), change)
    mask = beliefs.mask(items)
    mass = {part: p * (1 if part & mask == mask else odds) for part, p in beliefs.mass.items()}
    total = sum(mass.values())
    mass = {partition: p / total for partition, p in mass.items()}
    return state._replace(beliefs=pruned(beliefs._replace(mass=mass)))


@lru_cache(8)
def _sizes(town: Town) -> dict[str, int]:
    """Each slot can also be "don't care", or a value that no venue has."""
    return {slot: len(values) + 2 for slot, values in town.values.items()}


@lru_cache(50_000)
def _evidence(town: Town, system: Act, user: Act) -> SlotEvidence:
    return evidence_of(system, user, _sizes(town))


def _without_incompatible(town: Town, beliefs: Beliefs, stated: tuple[Item, ...]) -> Beliefs:
    """A wish for another kind of venue ends the earlier wishes that cannot apply to it."""
    for item in stated:
        older = [old for old in beliefs.bits if old not in stated and incompatible(town, item, old)]
        if older:
            beliefs = displaced(beliefs, beliefs.bits[item], beliefs.mask(older))
    return beliefs


def _named(town: Town, state: TownState, user: Act, heard: SlotEvidence) -> tuple[Item, ...]:
    """The venue that the user asks for by name, until they go back to searching."""
    for slot, name in user.items:
        if slot == NAME and name and (user.kind == "confirm" or (slot, name) in wishes(user)):
            venue = town.named(name)
            return ((NAME, venue[NAME] if venue else name),)
    by_name = state.wanted and state.wanted[0][0] == NAME
    return state.wanted if by_name and not heard.touched and user.kind != "reqalts" else ()


def _questions(user: Act) -> tuple[str, ...]:
    if user.kind == "confirm":
        return tuple([slot for slot, _ in user.items if slot != NAME])
    return user.asked


def _reaction(proposal: Proposal, system: Act, user: Act, questions: tuple[str, ...]) -> Proposal:
    venue, wanted, status, seen = proposal
    if not venue:
        return proposal
    just_proposed = system.kind in ("offer", "nomatch")
    refused = user == ("negate", ()) and just_proposed
    if refused or user.kind == "reqalts" or (user.kind == "deny" and (NAME, venue) in user.items):
        status = "rejected"
    elif user.kind == "confirm" or questions == (NAME,):
        status = "offered"
    elif questions or (just_proposed and user.kind in ("affirm", "thanks")):
        status = "accepted"
    return Proposal(venue, wanted, status, seen)


def _grounded(
    before: Grounding, beliefs: Beliefs, heard: SlotEvidence, affirmed: bool
) -> Grounding:
    wanted, refused = beliefs.mask(heard.wanted), beliefs.mask(heard.refused)
    agreed = (wanted if affirmed else wanted & before.stated) | beliefs.mask(heard.unopposed)
    # A "no" to several items does not say which of them is wrong.
    denied = refused if len(heard.refused) == 1 else 0
    return Grounding(
        before.stated | wanted,
        (before.grounded | agreed) & ~refused,
        (before.denied | denied) & ~wanted,
    )
