"""What one character has been taught: a learner that is a function of the journal."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from chatbot.engine.scene import PlayableScene
from chatbot.store.events import (
    Correction,
    Cue,
    JournalEntry,
    JournalEvent,
    LearnerId,
    Step,
    TurnTaken,
)
from chatbot.store.journal import Checkpoint, Journal
from chatbot.store.published import TaughtCharacter
from learning.offline.fingerprints import fingerprint
from learning.online.character import VERSION, Taken, TaughtPolicy
from learning.online.decision_problem import DecisionProblem
from learning.online.lessons import (
    Rule,
    afterwards_rule,
    reply_rules,
    scoped_rules,
    sequel_rule,
    unscoped_rule,
)
from learning.online.style import Style

CHECKPOINT_EVERY = 100


class CharacterLearner:
    def __init__(
        self,
        journal: Journal,
        learner_id: LearnerId,
        method: str,
        start: TaughtCharacter,
        scene: str,
        find: Callable[[str], PlayableScene | None],
    ) -> None:
        """`start` is how the character stands before the profile's own lessons.

        `scene` is any of the character's. `find` gives a scene, or None if it is gone.
        """
        self.journal, self.id = journal, learner_id
        self.blank, self.published = start.blank, start.events
        self._method, self._scene, self._find = method, scene, find
        origin = [VERSION, self.blank, [e.model_dump() for e in self.published]]
        self._origin = fingerprint(origin)
        self.rebuild()

    def untaught(self) -> TaughtPolicy:
        scene = self._find(self._scene)
        assert scene
        return TaughtPolicy(scene.problem, self.blank, self._method)

    def rebuild(self) -> None:
        """Learn the journal again, from the last checkpoint that the same models led to."""
        self.policy = self.untaught()
        self._models: dict[str, str] = {}
        self.experience = self._unsaved = upto = 0
        saved = self.journal.checkpoint(self.id)
        if saved and all(self._fingerprint(scene) == was for scene, was in saved.models.items()):
            self.policy.load(saved.arrays)
            self._models, upto = saved.models, saved.upto
            self.experience = int(saved.arrays["experience"])
        else:
            for event in self.published:
                self._learn(event)
        for entry in self.journal.entries(self.id, upto):
            self._learn(entry.event)
            upto = entry.id
        self._save_if_due(upto)

    def teach(self, event: JournalEvent) -> JournalEntry:
        """Store an event, then learn from it."""
        entry = self.journal.append(self.id, event)
        self._learn(event)
        self._save_if_due(entry.id)
        return entry

    def style(self, scene: PlayableScene, key: str) -> Style:
        """That of whoever says the wording with this key."""
        return self.policy.style.of(scene.speech.other_voice(key))

    def _save_if_due(self, upto: int) -> None:
        if self._unsaved >= CHECKPOINT_EVERY and upto:
            arrays = self.policy.dump() | {"experience": np.array(self.experience)}
            self.journal.save_checkpoint(self.id, Checkpoint(upto, self._models, arrays))
            self._unsaved = 0

    def _fingerprint(self, scene_id: str) -> str:
        scene = self._find(scene_id)
        return f"{self._origin} {scene.fingerprint if scene else 'gone'}"

    def _learn(self, event: JournalEvent) -> None:
        """An event that names what the game no longer has stays in the journal, asleep."""
        self._unsaved += 1
        self.experience += 1
        self._models[event.scene] = self._fingerprint(event.scene)
        if not (scene := self._find(event.scene)):
            return
        if isinstance(event, TurnTaken):
            self._learn_turn(scene.problem, event)
        elif isinstance(event, Cue):
            self._learn_cue(scene, event)
        elif isinstance(event, Correction):
            self.policy.rules += rules_of(event, scene.problem, self.blank)

    def _learn_cue(self, scene: PlayableScene, cue: Cue) -> None:
        """A reason says which part of the line the cue is about, and the rest is spared."""
        problem, style = scene.problem, self.style(scene, cue.wording)
        if cue.phrase:
            style.drop_phrase(cue.phrase)
        elif cue.why == "long" and cue.psi > 0:
            style.too_short()
        elif cue.why == "long":
            style.too_long()
        elif cue.why == "wording":
            style.disliked(cue.psi, cue.wording, cue.tags)
        elif cue.why == "act" and cue.psi:
            if cue.psi > 0 and cue.wording and self.policy.cues:
                style.liked(cue.psi, cue.wording, cue.tags, cue.detailed, cue.answered)
            if last := self._taken(problem, [(cue.situation, cue.act)]):
                self.policy.cue([*self._taken(problem, cue.trail), *last], cue.psi)

    def _learn_turn(self, problem: DecisionProblem[Any], turn: TurnTaken) -> None:
        steps = self._taken(problem, turn.steps)
        following = problem.stored_view(turn.following, self.blank) if turn.following else None
        if steps and (following or not turn.following):
            psi_before, psi = map(self.journal.standing, (turn.cues_before, turn.cues))
            self.policy.learn_turn(steps, following, psi_before, psi, turn.success)

    def _taken(self, problem: DecisionProblem[Any], steps: Sequence[Step]) -> list[Taken]:
        """All of the steps, or none if one names what the game no longer has."""
        taken = []
        for situation, act in steps:
            view = problem.stored_view(situation, self.blank) if act in problem.actions else None
            if not view:
                return []
            taken.append(Taken(view, problem.actions.index(act)))
        return taken


def rule_of(lesson: Correction, problem: DecisionProblem[Any], blank: bool) -> Rule | None:
    """None if the lesson names what the game no longer has."""
    if not (view := problem.stored_view(lesson.situation, blank)):
        return None
    if lesson.scope is None:
        return unscoped_rule(view, lesson.act, lesson.always)
    return scoped_rules(view, lesson.act, lesson.placing).get(lesson.scope)


def rules_of(lesson: Correction, problem: DecisionProblem[Any], blank: bool) -> list[Rule]:
    """Its own, then any that says what follows it."""
    if not (rule := rule_of(lesson, problem, blank)):
        return []
    if lesson.sequel and (view := problem.stored_view(lesson.sequel[0], blank)):
        return [rule, sequel_rule(view, lesson.sequel[1])]
    afterwards = afterwards_rule(rule) if lesson.scope == "first" else None
    rules = [rule, afterwards] if afterwards else [rule]
    if lesson.placing == "before" and (view := problem.stored_view(lesson.situation, blank)):
        rules += reply_rules(view, rule)
    return rules
