"""Wizard-of-Oz collection: the author plays the character. Both front ends drive this."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chatbot.authoring.acted_dialogue import UNANSWERED_REQUESTS, ActedDialogue, named_act
from chatbot.authoring.demo_files import append, fresh_model
from chatbot.authoring.plurals import count_of
from chatbot.engine.listening import checked_line
from dialogues.care.screening import Screener
from dialogues.domain.acts import BYE, CLARIFY, NO, WAIT, YES, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.act_values import heard_of
from dialogues.transcripts.demonstrations import Decision, checked_turn, own_demonstrations, traced
from dialogues.transcripts.notation import parse_turn
from dialogues.transcripts.transcript import SET, TURN_MARK, Comment, Entry, Transcript, Turn
from dialogues.understanding.encoder import Encoder, load_encoder
from dialogues.understanding.listener import Listener
from dialogues.wording.describe import describe_state
from dialogues.wording.interface import Translator
from dialogues.wording.rotation import Rotation
from learning.inspection import UncertainTurn, unsure_situations
from learning.offline.models import SceneModel, own_model_path
from learning.offline.playtest import playtest
from learning.offline.training import METHODS, givens_of, train_scene
from learning.simulation.simulated_player import CuriousPlayer

DETOURS = 3
"""How many other doubtful situations the simulated player tries after the most doubtful one."""
PLAYERS = 100
SHOWN_DIFFERENCES = 3


class ProbingPlayer:
    """A simulated player who heads for the situations where the character is least sure."""

    def __init__(
        self, domain: Domain, doubts: Sequence[UncertainTurn], rng: np.random.Generator
    ) -> None:
        """`doubts` come least sure first. One with no lines is the opening, so it is skipped."""
        self._domain, self._player = domain, CuriousPlayer(domain, rng, wandering=0.1)
        reachable = [doubt for doubt in doubts if doubt.lines]
        self.aim = next(iter(reachable), None)
        self._route = deque(self.aim.lines if self.aim else ())
        self._detours = list(filter(self._is_detour, reachable[1:]))[:DETOURS]

    def speak(self, state: State) -> Heard | None:
        # The author may have answered otherwise than the route expects.
        if self._route and self._can_say(state, self._route[0]):
            return self._route.popleft()
        self._route.clear()
        for doubt in self._detours if state.question != CLARIFY else ():
            same_stage = self._domain.met(doubt.state.told) == self._domain.met(state.told)
            if same_stage and self._can_say(state, doubt.lines[-1]):
                self._detours = [d for d in self._detours if d.lines[-1] != doubt.lines[-1]]
                return doubt.lines[-1]
        return self._player.speak(state)

    def _can_say(self, state: State, line: Heard) -> bool:
        return all(self._domain.can_hear(state, act) for act in line.acts)

    def _is_detour(self, doubt: UncertainTurn) -> bool:
        """Whether one line leads to it from anywhere, without ending the dialogue."""
        spec = self._domain.heard_spec(doubt.lines[-1].acts[0])
        return bool(spec and not spec.is_request and spec.name not in (YES, NO, BYE))


class SavedDialogue(NamedTuple):
    path: Path
    dialogues: int
    decisions: int
    differences: list[str] | None
    """Where the previous model would have acted differently. None if there was no model."""
    success: float

    def lines(self, name: str) -> Iterator[str]:
        yield f"Saved in {self.path}."
        if self.differences is None:
            yield f"This is the first dialogue, so {name} had nothing to agree with yet."
        else:
            agreed = self.decisions - len(self.differences)
            share = f"{agreed} of your {self.decisions} decisions ({agreed / self.decisions:.0%})"
            yield f"Before this dialogue, {name} would have agreed with {share}."
            yield from (f"- {line}" for line in self.differences[:SHOWN_DIFFERENCES])
        shown = count_of(self.dialogues, "dialogue")
        yield f"Retrained on {shown}: {self.success:.0%} of {PLAYERS} simulated players succeed."


class Wizard:
    def __init__(self, game: Game, scene_id: str, human: bool, source: str, seed: int) -> None:
        """With `human`, a second person types the player's lines."""
        self.game, self.scene, self.human = game, game.scene(scene_id), human
        self.names = game.cast(scene_id)
        self._source, self._seed, self._rotation = source, seed, Rotation(seed)
        self._demonstrations = own_demonstrations(game, scene_id)
        self._method = "default"
        self._model = self._current_model()
        self.begin()

    @property
    def dialogues(self) -> int:
        return len(self._demonstrations)

    def begin(self) -> None:
        """Start a dialogue, dropping any that is under way."""
        self.saved: SavedDialogue | None = None
        self._rng = np.random.default_rng([self._seed, self.dialogues])
        self._player = None
        if not self.human:
            decisions = [decision for one in self._demonstrations for decision in one.decisions]
            doubts = unsure_situations(self.scene.domain, decisions, self._seed)
            self._player = ProbingPlayer(self.scene.domain, doubts, self._rng)
        given = self._player.aim.given if self._player and self._player.aim else {}
        self.dialogue = ActedDialogue(self.scene, self._rotation, given)

    @property
    def aim(self) -> str:
        if not (self._player and self._player.aim):
            return ""
        doubt = describe_state(self.scene, self._player.aim.state)
        given = "".join(f" Given: {one.argument}." for one in self.dialogue.given)
        return (
            f"{self.names[0]} is least sure what to do {doubt}. The player will head there.{given}"
        )

    def enter(self, line: str) -> None:
        """Take a typed line, as the character's or the player's according to whose turn it is."""
        line = checked_line(line, Translator())
        direction, _, argument = line.partition(" ")
        if line.lower() == TURN_MARK:
            self.dialogue.give_turn()
            return
        if direction.lower() == f"@{SET}":
            self.dialogue.set_facts(argument)
            return
        if self.dialogue.players_turn:
            self._say(parse_turn("player", line))
            return
        named = Turn("character", (named_act(self.scene, line or WAIT),))
        turn = parse_turn("character", line) if "{" in line else named
        if len(turn.acts) != 1 or turn.unsure:
            raise InputError("Give the character one act at a time, in braces after any words.")
        self.choose(turn.acts[0], turn.text)

    def choose(self, act: str, words: str = "") -> None:
        """The dialogue is saved as soon as the character quits, or the player walks away."""
        self.dialogue.act(act, words)
        if self.dialogue.players_turn and self._player:
            if heard := self._player.speak(self.dialogue.state):
                self.dialogue.hear(heard)
            else:
                self.save()
        elif self.dialogue.state.done:
            self.save()

    def undo(self) -> None:
        if self.saved:
            raise InputError(f"This dialogue is saved. To change it, edit {self.saved.path}.")
        self.dialogue.undo()

    def save(self) -> None:
        """Store the dialogue as far as it has gone, then learn from it."""
        if self.saved or not self.dialogue.shows_a_decision:
            raise InputError("There is nothing to save yet.")
        if self.dialogue.amid_requests:
            raise InputError(UNANSWERED_REQUESTS)
        scene_id, domain = self.scene.id, self.scene.domain
        entries: list[Entry] = [] if self.human else [Comment("The player was simulated.")]
        name = f"wizard-{self.dialogues + 1}"
        transcript = Transcript(
            name, scene_id, self._source, [*entries, *self.dialogue.given, *self.dialogue.entries]
        )
        path = append(self.game, "wizard", {scene_id: [transcript]})[scene_id]
        decisions = traced(transcript, domain).decisions
        differences = self._differences(decisions)
        self._demonstrations = own_demonstrations(self.game, scene_id)
        self._model = train_scene(self.game, scene_id, self._method)
        self._model.save(own_model_path(self.game, scene_id))
        givens = givens_of(domain, self._demonstrations)
        played = playtest(self._model.policy.bind(domain), PLAYERS, self._rng, givens)
        self.saved = SavedDialogue(
            path, self.dialogues, len(decisions), differences, played.success_rate
        )

    def _differences(self, decisions: list[Decision]) -> list[str] | None:
        if not self._model:
            return None
        behaviour = self._model.policy.bind(self.scene.domain)
        return [
            f"You chose {act}, and {self.names[0]} {behaviour.choose(state)}, "
            f"{describe_state(self.scene, state)}."
            for state, act, *_ in decisions
            if not behaviour.reproduces(state, act)
        ]

    def _current_model(self) -> SceneModel | None:
        if model := fresh_model(self.game, self.scene.id):
            self._method = model.method if model.method in METHODS else self._method
            return model
        if any(one.decisions for one in self._demonstrations):
            return train_scene(self.game, self.scene.id)
        return None

    @cached_property
    def _listener(self) -> Listener:
        return Listener(self.game, self.scene.id, self._encoder)

    @cached_property
    def _screener(self) -> Screener:
        return Screener(self.game)

    @cached_property
    def _encoder(self) -> Encoder | None:
        return load_encoder()

    def _say(self, turn: Turn) -> None:
        self._screener.check(turn.text, self._encoder)
        if turn.acts:
            domain = self.scene.domain
            heard = heard_of(checked_turn(turn, domain).acts, turn.unsure, domain)
        elif turn.text:
            heard = self._listener.hear(turn.text, self.dialogue.state)
        else:
            raise InputError(f"It is {self.names[1]}'s turn. Type what the player says.")
        self.dialogue.hear(heard, turn.text)
