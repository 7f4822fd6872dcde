"""Comparing what happened with what a script expects: the character's lines, and outcomes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from dialogues.domain.acts import WAIT, Heard, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.facts import format_given, parse_given
from dialogues.errors import InputError, unknown
from dialogues.transcripts.act_values import same_values
from dialogues.transcripts.transcript import Direction, OtherSpeaker, Turn, usual_name

_GAP = re.compile(r"\.\.\.|…")
ENDS = ("success", "failure", "open")
OUTCOMES = ("told", "facts", "event", *ENDS)
NOT = "not "

Breach = tuple[str, Direction]
"""What is wrong, and the direction that would hold."""


class Mismatch(NamedTuple):
    at: Turn
    message: str
    forbidden: bool = False


class ReplyLine(NamedTuple):
    """What a script can check of a line that the character said."""

    said: str
    text: str
    speaker: OtherSpeaker | None
    is_greeting: bool
    ends_turn: bool


def forbidden(turn: Turn) -> list[str]:
    """The acts of a line such as `{not offer, quit}`."""
    if not turn.acts or not turn.acts[0].lower().startswith(NOT):
        return []
    return [act[len(NOT) :].strip() if act.lower().startswith(NOT) else act for act in turn.acts]


def is_wildcard(turn: Turn) -> bool:
    return not turn.acts and not _GAP.sub("", turn.text).strip()


def names(pattern: str, act: str) -> bool:
    """`inform` names every `inform(GOAL)`."""
    return pattern in (act, kind_of(act))


def checked_pattern(pattern: str, actions: Sequence[str]) -> str:
    if pattern in actions:
        return pattern
    known = list(dict.fromkeys(["greet", *actions, *map(kind_of, actions)]))
    if (name := usual_name(pattern, "character", known)) not in known:
        raise InputError(unknown("character act", pattern, known))
    return name


def understood_as(heard: Heard, meant: Heard, domain: Domain | None) -> bool:
    """A line that is written with no values leaves them unchecked."""
    if (heard.acts, heard.unsure) != (meant.acts, meant.unsure):
        return False
    return not (domain and meant.fillings) or same_values(heard, meant, domain)


def compare(expected: Sequence[Turn], said: Sequence[ReplyLine], ended: bool) -> Mismatch | None:
    """Expected lines must be the whole turn, in order. A `...` line stands for any others."""
    for turn in expected:
        if line := _banned(turn, said):
            return Mismatch(turn, f"The script forbids {{{line.said}}}, but it was said.", True)
    wanted = [turn for turn in expected if not forbidden(turn)]
    if not wanted:
        return None
    mismatch = _align(wanted, said, ended)
    if mismatch and said and said[0].is_greeting and "greet" not in wanted[0].acts:
        return _align(wanted, said[1:], ended)
    return mismatch


def as_said(expected: Sequence[Turn], said: Sequence[ReplyLine]) -> list[Turn]:
    """Lines that the turn would fit. Those of the script that still hold are kept."""
    spare = [turn for turn in expected if not forbidden(turn) and not is_wildcard(turn)]
    turns = []
    for line in said:
        alike = [turn for turn in spare if any(names(act, line.said) for act in turn.acts)]
        if kept := next((turn for turn in spare if _fits(turn, line)), None):
            spare.remove(kept)
            turns.append(kept)
        elif alike or not line.is_greeting:
            words = line.text if alike else ""
            turns.append(Turn("character", (line.said,), words, speaker=line.speaker))
    if said and said[-1].is_greeting and not turns:
        turns.append(Turn("character", (WAIT,)))
    return turns + [turn for turn in expected if forbidden(turn) and not _banned(turn, said)]


def _banned(turn: Turn, said: Sequence[ReplyLine]) -> ReplyLine | None:
    """With words, only a line that holds them is forbidden, whoever says it."""
    banned = turn._replace(acts=tuple(forbidden(turn)))
    return next((line for line in said if _says(banned, line)), None) if banned.acts else None


def _align(wanted: Sequence[Turn], said: Sequence[ReplyLine], ended: bool) -> Mismatch | None:
    reachable = {0}
    for turn in wanted:
        if is_wildcard(turn):
            reachable = set(range(min(reachable), len(said) + 1))
            continue
        following = {at + 1 for at in reachable if at < len(said) and _fits(turn, said[at])}
        # The `wait` that ends a turn is no line, but a script may spell it out.
        if WAIT in turn.acts and len(said) in reachable and not ended:
            following.add(len(said))
        # So may one that ends the answer to one of several requests.
        if WAIT in turn.acts:
            following |= {at for at in reachable if at and said[at - 1].ends_turn}
        if not following:
            return Mismatch(turn, _difference(turn, said[min(reachable) :]))
        reachable = following
    if len(said) in reachable:
        return None
    extra = said[max(reachable)].said
    return Mismatch(wanted[-1], f"Expected the turn to end here, but {{{extra}}} followed.")


def _fits(turn: Turn, line: ReplyLine) -> bool:
    return turn.speaker == line.speaker and _says(turn, line)


def _says(turn: Turn, line: ReplyLine) -> bool:
    if turn.acts and not any(names(pattern, line.said) for pattern in turn.acts):
        return False
    rest = _plain(line.text) if turn.text else ""
    for words in filter(None, map(_plain, _GAP.split(turn.text))):
        _, found, rest = rest.partition(words)
        if not found:
            return False
    return True


def _plain(text: str) -> str:
    """Without what editors change as one types. A script writes a line's braces as brackets."""
    return " ".join(text.casefold().translate(_PLAIN_MARKS).split())


_PLAIN_MARKS = str.maketrans("’‘“”{}", "''\"\"()")


def _difference(turn: Turn, rest: Sequence[ReplyLine]) -> str:
    acts = "{" + ", ".join(turn.acts) + "}"
    if not rest:
        return f"Expected {acts if turn.acts else repr(turn.text)}, but the turn had ended."
    if _says(turn, rest[0]):
        meant, actual = (
            one.name if one else "the scene's character" for one in (turn.speaker, rest[0].speaker)
        )
        return f"Expected {meant} to say {{{rest[0].said}}}, but {actual} did."
    if not turn.acts or any(names(pattern, rest[0].said) for pattern in turn.acts):
        return f"Expected the words {turn.text!r} in: {rest[0].text}"
    return f"Expected {acts}, but got {{{rest[0].said}}}."


def goals_listed(argument: str) -> list[str]:
    return argument.replace(",", " ").split()


def events_listed(argument: str) -> dict[str, bool]:
    """Whether each event of `give_key, not alarm` must have happened."""
    items = filter(None, map(str.strip, argument.split(",")))
    return {item.removeprefix(NOT).strip(): not item.startswith(NOT) for item in items}


def breach(direction: Direction, talk: Conversation, exchange: Sequence[Line]) -> Breach | None:
    """`exchange` is the player's latest line and all that has followed it."""
    name, argument, _ = direction
    if name == "told":
        actual = ", ".join(talk.told)
        holds = set(goals_listed(argument.lower())) == set(goals_listed(actual.lower()))
        message = f"The goals told are: {actual or 'none'}."
    elif name == "facts":
        plot, facts = talk.scene.plot, talk.facts
        wanted = plot.facts(plot.changed(talk.state, named := parse_given(argument)))
        actual, holds = format_given({fact: facts[fact] for fact in named}), wanted == facts
        message = f"The facts are: {actual}."
    elif name == "event":
        happened = [event for line in exchange for event in line.events]
        holds = all(due == (event in happened) for event, due in events_listed(argument).items())
        actual = ", ".join(happened)
        message = f"The events since the player's last line are: {actual or 'none'}."
    else:
        name, actual = "success" if talk.success else "failure" if talk.done else "open", ""
        holds = name == direction.name
        message = f"Expected @{direction.name}, but the scene stands at @{name}."
    return None if holds else (message, Direction(name, actual))
