"""Values on a player's act, as in `buy(count=3, item=potion)`. `item=?` is one that is missing.

A `Turn` keeps its acts as they are written, since only a story's domain can tell what they hold.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from dialogues.domain.acts import Heard
from dialogues.domain.domain import Domain
from dialogues.domain.facts import QUOTED, quoted, unquoted
from dialogues.domain.state import Filling
from dialogues.errors import InputError

MISSING = "?"
_VALUES = re.compile(rf'\((?=[^()=]*=)(?:{QUOTED}|[^(){{}}"“])*\)')
_WITH_VALUES = re.compile(r"([^()]+)\((\s*|[^()=]*=.*)\)", re.DOTALL)
_VALUE = re.compile(rf'\s*([^\s,=]+)\s*=\s*({QUOTED}|[^\s,()="“][^,()="“]*)\s*(?:,|$)')


def without_values(text: str) -> str:
    """The same length of text, in which the marks inside values cannot be taken for notation."""
    return _VALUES.sub(lambda found: "_" * len(found[0]), text) if "=" in text else text


def act_name(written: str) -> str:
    found = _WITH_VALUES.fullmatch(written)
    return found[1].rstrip() if found else written


@lru_cache(256)  # A corpus has the same few lines again and again.
def heard_of(acts: tuple[str, ...], unsure: bool, domain: Domain) -> Heard:
    """A line as it is written. A wrong value raises InputError."""
    heard = Heard.exactly(*map(act_name, acts), unsure=unsure)
    if heard.acts == acts:
        return heard
    return replace(heard, fillings=tuple(_filling(act, domain) for act in acts))


def written_acts(heard: Heard) -> tuple[str, ...]:
    """The reverse. Empty brackets mark acts with no values that are still answered one by one."""
    lists = [", ".join(_written_values(filling)) for filling in heard.fillings]
    if any(lists):
        pairs = zip(heard.acts, lists, strict=False)
        return tuple(f"{act}({values})" if values else act for act, values in pairs)
    return tuple(f"{act}()" if lists[1:] and "(" not in act else act for act in heard.acts)


def same_values(one: Heard, other: Heard, domain: Domain) -> bool:
    """Their order makes no difference, and nor does leaving out a number that is at its start."""

    def values(heard: Heard) -> list[object]:
        fillings = (_filling(act, domain) for act in written_acts(heard))
        return [(dict(filling.values), filling.missing) for filling in fillings]

    return values(one) == values(other)


def _written_values(filling: Filling) -> Iterator[str]:
    for name, value in filling.values:
        if name != filling.missing:
            text = ("no", "yes")[value] if isinstance(value, bool) else str(value)
            yield f"{name}={quoted(text)}"
    if filling.missing:
        yield f"{filling.missing}={MISSING}"


def _filling(written: str, domain: Domain) -> Filling:
    act, given = act_name(written), _given(written)
    missing = [name for name, text in given.items() if text == MISSING]
    if missing[1:]:
        raise InputError(f"Mark only one value of {act} with `?`: the one that is asked for.")
    values = {name: unquoted(text) for name, text in given.items() if text != MISSING}
    return domain.filling(act, values, *missing)


def _given(written: str) -> dict[str, str]:
    found = _WITH_VALUES.fullmatch(written)
    rest, given = found[2].strip() if found else "", dict[str, str]()
    while rest:
        if not (value := _VALUE.match(rest)):
            raise InputError(
                f"Write values as in {{buy(count=3, item=rope)}}, not {rest.strip()[:40]!r}. "
                "Put text that holds commas or brackets in double quotes."
            )
        if value[1] in given:
            raise InputError(f"Give {value[1][:40]!r} once. For a second request, repeat the act.")
        given[value[1]], rest = value[2].strip(), rest[value.end() :]
    return given
