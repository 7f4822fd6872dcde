"""Adding items to a list in a YAML file. Text is only inserted, so all else stays as it is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from dialogues.errors import InputError
from dialogues.files.yamlfile import LOADER

_LINE_END = re.compile(r"\r\n|\n|\r")


def with_items(text: str, path: Path, key: str, items: Sequence[str]) -> str:
    """With `items`, each one line of YAML, at the end of the list under a top-level key."""
    with suppress(yaml.YAMLError):
        at, added = _insertion(text, key, items)
        edited, old = text[:at] + added + text[at:], _data(text)
        if _data(edited) == old | {key: [*old.get(key, ()), *map(_data, items)]}:
            return edited
    listed = "".join(f"\n  - {item}" for item in items)
    raise InputError(f"This file's layout leaves no safe place. Add under `{key}`:{listed}", path)


def _data(text: str) -> Any:
    return yaml.load(text, LOADER)


def _insertion(text: str, key: str, items: Sequence[str]) -> tuple[int, str]:
    root, ending = yaml.compose(text, LOADER), (_LINE_END.search(text) or ["\n"])[0]
    found = next((value for name, value in root.value if name.value == key), None)
    if found is None and root.flow_style:
        return _end(root.value[-1][1]), f', "{key}": [{", ".join(items)}]'
    if found is None:
        at, margin = root.end_mark.index, " " * root.start_mark.column
        rows = [f"{margin}{key}:", *(f"{margin}  - {item}" for item in items)]
    elif found.flow_style:
        at = _end(found.value[-1]) if found.value else found.end_mark.index - 1
        return at, (", " if found.value else "") + ", ".join(items)
    else:
        line_end = _LINE_END.search(text, _end(found) - 1)
        at = line_end.end() if line_end else len(text)
        tokens = (one for one in yaml.scan(text, LOADER) if isinstance(one, yaml.BlockEntryToken))
        marks = (one.start_mark for one in tokens if one.start_mark.index >= found.start_mark.index)
        margin = " " * next(marks).column
        rows = [f"{margin}- {item}" for item in items]
    lead = "" if text[:at].endswith(("\n", "\r")) else ending
    return at, lead + "".join(row + ending for row in rows)


def _end(node: Any) -> int:
    """Where its last value ends. A block's own end lies past the comments below it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node.end_mark.index
