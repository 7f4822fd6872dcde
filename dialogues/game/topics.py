"""A scene's topics, read from the game's files or from a stored copy that was already checked."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

from dialogues.domain.specs import ActSpec
from dialogues.files.yamlfile import Document
from dialogues.game.act_schema import TopicEntry
from dialogues.game.layers import Layer, Merged, Place
from dialogues.game.speech import Speech

Item = TypeVar("Item")
VALUES_KEPT = 32


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    title: str
    """It fits "I can tell you about ...". By default it is the first name."""
    names: tuple[str, ...]
    examples: tuple[str, ...]
    speech: Speech
    spec: ActSpec


class StoredTopic(NamedTuple):
    """A topic as JSON values, with all the files that declare it merged."""

    names: tuple[str, ...]
    shared: bool
    entry: str

    @classmethod
    def of(cls, found: Merged[TopicEntry]) -> "StoredTopic":
        entry = json.dumps(found.entry, default=_as_written)
        return cls(tuple(found.entry.names), found.source_of("replies")[0].shared, entry)

    def restored(self) -> Merged[TopicEntry]:
        # It has no file or line: only topics without mistakes are stored.
        document = Document(Path(), json.loads(self.entry))
        entry = document.validated(TopicEntry)
        return Merged(entry, ((entry, Layer(None, Place((document,)), self.shared), ()),))


def _as_written(entry: BaseModel) -> dict[str, Any]:
    """The keys that the author gave. Pydantic's own dump warns about each tagged wording."""
    fields = type(entry).model_fields
    return {fields[key].alias or key: getattr(entry, key) for key in entry.model_fields_set}


class LazyMapping(Mapping[str, Item]):
    """It reads nothing until it is used. Values are built when looked up, and the latest kept."""

    def __init__(self, names: Callable[[], Collection[str]], build: Callable[[str], Item]) -> None:
        self._names, self._build = names, lru_cache(VALUES_KEPT)(build)

    def __getitem__(self, name: str) -> Item:
        return self._build(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __reduce__(self) -> tuple[type, tuple[dict[str, Item]]]:
        """A domain sent to another process must not take the game's files along."""
        return dict, (dict(self),)
