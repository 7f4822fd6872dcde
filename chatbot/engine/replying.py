"""What a character does in one turn, and what it learns once the turn is over."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from chatbot.engine.character_learner import CharacterLearner
from chatbot.engine.lines import CharacterTurn
from chatbot.engine.options import Options
from chatbot.engine.scene import PlayableScene
from chatbot.store.events import TurnTaken
from dialogues.game.speech import BRIEF, Wording
from learning.ktd.learner import View
from learning.turn import Turn, decide


class Decision(NamedTuple):
    act: str
    guarded: bool = False
    """The guard chose it in the policy's place."""


class Replier:
    """One character's decisions in one scene. It knows acts and states, and no words."""

    def __init__(self, scene: PlayableScene, learner: CharacterLearner, options: Options) -> None:
        self._scene, self._task = scene, scene.task
        self._learner, self._options = learner, options

    def view(self, state: Any) -> View:
        return self._task.view(state, self._learner.blank)

    def decisions(
        self, state: Any, turn: CharacterTurn, position: int, explore: bool = True
    ) -> Iterator[Decision]:
        """The rest of a turn: until the character waits, quits or reaches the cap on acts.

        `position` is that of the line before, which seeds any exploring.
        """
        task, rescue = self._task, None
        rest = Turn(task, state, len(turn.decisions))
        turn.lessons_known = self._learner.journal.head

        def choose(state: Any) -> str:
            nonlocal rescue
            dice = self._dice(position + len(rest.decisions)) if explore else None
            act = task.actions[decide(self._learner.ktd, self.view(state), dice)]
            rescue = None if self._options.teaching else task.rescue(state, act, turn.unanswered)
            return rescue or act

        return (Decision(act, guarded=rescue is not None) for _, act in rest.steps(choose))

    def favoured(self, state: Any, act: str, wordings: Sequence[Wording]) -> Sequence[Wording]:
        """The wordings that the character likes best. The conversation takes them in turn."""
        return [one for one in wordings if BRIEF not in one.tags] or wordings

    def learn(self, turn: CharacterTurn, following: Any, success: bool = False) -> None:
        """`following` is the state after the player's reply, or None when the dialogue is over.

        A trained character's turn says nothing new unless a cue bears on it.
        """
        options, situation = self._options, self._task.situation
        informative = options.blank or turn.cues or turn.cues_before or options.learner == "paper"
        if informative and turn.decisions and not options.frozen:
            taken = TurnTaken(
                scene=self._scene.id,
                steps=[(situation(line.state), line.act) for line in turn.decisions],
                following=None if following is None else situation(following),
                cues=turn.cues,
                cues_before=turn.cues_before,
                success=success if options.blank else None,
            )
            self._learner.teach(taken)

    def _dice(self, position: int) -> "np.random.Generator | None":
        """Seeded by what has happened so far, so that a saved script explores the same way."""
        if not self._options.explore:
            return None
        return np.random.default_rng([self._options.seed, self._learner.experience, position])
