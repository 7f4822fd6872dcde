"""Teaching another act for a moment: its scopes, what it would change, and what it would break."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from chatbot.engine.changes import KnownSituation, differences, situations
from chatbot.engine.character_learner import rule_of, rules_of
from chatbot.engine.conversation import Conversation
from chatbot.engine.events import Change
from chatbot.engine.lines import Line, SceneState
from chatbot.store.events import Correction, JournalEntry, Step
from dialogues.domain.acts import WAIT
from dialogues.errors import InputError, unknown
from dialogues.wording.interface import Translator
from learning.online.character import TaughtPolicy
from learning.online.lessons import SCOPES, Placing, Rule, Scope, ruling, scoped_rules
from learning.turn import TurnLoop

TRIAL_DIALOGUES = 6
TRIED_STATES = 8
PATIENT_TURNS = 12
"""A loop: a helpful player answers this many times running, and is told nothing new."""


class ProposedLesson(NamedTuple):
    """A lesson that has not been saved."""

    lesson: Correction
    changes: list[Change]
    """The situations besides this one in which the character would act differently."""
    loops: bool
    contradicts: list[JournalEntry]


class Corrector:
    """One act for one of the character's decisions, in each scope that it could have."""

    def __init__(self, talk: Conversation, line: Line, act: str, placing: Placing) -> None:
        possible = possible_acts(talk, line)
        written = {talk.scene.speech.act_of(line.state, action): action for action in possible}
        if (act := written.get(act, act)) not in possible:
            if act in talk.problem.actions:
                raise InputError(f"{{{act}}} is impossible at that line, so it cannot be taught.")
            raise InputError(unknown("act", act, possible))
        if not talk.learner.policy.cues:
            raise InputError("The paper's learner takes only cues, not corrections.")
        if placing == "before" and (act == WAIT or act in talk.view(line.state).endings):
            raise InputError(talk.t("Nothing can follow that act, so teach it with /instead."))
        self._talk, self._line, self._act, self._placing = talk, line, act, placing
        self._rules = scoped_rules(talk.view(line.state), act, placing)

    @property
    def scopes(self) -> list[Scope]:
        """Narrowest first. Where this topic is all that `always` covers, only that is listed."""
        same = self._rules["topic"] == self._rules["always"]
        return [scope for scope in self._rules if not (same and scope == "topic")]

    def propose(self, scope: Scope) -> ProposedLesson:
        talk = self._talk
        if scope not in self._rules:
            message = talk.t(
                "That scope does not fit this line. Choose from: {scopes}.",
                scopes=", ".join(self.scopes),
            )
            raise InputError(message)
        here = talk.problem.situation(self._line.state)
        lesson = Correction(
            scene=talk.scene.id,
            situation=here,
            act=self._act,
            scope=scope,
            placing=self._placing,
            sequel=self._sequel(),
        )
        now, trial = talk.learner.policy, copy(talk.learner.policy)
        new = rules_of(lesson, talk.problem, talk.learner.blank)
        trial.rules = [*now.rules, *new]
        others = self._other_situations
        covered = [one for one, traits in others if any(rule.holds(traits) for rule in new)]
        changes = differences(covered, now, trial)
        return ProposedLesson(
            lesson, changes, self._loops(trial, new[0]), self._overruled(trial, scope)
        )

    def teach(self, proposal: ProposedLesson) -> list[Line]:
        """Save it in the place of the lessons that it contradicts, and go back to its moment."""
        talk = self._talk
        if proposal.loops:
            raise InputError(self._loop_message(proposal))
        with talk.player.profile.transaction():
            for entry in proposal.contradicts:
                talk.lessons.remove(entry, talk.t)
            talk.lessons.teach(talk.learner, proposal.lesson, talk.t)
        return talk.retry(self._line, explore=False)

    def _loop_message(self, proposal: ProposedLesson) -> str:
        talk, t = self._talk, self._talk.t
        about = {"name": talk.scene.character.name, "act": talk.describe.act(self._act)}
        message = t("Not saved: {name} would {act} for ever, in a loop.", **about)
        safe = [s for s in self.scopes if s != proposal.lesson.scope and not self.propose(s).loops]
        if safe:
            message += " " + t("These scopes would not loop: {scopes}.", scopes=", ".join(safe))
        return message

    @cached_property
    def _other_situations(self) -> list[tuple[KnownSituation, Mapping[str, str]]]:
        """Each with its traits."""
        talk = self._talk
        here, every = talk.problem.situation(self._line.state), situations(talk.player, talk.scene)
        others = (one for one in every if (one.scene.id, one.text) != (talk.scene.id, here))
        return [(one, one.view.traits()) for one in others]

    def _sequel(self) -> Step | None:
        """Needed only where, after the new act, the character would not come back to its line."""
        talk, line = self._talk, self._line
        if self._placing != "before" or talk.problem.max_acts == 1:
            return None
        after = talk.problem.act(line.state, self._act)
        waiting = talk.problem.requests(after)
        if waiting and waiting == talk.problem.requests(line.state) and not talk.learner.blank:
            return None
        return talk.problem.situation(after), line.act

    def _overruled(self, trial: TaughtPolicy, scope: Scope) -> list[JournalEntry]:
        """Earlier lessons that would no longer hold where they were taught.

        A narrower lesson contradicts no wider one: it is an exception to it.
        """
        talk, blank, found = self._talk, self._talk.learner.blank, []
        for entry in talk.lessons.latest(kinds=("correction",)):
            old = entry.event
            assert isinstance(old, Correction)
            if entry.learner_id != talk.learner.id or old.scene not in talk.game.scene_ids:
                continue
            problem = talk.game.scene(old.scene).problem
            view, rule = problem.stored_view(old.situation, blank), rule_of(old, problem, blank)
            reach = old.scope or ("always" if old.always else "here")
            exception = SCOPES.index(scope) < SCOPES.index(reach)
            holds = view and not exception and ruling(talk.learner.policy.rules, view) == rule
            if view and holds and view.acts[trial.choose(view)] != old.act:
                found.append(entry)
        return found

    def _loops(self, trial: TaughtPolicy, rule: Rule) -> bool:
        """Whether the character loops from this line, or another that the lesson covers."""
        talk = self._talk
        if ruling(trial.rules, talk.view(self._line.state)) is None:
            return True  # It asks for the act that has just been said.
        covered = (state for state, traits in self._met if rule.holds(traits))
        return any(
            self._circles(trial, state)
            for state in (self._line.state, *islice(covered, TRIED_STATES))
        )

    def _circles(self, trial: TaughtPolicy, state: SceneState) -> bool:
        problem, idle = self._talk.problem, 0
        while idle < PATIENT_TURNS:
            turn = self._turn(trial, state)
            taught = [act for s, act in turn.decisions if ruling(trial.rules, self._talk.view(s))]
            if len(set(taught)) < len(taught):
                return True
            if problem.done(turn.state) or not (heard := problem.assent(turn.handed_over())):
                return False
            idle = idle + 1 if problem.told(turn.state) == problem.told(state) else 0
            state = problem.hear(turn.handed_over(), heard)
        # A question that the lesson does not put is one that the player is free to pass over.
        return bool(taught) and taught[-1] == turn.acts[-1]

    @cached_property
    def _met(self) -> list[tuple[SceneState, Mapping[str, str]]]:
        """The states in which the character decides, with a few simulated players."""
        problem, rng, met = self._talk.problem, np.random.default_rng(0), []
        for _ in range(TRIAL_DIALOGUES):
            visitor, state = problem.visitor(rng), problem.opening()
            while not problem.done(state) and (heard := visitor.speak(state)):
                turn = self._turn(self._talk.learner.policy, problem.hear(state, heard))
                met += [(s, self._talk.view(s).traits()) for s, _ in turn.decisions]
                state = turn.handed_over()
        return met

    def _turn(self, policy: TaughtPolicy, state: SceneState) -> TurnLoop[Any]:
        talk = self._talk
        return TurnLoop(talk.problem, state).play(
            lambda s: talk.problem.actions[policy.choose(talk.view(s))]
        )


def possible_acts(talk: Conversation, line: Line) -> list[str]:
    """What a teacher may ask for at one of the character's decisions."""
    if line.by_player or line.is_greeting:
        raise InputError(talk.t("Point at a line that the character chose."))
    if not talk.holds(line):
        raise InputError(talk.t("That line is no longer part of this conversation."))
    view = talk.view(line.state)
    return [act for act, possible in zip(view.acts, view.legal, strict=True) if possible]


def moment_after(line: Line, t: Translator) -> Line:
    """The decision that followed a line: where an act that was missing belongs."""
    if line.by_player:
        raise InputError(t("Point at one of the character's lines."))
    decisions = line.turn.decisions
    if not line.is_greeting and line not in decisions:
        raise InputError(t("That line is no longer part of this conversation."))
    index = 0 if line.is_greeting else decisions.index(line) + (not line.silent)
    if index >= len(decisions):
        raise InputError(t("The turn cannot go on after that line."))
    return decisions[index]
