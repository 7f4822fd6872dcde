"""Turning TownInfo's full acts into words."""

import re
from collections.abc import Callable, Iterable, Sequence
from string import capwords

from dialogues.game.placeholders import filled
from dialogues.game.speech import Wording
from dialogues.towninfo.acts import DONT_CARE, NAME, NEAR, NOT, Act, Item, split_at_name
from dialogues.towninfo.phrasebook import Aside, Grammar, GuideLine, Phrasebook, VisitorLine
from dialogues.towninfo.venues import TYPE, Town
from dialogues.towninfo.words import Words
from dialogues.wording.voice import Pick

SLOT = "guide"
"""It begins the key of each of the guide's wordings."""
_CHOICES_SHOWN = 5
_VOWEL_SOUND = re.compile(r"(?!eu|uni|one\b)[aeiou8]", re.IGNORECASE)
_CASE_OF_LOWER: dict[str, Callable[[str], str]] = {
    NAME: capwords,
    "address": capwords,
    "postcode": str.upper,
}


def fill(form: str, **values: str) -> str:
    return filled(form, values)


class TownPhrases:
    """Slots and values as English noun phrases."""

    def __init__(self, town: Town, book: Phrasebook, words: Words) -> None:
        self.town, self.book = town, book
        self._order = {slot: rank for rank, slot in enumerate(book.slots)}
        self._spellings = {
            (slot, synonyms[0].lower().replace(" ", "")): synonyms[0]
            for slot, slot_words in words.slots.items()
            for synonyms in slot_words.synonyms
        }

    def label(self, slot: str) -> str:
        entry = self.book.slots.get(slot)
        return (entry and entry.label) or slot.replace("_", " ")

    def value(self, slot: str, value: str) -> str:
        """A value as it is properly written: some files are all in lower case."""
        if slot in _CASE_OF_LOWER and value.islower():
            return _CASE_OF_LOWER[slot](value)
        return self._spellings.get((slot, value.replace(" ", "")), value)

    def venue(self, items: Sequence[Item]) -> str:
        """Such as "a cheap Thai restaurant in the north"."""
        it = self.book.grammar["place"]
        for slot, value in sorted(
            items, key=lambda item: self._order.get(item[0], len(self._order))
        ):
            if (slot, value) != (TYPE, DONT_CARE):
                form = next(e.describes for e in self.book.about(slot, value) if e.describes)
                it = fill(form, it=it, slot=self.label(slot), value=self.value(slot, value))
        return fill(self.book.grammar["an" if _VOWEL_SOUND.match(it) else "a"], it=it)

    def listed(self, parts: Sequence[str], joint: Grammar = "and") -> str:
        *firsts, last = parts or [""]
        return fill(self.book.grammar[joint], it=", ".join(firsts), value=last) if firsts else last

    def choices(self, slot: str, among: int = 0) -> str:
        """A slot's commonest values, in a set of venues if they have any."""
        values = self.town.commonest(slot)
        values = [value for value in values if among & self.town.having(slot, value)] or values
        shown = [self.value(slot, value) for value in values[:_CHOICES_SHOWN]]
        more = [self.book.grammar["more"]] if len(values) > len(shown) else []
        return self.listed(shown + more, "or")

    def examples(self) -> list[tuple[Item, ...]]:
        """A few wishes that this town can meet, from venues far apart in its files."""
        venues, slots = self.town.venues, self.town.searchable[:3]
        picked = [venues[len(venues) * tenths // 10] for tenths in (5, 1, 9)]
        wishes = [tuple((s, v[s]) for s in slots if s in v) or ((NAME, v[NAME]),) for v in picked]
        return list(dict.fromkeys(wishes))


class Guide:
    """Words the system's acts."""

    def __init__(self, phrases: TownPhrases, pick: Pick, candidates: int = 0) -> None:
        """A question lists only the choices that the `candidates`, a set of venues, offer."""
        self._phrases, self._choose, self._candidates = phrases, pick, candidates
        self.picked: list[Wording] = []

    def greeting(self) -> str:
        return self._line("hello")

    def reply(
        self, act: Act, asides: Iterable[tuple[Aside, dict[str, str]]], introduce: bool = False
    ) -> str:
        """An act's words with the remarks that go around them."""
        book = self._phrases.book.asides
        said = [(key, self._pick(book[key], **values)) for key, values in asides if key in book]
        before = [text for key, text in said if key != "choices_instead"]
        after = [text for key, text in said if key == "choices_instead"]
        if act.kind == "repeat" and said:
            return " ".join(before)
        if after:
            sorry = self._line("nomatch", wish=self._phrases.venue(act.items))
            return " ".join([*before, sorry, *after])
        if act.kind == "request" and any(key == "choices" for key, _ in said):
            return " ".join([*before, self._question(act.asked, listing=False)])
        return " ".join([*before, self.words(act, introduce)])

    def words(self, act: Act, introduce: bool = False) -> str:
        """`introduce` names the venue, where "their number" would not say whose."""
        phrases, stated = self._phrases, act.stated
        match act.kind:
            case "hello":
                return self._line("hello_again")
            case "request":
                return self._question(act.asked)
            case "confirm":
                return self._line("confirm", wish=phrases.venue(stated))
            case "confreq":
                question = self._question(act.asked)
                return self._line("confreq", wish=phrases.venue(stated), question=question)
            case "select":
                first, second = (phrases.venue([item]) for item in stated[:2])
                return self._line("select", first=first, second=second)
            case "offer":
                return self._proposal("offer", act)
            case "inform":
                return self._facts(act, introduce) or self._proposal("offer", act)
            case "nomatch":
                wish, proposal = split_at_name(act)
                sorry = self._line("nomatch", wish=phrases.venue(wish))
                if not proposal:
                    return f"{sorry} {self._line('change')}"
                return f"{sorry} {self._proposal('instead', Act('offer', proposal))}"
            case "nomore":
                return f"{self._line('nomore', wish=phrases.venue(stated))} {self._line('change')}"
            case "reqmore":
                return self._line("reqmore")
            case "bye":
                return self._line("bye")
        return self._line("repeat", example=phrases.venue(phrases.examples()[0]))

    def _question(self, slots: Sequence[str], listing: bool = True) -> str:
        phrases, slot = self._phrases, slots[0]
        if phrases.town.is_amenity(slot):
            return self._line("request_amenity", slot=phrases.label(slot))
        wordings = next(e.questions for e in phrases.book.about(slot, "") if e.questions)
        wordings = [one for one in wordings if listing or "{choices}" not in one] or wordings
        choices = phrases.choices(slot, self._candidates)
        return self._pick(wordings, slot=phrases.label(slot), choices=choices)

    def _proposal(self, key: GuideLine, act: Act) -> str:
        """A venue by name and kind, then whatever else the act says of it."""
        name = dict(act.items).get(NAME, "")
        town = self._phrases.town
        traits = {s: v for s, v in act.stated if s in town.searchable and v != DONT_CARE}
        rest = [(s, v) for s, v in act.items if s not in town.searchable or not v]
        if TYPE in (venue := town.named(name) or {}):
            traits.setdefault(TYPE, venue[TYPE])
        kind = self._phrases.venue(list(traits.items()))
        line = self._line(
            key if traits else "offer_name", name=self._phrases.value(NAME, name), kind=kind
        )
        return f"{line} {self._facts(Act('inform', tuple(rest)), named=True)}".strip()

    def _facts(self, act: Act, introduce: bool = False, named: bool = False) -> str:
        """A sentence for each item. A venue that is `named` already is not named again."""
        phrases = self._phrases
        name = phrases.value(NAME, dict(act.items).get(NAME, ""))
        sentences: list[str] = []
        for slot, value in (item for item in act.stated if item[0] != NAME):
            wordings = next(entry.facts for entry in phrases.book.about(slot, value) if entry.facts)
            if named or sentences or introduce:
                naming = not (named or sentences)
                wordings = [one for one in wordings if ("{name}" in one) == naming] or wordings
            sentences.append(
                self._pick(
                    wordings,
                    name=name,
                    slot=phrases.label(slot),
                    value=phrases.value(slot, value).rstrip("."),
                    kind=phrases.venue([(slot, value)]),
                )
            )
        if missing := [phrases.label(slot) for slot in act.asked if slot != NAME]:
            sentences.append(self._line("unknown", name=name, slots=phrases.listed(missing)))
        return " ".join(sentences)

    def _line(self, key: GuideLine, **values: str) -> str:
        return self._pick(self._phrases.book.lines[key], **values)

    def _pick(self, wordings: Sequence[str], **values: str) -> str:
        self.picked.append(self._choose([Wording(text, SLOT) for text in wordings]))
        line = filled(self.picked[-1].text, values)
        return line[:1].upper() + line[1:]


def visitor_words(act: Act, phrases: TownPhrases) -> str:
    """A line that a visitor might type for a user act."""
    lines = phrases.book.visitor
    extras = {str(key): line for key, line in phrases.book.visitor_extras.items()}
    stated = [item for item in act.stated if item[0] != NEAR and not item[0].endswith(NOT)]
    sentences = [extras[act.kind]] if act.kind in extras else []

    def say(key: VisitorLine, **values: str) -> None:
        sentences.append(fill(lines[key], **values))

    if act.kind == "deny" and stated:
        say("deny", wish=phrases.venue([stated.pop(0)]))
    elif not (act.kind == "confirm" and stated):
        sentences += [line for key, line in lines.items() if key == act.kind and "{" not in line]
    for slot, value in act.stated:
        if slot.endswith(NOT):
            say("deny", wish=phrases.venue([(slot.removesuffix(NOT), value)]))
        elif slot == NEAR and NEAR in extras:
            sentences.append(fill(extras[NEAR], place=value))
    if name := dict(stated).get(NAME):
        say("name", name=phrases.value(NAME, name))
    if wishes := [(s, v) for s, v in stated if s != NAME and v != DONT_CARE]:
        say("confirm" if act.kind == "confirm" else "wish", wish=phrases.venue(wishes))
    if freed := [phrases.label(slot) for slot, value in stated if value == DONT_CARE]:
        say("dontcare", slots=phrases.listed(freed))
    if act.asked:
        say("ask", slots=phrases.listed([phrases.label(slot) for slot in act.asked]))
    return " ".join(sentences) or lines["null"]
