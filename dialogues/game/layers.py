"""A scene inherits from several files. This merges them, and remembers where each value stands."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.yamlfile import Document, Keys

EntryModel = TypeVar("EntryModel", bound=BaseModel)
_GO_WITH_REPLIES = ("brief", "again", "in_order")


class Place(NamedTuple):
    """Where a value stands: in a file, or in its translation, which comes first."""

    documents: tuple[Document, ...]
    keys: Keys = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.documents, (*self.keys, *keys))

    def error(self, message: str) -> InputError:
        holding = (one for one in self.documents if self.keys in one.lines)
        return next(holding, self.documents[-1]).error(self.keys, message)

    @contextmanager
    def blamed(self, problems: Problems) -> Iterator[None]:
        """Add an error from the block to `problems`, at this place unless it has its own."""
        try:
            yield
        except InputError as error:
            problems.add(error if error.path else self.error(error.message))


class Layer(NamedTuple):
    file: Any
    place: Place
    shared: bool = False
    """The file applies to every character."""


class Merged(NamedTuple, Generic[EntryModel]):
    entry: EntryModel
    parts: tuple[tuple[EntryModel, Layer, Keys], ...]

    def source_of(self, key: str) -> tuple[Layer, Keys]:
        """The last layer that gave a key."""
        if len(self.parts) == 1:
            return self.parts[0][1:]
        giving = (part for part in reversed(self.parts) if key in part[0].model_fields_set)
        return next(giving, self.parts[-1])[1:]

    def at(self, key: str = "", *keys: str | int) -> Place:
        layer, path = self.source_of(key)
        return layer.place.at(*path, *([key] if key else []), *keys)


class GameTopics(NamedTuple):
    """What a game's scenes have in common."""

    shared: Mapping[str, Merged[Any]]
    """Those of game.yaml and of the files in topics/ that serve every character."""
    files: Sequence[Layer]


def merged(
    layers: Sequence[Layer], section: str, base: Mapping[str, Merged[Any]] = {}
) -> dict[str, Merged[Any]]:
    """One section of several files. A later file changes only the keys that it gives.

    `base` is what earlier files have already been merged into.
    """
    found = dict(base)
    for layer in layers:
        entries: Mapping[str, BaseModel] = getattr(layer.file, section, {})
        for name, entry in entries.items():
            part = (entry, layer, (section, name))
            if below := found.get(name):
                found[name] = Merged(_over(below.entry, entry), (*below.parts, part))
            else:
                found[name] = Merged(entry, (part,))
    return found


def _over(below: EntryModel, top: EntryModel) -> EntryModel:
    changes = {key: getattr(top, key) for key in top.model_fields_set}
    if "replies" in changes:
        changes = {key: getattr(top, key) for key in _GO_WITH_REPLIES} | changes
    return below.model_copy(update=changes)
