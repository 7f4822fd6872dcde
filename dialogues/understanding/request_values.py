"""Giving each request of a line its values, across clauses, pronouns and corrections."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.understanding.slots import OFFER, ORDER, PRICE, STOCK, Given, Slots, kinds_in
from dialogues.understanding.spans import NUMBER, PRONOUNS, THING, WORD, LineSpan
from dialogues.understanding.value_clauses import ValueClause


class ValueRequest(NamedTuple):
    act: str
    given: Given
    unsure: bool = False


class RequestValues:
    """Serves one line."""

    def __init__(self, domain: Domain, state: State, slots: Mapping[str, Slots]) -> None:
        self._slots = slots
        facts, positions = domain.facts.all, domain.facts.positions
        self._last: Given = {
            name: facts[positions[name]].shown(state.facts[positions[name]])
            for name in state.filled
            if name in positions
        }
        """The values last named, for which a pronoun stands."""

    def joined(
        self, clauses: Sequence[ValueClause], chosen: Sequence[ValueRequest | None]
    ) -> list[ValueRequest]:
        """Each clause's requests with their values. A clause may complete or replace another."""
        found: list[ValueRequest] = []
        unnamed: list[LineSpan] | None = None  # The last request's clause, if it named no thing.
        remark: list[LineSpan] = []
        for (spans, refused, corrects), request in zip(clauses, chosen, strict=True):
            if refused:
                found = _without_refused(found, spans)
                self._last = {n: v for span in spans for n, v in span.things.items()} | self._last
            elif not request:
                remark = spans if "currency" in kinds_in(spans) else remark
                self._last |= {name: value for span in spans for name, value in span.things.items()}
            elif not (slots := self._slots.get(request.act)):
                found.append(request)
            elif found and self._closes_offer(found[-1], slots, spans, unnamed is not None):
                offer = self._slots[found[-1].act].given(spans)[0]
                found[-1].given.update(offer)
            else:
                for given in slots.given(spans):
                    named = any(name in given for name in slots.lists)
                    if found and self._replaces(found[-1], request, spans, corrects, unnamed):
                        earlier = found.pop()
                        kept = {n: v for n, v in earlier.given.items() if n in slots.facts}
                        if named and unnamed is None:
                            kept.pop(slots.quantity, None)
                        given = kept | given
                    if slots.purpose == OFFER and THING not in kinds_in(remark):
                        given = slots.given(remark)[0] | given  # "I have 25 gold. Is that enough?"
                    given = self.referred(request.act, given, spans)
                    self._last |= {slots.quantity: None} | given
                    found.append(request._replace(given=given))
                    unnamed, corrects = None if named or not slots.lists else spans, False
        return found

    def _closes_offer(
        self, earlier: ValueRequest, slots: Slots, spans: Sequence[LineSpan], unnamed: bool
    ) -> bool:
        """ "Make it 40 and I'll take the sword" is an offer, and no order at the full price."""
        before = self._slots.get(earlier.act)
        offered = before is not None and before.purpose == OFFER and slots.purpose == ORDER
        return offered and (unnamed or THING not in kinds_in(spans))

    def _replaces(
        self,
        earlier: ValueRequest,
        request: ValueRequest,
        spans: Sequence[LineSpan],
        corrects: bool,
        unnamed: Sequence[LineSpan] | None,
    ) -> bool:
        """Whether a clause goes on with the request before it, and is not one of its own."""
        if not (before := self._slots.get(earlier.act)):
            return False
        same, named = earlier.act == request.act, THING in kinds_in(spans)
        if named:
            # "I'd like, er, a rope", but not "I'll take it and a rope".
            waiting = unnamed is not None and not {*PRONOUNS, "adds"} & set(kinds_in(unnamed))
            counted = before.quantity in earlier.given and any(span.counts for span in spans)
            return same and (corrects or (waiting and not counted))
        # "I want the sword, but I'll pay 40" is one offer.
        purposes = before.purpose, self._slots[request.act].purpose
        return purposes == (ORDER, OFFER) or (same and "adds" not in kinds_in(spans))

    def referred(self, act: str, given: Given, spans: Sequence[LineSpan]) -> Given:
        """With the thing last named, where a pronoun stands for it or no other is meant."""
        slots, kinds = self._slots[act], kinds_in(spans)
        if any(name in given for name in slots.lists):
            return given
        pronoun = not {*PRONOUNS, "accepts"}.isdisjoint(kinds)
        # "Three lasers" means a thing that is not in the list.
        unknown = kinds[-1:] != [NUMBER] and any(
            kind == WORD and before in (NUMBER, "padding", ORDER, STOCK, "for")
            for before, kind in pairwise(kinds)
        )
        implied = not (unknown or "something" in kinds) and (
            NUMBER in kinds or slots.purpose in (PRICE, STOCK, OFFER)
        )
        if not (pronoun or implied):
            return given
        names = [*slots.lists, *([slots.quantity] if "them" in kinds else [])]
        return {n: self._last[n] for n in names if self._last.get(n) is not None} | given


def _without_refused(found: list[ValueRequest], spans: Sequence[LineSpan]) -> list[ValueRequest]:
    """ "A sword and a rope. No, not the sword" leaves the rope."""
    things = {pair for span in spans for pair in span.things.items()}
    return [one for one in found if things.isdisjoint(one.given.items())]
