"""What has happened in one visit to a scene. The state is a fold over it, and it decides nothing.

A move's effects are worked out once, when it is made. Reading a log again applies the recorded
ones, so an edit to the game changes nothing that has already happened.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from chatbot.engine.lines import SILENCE, CharacterTurn, Line, SceneState
from chatbot.engine.scene import PlayableScene
from chatbot.engine.views import MAX_LINES
from chatbot.store.log_entries import (
    BetweenMoves,
    CueGiven,
    FactsSet,
    LogEntry,
    Move,
    MoveEffects,
    NextRequest,
    Opened,
    TurnGiven,
)
from dialogues.domain.acts import GREET, REPEAT, WAIT, Heard
from dialogues.domain.state import Value
from dialogues.errors import InputError
from dialogues.files.text import printable
from dialogues.wording.interface import Translator

_CLOSING_WAIT, _NO_EFFECTS = Move(0, SILENCE, WAIT), MoveEffects()


class Snapshot(NamedTuple):
    """The end of a log, to put back later."""

    lines: list[tuple[Line, list[BetweenMoves]]]
    state: SceneState


class Log:
    def __init__(self, scene: PlayableScene) -> None:
        self.scene, self.problem, self.t = scene, scene.problem, Translator(scene.language)
        self.lines: deque[Line] = deque(maxlen=MAX_LINES)
        self.opened, self.turn = Opened(), CharacterTurn()
        self.state: SceneState = None
        self.last_id = 0
        self.unstored = 0
        """The index of the first entry that is not in the profile as it now stands."""

    @property
    def newest(self) -> Line:
        """The character's latest line. Each of its turns has at least one, if only a silence."""
        return self.lines[-1]

    @property
    def done(self) -> bool:
        return self.problem.done(self.state)

    @property
    def takes_turns(self) -> bool:
        """Whether the character can be given the floor."""
        return self.problem.give_turn(self.state) is not None

    @property
    def outcome_state(self) -> SceneState:
        """Facts that are set after a scene has ended do not change how it went."""
        return self.newest.state_after if self.done else self.state

    @property
    def success(self) -> bool:
        return self.problem.succeeded(self.outcome_state)

    @property
    def next(self) -> str | None:
        """The scene or ending that the scene's branches lead to."""
        return self.scene.plot.next(self.outcome_state)

    @property
    def told(self) -> list[str]:
        return self.problem.told(self.state)

    @property
    def facts(self) -> dict[str, Value]:
        return self.scene.plot.facts(self.state)

    @property
    def story_facts(self) -> dict[str, Value]:
        """Those that outlast the scene."""
        return self._lasting(self.facts)

    @property
    def opening_facts(self) -> dict[str, Value]:
        """The story's facts when the scene began."""
        return self._lasting(self.scene.plot.fitted(self.opened.facts))

    def line_at(self, position: int) -> Line | None:
        index = position - self.lines[0].position
        return self.lines[index] if 0 <= index < len(self.lines) else None

    def lines_from(self, position: int) -> list[Line]:
        return [*takewhile(lambda line: line.position >= position, reversed(self.lines))][::-1]

    def last_turn(self) -> list[Line]:
        """The character's lines since the player last spoke."""
        return [*takewhile(lambda line: not line.by_player, reversed(self.lines))][::-1]

    def prompt_of(self, line: Line) -> Line | None:
        """The player's line that one of the character's replies to."""
        if not (line.turn.heard and self.holds(line)):
            return None
        earlier = map(self.line_at, range(line.position - 1, -1, -1))
        return next((one for one in earlier if one is None or one.by_player), None)

    def holds(self, line: Line) -> bool:
        """Whether a line, or the `wait` that closes a turn, is still part of this visit."""
        if line.move is not _CLOSING_WAIT:
            return self.line_at(line.position) is line
        last = self.line_at(line.position - 1)
        still_open = last and last.turn is line.turn and not last.ends_turn
        return bool(still_open and line in line.turn.decisions)

    def entries(self, start: int = 0) -> list[LogEntry]:
        """From an index on. That must not be before the lines that are in memory."""
        found: list[LogEntry] = []
        for line in reversed(self.lines):
            found += reversed([line.move, *line.following][max(start - line.index, 0) :])
            if line.index <= start:
                break
        return found[::-1] if start else [self.opened, *reversed(found)]

    def append(self, entry: LogEntry) -> LogEntry:
        """Apply an entry, and return it as it is recorded: a move has its effects."""
        match entry:
            case Move():
                self.last_id = max(self.last_id, entry.id)
                line = self._heard(entry, entry.heard) if entry.heard else self._said(entry)
                self.lines.append(line)
                self.state = line.state_after
                return line.move
            case Opened():
                self.lines.clear()
                self.state, self.turn = self.scene.plot.opening(entry.facts), CharacterTurn()
                self.opened, self.unstored = replace(entry, facts=self.facts), 0
                return self.opened
            case TurnGiven():
                self.close_turn()
                self.state = self.problem.give_turn(self._having_waited())
                self.turn = self._turn_after(None)
            case NextRequest():
                self.state, effects = self._take_requests(self.turn.waiting, entry.effects)
                entry, self.turn.events = NextRequest(effects), effects.events
            case FactsSet():
                self.state = self.scene.plot.changed(
                    self.state, self.scene.plot.fitted(entry.facts)
                )
            case CueGiven():
                if line_meant := self.line_at(entry.position):
                    line_meant.cues.append(entry)
                if entry.noticed:
                    self.state = self.problem.notice(self.state, entry.psi)
        self.newest.following.append(entry)
        return entry

    def read(self, entries: Sequence[LogEntry]) -> list[LogEntry]:
        """Fold a stored log. InputError means that the game has changed too much for that."""
        recorded = [self.append(entry) for entry in self._checked(entries)]
        self.close_turn()
        self.unstored = len(recorded)
        return recorded

    def set_facts(self, facts: Mapping[str, object]) -> None:
        """Change facts from outside. An unknown fact or a wrong value changes none."""
        plot = self.scene.plot
        changes = plot.changes(self.state, plot.changed(self.state, facts)) if facts else {}
        if not changes:
            return
        # An engine may set facts at every frame, which must not grow the log.
        following = self.newest.following
        if following and isinstance(last := following[-1], FactsSet):
            changes = last.facts | changes
            following.pop()
            self.unstored = min(self.unstored, self._length())
        self.append(FactsSet(changes))

    def close_turn(self) -> None:
        """Add the `wait` after a turn's lines to its decisions. It is no line, and not logged."""
        last, decisions = self.newest, self.turn.decisions
        closed = self.done or last.by_player or (decisions and decisions[-1].silent)
        if not closed and len(decisions) < self.problem.max_acts and WAIT in self.problem.actions:
            place, state = (last.position + 1, self._length()), last.state_after
            decisions.append(
                Line(_CLOSING_WAIT, *place, last.speaker, state, state, self.turn, WAIT)
            )

    def can_rewind(self, line: Line) -> bool:
        """Effects go back all together or not at all. One that was built on from outside stays."""
        changed: set[str] = set()
        for later in self.lines_from(line.position):
            for entry in (later.move, *later.following):
                if isinstance(entry, Move | NextRequest) and entry.effects:
                    changed.update(entry.effects.facts)
                elif isinstance(entry, FactsSet) and changed & {*entry.facts}:
                    return False
        return True

    def rewind(self, line: Line) -> None:
        """Take back a line and all after it. What was learned, or set from outside, stays."""
        if not self.holds(line) or line.position <= self.lines[0].position:
            raise InputError(self.t("That line is no longer part of this conversation."))
        if not self.can_rewind(line):
            raise InputError(self.t("That cannot be taken back, as other things have built on it."))
        removed = self._cut(line.position)
        self.turn = line.turn
        if not line.by_player:
            del self.turn.decisions[self.turn.decisions.index(line) :]
        if removed:
            self.state = removed[0].state
        for entry in (entry for one in removed for entry in one.following):
            if isinstance(entry, FactsSet):
                self.append(entry)
            elif isinstance(entry, CueGiven) and entry.position < line.position:
                self.newest.following.append(entry)

    def reword(self, line: Line, text: str, key: str, tags: tuple[str, ...]) -> None:
        """Give a line other words. What it did stays done."""
        self.last_id += 1
        line.move = replace(line.move, id=self.last_id, text=text, key=key, tags=tags)
        self.unstored = min(self.unstored, line.index)

    def snapshot(self, position: int) -> Snapshot:
        lines = self.lines_from(position - 1)  # Rewinding adds to what follows the line before.
        return Snapshot([(line, [*line.following]) for line in lines], self.state)

    def restore(self, snapshot: Snapshot) -> None:
        self._cut(snapshot.lines[0][0].position)
        for line, following in snapshot.lines:
            line.following = [*following]
            self.lines.append(line)
        self.state, self.turn = snapshot.state, self.newest.turn

    def drop_decisions(self) -> None:
        """For a log that is done with. Lines and turns are in cycles, which are slow to collect."""
        for turn in (self.turn, *(line.turn for line in self.lines)):
            turn.decisions.clear()

    def _cut(self, position: int) -> list[Line]:
        removed = self.lines_from(position)
        for line in removed:
            self.lines.pop()
            self.unstored = min(self.unstored, line.index)
        return removed

    def _length(self) -> int:
        return self.newest.index + 1 + len(self.newest.following) if self.lines else 1

    def _lasting(self, facts: Mapping[str, Value]) -> dict[str, Value]:
        return {name: facts[name] for name in self.scene.plot.lasting}

    def _having_waited(self) -> SceneState:
        return self.problem.act(self.state, WAIT) if WAIT in self.problem.actions else self.state

    def _heard(self, move: Move, heard: Heard) -> Line:
        ended = self.turn
        after, move.effects = self._take_requests(heard.requests(), move.effects)
        return self._line(move, self.scene.setting.player, after, ended, "")

    def _take_requests(
        self, requests: Sequence[Heard], recorded: MoveEffects | None
    ) -> tuple[SceneState, MoveEffects]:
        """Begin the turn that answers the first. Returns the state that it starts in."""
        self.close_turn()
        plot, heard, state = self.scene.plot, requests[0], self._having_waited()
        self.turn = self._turn_after(heard)
        self.turn.waiting = requests[1:]
        forbidden = recorded.forbidden if recorded else plot.forbidden(state, heard)
        after = self.problem.hear(state, heard, forbidden)
        events = plot.heard_events(heard, forbidden, state, after)
        return self._effects(recorded, after, events, forbidden)

    def _said(self, move: Move) -> Line:
        speech, state, decisions = self.scene.speech, self.state, self.turn.decisions
        if not self.lines:
            move.effects = _NO_EFFECTS
            return self._line(move, self.scene.character.name, state, self.turn, GREET)
        action = speech.action_of(state, move.act)
        after = state if action == WAIT else self.problem.act(state, action)
        events = self.scene.plot.said_events(move.act, state)
        after, move.effects = self._effects(move.effects, after, events)
        name = self.scene.speaker(move.act).name
        decisions.append(self._line(move, name, after, self.turn, action))
        return decisions[-1]

    def _effects(
        self,
        recorded: MoveEffects | None,
        after: SceneState,
        events: tuple[str, ...],
        forbidden: tuple[str, ...] = (),
    ) -> tuple[SceneState, MoveEffects]:
        """`after`, `events` and `forbidden` are by today's game. Recorded effects overrule them."""
        if recorded:
            return self.scene.plot.as_recorded(self.state, after, recorded.facts), recorded
        changes = self.scene.plot.changes(self.state, after)
        anything = changes or events or forbidden
        return after, MoveEffects(changes, events, forbidden) if anything else _NO_EFFECTS

    def _line(
        self, move: Move, speaker: str, after: SceneState, turn: CharacterTurn, action: str
    ) -> Line:
        position = self.newest.position + 1 if self.lines else 0
        return Line(move, position, self._length(), speaker, self.state, after, turn, action)

    def _turn_after(self, heard: Heard | None) -> CharacterTurn:
        ended, greeting = self.turn, self.lines[0].move
        said = [one.move for one in ended.decisions if one.text and one.act not in (WAIT, REPEAT)]
        told_before = self.problem.told(ended.decisions[0].state) if ended.decisions else []
        asked = ended.asked if told_before == self.told else {}
        counts = {act: asked.get(act, 0) for act in heard.acts} if heard else {}
        if heard and not heard.unsure:
            asked = asked | {act: count + 1 for act, count in counts.items()}
        return CharacterTurn(
            heard=heard,
            asked=asked,
            unanswered=max(counts.values(), default=0),
            earlier=" ".join(one.text for one in said) or ended.earlier or greeting.text,
            earlier_key="+".join(one.key for one in said) or ended.earlier_key or greeting.key,
            cues_before=ended.cues,
        )

    def _checked(self, entries: Sequence[LogEntry]) -> Iterator[LogEntry]:
        """A stored log may come from another version of the game, or have been tampered with."""
        kinds = [entry.kind for entry in entries]
        greeting = entries[1] if kinds[:2] == ["opened", "move"] else None
        if not isinstance(greeting, Move) or greeting.heard or "opened" in kinds[1:]:
            raise InputError(self.t("That line is no longer part of this conversation."))
        for entry in entries:
            no_request = isinstance(entry, NextRequest) and not self.turn.waiting
            if no_request or (isinstance(entry, TurnGiven) and not self.takes_turns):
                raise InputError(self.t("That line is no longer part of this conversation."))
            if isinstance(entry, Move) and entry.heard:
                self.scene.hearing.take_acts(entry.heard.acts + entry.heard.doubts)
            yield replace(entry, text=printable(entry.text)) if isinstance(entry, Move) else entry
