"""A scene's topics, read from the game's files or from a stored copy that was already checked."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from dialogues.domain.specs import ActSpec
from dialogues.files.yamlfile import Document
from dialogues.game.act_schema import TopicEntry
from dialogues.game.layers import Layer, Merged, Place
from dialogues.game.speech import Speech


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

    names: list[str]
    shared: bool
    entry: str

    @classmethod
    def of(cls, found: Merged[TopicEntry]) -> "StoredTopic":
        entry = json.dumps(found.entry, default=_as_written)
        return cls(found.entry.names, found.source_of("replies")[0].shared, entry)

    def restored(self) -> Merged[TopicEntry]:
        # It has no file or line: only topics without mistakes are stored.
        document = Document(Path(), json.loads(self.entry))
        entry = document.validated(TopicEntry)
        return Merged(entry, ((entry, Layer(None, Place((document,)), self.shared), ()),))


def _as_written(entry: BaseModel) -> dict[str, Any]:
    """The keys that the author gave. Pydantic's own dump warns about each tagged wording."""
    fields = type(entry).model_fields
    return {fields[key].alias or key: getattr(entry, key) for key in entry.model_fields_set}


class LazyTopics(Mapping[str, Topic]):
    """Stored topics. Each is built when it is first looked up, which most never are."""

    def __init__(
        self, stored: Mapping[str, StoredTopic], build: Callable[[str, Merged[Any]], Topic]
    ) -> None:
        self._stored, self._build = stored, build
        self._built: dict[str, Topic] = {}

    def __getitem__(self, name: str) -> Topic:
        if name not in self._built:
            self._built.setdefault(name, self._build(name, self._stored[name].restored()))
        return self._built[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._stored)

    def __len__(self) -> int:
        return len(self._stored)
