"""What a character does in one turn, and what it learns once the turn is over."""

from collections.abc import Callable, Iterator

import numpy as np

from chatbot.engine.character_learner import CharacterLearner
from chatbot.engine.lines import CharacterTurn, SceneState
from chatbot.engine.options import Options
from chatbot.engine.scene import PlayableScene
from chatbot.store.events import TurnTaken
from learning.online.character import Taken
from learning.online.decision_problem import DecisionView
from learning.turn import TurnLoop

GUARD_PATIENCE = 2
"""How many times a request that the game depends on may go unanswered."""


class Replier:
    """One character's decisions in one scene. It knows acts and states, and no words."""

    def __init__(self, scene: PlayableScene, learner: CharacterLearner, options: Options) -> None:
        self._scene, self._problem = scene, scene.problem
        self._learner, self._options = learner, options

    def view(self, state: SceneState) -> DecisionView:
        return self._problem.view(state, self._learner.blank)

    def decisions(
        self,
        state: SceneState,
        turn: CharacterTurn,
        position: int,
        luck: Callable[[], float],
        explore: bool = True,
    ) -> Iterator[tuple[str, bool]]:
        """The rest of a turn: each action, and whether the guard chose it in the policy's place.

        `position` is that of the line before, which seeds any exploring.
        """
        rest, guarded = TurnLoop(self._problem, state, len(turn.decisions)), False
        untaught = self._learner.policy.untaught and not self._options.explore
        turn.lessons_known = self._learner.journal.head

        def choose(state: SceneState) -> str:
            nonlocal guarded
            if untaught and (action := self._problem.certain_act(state)):
                return action
            dice = self._dice(position + len(rest.decisions)) if explore else None
            chosen = self._learner.policy.choose(self.view(state), luck, dice)
            fallback = self._guard(state, chosen, turn.unanswered)
            guarded = fallback is not None
            return self._problem.actions[chosen if fallback is None else fallback]

        return ((act, guarded) for _, act in rest.steps(choose))

    def learn(self, turn: CharacterTurn, following: SceneState, success: bool = False) -> None:
        """`following` is the state after the player's reply, or None when the dialogue is over."""
        options, situation = self._options, self._problem.situation
        if options.frozen or not turn.decisions:
            return
        place = self._problem.actions.index
        steps = (Taken(self.view(line.state), place(line.act)) for line in turn.decisions)
        if self._learner.policy.learns_from(
            steps, lambda: self.view(following) if following else None
        ):
            taken = TurnTaken(
                kind="verdict" if options.blank and following is None else "turn",
                scene=self._scene.id,
                steps=[(situation(line.state), line.act) for line in turn.decisions],
                following=None if following is None else situation(following),
                cues=turn.cues,
                cues_before=turn.cues_before,
                success=success if options.blank else None,
            )
            self._learner.teach(taken)

    def _guard(self, state: SceneState, action: int, unanswered: int) -> int | None:
        """The demonstrated act, where a teacher's lesson would leave the player with no way on.

        An untaught character never needs it, and nor does one taught by cues alone.
        """
        if self._options.teaching:
            return None
        shown = self._problem.view(state, blank=False)
        if shown.supported[action]:
            return None
        leaves_early = shown.acts[action] in shown.endings and not shown.won
        stuck = shown.needed_to_finish and unanswered >= GUARD_PATIENCE
        return shown.agenda[0] if leaves_early or stuck else None

    def _dice(self, position: int) -> "np.random.Generator | None":
        """Seeded by what has happened so far, so that a saved script explores the same way."""
        if not self._options.explore:
            return None
        return np.random.default_rng([self._options.seed, self._learner.experience, position])
