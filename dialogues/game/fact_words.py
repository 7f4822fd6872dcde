"""How facts and their attributes read in a sentence."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from dialogues.domain.conditions import attribute_of
from dialogues.domain.expressions import Expression, Term
from dialogues.domain.facts import Fact, Facts
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.game.act_schema import FactEntry
from dialogues.language_packs import yes_or_no


class FactWords(Mapping[str, str]):
    """What fills `{player}`, `{gold}` or `{item.price}`. Each is worked out when it is needed."""

    def __init__(
        self,
        facts: Facts,
        entries: Mapping[str, FactEntry],
        state: State,
        player: str,
        language: str,
    ) -> None:
        self._facts, self._entries, self._state, self._player = facts, entries, state, player
        self._language = language

    def __getitem__(self, name: str) -> str:
        facts = self._facts
        if name == "player":
            return self._given_name() or self._player
        if name in facts.positions:
            value = facts.all[facts.positions[name]].shown(self._state.facts[facts.positions[name]])
        else:
            try:
                kind, expression = attribute_named(name, facts)
            except InputError:
                raise KeyError(name) from None
            value = kind.shown(expression.value(self._state))
        text = ("no", "yes")[value] if isinstance(value, bool) else str(value)
        shown = yes_or_no(self._language, value) if isinstance(value, bool) else text
        if not (entry := self._entries.get(name)):
            return shown
        names = entry.things[text].names if text in entry.things else ()
        return entry.words.get(text) or (names[0] if names else shown)

    def _given_name(self) -> str:
        """The words of a text fact called `player`, which replace the scene's name once given."""
        position = self._facts.positions.get("player")
        if position is None or not self._facts.all[position].is_text:
            return ""
        return str(self._state.facts[position])

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(("player", *self._facts.positions)))

    def __len__(self) -> int:
        return len(self._facts) + ("player" not in self._facts.positions)


@lru_cache(256)
def attribute_named(path: str, facts: Facts) -> tuple[Fact, Expression]:
    owner = path.partition(".")[0]
    return attribute_of(path, Term("fact", facts.position(owner), owner), facts)
