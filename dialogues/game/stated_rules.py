"""From the `rules` of a scene and its character to rules that can be played."""

from collections.abc import Iterator, Sequence

from dialogues.domain.acts import TURN
from dialogues.domain.rules import StatedRule
from dialogues.errors import unknown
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
