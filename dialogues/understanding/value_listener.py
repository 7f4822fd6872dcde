"""Hearing the requests of a line in a scene whose acts fill facts, each with its values."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import Filling, State
from dialogues.game.scene import Scene
from dialogues.understanding.classifier import Classifier
from dialogues.understanding.decision import MAX_GUESSES
from dialogues.understanding.request_values import ValueRequest
from dialogues.understanding.slots import Given, Slots, is_bare, kinds_in
from dialogues.understanding.spans import SpanReader
from dialogues.understanding.typed_text import TextFinder, TextMatch
from dialogues.understanding.value_clauses import value_clauses
from dialogues.understanding.value_requests import CLEAR, RequestReader

BY_PATTERN = 0.9
"""The probability of an act that is found by the words around its values."""

MAX_REQUESTS = 24
"""Each gets a reply, so those that a line has beyond this many are dropped."""

Hear = Callable[[str, Collection[str]], Heard]
"""Hears some text without values, and never as one of the given acts."""


class ValueListener:
    def __init__(self, scene: Scene, classifier: Classifier) -> None:
        self._domain, facts = scene.domain, scene.domain.facts
        fills = {act: spec.fills for act, spec in scene.domain.hears.items() if spec.fills}
        named = {n: facts.fact(n) for names in fills.values() for n in names}
        lists = [name for name, fact in named.items() if fact.values]
        self._spans = SpanReader(scene, lists, classifier.language, classifier.knows).spans
        examples = {act: (scene.file.goals.get(act) or scene.hears[act]).examples for act in fills}
        self._slots = {
            act: Slots([named[name] for name in names], examples[act], self._spans)
            for act, names in fills.items()
        }
        texts = {(act, name): examples[act] for act in fills for name in self._slots[act].texts}
        self._browsing = ""
        for act, entry in scene.hears.items() if lists else ():
            if act not in fills and scene.domain.hears[act].kind == "own":
                asking = ["browses" in kinds_in(self._spans(one)) for one in entry.examples]
                self._browsing = act if 2 * sum(asking) > len(asking) else self._browsing
        self._texts = TextFinder(texts, classifier) if texts else None

    def heard(self, text: str, state: State, plain: Heard, hear: Hear) -> Heard:
        """`plain` is the line as heard without regard to values."""
        live = {act: one for act, one in self._slots.items() if self._domain.may_hear(state, act)}
        if completed := self._completed(text, state, plain):
            return self._as_heard([completed], plain)
        if self._texts and (matches := self._texts.matches(text, live)):
            return self._as_heard(self._around(matches, text, state, hear), plain)
        reader = self._reader(text, state, hear)
        requests = reader.requests(value_clauses(self._spans(text)), plain)
        if requests := requests or self._loose_text(text, live, plain):
            return self._as_heard(requests, plain)
        if self._slots.keys().isdisjoint((*plain.acts, *plain.doubts)):
            return plain
        # The line is only like the words around a value: "I'm scared", or "not the sword".
        return hear(text, self._slots)

    def filled(self, heard: Heard, text: str, state: State) -> Heard:
        """With the line's values, where something else has chosen its acts."""
        if heard.fillings or self._slots.keys().isdisjoint(heard.acts):
            return heard
        reader, requests = self._reader(text, state, lambda *_: heard), []
        for act in heard.acts:
            if act not in self._slots:
                requests.append(ValueRequest(act, {}))
                continue
            found = reader.as_act(value_clauses(self._spans(text)), act)
            for name in self._slots[act].texts:
                assert self._texts
                value = self._texts.after_last_word(text, act, name)
                matched = self._texts.matches(text, [act])
                value = value if value and not matched else self._texts.whole(text, act, name)
                found[0].given[name] = value or None
            requests += found
        requests = requests[:1] if heard.unsure else requests
        fillings = tuple(map(self._filling, requests))
        return replace(heard, acts=tuple(one.act for one in requests), fillings=fillings)

    def _reader(self, text: str, state: State, hear: Hear) -> RequestReader:
        slots = self._slots.items()
        live = {a: one for a, one in slots if not one.texts and self._domain.may_hear(state, a)}
        texts = [act for act, one in slots if one.texts]
        scene = self._domain, state, self._slots, live
        return RequestReader(*scene, "?" in text, lambda part: hear(part, texts), self._browsing)

    def _completed(self, text: str, state: State, plain: Heard) -> ValueRequest | None:
        """The request that the character asked about, if the line is just the missing value."""
        if not state.held or not (slots := self._slots.get(state.held[0])):
            return None
        act, (values, missing) = state.held
        # A number that was out of bounds is still to be given.
        given: Given = dict.fromkeys(slots.numbers) | dict(values)
        if missing in slots.texts and self._texts:
            value = "" if self._is_clear(plain) else self._texts.whole(text, act, missing)
            return ValueRequest(act, given | {missing: value}) if value else None
        clauses = [one.spans for one in value_clauses(self._spans(text)) if not one.refused]
        spans = [span for clause in clauses for span in clause]
        if not missing or not is_bare([s for s in spans if s.kind != "currency"], spare=1):
            return None
        found, *others = slots.given(spans)
        numbers = [span.number for span in spans if span.kind == "number"]
        if missing in slots.numbers and len(numbers) == 1 and "thing" not in kinds_in(spans):
            found = {missing: numbers[0]}
        return ValueRequest(act, given | found) if missing in found and not others else None

    def _is_clear(self, heard: Heard) -> bool:
        """Whether a line is clearly something other than a bare text."""
        act = heard.acts[0]
        other = act != acts.OTHER and act not in self._slots and not heard.unsure
        spec = self._domain.heard_spec(act)
        if spec and spec.kind == "answer" and spec.stays_open:
            return False  # The answer for any other attempt.
        return other and dict(heard.guesses).get(act, 0) >= CLEAR

    def _loose_text(self, text: str, live: Collection[str], plain: Heard) -> list[ValueRequest]:
        """Text without an example's words: a bare answer to the open question, or a paraphrase."""
        if not self._texts or "?" in text or self._is_clear(plain):
            return []
        for act in live:
            for name in self._slots[act].texts[:1]:
                if self._domain.hears[act].kind == "answer" and self._texts.is_whole_line(act):
                    value = self._texts.whole(text, act, name)
                else:
                    anywhere = plain.acts == (act,) and not plain.unsure
                    value = self._texts.after_last_word(text, act, name, anywhere)
                if value:
                    return [ValueRequest(act, {name: value})]
        return []

    def _around(
        self, matches: Sequence[TextMatch], text: str, state: State, hear: Hear
    ) -> list[ValueRequest]:
        """The requests that give text, and those in the rest of the line."""
        found: list[ValueRequest] = []
        reader, position = self._reader(text, state, hear), 0
        for (act, fact, *_), value, start, end in matches:
            before = value_clauses(self._spans(text[position:start]))
            slots, position = self._slots[act], end
            if slots.lists or slots.numbers:
                rest = value_clauses(self._spans(text.replace(value, " ", 1)))
                found.append(ValueRequest(act, reader.as_act(rest, act)[0].given | {fact: value}))
                position = len(text)
            elif found and found[-1].act == act:
                found[-1].given[fact] = value  # "I'm Robert, but call me Bob."
            else:
                found += [*reader.requests(before[:-1]), ValueRequest(act, {fact: value})]
        return found + reader.requests(value_clauses(self._spans(text[position:])))

    def _filling(self, request: ValueRequest) -> Filling:
        slots = self._slots.get(request.act)
        return slots.filling(request.given) if slots else Filling()

    def _as_heard(self, requests: Sequence[ValueRequest], plain: Heard) -> Heard:
        # Doubt holds for a whole line, so a doubtful request is asked about only when alone.
        requests = [one for one in requests if not one.unsure][:MAX_REQUESTS] or requests[:1]
        found, unsure = tuple(one.act for one in requests), requests[0].unsure
        p = 0.5 if unsure else BY_PATTERN
        guesses = [Guess(act, p) for act in dict.fromkeys(found)]
        guesses += [Guess(act, q * (1 - p)) for act, q in plain.guesses if act not in found]
        fillings = tuple(map(self._filling, requests))
        doubts = found if unsure else ()
        fillings = () if self._slots.keys().isdisjoint(found) else fillings
        found = found if fillings else tuple(dict.fromkeys(found))
        return Heard(found, tuple(guesses[:MAX_GUESSES]), unsure, doubts, fillings=fillings)
