"""Remarks before the guide's act, which show that the visitor's line was heard."""

from collections.abc import Iterator

from dialogues.towninfo.acts import NAME, NEAR, Act, split_at_name
from dialogues.towninfo.desk import QUESTIONS
from dialogues.towninfo.phrasebook import Aside
from dialogues.towninfo.search import AREA
from dialogues.towninfo.summary import candidates
from dialogues.towninfo.tracker import TownState
from dialogues.towninfo.venues import TYPE
from dialogues.towninfo.wording import TownPhrases

_DETAILS_NAMED = 3


def asides(
    state: TownState, act: Act, phrases: TownPhrases
) -> Iterator[tuple[Aside, dict[str, str]]]:
    """Each remark, with the values that it needs. `state` is the one in which `act` was chosen."""
    town, user, stated = phrases.town, state.user, dict(state.user.stated)
    if user.kind in ("null", "help"):
        yield from _guidance(state, act, phrases)
    if place := stated.get(NEAR):
        area = phrases.venue([(AREA, stated[AREA])]) if AREA in stated else ""
        yield "near_known" if area else "near_unknown", {"place": place, "wish": area}
    if user.kind == "confirm" and act.kind == "inform":
        facts = dict(act.stated)
        if all(slot in facts for slot in stated):
            yield "yes" if all(facts[s] == v for s, v in stated.items()) else "no", {}
    if user.kind == "deny" and act.kind in ("request", "confreq"):
        yield "ruled_out", {}
    if act.kind in QUESTIONS:
        for slot in user.asked:
            if slot in town.searchable and not town.is_amenity(slot):
                yield "choices", _choices(state, slot, phrases)
        details = [slot for slot in user.asked if slot not in (*town.searchable, NAME)]
        if unrecorded := [phrases.label(s) for s in details if s not in town.requestable]:
            yield "unrecorded", {"slots": phrases.listed(unrecorded, "or")}
        if recorded := [phrases.label(s) for s in details if s in town.requestable]:
            yield "later", {"slots": phrases.listed(recorded)}
    if act.kind == "nomatch" and not split_at_name(act)[1]:
        for slot, value in act.items:
            if slot in town.searchable and not town.having(slot, value):
                yield "choices_instead", _choices(state, slot, phrases, among_all=True)


def _guidance(
    state: TownState, act: Act, phrases: TownPhrases
) -> Iterator[tuple[Aside, dict[str, str]]]:
    town = phrases.town
    if state.user.kind == "null":
        yield "unclear", {}
    elif state.wanted and NAME not in dict(state.wanted) and state.proposal.status != "accepted":
        yield "count", {"count": str(candidates(town, state).bit_count())}
    if act.kind in ("request", "confreq"):
        slot = act.asked[0]
        if state.user.kind == "help" and not town.is_amenity(slot):
            yield "choices", _choices(state, slot, phrases)
    elif act.kind == "repeat" and (venue := town.named(state.proposal.venue)):
        untold = [s for s in venue if s != NAME and s not in (*town.searchable, *state.told)]
        details = [phrases.label(s) for s in untold or town.requestable][:_DETAILS_NAMED]
        yield "about_venue", {"name": venue[NAME], "slots": phrases.listed(details, "or")}
    elif act.kind == "repeat":
        kinds = [phrases.venue([(TYPE, kind)]) for kind in town.commonest(TYPE)[:5]]
        kinds = kinds or [phrases.venue([])]
        example = phrases.venue(phrases.examples()[0])
        yield "about_desk", {"kinds": phrases.listed(kinds, "or"), "example": example}


def _choices(
    state: TownState, slot: str, phrases: TownPhrases, among_all: bool = False
) -> dict[str, str]:
    others = tuple([item for item in state.wanted if item[0] != slot])
    among = 0 if among_all else candidates(phrases.town, state._replace(wanted=others))
    choices = phrases.choices(slot, among)
    return {"slot": phrases.label(slot), "choices": choices}
