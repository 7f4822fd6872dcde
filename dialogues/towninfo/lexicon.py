"""Finding the phrases of a language and of a town in a typed line."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from dialogues.towninfo.acts import NAME
from dialogues.towninfo.venues import YES_OR_NO, Town
from dialogues.towninfo.words import COMMA, STOP, Phrase, Words, phrase, tokens
from dialogues.understanding.spelling import Speller
from dialogues.understanding.text import PhraseFinder

_SHORTEST_TYPO = 4
_LONGEST_NEW_NAME = 5
_MARK_ROLES = {STOP: "stop", COMMA: "comma"}


class Sense(NamedTuple):
    """What a phrase means.

    `role` is a cue of words.yaml, "value", "slot", "asks", "frees", "stop" or "comma". A word with
    no meaning here is "ordinary" or "strange", and is its own `value`.
    """

    role: str
    slot: str = ""
    value: str = ""
    weak: bool = False
    """A value such as "two", which counts only where its slot is named or was asked about."""


class FoundPhrase(NamedTuple):
    sense: Sense
    rivals: tuple[Sense, ...] = ()
    """The same value, or the same question, in other slots."""
    guessed: bool = False
    """It took a spelling correction, or is a value that no list has."""


class Lexicon:
    def __init__(self, town: Town, words: Words) -> None:
        self._senses: dict[Phrase, list[Sense]] = {}
        self._ordinary = {word for text in words.ordinary for word in phrase(text)}
        self._words = words
        self._leads = {*words.name_leads, *words.capital_leads}
        self._open = {slot for slot, slot_words in words.slots.items() if slot_words.open}
        self._add_values(town, words)
        self._add_slots(town, words)
        for cue, texts in words.cues.items():
            self._add(map(phrase, texts), Sense(cue))
        keywords = {word for key in self._senses for word in key}
        self._language = self._ordinary | keywords
        self._add_names(town, words)
        self._phrases = PhraseFinder(self._senses)
        # A typo is corrected to a word of the language in preference to part of a name.
        counts = {word: 1 for key in self._senses for word in key if word not in self._language}
        counts |= dict.fromkeys(sorted(keywords), 2)
        self._speller = Speller(counts, self._ordinary.__contains__, counts)

    def mentions(self, text: str) -> list[FoundPhrase]:
        """The line as its longest known phrases, from left to right."""
        typed = tokens(text)
        whole = " ".join([word for word in typed if word not in _MARK_ROLES]).casefold()
        typed = tokens(self._words.alone[whole]) if whole in self._words.alone else typed
        exact = tuple(map(str.casefold, typed))
        places = [at for at, word in enumerate(exact) if word not in _MARK_ROLES]
        known, nearest = self._language, self._speller.nearest
        mended = tuple([w if w in known or len(w) < _SHORTEST_TYPO else nearest(w) for w in exact])
        # Only a name, such as "St. John's", runs on past punctuation.
        names = {
            places[start]: (places[end - 1] + 1, senses)
            for start, end, senses in self._phrases.found(tuple([mended[at] for at in places]))
            if senses[0].slot == NAME
        }
        found: list[FoundPhrase] = []
        start = 0
        while start < len(exact):
            end, senses = names.get(start) or self._phrases.at(mended, start) or (start + 1, [])
            led = start and mended[start - 1] in self._leads
            if led and (name := self._new_name(typed, mended, start, names)):
                end = start + len(name)
                found.append(FoundPhrase(Sense("value", NAME, " ".join(name))))
            elif senses:
                if found and self._is_new_value(found[-1].sense, senses[0]):
                    value = found[-1].sense.value.lower()
                    found[-1] = FoundPhrase(Sense("value", senses[0].slot, value), guessed=True)
                mistyped = mended[start:end] != exact[start:end]
                found.append(FoundPhrase(senses[0], tuple(senses[1:]), mistyped))
            else:
                role = "ordinary" if exact[start] in self._ordinary else "strange"
                role = _MARK_ROLES.get(exact[start], role)
                found.append(FoundPhrase(Sense(role, "", typed[start])))
            start = end
        return found

    def _new_name(self, typed: Phrase, words: Phrase, start: int, names: Container[int]) -> Phrase:
        """A name that no venue has: "a bar called blue moon", "the number of The Blue Moon"."""
        certain = words[start - 1] in self._words.name_leads
        name: Phrase = ()
        for index, word in enumerate(typed[start : start + _LONGEST_NEW_NAME], start):
            if index in names or (not certain and not name and self._phrases.at(words, index)):
                return ()
            opens = not name and words[index] in self._words.name_extras
            plain = certain and word.isalnum() and words[index] not in self._ordinary
            if not (word.istitle() or opens or plain):
                break
            name += (word,)
        known = self._ordinary if certain else self._language
        is_new = any(word.casefold() not in known for word in name)
        return name if is_new and (certain or len(name) > 1) else ()

    def _is_new_value(self, word: Sense, following: Sense) -> bool:
        could_be = word.role == "strange" and word.value.isalpha() and len(word.value) > 3
        return could_be and following.role == "slot" and following.slot in self._open

    def _add(self, keys: Iterable[Phrase], sense: Sense) -> None:
        for key in filter(None, keys):
            senses = self._senses.setdefault(key, [])
            shared = sense.role in ("value", "asks")
            if all(shared and s.role == sense.role and s.slot != sense.slot for s in senses):
                senses.append(sense)

    def _add_value(self, slot: str, value: str, text: str, cues: set[Phrase]) -> None:
        key = phrase(text)
        weak = key in cues or all(word in self._ordinary or word[0].isdigit() for word in key)
        weak = (weak and len(key) == 1) or value.isdigit()
        self._add([key] if weak else _with_plural(key), Sense("value", slot, value, weak))

    def _add_values(self, town: Town, words: Words) -> None:
        cues = {phrase(text) for texts in words.cues.values() for text in texts}
        for slot, values in town.values.items():
            for value in values:
                if value not in YES_OR_NO:
                    self._add_value(slot, value, value, cues)
        own = set(self._senses)
        for slot, slot_words in words.slots.items():
            for synonyms in slot_words.synonyms:
                spellings = [text.lower() for text in synonyms]
                # The town may keep such values under another heading, as `price` for `pricerange`.
                held = [
                    (s, v) for s in (slot, *town.values) for v in spellings if town.having(s, v)
                ]
                meant = held[0] if held else (slot, spellings[0])
                for text in synonyms:
                    if phrase(text) not in own:
                        self._add_value(*meant, text, cues)

    def _add_slots(self, town: Town, words: Words) -> None:
        for slot, slot_words in words.slots.items():
            # Where the town keeps no record of wifi, a wish for it is a question that says so.
            wishable = slot in town.searchable or slot_words.synonyms
            for role, texts in (
                ("slot" if wishable else "asks", slot_words.words),
                ("asks", slot_words.asks),
                ("frees", slot_words.frees),
            ):
                for text in texts:
                    self._add(_with_plural(phrase(text)), Sense(role, slot))
        for slot in town.requestable:
            sense = Sense("slot" if slot in town.searchable else "asks", slot)
            key = phrase(slot)
            if slot not in words.slots and self._senses.get(key, [sense])[0].role != "value":
                self._senses.pop(key, None)
            self._add(_with_plural(key), sense)

    def _add_names(self, town: Town, words: Words) -> None:
        """Whole names, then short forms: "the oak bistro" is also "oak bistro"."""
        extras = {word for text in words.name_extras for word in phrase(text)}
        called = [phrase(text) for text in words.name_leads]
        names = [(phrase(v[NAME]), Sense("value", NAME, v[NAME])) for v in town.venues]
        for key, sense in names:
            if key in self._senses or self._ordinary.issuperset(key):
                self._add([lead + key for lead in called], sense)
            else:
                self._add([key], sense)
        for key, sense in names:
            forms = _short_forms(key, extras)
            self._add((form for form in forms if not self._language.issuperset(form)), sense)


def _short_forms(name: Phrase, extras: set[str]) -> Iterator[Phrase]:
    while name and name[0] in extras:
        name = name[1:]
    yield name
    while name and name[-1] in extras:
        yield (name := name[:-1])
    for length in range(2, min(len(name), 5)):
        yield name[:length]


def _with_plural(key: Phrase) -> list[Phrase]:
    return [key, (*key[:-1], key[-1] + "s")] if key else []
