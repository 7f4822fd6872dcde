"""The plot of a scene that stands alone, in a kind of game that has no facts."""

from collections.abc import Mapping, Sequence
from typing import Any

from dialogues.domain.acts import Heard
from dialogues.domain.facts import Facts, Value
from dialogues.game.schema import Setting
from dialogues.game.values import text_of


def plain_narration(setting: Setting, key: str) -> str:
    """Of several passages the last, which is the one for when no condition holds."""
    passages = getattr(setting, key)
    return passages if isinstance(passages, str) else "".join(map(text_of, passages[-1:]))


class NoPlot:
    lasting = ()

    def __init__(self, setting: Setting, opening: Any) -> None:
        self._setting, self._opening = setting, opening

    def opening(self, facts: Mapping[str, object]) -> Any:
        return self._opening

    def facts(self, state: Any) -> dict[str, Value]:
        return {}

    def fitted(self, stored: Mapping[str, object]) -> dict[str, Value]:
        return {}

    def changed(self, state: Any, facts: Mapping[str, object]) -> Any:
        Facts().changed((), facts)
        return state

    def changes(self, before: Any, after: Any) -> dict[str, Value]:
        return {}

    def as_recorded(self, before: Any, after: Any, changes: Mapping[str, object]) -> Any:
        return after

    def forbidden(self, state: Any, heard: Heard) -> tuple[str, ...]:
        return ()

    def heard_events(self, heard: Heard, forbidden: Sequence[str], after: Any) -> tuple[str, ...]:
        return ()

    def said_events(self, act: str) -> tuple[str, ...]:
        return ()

    def narration(self, key: str, state: Any) -> str:
        return plain_narration(self._setting, key)

    def next(self, state: Any) -> str | None:
        return None
