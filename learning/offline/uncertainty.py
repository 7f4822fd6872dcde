"""Where a character is least sure what to do, found in dialogues with random players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import BYE, MORE, Heard, about, topic_of
from dialogues.domain.facts import Fact
from dialogues.domain.state import State, Value
from dialogues.transcripts.demonstrations import Decision
from learning.offline.candidate_tests import moved_facts, relevant_facts
from learning.offline.plot_guesses import plot_guesses
from learning.offline.policy_graph import Exchange, reply
from learning.offline.rule_policy import BoundRulePolicy
from learning.offline.variables import Variables, phase_of

TURNS = 800
"""How many turns are simulated in all, if no dialogue ends early."""
LINES = 10
"""The player's lines in a dialogue, or two for each goal and question if that is more."""
PAUSES_TRIED = 60
"""To find guesses about the plot, every line is tried after this many of those turns."""
DOUBT_IF_UNSHOWN = 0.5
"""The doubt where no demonstration shows this kind of line, or the act that would be chosen."""
DOUBT_IF_UNTESTED = 0.04
"""The doubt where a line was never shown with the present value of a relevant fact."""
_VARYING_REPLY_WEIGHT = 5
"""That doubt is multiplied by this if the demonstrations reply to the line in several ways."""
_NUMBER_MARGIN = 5
"""A numeric fact is tried up to this far from the values shown."""


class UncertainTurn(NamedTuple):
    state: State
    """The state in which the character's turn begins."""
    given: dict[str, Value]
    """The facts that the dialogue starts from, where they are not the game's own."""
    earlier: tuple[Exchange, ...]
    """The character's turns so far, from the opening."""
    turn: Exchange
    """What the character would do now."""
    lines: tuple[Heard, ...]
    """What a player can say, from the opening, to reach this turn."""
    doubt: float
    """Roughly the chance that the author would want another turn."""
    weakest: State
    """The state of the turn's least certain decision."""
    chances: list[tuple[str, float]]
    """For that decision, the share of the posterior that puts each act first."""


class UncertaintyFinder:
    def __init__(
        self, behaviour: BoundRulePolicy, decisions: Sequence[Decision], rng: np.random.Generator
    ) -> None:
        self._behaviour, self._decisions, self._rng = behaviour, decisions, rng
        domain = self._domain = behaviour.domain
        limits = (spec.only_if for spec in (*domain.acts.values(), *domain.hears.values()))
        limiting = {term.name for condition in limits if condition for term in condition.terms}
        self._relevant_facts = [fact.name for fact in relevant_facts(domain)]
        self._varied_facts = limiting.union(
            self._relevant_facts if domain.uses else domain.facts.positions
        )
        self._states, self._acts = {d.state for d in decisions}, {d.act for d in decisions}
        self._tested: set[tuple] = set()
        replies = set()
        for state, act, *_ in decisions:
            variables = behaviour.rule_input(state).variables
            self._tested.update(self._fact_contexts(state, variables))
            replies.add((self._prompt(state, variables), act))
        self._distinct_replies = Counter(prompt for prompt, _ in replies)
        self._heard = Counter(d.state.heard for d in decisions if not d.state.last)
        replied = (d.state for d in decisions if not d.state.unsure)
        self._shown_lines = {
            _kind(a) for state in replied for a in (state.heard, *state.pending[:1])
        }
        # A fact that no act changes still has its opening value, wherever a dialogue is taken up.
        self._moved = moved_facts(domain)
        self._openings = [d.state.facts for d in decisions if not d.state.heard]
        self._anywhere = [d.state.facts for d in decisions]

    def turns(self, with_given: bool = True) -> Iterator[UncertainTurn]:
        """Every turn of some simulated dialogues."""
        behaviour, domain, weights = self._behaviour, self._domain, self._line_weights()
        steps = sum(spec.kind in ("goal", "question") for spec in domain.acts.values())
        lines = max(LINES, 2 * steps)
        for _ in range(max(TURNS // lines, 1)):
            given = self.random_given() if with_given else {}
            dialogue = [reply(behaviour, domain.opening(given), (), self._rng)]
            yield self._assess(given, dialogue)
            # Give each player favourite lines. Repeating them reaches states that an even mix
            # seldom does.
            player_weights = weights * self._rng.gamma(1.5, size=len(weights))
            for _ in range(lines):
                if (last := dialogue[-1]).after.done:
                    break
                line = Heard.exactly(self._line(last.after, player_weights))
                dialogue.append(reply(behaviour, last.after, (*last.lines, line), self._rng))
                yield self._assess(given, dialogue)

    def unshown_lines(self, turns: Sequence[UncertainTurn]) -> list[UncertainTurn]:
        """A turn for each kind of line that can follow one of these, but was never shown.

        Random players may miss such a line, or say it too seldom to raise the mean doubt.
        """
        domain, found = self._domain, []
        lines = sorted(domain.hears, key=lambda act: domain.hears[act].kind == "general")
        lines += map(about, islice(domain.topics, 1))
        pauses = sorted((one for one in turns if not one.turn.after.done), key=_complexity)
        for line in (line for line in lines if _kind(line) not in self._shown_lines):
            for pause in pauses:
                state = pause.turn.after
                taken_so = domain.after_player(state, Heard.exactly(line)).heard == line
                if taken_so and (line != MORE or state.subject):
                    found.append(self._next_turn(pause, line))
                    break
        return found

    def plot_guesses(self, turns: Sequence[UncertainTurn]) -> list[UncertainTurn]:
        """A turn for each guess that would change the plot, as soon after the opening as it can."""
        distinct = {one.turn.after: one for one in turns if not one.turn.after.done}
        pauses = sorted(distinct.values(), key=_complexity)
        pauses = pauses[:: len(pauses) // PAUSES_TRIED + 1]
        states = [pause.turn.after for pause in pauses]
        guesses = plot_guesses(self._behaviour, self._decisions, states)
        return [self._next_turn(pauses[guess.pause], guess.line) for guess in guesses]

    def _next_turn(self, pause: UncertainTurn, line: str) -> UncertainTurn:
        said = (*pause.lines, Heard.exactly(line))
        turn = reply(self._behaviour, pause.turn.after, said, self._rng)
        return self._assess(pause.given, [*pause.earlier, pause.turn, turn])

    def _line_weights(self) -> np.ndarray:
        """How often players say each line: as demonstrated, with general lines kept rare."""
        hears = self._domain.hears
        has_own = any(spec.kind == "own" for spec in hears.values())
        self._lines = list(dict.fromkeys([*hears, *filter(None, self._heard)]))
        general = [act in hears and hears[act].kind == "general" for act in self._lines]
        unseen = [0.5 if act == BYE or not has_own else 0.0 for act in self._lines]
        prior = np.where(general, unseen, 1 + self._heard.total() / len(self._lines) / 2)
        # The author is asked about every general line once, so its first use is not counted.
        once = np.logical_and(general, has_own)
        return prior + np.maximum(np.subtract([self._heard[act] for act in self._lines], once), 0)

    def _line(self, state: State, player_weights: np.ndarray) -> str:
        possible = [self._domain.can_hear(state, act) for act in self._lines]
        odds = np.cumsum(player_weights * possible)
        return self._lines[min(np.searchsorted(odds, self._rng.random() * odds[-1]), len(odds) - 1)]

    def random_given(self) -> dict[str, Value]:
        """Facts for a dialogue to start from, where they are not the game's own."""
        facts = [(at, one) for at, one in enumerate(self._domain.facts) if not one.worked_out]
        drawn = ((fact, self._opening_value(position, fact)) for position, fact in facts)
        return {fact.name: fact.shown(value) for fact, value in drawn if value != fact.start}

    def _opening_value(self, position: int, fact: Fact) -> int:
        """A value from a demonstration or, at times, a nearby one for a story fact that may
        matter."""
        rng, moved = self._rng, position in self._moved
        shown = (self._openings if moved else self._anywhere) or [self._domain.facts.start]
        value = shown[int(rng.random() * len(shown))][position]
        varies = fact.lasting and fact.name in self._varied_facts
        if varies and rng.random() < (0.05 if moved else 0.5):
            low = max(fact.low, value - _NUMBER_MARGIN)
            high = min(fact.high, value + _NUMBER_MARGIN)
            return int(rng.integers(low, high + 1))
        return value

    def _assess(self, given: dict[str, Value], dialogue: Sequence[Exchange]) -> UncertainTurn:
        *earlier, last = dialogue
        doubts = list(map(self._doubt_about, last.states))
        weakest = last.states[np.argmax(doubts)]
        votes = sorted(self._behaviour.predict(weakest).votes.items(), key=lambda vote: -vote[1])
        doubt = 1 - float(np.prod(np.subtract(1, doubts)))
        return UncertainTurn(
            last.states[0], given, tuple(earlier), last, last.lines, doubt, weakest, votes
        )

    def _doubt_about(self, state: State) -> float:
        """The doubt is high where the draws disagree, or agree with no demonstration to go on."""
        if state in self._states:
            return 0.0
        prediction = self._behaviour.predict(state)
        variables = self._behaviour.rule_input(state).variables
        prompt, best = self._prompt(state, variables), prediction.best
        unshown = prompt not in self._distinct_replies or best not in self._acts
        untested = any(pair not in self._tested for pair in self._fact_contexts(state, variables))
        weight = 1 if prompt[0] == "reply" else 0.25
        if self._distinct_replies[prompt] > 1:
            weight = _VARYING_REPLY_WEIGHT
        novelty = DOUBT_IF_UNSHOWN if unshown else DOUBT_IF_UNTESTED * weight if untested else 0
        occasional_acts = self._behaviour.occasional_acts(state)
        occasional = sum(rate * min(share, 1 - share) for _, rate, share in occasional_acts)
        return max(1 - prediction.votes.get(best, 0), novelty, occasional)

    def _prompt(self, state: State, variables: Variables) -> tuple[str, str]:
        by_name = phase_of(state) == "reply" and variables["kind"] == "goal"
        return phase_of(state), variables["request" if by_name else "group"]

    def _fact_contexts(self, state: State, variables: Variables) -> list[tuple]:
        prompt = self._prompt(state, variables)
        return [(prompt, name, _bucket(variables[f"fact:{name}"])) for name in self._relevant_facts]


def _kind(line: str) -> str:
    """All topics count as one kind of line."""
    return about("*") if topic_of(line) else line


def _complexity(doubt: UncertainTurn) -> tuple[bool, int]:
    """A question is easiest to read early in a dialogue, and with no offer open."""
    return bool(doubt.turn.after.question), len(doubt.lines)


def _bucket(value: int | str) -> int | str:
    """Small numbers each have a bucket. Larger ones share one for each power of two."""
    return (
        value if isinstance(value, str) or abs(value) < 4 else f"{value > 0} {value.bit_length()}"
    )
