"""Choosing what to ask an author, so that a few answers settle what a character does."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

import numpy as np

from dialogues.domain.domain import Domain
from dialogues.domain.state import State, Value
from dialogues.transcripts.demonstrations import Decision
from dialogues.transcripts.transcript import Turn
from learning.offline.fact_use import visible_facts
from learning.offline.policy_graph import reply
from learning.offline.rule_learning import learn_rules
from learning.offline.uncertainty import UncertainTurn, UncertaintyFinder
from learning.offline.want_evidence import DemonstratedScene

SETTLED = 0.004
"""The questions stop when the mean doubt over simulated turns falls below this."""
MAX_QUESTIONS = 80
"""The most in one sitting. The doubt never falls if an author's answers vary at random."""


class AuthorQuestion(NamedTuple):
    given: dict[str, Value]
    """Every fact of the story, and any of the scene's own that starts otherwise than usual."""
    turns: tuple[Turn, ...]
    """The dialogue so far, without the opening greeting. It ends with the player, and then any
    acts that stated rules decide."""
    doubt: float
    """The share of all the character's turns that are likely to be wrong."""
    state: State
    """Where those turns lead."""
    guess: tuple[str, ...]
    """The acts that the character would say there now."""


class Asker:
    def __init__(
        self,
        domain: Domain,
        decisions: Sequence[Decision],
        seed: int = 0,
        others: Sequence[DemonstratedScene] = (),
    ) -> None:
        """`others` are the character's other scenes, as `training.other_scenes` gives them."""
        self._domain, self._decisions, self._others = domain, list(decisions), others
        self._seed, self._rng, self._answers = seed, np.random.default_rng(seed), 0
        self.doubt = 1.0
        """As of the last call of `question`."""

    def learn(self, decisions: Sequence[Decision]) -> None:
        """Add the decisions that one answer shows."""
        self._decisions += decisions
        self._answers += 1

    def question(self) -> AuthorQuestion | None:
        """Learn again, and find the least certain turn. Guesses about the plot come first.

        Returns None once little doubt is left, and every kind of line has been shown or asked
        about.
        """
        domain, rng = self._domain, np.random.default_rng(self._seed)
        behaviour = learn_rules(domain, self._decisions, rng, self._others).bind(domain)
        finder = UncertaintyFinder(behaviour, self._decisions, self._rng)
        simulated = list(finder.turns())
        turns, unshown = [one for one in simulated if one.lines], finder.unshown_lines(simulated)
        mean = fmean(one.doubt for one in turns) if turns else 0.0
        guesses = finder.plot_guesses(simulated)
        self.doubt = min(mean + SETTLED * (len(unshown) + len(guesses)), 1.0)
        if self.doubt < SETTLED or self._answers >= MAX_QUESTIONS:
            return None
        if guesses or mean >= SETTLED:
            worst = max(guesses or [one for one in turns if one.doubt], key=_worth_asking)
        else:
            worst = unshown[0]
        lasting = (one for one in visible_facts(domain).values() if one.lasting)
        story = {fact.name: fact.shown(fact.start) for fact in lasting if not fact.worked_out}
        planned = reply(behaviour, worst.state)
        acts = tuple(map(domain.act_of, planned.states, planned.acts))
        stated = len(list(takewhile(domain.stated_action, planned.states[:-1])))
        so_far = (*self._turns(worst), *(Turn("character", (act,)) for act in acts[:stated]))
        return AuthorQuestion(
            story | worst.given, so_far, self.doubt, planned.states[stated], acts[stated:]
        )

    def _turns(self, doubt: UncertainTurn) -> tuple[Turn, ...]:
        turns: list[Turn] = []
        for exchange, line in zip(doubt.earlier, doubt.lines, strict=True):
            said = map(self._domain.act_of, exchange.states, exchange.acts)
            turns += [*(Turn("character", (act,)) for act in said), Turn("player", line.acts)]
        return tuple(turns)


def _worth_asking(doubt: UncertainTurn) -> float:
    """The doubt, less a little for each line, as a shorter dialogue is quicker to read."""
    return doubt.doubt - 0.004 * len(doubt.lines)
