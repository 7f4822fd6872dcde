"""One dialogue while it is being acted."""

from typing import NamedTuple

from dialogues.domain.acts import MAX_LINE_LENGTH, WAIT, Heard
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.game.scene import Scene
from dialogues.transcripts.transcript import Turn
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Voice
from learning.story.task import MAX_ACTS


class _Step(NamedTuple):
    turn: Turn
    state: State
    """Once the turn has been taken."""
    chosen: bool
    """By a person, who can take it back."""


class ActedDialogue:
    def __init__(self, scene: Scene, rotation: Rotation) -> None:
        self._domain, self._voice = scene.domain, Voice(scene)
        self._pick = rotation.choose
        greeting = Turn(
            "character", ("greet",), self._voice.greeting(scene.domain.opening(), self._pick).text
        )
        self._steps = [_Step(greeting, self._domain.opening(), chosen=False)]

    @property
    def state(self) -> State:
        return self._steps[-1].state

    @property
    def turns(self) -> list[Turn]:
        return [step.turn for step in self._steps if not _is_wait(step.turn)]

    @property
    def players_turn(self) -> bool:
        return _is_wait(self._steps[-1].turn)

    @property
    def shows_a_decision(self) -> bool:
        return len(self.turns) > 1

    def act(self, act: str, words: str = "") -> None:
        """The character acts, in the author's words or else the game's."""
        if act != WAIT:
            latest = [step.turn.by for step in self._steps[1:][-MAX_ACTS:]]
            if latest.count("character") == MAX_ACTS:
                raise InputError(f"A turn holds at most {MAX_ACTS} acts. Choose `wait`.")
            words = words or self._voice.say(self.state, act, self._pick, self._earlier()).text
        following = self._domain.after_character(self.state, act)
        self._steps.append(_Step(Turn("character", (act,), words), following, chosen=True))

    def hear(self, heard: Heard, words: str, chosen: bool) -> None:
        # Only what a transcript keeps, so that training sees the states that the author saw.
        following = self._domain.after_player(
            self.state, Heard.exactly(*heard.acts, unsure=heard.unsure)
        )
        turn = Turn("player", heard.acts, words, heard.unsure)
        self._steps.append(_Step(turn, following, chosen))

    def undo(self) -> None:
        chosen = [index for index, step in enumerate(self._steps) if step.chosen]
        if not chosen:
            raise InputError("There is nothing to undo.")
        del self._steps[chosen[-1] :]

    def _earlier(self) -> str:
        """The character's last words before this turn, should it be asked to repeat them."""
        earlier: list[str] = []
        current: list[str] = []
        for turn in self.turns:
            if turn.by == "player":
                earlier, current = current or earlier, []
            elif turn.acts != ("repeat",):
                current.append(turn.text)
        return " ".join(earlier or current)[:MAX_LINE_LENGTH]


def _is_wait(turn: Turn) -> bool:
    return turn[:2] == ("character", (WAIT,))
