"""From a line's clauses to requests: which act each is, and which thing it is about."""

from collections.abc import Callable, Mapping, Sequence

from dialogues.domain import acts
from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.understanding.request_values import RequestValues, ValueRequest
from dialogues.understanding.slots import (
    MAX_DESCRIBED,
    OFFER,
    ORDER,
    PRICE,
    STOCK,
    Slots,
    delexicalised,
    is_bare,
    kinds_in,
    loose_numbers,
    purpose_of,
)
from dialogues.understanding.spans import (
    NUMBER,
    PRONOUNS,
    REMARKS,
    THING,
    WORD,
    LineSpan,
    is_article,
)
from dialogues.understanding.value_clauses import VALUES, ValueClause

CLEAR, CERTAIN = 0.8, 0.95
MAX_CLASSIFIED = 6
"""The most clauses of one line that go to the classifier."""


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
        browsing: str,
    ) -> None:
        """`live` are those of the acts' `slots` that a clause can be heard as.

        `browsing` is the act that asks what things there are, or "".
        """
        self._browsing = browsing if domain.can_hear(state, browsing) else ""
        self._domain, self._state, self._live = domain, state, live
        self._question_mark, self._hear, self._classified = question_mark, hear, 0
        self._values = RequestValues(domain, state, slots)

    def requests(
        self, clauses: Sequence[ValueClause], plain: Heard | None = None
    ) -> list[ValueRequest]:
        """With `plain`, the whole line as heard without values, it is [] where that stands."""
        kinds = {span.kind for clause in clauses for span in clause.spans}
        alone = len(clauses) == 1
        if plain and (not self._live or self._stands(plain, kinds, alone)):
            return []
        chosen = [None if one.refused else self._act_of(one.spans, alone) for one in clauses]
        for place, request in enumerate(chosen[:-1]):
            if request and self._is_echo(request, clauses[place], clauses[place + 1]):
                chosen[place] = request._replace(unsure=True)
        found = self._values.joined(clauses, self._with_bare(clauses, chosen))
        known = {*self._live, self._browsing}
        return found if not plain or any(one.act in known for one in found) else []

    def as_act(self, clauses: Sequence[ValueClause], act: str) -> list[ValueRequest]:
        """The line's values, for an act that is already known."""
        valued = [one for one in clauses if VALUES.intersection(kinds_in(one.spans))]
        chosen = [None if one.refused else ValueRequest(act, {}) for one in valued]
        return self._values.joined(valued, chosen) or [
            ValueRequest(act, self._values.referred(act, {}, []))
        ]

    def _is_echo(self, request: ValueRequest, clause: ValueClause, following: ValueClause) -> bool:
        """Whether a sum may only repeat the price, as in "50 gold? That's robbery"."""
        if not self._question_mark or request.act not in self._with_purpose(OFFER):
            return False
        proposes = {OFFER, ORDER, "follows"} & set(kinds_in(clause.spans))
        return not proposes and bool({WORD, *REMARKS} & set(kinds_in(following.spans)))

    def _stands(self, plain: Heard, kinds: set[str], alone: bool) -> bool:
        """Whether a line is clearly an act that fills nothing."""
        spec = self._domain.heard_spec(plain.acts[0])
        if plain.unsure or not spec or spec.fills or spec.name == acts.OTHER:
            return False
        if THING in kinds:  # "How much does the sword weigh?" may be a topic.
            return alone and WORD in kinds and spec.is_request and plain.guesses[0].p >= CLEAR
        if spec.kind == "answer":
            return not spec.stays_open
        cued = kinds & {ORDER, PRICE, STOCK, OFFER, "currency", "follows", "adds"}
        refers = (kinds & VALUES and cued) or kinds & {"browses", "accepts"}
        return not refers or (spec.kind != "general" and plain.guesses[0].p >= CERTAIN)

    def _with_purpose(self, purpose: str) -> list[str]:
        return [act for act, slots in self._live.items() if purpose and slots.purpose == purpose]

    def _act_of(self, spans: Sequence[LineSpan], alone: bool) -> ValueRequest | None:
        """None for a clause that asks for nothing, or that has no verb."""
        kinds, purpose = kinds_in(spans), purpose_of(spans)
        if self._browsing and "browses" in kinds and THING not in kinds and "not" not in kinds:
            return ValueRequest(self._browsing, {})
        fitting, line = self._with_purpose(purpose), delexicalised(spans)
        owners = [act for act, slots in self._live.items() if line in slots.examples]
        if owners and not is_bare(spans):
            return ValueRequest(owners[0], {})
        if not fitting and self._is_verbless(spans):
            return None
        stated = any(span.kind == NUMBER and not is_article(span) for span in spans)
        about_values = THING in kinds or stated or not {*PRONOUNS}.isdisjoint(kinds)
        unlisted = purpose in (PRICE, STOCK) and kinds[-1] == WORD and kinds.count(WORD) == 1
        if not about_values and WORD in kinds and not (unlisted and alone):
            # "I need a rest" has the words of an order, so the classifier must agree.
            fitting = []
        rivals = len(fitting) > 1 or any(not slots.purpose for slots in self._live.values())
        if fitting and not rivals:
            return ValueRequest(fitting[0], {})
        heard = self._classify(spans)
        act = heard.acts[0]
        if act in self._live and not (fitting and heard.unsure):
            slots = self._live[act]
            if fitting and slots.purpose and act not in fitting:
                return ValueRequest(fitting[0], {})
            if slots.purpose in (ORDER, OFFER) and not fitting:
                # These lead to a sale, so a remark or a question is never taken for one.
                priced = stated and not {THING, *PRONOUNS}.isdisjoint(kinds)
                if REMARKS.intersection(kinds) or (slots.purpose == OFFER and not priced):
                    return None
                if not (about_values or purpose):
                    return None
            shared = any(slots.words.intersection(span.words) for span in spans)
            if not (slots.lists or shared):
                return None  # All that it has in common with the examples is a number.
            return ValueRequest(act, {}, heard.unsure) if alone or about_values else None
        if fitting:
            return ValueRequest(fitting[0], {})
        spec, p = self._domain.heard_spec(act), dict(heard.guesses).get(act, 0)
        wanted = spec and spec.kind != "general" and p >= CLEAR
        sure = not heard.unsure and (wanted or (act == acts.BYE and p >= CERTAIN))
        return ValueRequest(act, {}) if sure else None

    def _classify(self, spans: Sequence[LineSpan]) -> Heard:
        self._classified += 1
        if self._classified > MAX_CLASSIFIED:
            return Heard.exactly(acts.OTHER)
        return self._hear(delexicalised(spans) + "?" * self._question_mark)

    def _is_verbless(self, spans: Sequence[LineSpan]) -> bool:
        """Values with no verb. Where acts differ by their verb, any other word may be one."""
        spare = MAX_DESCRIBED if all(slots.purpose for slots in self._live.values()) else 0
        rest = [span for span in spans if span.kind != "follows"]
        kinds = kinds_in(rest)
        if THING in kinds and "for" in kinds[kinds.index(THING) :]:
            rest = rest[: kinds.index("for", kinds.index(THING))]  # "A rope for the climb."
        # Other words describe a thing only after its quantity: not in "stupid sword".
        counted = next((place for place, span in enumerate(rest) if span.counts), len(rest))
        described = is_bare(rest[:counted]) and is_bare(rest[counted:], spare)
        return described and bool({THING, NUMBER, "accepts"} & set(kinds))

    def _with_bare(
        self, clauses: Sequence[ValueClause], chosen: Sequence[ValueRequest | None]
    ) -> list[ValueRequest | None]:
        """A clause with no verb shares that of the one before it, or of a later one."""
        found = list(chosen)
        before: ValueRequest | None = None
        remarking = False
        for place, (spans, refused, _) in enumerate(clauses):
            kinds = kinds_in(spans)
            if refused:
                continue
            if (own := chosen[place]) or not self._is_verbless(spans):
                before = own if own and own.act in self._live else before
                # "I have a sword and a shield."
                remarking = not own and THING in kinds and not REMARKS.isdisjoint(kinds)
                continue
            # "The sword and the shield, how much?"
            later = (
                one
                for one, clause in zip(chosen[place:], clauses[place:], strict=True)
                if one and one.act in self._live and THING not in kinds_in(clause.spans)
            )
            if THING not in kinds and NUMBER not in kinds and len(clauses) > 1:
                # "Deal" adds nothing to a line that has a request.
                asked = any(found) or any(THING in kinds_in(one.spans) for one in clauses)
                found[place] = None if asked else self._implied(spans)
            elif not remarking:
                before = found[place] = before or next(later, None) or self._implied(spans)
        return found

    def _implied(self, spans: Sequence[LineSpan]) -> ValueRequest | None:
        """The act of a line that holds only values."""
        kinds, last = kinds_in(spans), self._live.get(self._state.heard)
        named = {name for span in spans for name in span.things}
        fits = {
            act: slots
            for act, slots in self._live.items()
            if (named.intersection(slots.lists) if named else slots.numbers)
        }
        if answer := next((a for a in fits if self._domain.hears[a].kind == "answer"), None):
            return ValueRequest(answer, {})
        if not named:
            if last and last.purpose == OFFER and loose_numbers(spans):
                return ValueRequest(self._state.heard, {})
            if not (last and last.lists):
                fits = {act: slots for act, slots in fits.items() if not slots.lists}
            elif self._question_mark:
                offers = self._with_purpose(OFFER) if loose_numbers(spans) else []
                return next((ValueRequest(act, {}) for act in offers), None)
            elif "accepts" in kinds and last.purpose == ORDER:
                return None  # It has just been bought.
        stated = any(span.kind == NUMBER and not is_article(span) for span in spans)
        asks = "follows" in kinds or (self._question_mark and not stated)
        if asks and named:
            again = [self._state.heard] if last and last.purpose in (PRICE, STOCK) else []
            if question := (again or self._with_purpose(STOCK) or self._with_purpose(PRICE)):
                return ValueRequest(question[0], {})
        bare = [act for act, slots in fits.items() if slots.has_bare_example]
        orders = [act for act, slots in fits.items() if slots.purpose == ORDER]
        return next((ValueRequest(act, {}, asks) for act in (*bare, *orders)), None)
