"""What the tutors, the aimless authors and their pupils do. Each object lasts for one dialogue."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.authors.tutor_scenes import TaughtIdea, Tutor
from dialogues.domain.acts import WAIT, ask
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.turn import MAX_ACTS, TurnLoop

CHAT = "chat"
GUESS = 0.15
"""The chance of a right answer about an idea that has not been taught."""
RECALL = 0.95
"""The same for one that the pupil knows."""
REPEATED = 0.6
"""What is left of a means' chance each time that it is used again."""
IGNORED = 0.15
"""The share of questions to which the pupil says something else."""


def _means(idea: TaughtIdea) -> dict[str, float]:
    """By the character's act."""
    return {name if idea.quiz else ask(name): chance for name, chance in idea.means.items()}


def _tested_by(tutor: Tutor, question: str) -> int:
    return next(n for n, idea in enumerate(tutor.ideas) if question in (idea.quiz, *idea.means))


class SimulatedPupil:
    def __init__(self, tutor: Tutor, rng: random.Random, ahead: int = 0) -> None:
        """The pupil knows the first `ahead` ideas."""
        self._tutor, self._rng, self._left = tutor, rng, rng.randint(*tutor.turns)
        self.grasped = set(range(ahead))
        self._chances = [GUESS] * len(tutor.ideas)
        self._uses = Counter[str]()

    def listen(self, acts: Sequence[str]) -> None:
        for act in acts:
            for number, idea in enumerate(self._tutor.ideas):
                if chance := _means(idea).get(act):
                    self._chances[number] = max(GUESS, chance * REPEATED ** self._uses[act])
                    self._uses[act] += 1

    def line(self, state: State) -> str:
        # Every line takes the same draws, so that each character meets the same luck.
        attention, luck, whim = (self._rng.random() for _ in range(3))
        self._left -= 1
        if self._left < 0:
            return "bye"
        if (question := state.open_question) and attention >= IGNORED:
            idea = _tested_by(self._tutor, question)
            if luck >= (RECALL if idea in self.grasped else self._chances[idea]):
                return f"{question}.wrong"
            self.grasped.add(idea)
            return f"{question}.right"
        goals = [name for name in self._tutor.scene.get("goals", ()) if name not in state.told]
        if goals and luck < 0.5:
            return goals[0]
        lines = (CHAT, CHAT, "other") if question else (CHAT, "other", "yes", "yes", "thanks")
        return lines[int(whim * len(lines))]


class ReactingAuthor:
    """Replies to the pupil's line, and does no more. The other authors add to that."""

    max_acts = MAX_ACTS

    def __init__(self, tutor: Tutor, domain: Domain, rng: random.Random) -> None:
        self.tutor, self.domain, self.rng = tutor, domain, rng

    def act(self, state: State, action: str) -> State:
        assert action == WAIT or self.domain.allows(state, action), action
        return self.domain.after_character(state, action)

    def done(self, state: State) -> bool:
        return state.done

    def turn(self, state: State) -> TurnLoop[State]:
        acts = ["quit"] if state.heard == "bye" else [*self._reply(state), *self.added(state)]
        script = iter(acts or ["ack"] * bool(state.heard))
        return TurnLoop(self, state).play(lambda _: next(script, WAIT))

    def added(self, state: State) -> Iterator[str]:
        """A means when the pupil chats, and a quiz when thanked, whatever the pupil knows."""
        idea = self.tutor.ideas[0]
        cued = {CHAT: next(iter(_means(idea))), "thanks": ask(idea.quiz)}
        yield from self.possible(state, [cued[state.heard]] if state.heard in cued else [])

    def possible(self, state: State, acts: Sequence[str]) -> list[str]:
        return [act for act in acts if self.domain.allows(state, act)]

    def _reply(self, state: State) -> list[str]:
        tutor, line = self.tutor, state.heard
        question, _, answer = line.partition(".")
        if answer == "right":
            reply = tutor.ideas[_tested_by(tutor, question)].praise
        elif line in tutor.scene.get("goals", ()):
            reply = f"inform({line})"
        else:
            replies = {CHAT: tutor.small_talk, "other": "other", "thanks": "ack"}
            reply = tutor.consolation if answer else replies.get(line, "")
        return [reply] if reply else []


class RandomAuthor(ReactingAuthor):
    def added(self, state: State) -> Iterator[str]:
        scene = self.tutor.scene
        if state.heard:
            yield self.rng.choice(
                self.possible(state, [*scene["acts"], *map(ask, scene["questions"])])
            )


class ListAuthor(ReactingAuthor):
    """Goes through each means and its quiz, whatever the answers."""

    def __init__(self, tutor: Tutor, domain: Domain, rng: random.Random) -> None:
        super().__init__(tutor, domain, rng)
        self._steps = iter([(m, ask(idea.quiz)) for idea in tutor.ideas for m in idea.means])

    def added(self, state: State) -> Iterator[str]:
        if state.heard:
            yield from self.possible(state, next(self._steps, ()))


class TeachingAuthor(ReactingAuthor):
    """Teaches the first idea that the pupil lacks, by another means after each miss."""

    def __init__(self, tutor: Tutor, domain: Domain, rng: random.Random) -> None:
        super().__init__(tutor, domain, rng)
        self._uses, self._misses = Counter[str](), Counter[int]()
        self._quiz_due, self._closed = "", False

    def added(self, state: State) -> Iterator[str]:
        tutor, line = self.tutor, state.heard
        question, _, answer = line.partition(".")
        if answer == "wrong":
            self._misses[_tested_by(tutor, question)] += 1
        begun = tutor.waits_for in ("", line, *state.told) if line else tutor.opens
        if not begun or (line == CHAT and tutor.pauses_for_chat):
            return
        if state.open_question:
            yield from [ask(state.open_question)] * tutor.asks_again
        elif self._quiz_due:
            yield self._quiz_due
            self._quiz_due = ""
        else:
            yield from self._next_lesson(state)

    def _next_lesson(self, state: State) -> Iterator[str]:
        tutor, facts = self.tutor, self.domain.facts.named(state.facts)
        for number, idea in enumerate(tutor.ideas):
            known = facts[idea.fact] > (number if idea.fact == tutor.score else 0)
            means = self.possible(state, list(_means(idea)))
            if known or self._misses[number] >= tutor.patience or not means:
                continue
            fewest = min(self._uses[act] for act in means)
            fresh = [act for act in means if self._uses[act] == fewest]
            chosen = fresh[0] if self.rng.random() < tutor.favour else self.rng.choice(fresh)
            self._uses[chosen] += 1
            yield chosen
            if idea.quiz and tutor.quiz_at_once:
                yield ask(idea.quiz)
            elif idea.quiz:
                self._quiz_due = ask(idea.quiz)
            return
        if tutor.closing and not self._closed:
            self._closed = True
            yield tutor.closing
