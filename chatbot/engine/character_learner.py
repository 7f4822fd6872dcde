"""What one character has been taught: a learner that is a function of the journal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from chatbot.engine.scene import PlayableScene
from chatbot.store.events import Correction, Cue, Entry, Event, Learnable, LearnerId, TurnTaken
from chatbot.store.journal import Checkpoint, Journal
from dialogues.errors import InputError
from learning.ktd.default import KalmanLearner
from learning.ktd.learner import Learner, View
from learning.ktd.social import DISCOUNT
from learning.learners import VERSION, make_learner
from learning.story.fingerprints import fingerprint
from learning.task import Task, task_reward
from learning.turn import Step, decide, learn_turn

CHECKPOINT_EVERY = 100


class StartingPoint(NamedTuple):
    """How a character starts, before the profile's own lessons."""

    learner: str = "default"
    blank: bool = False
    published: Sequence[Learnable] = ()


class CharacterLearner:
    def __init__(
        self,
        journal: Journal,
        learner_id: LearnerId,
        start: StartingPoint,
        scene: str,
        find: Callable[[str], PlayableScene | None],
    ) -> None:
        """`scene` is any of the character's. `find` gives a scene, or None if it is gone."""
        self.journal, self.id, self.start = journal, learner_id, start
        self._scene, self._find = scene, find
        origin = [VERSION, start.blank, [e.model_dump() for e in start.published]]
        self._origin = fingerprint(origin)
        self.rebuild()

    @property
    def blank(self) -> bool:
        return self.start.blank

    def untaught(self) -> Learner:
        scene = self._find(self._scene)
        assert scene
        return make_learner(self.start.learner, scene.task, self.blank)

    def rebuild(self) -> None:
        """Learn the journal again, from the last checkpoint that the same models led to."""
        self.ktd = self.untaught()
        self._models: dict[str, str] = {}
        self.experience = self._unsaved = upto = 0
        saved = self.journal.checkpoint(self.id)
        if saved and all(self._fingerprint(scene) == was for scene, was in saved.models.items()):
            self.ktd.load(saved.arrays)
            self._models, upto = saved.models, saved.upto
            self.experience = int(saved.arrays["experience"])
        else:
            for event in self.start.published:
                self._learn(event)
        for entry in self.journal.entries(self.id, upto):
            self._learn(entry.event)
            upto = entry.id
        self._save_if_due(upto)

    def teach(self, event: Event) -> Entry:
        """Store an event, then learn from it."""
        if isinstance(event, Correction) and not isinstance(self.ktd, KalmanLearner):
            raise InputError("The paper's learner takes only cues, not corrections.")
        entry = self.journal.append(self.id, event)
        self._learn(event)
        self._save_if_due(entry.id)
        return entry

    def _save_if_due(self, upto: int) -> None:
        if self._unsaved >= CHECKPOINT_EVERY and upto:
            arrays = self.ktd.dump() | {"experience": np.array(self.experience)}
            self.journal.save_checkpoint(self.id, Checkpoint(upto, self._models, arrays))
            self._unsaved = 0

    def _fingerprint(self, scene_id: str) -> str:
        scene = self._find(scene_id)
        return f"{self._origin} {scene.fingerprint if scene else 'gone'}"

    def _learn(self, event: Event) -> None:
        """An event that names what the game no longer has stays in the journal, asleep."""
        self._unsaved += 1
        self.experience += 1
        self._models[event.scene] = self._fingerprint(event.scene)
        if not (scene := self._find(event.scene)):
            return
        if isinstance(event, TurnTaken):
            self._learn_turn(scene.task, event)
        elif isinstance(event, Cue | Correction):
            if not (step := self._step(scene.task, event.situation, event.act)):
                return
            if isinstance(event, Cue):
                self.ktd.cue(step.view, step.action, event.psi)
            elif isinstance(self.ktd, KalmanLearner):
                self.ktd.correct(step.view, step.action, event.always)

    def _step(self, task: Task, situation: str, act: str) -> Step | None:
        view = (
            task.stored_view(situation, self.blank) if situation and act in task.actions else None
        )
        return Step(view, task.actions.index(act)) if view else None

    def _learn_turn(self, task: Task, turn: TurnTaken) -> None:
        psi_before, psi = map(self.journal.standing, (turn.cues_before, turn.cues))
        steps = [step for pair in turn.steps if (step := self._step(task, *pair))]
        following = task.stored_view(turn.following, self.blank) if turn.following else None
        if len(steps) < len(turn.steps) or (turn.following and not following):
            return
        if turn.success is not None:
            rewards = [task_reward(False, False) for _ in steps[1:]]
            rewards.append(task_reward(True, turn.success))
        elif not self.blank and (psi or psi_before or self.start.learner == "paper"):
            rewards = self._fixed_point_rewards(steps, following)
        else:
            return
        rewarded = [step._replace(reward=r) for step, r in zip(steps, rewards, strict=True)]
        learn_turn(self.ktd, rewarded, following, psi_before, psi)

    def _fixed_point_rewards(self, steps: list[Step], following: View | None) -> list[float]:
        """The rewards under which the trained values are already right, so only cues move them."""
        ahead = [step.view.prior[step.action] for step in steps[1:]]
        ahead.append(DISCOUNT * following.prior[decide(self.ktd, following)] if following else 0)
        return (np.array([step.view.prior[step.action] for step in steps]) - ahead).tolist()
