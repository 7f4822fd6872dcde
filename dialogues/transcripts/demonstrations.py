"""Replaying demonstrated dialogues, to find the decisions that they show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from dialogues.domain.acts import EXPLAIN_ASKED, QUIT, WAIT, YES, ask, goal_of
from dialogues.domain.domain import Domain
from dialogues.domain.facts import format_given, parse_given
from dialogues.domain.state import State
from dialogues.errors import InputError, unknown
from dialogues.files.problems import Problems
from dialogues.game.folder import GameFolder
from dialogues.game.loading import Game
from dialogues.transcripts.act_values import act_name, heard_of
from dialogues.transcripts.finding import read_transcripts, require_room, scene_transcripts
from dialogues.transcripts.requests import after_request, impossible_act, one_request_a_line
from dialogues.transcripts.transcript import (
    GIVEN,
    LEARN,
    SET,
    Comment,
    Direction,
    Entry,
    Side,
    Transcript,
    Turn,
    deciding,
    usual_name,
)

ASKED = "asked"
"""`wizard --ask` writes its questions, each with its answer, to demos/SCENE.asked.txt."""


class Decision(NamedTuple):
    state: State
    act: str
    """As an action: the answer to `about(TOPIC)` is `explain(*)`."""
    following: State
    """After `wait`, this is the state once the player has spoken, if the dialogue goes on."""
    line: int = 0


@dataclass(frozen=True)
class Demonstration:
    transcript: Transcript
    decisions: list[Decision]


def own_demonstrations(game: Game, scene_id: str) -> list[Demonstration]:
    problems = Problems()
    found = valid_demonstrations(game, scene_id, game.scene(scene_id).domain, problems)
    problems.raise_any()
    return found


def valid_demonstrations(
    game: GameFolder, scene_id: str, domain: Domain, problems: Problems
) -> list[Demonstration]:
    """A scene's demonstrations, except those with mistakes, which are added to `problems`."""
    demonstrations = []
    require_room(game, scene_id)
    for transcript in scene_transcripts(game, scene_id, problems):
        if transcript.scene != scene_id:
            message = f"This dialogue is of scene {transcript.scene!r}, not {scene_id!r}."
            problems.add(transcript.error(f"{message} Move it to that scene's file."))
        elif not problems.overflowing:
            with problems.noted():
                shown = traced(transcript, domain)
                if shown.transcript.entries:
                    demonstrations.append(shown)
    return demonstrations


def demonstrations_in(path: Path, game: Game, scene_id: str = "") -> dict[str, list[Demonstration]]:
    """A user's file of dialogues, by scene. `scene_id` is for those that name none."""
    by_scene: dict[str, list[Demonstration]] = {}
    problems, scenes = Problems(), game.file.scenes
    default = scene_id or (scenes[0] if len(scenes) == 1 else "")
    for transcript in read_transcripts(path, game.cast, default, problems, game.character_names):
        if not transcript.turns or problems.overflowing:
            continue
        with problems.noted():
            if transcript.scene not in scenes:
                raise transcript.error(unknown("scene", transcript.scene, scenes))
            domain = game.scene(transcript.scene).domain
            by_scene.setdefault(transcript.scene, []).append(traced(transcript, domain))
    problems.sort(key=lambda problem: problem.line or 0)
    problems.raise_any()
    if not by_scene:
        raise InputError("This file holds no dialogue.", path, 1)
    return by_scene


def traced(transcript: Transcript, domain: Domain) -> Demonstration:
    """The decisions that a dialogue shows. Its acts come back under their usual names."""
    if transcript.path and f".{ASKED}" in transcript.path.suffixes:
        transcript = _without_stale_context(transcript, domain)
    transcript = _checked(transcript, domain)
    steps, state, decisions = _steps(transcript, domain), domain.opening(), list[Decision]()
    context, waited = _context_length(steps), False
    for index, step in enumerate(steps):
        rest, line = steps[index + 1 : index + 9], step.line or transcript.line
        try:
            if isinstance(step, Direction):
                # A game engine sets facts only after the character's turn has ended.
                if step.name == SET and index >= context and not waited and _player_is_next(rest):
                    waiting, waited = domain.after_character(state, WAIT), True
                    if not state.done:
                        decisions.append(Decision(state, WAIT, waiting, line))
                given = {} if step.name == LEARN else parse_given(step.argument)
                state = state._replace(facts=domain.facts.changed(state.facts, given))
            elif index < context:
                # Replay the context as the author saw it, even if an `only_if` now forbids it.
                _, following = _following(domain.without_only_if, state, step, rest)
                if not _is_silent_turn(step, rest):
                    state = following._replace(done=False)
                elif index == context - 1:  # The silence is what `@learn` teaches.
                    decisions.append(Decision(following, WAIT, state, line))
                    waited = True
            elif not state.done:
                _require_possible(domain, state, step)
                act, following = _following(domain, state, step, rest)
                # Skip an act with nothing left to say, as when the author has cut a `more` line.
                if not waited and domain.allows(state, act):
                    decisions.append(Decision(state, act, following, line))
                # As in play, a given turn that the character lets pass leaves no trace.
                if waited := _is_silent_turn(step, rest):
                    waiting = domain.after_character(state, WAIT)
                    decisions.append(Decision(following, WAIT, waiting, line))
                else:
                    state = following
            elif step.by == "character" and step.acts[0] not in (QUIT, WAIT):
                raise InputError(
                    f"The character speaks after `{state.last}`. Start a new dialogue with `---`."
                )
        except InputError as error:
            raise error if error.path else transcript.error(error.message, step) from None
    return Demonstration(transcript, decisions)


def _player_is_next(rest: Sequence[Turn | Direction]) -> bool:
    return next((step.by == "player" for step in rest if isinstance(step, Turn)), False)


def _is_silent_turn(turn: Turn, rest: Sequence[Turn | Direction]) -> bool:
    turns = (step for step in rest if isinstance(step, Turn))
    return turn.gives_turn and next((one.by == "player" or one.is_wait for one in turns), True)


def _steps(transcript: Transcript, domain: Domain) -> list[Turn | Direction]:
    """The entries to replay. A written `wait` counts only at the end: elsewhere it is implied."""
    entries = one_request_a_line(transcript, domain)
    turns = [one for one in entries if isinstance(one, Turn)]
    last = [turn for turn in turns[-1:] if turn.is_wait]
    kept = {*map(id, deciding(turns))}
    return [*(one for one in entries if isinstance(one, Direction) or id(one) in kept), *last]


def _require_possible(domain: Domain, state: State, turn: Turn) -> None:
    if turn.by == "character":
        spec = domain.spec(turn.acts[0])
        if spec and spec.only_if and not spec.only_if.holds(state):
            raise InputError(f"{{{turn.acts[0]}}} is impossible here: its `only_if` is false.")
        return
    waiting = domain.after_character(state, WAIT)
    for request in [] if turn.gives_turn else heard_of(turn.acts, turn.unsure, domain).requests():
        if act := impossible_act(domain, waiting, request):
            heard = domain.hears[act]
            closed = heard.kind == "answer" and heard.subject != waiting.open_question
            closed &= not heard.anytime
            again = f"Ask it first with {{{ask(heard.subject)}}}, or give an answer `stays_open`"
            cause = f"its question is not open. {again}" if closed else "its `only_if` is false"
            raise InputError(f"{{{act}}} is impossible here, since {cause}.")


def _following(
    domain: Domain, state: State, turn: Turn, rest: Sequence[Turn | Direction]
) -> tuple[str, State]:
    """The decision that a line shows, and the state after the line."""
    if turn.by == "character":
        action = domain.action_of(state, turn.acts[0])
        return action, domain.after_character(state, action)
    waiting = domain.after_character(state, WAIT)
    if YES in turn.acts and waiting.question:
        waiting = waiting._replace(options=_accepted(rest) or waiting.options)
    return WAIT, after_request(
        domain, waiting, heard_of(turn.acts, turn.unsure, domain).requests()[0]
    )


def _checked(transcript: Transcript, domain: Domain) -> Transcript:
    entries, problems = list(transcript.entries), Problems()
    for index, entry in enumerate(entries):
        if isinstance(entry, Comment) or problems.overflowing:
            continue
        try:
            if isinstance(entry, Turn):
                entries[index] = checked_turn(entry, domain)
            elif entry.name not in (GIVEN, SET, LEARN):
                raise InputError(
                    f"@{entry.name} has no meaning here. A demonstration takes only @scene, "
                    "@source, @given, @set, @turn and @learn, below its `---` line."
                )
        except InputError as error:
            if error.path:  # Topics are read only now, and the mistake is in one of them.
                raise
            problems.add(transcript.error(error.message, entry))
    problems.raise_any()
    return replace(transcript, entries=entries)


def checked_turn(turn: Turn, domain: Domain) -> Turn:
    if not turn.acts:
        raise InputError("End this line with its act in braces, as in {help}.")
    if turn.by == "character" and (len(turn.acts) > 1 or turn.unsure):
        raise InputError("Give each of the character's acts its own line, with no question mark.")
    spec_of = domain.heard_spec if turn.by == "player" else domain.spec
    as_usual = all(map(spec_of, turn.acts)) and EXPLAIN_ASKED not in turn.acts
    if (as_usual and not turn.speaker) or turn.gives_turn:
        return turn
    acts = tuple(_checked_with_values(turn.by, act, domain) for act in turn.acts)
    if turn.by == "player":
        heard_of(acts, turn.unsure, domain)
    if turn.speaker and acts != (WAIT,):
        spec = domain.spec(acts[0]) if turn.by == "character" else None
        if not spec or spec.by != turn.speaker.id:
            name, who = turn.speaker.name, turn.speaker.id
            raise InputError(f"{name} does not say {{{acts[0]}}}, as that act has no `by: {who}`.")
    return turn._replace(acts=acts)


def _checked_with_values(by: Side, written: str, domain: Domain) -> str:
    name = act_name(written)
    if by == "character" and name != written:
        raise InputError("Only a player's act has values. Write the character's act alone.")
    return checked_act(by, name, domain) + written[len(name) :].lstrip()


def checked_act(by: Side, act: str, domain: Domain) -> str:
    """An act's usual name. Raises InputError if the scene has no such act."""
    spec = domain.heard_spec if by == "player" else domain.spec
    if spec(act) and act != EXPLAIN_ASKED:
        return act
    known = domain.names(by)
    if (name := usual_name(act, by, known)) not in known:
        raise InputError(unknown(f"{by} act", name, known))
    return name


def _accepted(rest: Sequence[Turn | Direction]) -> tuple[str, ...]:
    """The goal that a "yes" accepted. A transcript shows it only by what is told next."""
    for turn in rest:
        if not isinstance(turn, Turn) or turn.by == "player":
            break
        if goal := goal_of(turn.acts[0]):
            return (goal,)
    return ()


def _context_length(entries: Sequence[Entry]) -> int:
    """How many entries are only context: those up to `@learn`, and a player's line after it."""
    names = [one.name if isinstance(one, Direction) else "" for one in entries]
    length = max((at for at, name in enumerate(names, 1) if name == LEARN), default=0)
    following = entries[length] if 0 < length < len(entries) else None
    return length + (isinstance(following, Turn) and following.by == "player")


def _without_stale_context(transcript: Transcript, domain: Domain) -> Transcript:
    """Drop from an interview's context the acts and facts that the game no longer has."""
    entries, length = transcript.entries, _context_length(transcript.entries)
    if length and isinstance(asked := entries[length - 1], Turn) and not _exists(asked, domain):
        return replace(transcript, entries=[])
    return replace(transcript, entries=[*_still_valid(entries[:length], domain), *entries[length:]])


def _still_valid(context: Sequence[Entry], domain: Domain) -> Iterator[Entry]:
    for entry in context:
        if isinstance(entry, Direction) and entry.name == GIVEN:
            facts = domain.facts.fitted(parse_given(entry.argument))
            yield entry._replace(argument=format_given(facts))
        elif not isinstance(entry, Turn):
            yield entry
        elif _exists(entry, domain):
            yield entry._replace(speaker=None)  # Its act's `by` may have changed.


def _exists(turn: Turn, domain: Domain) -> bool:
    if turn.by == "character":
        return all(map(domain.spec, turn.acts))
    try:
        acts = heard_of(turn.acts, turn.unsure, domain).acts
    except InputError:
        return False
    return turn.gives_turn or all(map(domain.heard_spec, acts))
