"""Where a character is least sure, found by letting her talk to random players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import BYE, MORE, Heard, about, topic_of
from dialogues.domain.facts import Fact, Value
from dialogues.domain.state import State
from dialogues.transcripts.demonstrations import Decision
from learning.offline.candidates import telling_facts
from learning.offline.guesses import plot_guesses
from learning.offline.policy_graph import Exchange, reply
from learning.offline.readings import Reading, phase_of
from learning.offline.rule_policy import RuleBehaviour

TURNS = 800
"""Over all the simulated dialogues, if none ends early."""
LINES = 10
"""Of the player in a dialogue, or two for each goal and question if that is more."""
PAUSES_TRIED = 60
"""At how many pauses of those dialogues every line is tried, for guesses about the plot."""
UNSHOWN = 0.5
"""The doubt about a kind of moment, or an act, that no demonstration shows."""
UNTESTED = 0.04
"""The doubt about a line that has never met this value of a fact that matters."""
_WEIGHTY = 5
"""That doubt counts this many times where her reply to the line is known to vary."""
_SPAN = 5
"""How far beyond the values shown a number is tried."""


class Doubt(NamedTuple):
    state: State
    """Where her turn begins."""
    given: dict[str, Value]
    """The facts that the dialogue starts from, where they are not the game's own."""
    earlier: tuple[Exchange, ...]
    """Her turns so far, from the opening."""
    turn: Exchange
    """What she would do now."""
    lines: tuple[Heard, ...]
    """What a player can say, from the opening, to bring her there."""
    doubt: float
    """Roughly the chance that the author would want another turn."""
    weakest: State
    """The decision of the turn that she is least sure of."""
    chances: list[tuple[str, float]]
    """For that decision, the share of the posterior that puts each act first."""


class DoubtFinder:
    def __init__(
        self, behaviour: RuleBehaviour, decisions: Sequence[Decision], rng: np.random.Generator
    ) -> None:
        self._behaviour, self._decisions, self._rng = behaviour, decisions, rng
        domain = self._domain = behaviour.domain
        limits = (spec.only_if for spec in (*domain.acts.values(), *domain.hears.values()))
        limiting = {term.name for condition in limits if condition for term in condition.terms}
        self._telling = [fact.name for fact in telling_facts(domain)]
        self._mattering = limiting.union(self._telling if domain.uses else domain.facts.positions)
        self._states, self._acts = {d.state for d in decisions}, {d.act for d in decisions}
        self._tested: set[tuple] = set()
        replies = set()
        for state, act, *_ in decisions:
            reading = behaviour.situation(state).reading
            self._tested.update(self._pairs(state, reading))
            replies.add((self._prompt(state, reading), act))
        self._varied = Counter(prompt for prompt, _ in replies)
        self._heard = Counter(d.state.heard for d in decisions if not d.state.last)
        replied = (d.state for d in decisions if not d.state.unsure)
        self._shown = {_kind(a) for state in replied for a in (state.heard, *state.pending[:1])}
        # A fact that no act changes still has its opening value, wherever a dialogue is taken up.
        specs = (*domain.acts.values(), *domain.hears.values())
        self._moved = {effect.position for spec in specs for effect in spec.sets}
        self._openings = [d.state.facts for d in decisions if not d.state.heard]
        self._anywhere = [d.state.facts for d in decisions]

    def turns(self, with_given: bool = True) -> Iterator[Doubt]:
        """Every turn of some simulated dialogues."""
        behaviour, domain, tastes = self._behaviour, self._domain, self._tastes()
        steps = sum(spec.kind in ("goal", "question") for spec in domain.acts.values())
        lines = max(LINES, 2 * steps)
        for _ in range(max(TURNS // lines, 1)):
            given = self._given() if with_given else {}
            dialogue = [reply(behaviour, domain.opening(given), (), self._rng)]
            yield self._doubt(given, dialogue)
            # Some players harp on a few lines, and reach what an even mix seldom does.
            likes = tastes * self._rng.gamma(1.5, size=len(tastes))
            for _ in range(lines):
                if (last := dialogue[-1]).after.done:
                    break
                line = Heard.exactly(self._line(last.after, likes))
                dialogue.append(reply(behaviour, last.after, (*last.lines, line), self._rng))
                yield self._doubt(given, dialogue)

    def unshown_lines(self, turns: Sequence[Doubt]) -> list[Doubt]:
        """A turn for each kind of line that can follow one of these, but was never shown.

        Random players may miss such a line, or say it too seldom to raise the mean doubt.
        """
        domain, found = self._domain, []
        lines = sorted(domain.hears, key=lambda act: domain.hears[act].kind == "general")
        lines += map(about, islice(domain.topics, 1))
        pauses = sorted((one for one in turns if not one.turn.after.done), key=_clutter)
        for line in (line for line in lines if _kind(line) not in self._shown):
            for pause in pauses:
                state = pause.turn.after
                taken_so = domain.after_player(state, Heard.exactly(line)).heard == line
                if taken_so and (line != MORE or state.subject):
                    found.append(self._next_turn(pause, line))
                    break
        return found

    def plot_guesses(self, turns: Sequence[Doubt]) -> list[Doubt]:
        """A turn for each guess that would change the plot, as soon after the opening as it can."""
        distinct = {one.turn.after: one for one in turns if not one.turn.after.done}
        pauses = sorted(distinct.values(), key=_clutter)
        pauses = pauses[:: len(pauses) // PAUSES_TRIED + 1]
        states = [pause.turn.after for pause in pauses]
        guesses = plot_guesses(self._behaviour, self._decisions, states)
        return [self._next_turn(pauses[guess.pause], guess.line) for guess in guesses]

    def _next_turn(self, pause: Doubt, line: str) -> Doubt:
        said = (*pause.lines, Heard.exactly(line))
        turn = reply(self._behaviour, pause.turn.after, said, self._rng)
        return self._doubt(pause.given, [*pause.earlier, pause.turn, turn])

    def _tastes(self) -> np.ndarray:
        """As in the demonstrations. General lines count for little beside a game's own."""
        hears = self._domain.hears
        has_own = any(spec.kind == "own" for spec in hears.values())
        self._lines = list(dict.fromkeys([*hears, *filter(None, self._heard)]))
        general = [act in hears and hears[act].kind == "general" for act in self._lines]
        unseen = [0.5 if act == BYE or not has_own else 0.0 for act in self._lines]
        prior = np.where(general, unseen, 1 + self._heard.total() / len(self._lines) / 2)
        # Every general line is asked about once, which does not show that players favour it.
        once = np.logical_and(general, has_own)
        return prior + np.maximum(np.subtract([self._heard[act] for act in self._lines], once), 0)

    def _line(self, state: State, likes: np.ndarray) -> str:
        odds = np.cumsum(likes * [self._domain.can_hear(state, act) for act in self._lines])
        return self._lines[min(np.searchsorted(odds, self._rng.random() * odds[-1]), len(odds) - 1)]

    def _given(self) -> dict[str, Value]:
        facts = enumerate(self._domain.facts)
        drawn = ((fact, self._opening_value(position, fact)) for position, fact in facts)
        return {fact.name: fact.shown(value) for fact, value in drawn if value != fact.start}

    def _opening_value(self, position: int, fact: Fact) -> int:
        """As some demonstration has it, or for a story fact that may matter, anything."""
        rng, moved = self._rng, position in self._moved
        shown = (self._openings if moved else self._anywhere) or [self._domain.facts.start]
        value = shown[int(rng.random() * len(shown))][position]
        if (
            fact.lasting
            and fact.name in self._mattering
            and rng.random() < (0.05 if moved else 0.5)
        ):
            return int(
                rng.integers(max(fact.low, value - _SPAN), min(fact.high, value + _SPAN) + 1)
            )
        return value

    def _doubt(self, given: dict[str, Value], dialogue: Sequence[Exchange]) -> Doubt:
        *earlier, last = dialogue
        doubts = list(map(self._about, last.states))
        weakest = last.states[np.argmax(doubts)]
        votes = sorted(self._behaviour.verdict(weakest).votes.items(), key=lambda vote: -vote[1])
        doubt = 1 - float(np.prod(np.subtract(1, doubts)))
        return Doubt(last.states[0], given, tuple(earlier), last, last.lines, doubt, weakest, votes)

    def _about(self, state: State) -> float:
        """Where the draws disagree, or agree only because nothing has put them to the test."""
        if state in self._states:
            return 0.0
        verdict, reading = self._behaviour.verdict(state), self._behaviour.situation(state).reading
        prompt, best = self._prompt(state, reading), verdict.best
        unshown = prompt not in self._varied or best not in self._acts
        untested = any(pair not in self._tested for pair in self._pairs(state, reading))
        weight = _WEIGHTY if self._varied[prompt] > 1 else 1 if prompt[0] == "reply" else 0.25
        novelty = UNSHOWN if unshown else UNTESTED * weight * untested
        occasions = self._behaviour.occasions(state)
        whims = sum(rate * min(share, 1 - share) for _, rate, share in occasions)
        return max(1 - verdict.votes.get(best, 0), novelty, whims)

    def _prompt(self, state: State, reading: Reading) -> tuple[str, str]:
        by_name = phase_of(state) == "reply" and reading["kind"] == "goal"
        return phase_of(state), reading["request" if by_name else "group"]

    def _pairs(self, state: State, reading: Reading) -> list[tuple]:
        prompt = self._prompt(state, reading)
        return [(prompt, name, _coarse(reading[f"fact:{name}"])) for name in self._telling]


def _kind(line: str) -> str:
    """What is shown of one topic serves them all."""
    return about("*") if topic_of(line) else line


def _clutter(doubt: Doubt) -> tuple[bool, int]:
    """A line is plainest early on, and where it is not taken as the answer to an offer."""
    return bool(doubt.turn.after.question), len(doubt.lines)


def _coarse(value: int | str) -> int | str:
    """Small numbers count one by one, and larger ones by their size."""
    return (
        value if isinstance(value, str) or abs(value) < 4 else f"{value > 0} {value.bit_length()}"
    )
