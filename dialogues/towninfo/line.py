"""What the phrases of one typed line wish for, rule out and ask."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from dialogues.towninfo.acts import DONT_CARE, NAME, NEAR, Act, Item
from dialogues.towninfo.lexicon import FoundPhrase, Sense
from dialogues.towninfo.venues import TYPE, Town

_SENTENCE_ENDS = ("stop", "pause")
_CLAUSE_ENDS = (*_SENTENCE_ENDS, "comma")
_SMALL_WORDS = ("ordinary", "strange", "filler", "any", "or", "too")
_EDGE = Sense("stop")
_NEGATION_REACH = 6
_REACH = 25
"""The furthest that one phrase can affect another. It bounds the time for a long sentence."""


class ParsedLine:
    """One line, read after the system's act `last`."""

    def __init__(self, mentions: Sequence[FoundPhrase], last: Act, town: Town) -> None:
        self.wishes: dict[str, list[str]] = {}
        """The values wanted for each slot, first choice first."""
        self.refused: list[Item] = []
        self.asked: list[str] = []
        self.named: list[str] = []
        """The slots that the line speaks of with neither a value nor a question."""
        self.cues: set[str] = set()
        self.checking = False
        """The wishes are questions about the venue on offer."""
        self.guessed = any(mention.guessed for mention in mentions)
        """The reading rests on a corrected or unknown word."""
        self.strange = any(mention.sense.role == "strange" for mention in mentions)

        self._town, self._last = town, last
        questions = last.asked if last.kind in ("request", "confreq") else ()
        if last.kind == "select":
            questions = (last.items[0][0],)
        self._open = [slot for slot in questions if slot in town.searchable]
        names = [m.sense.value for m in mentions if m.sense.slot == NAME and m.sense.value]
        venue = town.named(names[0] if names else dict(last.items).get(NAME, ""))
        self._on_record = tuple(venue or town.requestable)
        self._senses = [self._in_context(mentions, index) for index in range(len(mentions))]
        self._used: set[int] = set()
        self._freed: list[str] = []

        for index, sense in enumerate(self._senses):
            if sense.role == "value":
                self._take_value(index)
        for index, sense in enumerate(self._senses):
            if sense.role in ("slot", "asks", "frees"):
                self._take_slot(index)
        self._take_cues()
        for slot in self._freed:
            if slot in town.searchable:
                self.wishes.setdefault(slot, [DONT_CARE])

    def _in_context(self, mentions: Sequence[FoundPhrase], index: int) -> Sense:
        """Of a value's slots, the one named beside it, else the one asked about, else the first."""
        mention = mentions[index]
        senses = (mention.sense, *mention.rivals)
        if mention.sense.role == "asks":
            # "What do they serve?" asks for a restaurant's food, and for a bar's drinks.
            return next((sense for sense in senses if sense.slot in self._on_record), senses[0])
        if mention.sense.role != "value":
            return mention.sense
        around = [mentions[index - 1].sense if index else _EDGE]
        around += [other.sense for other in mentions[index : index + 3]]
        named = [sense.slot for sense in around if sense.role == "slot"]
        fitting = [sense for sense in senses if sense.slot in named]
        # "Two" answers a question about stars, but "any one" and "the first one" do not.
        if around[0].role in ("ordinary", "filler", "or", "negate", *_CLAUSE_ENDS):
            fitting += [sense for sense in senses if sense.slot in self._open]
        # "A free museum" and "is it free?" are about the price, but "two bars" has no stars.
        descriptive = around[0].role == "check" or any(s.slot == TYPE for s in around[2:3])
        fitting += [s for s in senses if not s.weak or (descriptive and not s.value.isdigit())]
        return fitting[0] if fitting else Sense("ordinary")

    def _at(self, index: int) -> Sense:
        return self._senses[index] if 0 <= index < len(self._senses) else _EDGE

    def _walk(self, index: int, step: int, ends: Sequence[str] = _CLAUSE_ENDS) -> Iterator[int]:
        """The positions from beside `index` to the start (step -1) or end (+1) of its clause."""
        positions = range(index + step, index + step * _REACH, step)
        return takewhile(lambda position: self._at(position).role not in ends, positions)

    def _follows(self, index: int, role: str) -> bool:
        return any(self._at(i).role == role for i in self._walk(index, -1, _SENTENCE_ENDS))

    def _negation(self, index: int) -> str:
        """The role of the "not" or "no need for" that bears on this position, or ""."""
        for before in islice(self._walk(index, -1), _NEGATION_REACH):
            role = self._at(before).role
            bare_no = role == "negate" and self._no_rules_out(index)
            if before == index - 1 and (bare_no or role == "too"):
                role = "not"
            if role in ("not", "needless"):
                self._used.add(before)
                return role
            listed = self._at(before + 1).role == "or" or self._is_described(before)
            if role not in _SMALL_WORDS and not listed:
                break
        return ""

    def _no_rules_out(self, index: int) -> bool:
        """Unlike "no parking" or "with no jazz", "no beer please" may correct a mishearing."""
        sense = self._at(index)
        mid_clause = self._at(index - 2).role not in _CLAUSE_ENDS
        corrects = self._last.kind in ("confirm", "confreq") and sense.slot in dict(
            self._last.items
        )
        proposed = (sense.slot, sense.value) in self._last.items
        return sense.role == "slot" or proposed or mid_clause or not corrects

    def _is_described(self, index: int) -> bool:
        """In "not a bar in the north", what is ruled out is the north."""
        following = [self._at(i) for i in islice(self._walk(index, 1), 3)]
        nearest = next((sense for sense in following if sense.role != "ordinary"), None)
        if not nearest or self._at(index)[:2] != ("value", TYPE):
            return False
        return nearest.role in ("value", "slot") and nearest.slot != TYPE

    def _wish(self, slot: str, value: str) -> None:
        values = self.wishes.setdefault(slot, [])
        if value not in values:
            values.append(value)

    def _ask(self, slot: str) -> None:
        if slot not in self.asked:
            self.asked.append(slot)

    def _take_value(self, index: int) -> None:
        _, slot, value, _ = self._at(index)
        if self._at(index + 1)[:2] == ("value", slot):
            return  # "Traditional Greek" is Greek, and "dinner pub" a pub.
        negation = "" if self._is_described(index) else self._negation(index)
        if negation == "not":
            self.refused.append((slot, value))
        elif negation:
            self._freed.append(slot)
        elif slot not in (NAME, NEAR, TYPE, *self._town.searchable):
            # The town cannot be searched for this, and the answer to a question will say so.
            self._ask(slot)
        else:
            self._wish(slot, value)
            self.checking |= slot not in (NAME, NEAR) and self._follows(index, "check")

    def _take_slot(self, index: int) -> None:
        role, slot, _, _ = self._at(index)
        clause = [*self._walk(index, -1), *self._walk(index, 1)]
        indifferent = [i for i in clause if self._at(i).role == "indifferent"]
        if role == "frees":
            self._freed.append(slot)
        elif role == "asks":
            thanked = any(self._at(index - back).role == "thanked" for back in (1, 2))
            if not (self._negation(index) or thanked):
                self._ask(slot)
        elif any(self._at(i)[:2] == ("value", slot) for i in clause):
            return
        elif indifferent or (self._at(index - 1).role == "any" and not self._town.is_amenity(slot)):
            self._used.update(indifferent or [index - 1])
            self._freed.append(slot)
        elif negation := self._negation(index):
            if negation == "needless":
                self._freed.append(slot)
            elif self._town.is_amenity(slot):
                self._wish(slot, "no")
        elif self._is_question(index):
            if slot not in self.wishes:
                self._ask(slot)
        elif self._town.is_amenity(slot):
            self._wish(slot, "yes")
        elif slot != TYPE:
            self.named.append(slot)

    def _is_question(self, index: int) -> bool:
        """Whether a slot is asked for: "what area", "the phone number and price", "price?"."""
        sentence = [*self._walk(index, -1, ("stop",)), *self._walk(index, 1, ("stop",))]
        roles = {self._at(i).role for i in sentence}
        about_venue = NAME in dict(self._last.items) or self._last.kind == "reqmore"
        exists = self._at(index - 1).role == "exists" and "value" not in roles
        if self._follows(index, "check") or (about_venue and exists):
            return True
        if about_venue and len(sentence) <= 3 and roles <= {"ordinary", "filler", "comma"}:
            return len(sentence) <= 1 or not self._town.is_amenity(self._at(index).slot)
        listed = any(self._at(i).role == "asks" and abs(i - index) <= 4 for i in sentence)
        asked = listed or self._follows(index, "ask")
        return asked and not self._town.is_amenity(self._at(index).slot)

    def _take_cues(self) -> None:
        """Yes, no, "the second" and "I don't mind" take their meaning from the system's act."""
        for index, sense in enumerate(self._senses):
            opens_clause = self._at(index - 1).role in (*_CLAUSE_ENDS, "negate", "affirm")
            alone = all(self._at(i).role not in ("value", "reqalts") for i in self._walk(index, 1))
            if index not in self._used and (sense.role != "any" or (opens_clause and alone)):
                self.cues.add(sense.role)
        if "thanked" in self.cues:
            self.cues.add("thanks")
        kind = self._last.kind
        waiting = [slot for slot in self._open if slot not in self.wishes]
        if kind == "select" and waiting:
            for cue, item in zip(("first", "second"), self._last.items, strict=False):
                if cue in self.cues:
                    self._wish(*item)
        if self.cues & {"indifferent", "any", "recommend"}:
            if kind == "confirm":
                waiting = [slot for slot, _ in self._last.stated[-1:]]
            self._freed += waiting
            if waiting:
                self.cues -= {"negate", "affirm"}
        elif waiting and "negate" in self.cues:
            if kind == "request" and not self._freed and "bye" not in self.cues:
                self._freed += waiting
        elif waiting and "affirm" in self.cues and self._town.is_amenity(waiting[0]):
            self._wish(waiting[0], "yes")
