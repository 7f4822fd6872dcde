"""Comparing a character's turn with the lines that a script expects."""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.lines import Line
from dialogues.acts import WAIT, kind_of
from dialogues.transcript import Turn

ANYTHING = ("...", "…")


class Mismatch(NamedTuple):
    at: Turn
    message: str


def forbidden(turn: Turn) -> list[str]:
    """The acts of a line such as `{not offer, quit}`."""
    if not turn.acts or not turn.acts[0].startswith("not "):
        return []
    return [act.removeprefix("not ").strip() for act in turn.acts]


def is_wildcard(turn: Turn) -> bool:
    return not turn.acts and turn.text in (*ANYTHING, "")


def names(pattern: str, act: str) -> bool:
    """`inform` names every `inform(GOAL)`."""
    return pattern in (act, kind_of(act))


def compare(expected: Sequence[Turn], said: Sequence[Line]) -> Mismatch | None:
    """Expected lines must be the whole turn, in order. A `...` line stands for any others."""
    for turn in expected:
        for line in said:
            if any(names(pattern, line.act) for pattern in forbidden(turn)):
                return Mismatch(turn, f"The script forbids {{{line.act}}}, but it was said.")
    wanted = [turn for turn in expected if not forbidden(turn)]
    if not wanted:
        return None
    if said and said[0].given and not _fits(wanted[0], said[0]):
        said = said[1:]
    if not said and [turn.acts for turn in wanted] == [(WAIT,)]:
        return None
    return _align(wanted, said)


def _align(wanted: Sequence[Turn], said: Sequence[Line]) -> Mismatch | None:
    reachable = {0}
    for turn in wanted:
        if is_wildcard(turn):
            reachable = set(range(min(reachable), len(said) + 1))
            continue
        following = {at + 1 for at in reachable if at < len(said) and _fits(turn, said[at])}
        if not following:
            return Mismatch(turn, _difference(turn, said[min(reachable) :]))
        reachable = following
    if len(said) in reachable:
        return None
    extra = said[max(reachable)].act
    return Mismatch(wanted[-1], f"Expected the turn to end here, but {{{extra}}} followed.")


def _fits(turn: Turn, line: Line) -> bool:
    act_fits = not turn.acts or any(names(pattern, line.act) for pattern in turn.acts)
    return act_fits and _plain(turn.text) in _plain(line.text)


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split())


def _difference(turn: Turn, rest: Sequence[Line]) -> str:
    acts = "{" + ", ".join(turn.acts) + "}"
    if not rest:
        return f"Expected {acts if turn.acts else repr(turn.text)}, but the turn had ended."
    if not turn.acts or any(names(pattern, rest[0].act) for pattern in turn.acts):
        return f"Expected the words {turn.text!r} in: {rest[0].text}"
    return f"Expected {acts}, but got {{{rest[0].act}}}."
