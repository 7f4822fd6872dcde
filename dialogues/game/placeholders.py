"""Names in braces, such as `{player}`, and filling them in. `{{` and `}}` are plain braces."""

import re
from collections.abc import Mapping

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{\s*([^\s{}]+)\s*\}")


def placeholders(text: str) -> list[re.Match[str]]:
    return [found for found in PLACEHOLDER.finditer(text) if found[1]] if "{" in text else []


def is_tight(found: re.Match[str]) -> bool:
    """Written as `{name}`, it is surely meant to be filled in. Other braces may be text."""
    return bool(re.fullmatch(r"\{\w+\}", found[0]))


def filled(text: str, values: Mapping[str, str]) -> str:
    """A name that has no value stays as it is written."""

    def value(found: re.Match[str]) -> str:
        return values.get(found[1], found[0]) if found[1] else found[0][0]

    return PLACEHOLDER.sub(value, text) if "{" in text or "}" in text else text
