"""From the `rules` and `wants` of a scene and its character to those that can be played."""

from collections.abc import Iterator, Sequence

from dialogues.domain.acts import TURN
from dialogues.domain.facts import Facts
from dialogues.domain.rules import StatedRule, StatedWant
from dialogues.errors import InputError, unknown
from dialogues.game.layers import Layer, Place
from dialogues.game.speech import SpeechReader

GIVEN_TURN = "turn"
"""In `when`, it is a turn that an engine gives, unless the player has an act of that name."""
_KINDS = {"when": ("about", GIVEN_TURN), "after": ("inform", "explain", "ask"), "say": ()}


def stated_rules(
    layers: Sequence[Layer], reader: SpeechReader
) -> Iterator[tuple[StatedRule, Place]]:
    for layer in layers:
        for index, entry in enumerate(layer.file.rules):
            place = layer.place.at("rules", index)
            if not (entry.when or entry.after or entry.condition):
                reader.problems.add(place.error("A rule needs `when`, `after` or `if`."))
            when, after, say = (
                _acts(key, written, place, reader)
                for key, written in (
                    ("when", entry.when),
                    ("after", entry.after),
                    ("say", [entry.say]),
                )
            )
            condition = reader.condition(entry.condition, place.at("if"))
            if say:
                yield StatedRule(entry.say, when, after, condition), place


def _acts(key: str, written: Sequence[str], place: Place, reader: SpeechReader) -> frozenset[str]:
    assert reader.scope.names
    found = set()
    for act in written:
        known = reader.scope.names("asked" if key == "when" else "said", act)
        if act in known or act in _KINDS[key]:
            found.add(TURN if act == GIVEN_TURN and act not in known else act)
        else:
            whose = "player" if key == "when" else "character"
            reader.problems.add(place.at(key).error(unknown(f"{whose} act", act, known)))
    return frozenset(found)


def stated_wants(layers: Sequence[Layer], reader: SpeechReader) -> tuple[StatedWant, ...]:
    """A later file overrules an earlier one, and can drop its want with a worth of 0."""
    found = {}
    for layer in layers:
        for key, worth in layer.file.wants.items():
            with layer.place.at("wants", key).blamed(reader.problems):
                want = StatedWant(*_wanted(key, reader.scope.facts), worth)
                found[want[:2]] = want
    return tuple(want for want in found.values() if want.worth)


def _wanted(key: str, facts: Facts) -> tuple[str, str]:
    name, _, value = (part.strip() for part in key.partition("=="))
    fact = facts.fact(name)
    if fact.is_text or fact.part_of:
        raise InputError(f"A character cannot want {name!r}. Name a yes-or-no fact or a number.")
    if fact.values and not value:
        raise InputError(f"Say which value is wanted, as in `{name} == {fact.values[-1]}`.")
    if value and not fact.values:
        raise InputError(f"Write just `{name}`. A worth below 0 wants it false, or lower.")
    if value and value not in fact.values:
        raise InputError(unknown(f"value of {name}", value, fact.values))
    return name, value
