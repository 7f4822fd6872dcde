"""From a line's clauses to requests: which act each is, and which thing it is about."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dialogues.domain import acts
from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.understanding.slots import (
    MAX_DESCRIBED,
    OFFER,
    ORDER,
    PRICE,
    STOCK,
    Given,
    Slots,
    delexicalised,
    is_bare,
    kinds_in,
    loose_numbers,
    purpose_of,
)
from dialogues.understanding.spans import NUMBER, PRONOUNS, THING, WORD, Span, is_article
from dialogues.understanding.value_clauses import VALUES, ValueClause

CLEAR, CERTAIN = 0.8, 0.95
MAX_CLASSIFIED = 6
"""The most clauses of one line that go to the classifier."""


class Request(NamedTuple):
    act: str
    given: Given
    unsure: bool = False


class RequestReader:
    """Reads one line."""

    def __init__(
        self,
        domain: Domain,
        state: State,
        slots: Mapping[str, Slots],
        live: Mapping[str, Slots],
        question_mark: bool,
        hear: Callable[[str], Heard],
    ) -> None:
        """`live` are those of the acts' `slots` that a clause can be heard as."""
        self._domain, self._state, self._slots, self._live = domain, state, slots, live
        self._question_mark, self._hear, self._classified = question_mark, hear, 0
        facts, positions = domain.facts.all, domain.facts.positions
        self._last: Given = {
            name: facts[positions[name]].shown(state.facts[positions[name]])
            for name in state.filled
            if name in positions
        }
        """The values last named, for which a pronoun stands."""

    def requests(self, clauses: Sequence[ValueClause], plain: Heard | None = None) -> list[Request]:
        """With `plain`, the whole line as heard without values, it is [] where that stands."""
        kinds = {span.kind for clause in clauses for span in clause.spans}
        if plain and (not self._live or self._stands(plain, kinds)):
            return []
        alone = len(clauses) == 1
        chosen = [None if one.refused else self._act_of(one.spans, alone) for one in clauses]
        found = self._joined(clauses, self._with_bare(clauses, chosen))
        return found if not plain or any(one.act in self._live for one in found) else []

    def as_act(self, clauses: Sequence[ValueClause], act: str) -> list[Request]:
        """The line's values, for an act that is already known."""
        valued = [one for one in clauses if VALUES.intersection(kinds_in(one.spans))]
        chosen = [None if one.refused else Request(act, {}) for one in valued]
        return self._joined(valued, chosen) or [Request(act, self._referred(act, {}, []))]

    def _stands(self, plain: Heard, kinds: set[str]) -> bool:
        """A line that names no thing, and is clearly another act, is that act."""
        spec = self._domain.heard_spec(plain.acts[0])
        if plain.unsure or not spec or spec.fills or spec.name == acts.OTHER or THING in kinds:
            return False
        if spec.kind == "answer":
            return not spec.stays_open
        refers = kinds & VALUES and kinds & {ORDER, PRICE, STOCK, OFFER, "currency", "follows"}
        return not refers or (spec.kind != "general" and plain.guesses[0].p >= CERTAIN)

    def _with_purpose(self, purpose: str) -> list[str]:
        return [act for act, slots in self._live.items() if purpose and slots.purpose == purpose]

    def _act_of(self, spans: Sequence[Span], alone: bool) -> Request | None:
        """None for a clause that asks for nothing, or that has no verb."""
        kinds, purpose = kinds_in(spans), purpose_of(spans)
        fitting = self._with_purpose(purpose)
        if not fitting and self._is_verbless(spans):
            return None
        stated = any(span.kind == NUMBER and not is_article(span) for span in spans)
        about_values = THING in kinds or stated or not {*PRONOUNS}.isdisjoint(kinds)
        if not about_values and WORD in kinds:
            # "I need a rest" has the words of an order, so the classifier must agree.
            fitting = []
        rivals = len(fitting) > 1 or any(not slots.purpose for slots in self._live.values())
        if fitting and not rivals:
            return Request(fitting[0], {})
        heard = self._classify(spans)
        act = heard.acts[0]
        if act in self._live and not (fitting and heard.unsure):
            slots = self._live[act]
            if fitting and slots.purpose and act not in fitting:
                return Request(fitting[0], {})
            if slots.purpose in (ORDER, OFFER) and not fitting:
                # These lead to a sale, so a remark or a question is never taken for one.
                if "mentions" in kinds or (slots.purpose == OFFER and not stated):
                    return None
                if not (about_values or purpose):
                    return None
            return Request(act, {}, heard.unsure) if alone or about_values else None
        if fitting:
            return Request(fitting[0], {})
        spec, p = self._domain.heard_spec(act), dict(heard.guesses).get(act, 0)
        wanted = spec and spec.kind != "general" and p >= CLEAR
        sure = not heard.unsure and (wanted or (act == acts.BYE and p >= CERTAIN))
        return Request(act, {}) if sure else None

    def _classify(self, spans: Sequence[Span]) -> Heard:
        self._classified += 1
        if self._classified > MAX_CLASSIFIED:
            return Heard.exactly(acts.OTHER)
        return self._hear(delexicalised(spans) + "?" * self._question_mark)

    def _is_verbless(self, spans: Sequence[Span]) -> bool:
        """Values with no verb. Where acts differ by their verb, any other word may be one."""
        spare = MAX_DESCRIBED if all(slots.purpose for slots in self._live.values()) else 0
        rest = [span for span in spans if span.kind != "follows"]
        kinds = kinds_in(rest)
        if THING in kinds and "for" in kinds[kinds.index(THING) :]:
            rest = rest[: kinds.index("for", kinds.index(THING))]  # "A rope for the climb."
        # Other words describe a thing only after its quantity: not in "stupid sword".
        counted = next((place for place, span in enumerate(rest) if span.counts), len(rest))
        described = is_bare(rest[:counted]) and is_bare(rest[counted:], spare)
        return described and bool({THING, NUMBER} & set(kinds))

    def _with_bare(
        self, clauses: Sequence[ValueClause], chosen: Sequence[Request | None]
    ) -> list[Request | None]:
        """A clause with no verb shares that of the one before it, or of a later one."""
        found = list(chosen)
        before: Request | None = None
        remarking = False
        for place, (spans, refused, _) in enumerate(clauses):
            kinds = kinds_in(spans)
            if refused:
                continue
            if (own := chosen[place]) or not self._is_verbless(spans):
                before = own if own and own.act in self._live else before
                # "I have a sword and a shield."
                remarking = not own and THING in kinds and "mentions" in kinds
                continue
            # "The sword and the shield, how much?"
            later = (
                one
                for one, clause in zip(chosen[place:], clauses[place:], strict=True)
                if one and one.act in self._live and THING not in kinds_in(clause.spans)
            )
            if not remarking:
                before = found[place] = before or next(later, None) or self._implied(spans)
        return found

    def _implied(self, spans: Sequence[Span]) -> Request | None:
        """The act of a line that holds only values."""
        kinds, last = kinds_in(spans), self._live.get(self._state.heard)
        named = {name for span in spans for name in span.things}
        fits = {
            act: slots
            for act, slots in self._live.items()
            if (named.intersection(slots.lists) if named else slots.numbers)
        }
        if answer := next((a for a in fits if self._domain.hears[a].kind == "answer"), None):
            return Request(answer, {})
        if not named:
            if last and last.purpose == OFFER and loose_numbers(spans):
                return Request(self._state.heard, {})
            if "adds" not in kinds:  # "Two more" is an order.
                fits = {act: slots for act, slots in fits.items() if not slots.lists}
        stated = any(span.kind == NUMBER and not is_article(span) for span in spans)
        asks = "follows" in kinds or (self._question_mark and not stated)
        if asks and named:
            again = [self._state.heard] if last and last.purpose in (PRICE, STOCK) else []
            if question := (again or self._with_purpose(STOCK) or self._with_purpose(PRICE)):
                return Request(question[0], {})
        bare = [act for act, slots in fits.items() if slots.has_bare_example]
        orders = [act for act, slots in fits.items() if slots.purpose == ORDER]
        return next((Request(act, {}, asks) for act in (*bare, *orders)), None)

    def _joined(
        self, clauses: Sequence[ValueClause], chosen: Sequence[Request | None]
    ) -> list[Request]:
        """Each clause's requests with their values. A clause may complete or replace another."""
        found: list[Request] = []
        unnamed: list[Span] | None = None  # The last request's clause, if it named no thing.
        for (spans, refused, corrects), request in zip(clauses, chosen, strict=True):
            if refused:
                found = _without_refused(found, spans)
            elif not request:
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
                    given = self._referred(request.act, given, spans)
                    self._last |= {slots.quantity: None} | given
                    found.append(request._replace(given=given))
                    unnamed, corrects = None if named or not slots.lists else spans, False
        return found

    def _closes_offer(
        self, earlier: Request, slots: Slots, spans: Sequence[Span], unnamed: bool
    ) -> bool:
        """ "Make it 40 and I'll take the sword" is an offer, and no order at the full price."""
        before = self._slots.get(earlier.act)
        offered = before is not None and before.purpose == OFFER and slots.purpose == ORDER
        return offered and (unnamed or THING not in kinds_in(spans))

    def _replaces(
        self,
        earlier: Request,
        request: Request,
        spans: Sequence[Span],
        corrects: bool,
        unnamed: Sequence[Span] | None,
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

    def _referred(self, act: str, given: Given, spans: Sequence[Span]) -> Given:
        """With the thing last named, where a pronoun stands for it or no other is meant."""
        slots, kinds = self._slots[act], kinds_in(spans)
        if any(name in given for name in slots.lists):
            return given
        pronoun = not {*PRONOUNS}.isdisjoint(kinds)
        # "Three lasers" means a thing that is not in the list.
        unknown = any(
            kind == WORD and before in (NUMBER, "padding", ORDER, STOCK, "for")
            for before, kind in zip(kinds, kinds[1:], strict=False)
        )
        implied = not (unknown or "something" in kinds) and (
            NUMBER in kinds or slots.purpose in (PRICE, STOCK, OFFER)
        )
        if not (pronoun or implied):
            return given
        names = [*slots.lists, *([slots.quantity] if "them" in kinds else [])]
        return {n: self._last[n] for n in names if self._last.get(n) is not None} | given


def _without_refused(found: list[Request], spans: Sequence[Span]) -> list[Request]:
    """ "A sword and a rope. No, not the sword" leaves the rope."""
    things = {pair for span in spans for pair in span.things.items()}
    return [one for one in found if things.isdisjoint(one.given.items())]
