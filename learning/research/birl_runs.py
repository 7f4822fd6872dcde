"""The jobs of the Bayesian IRL experiment: every method on one split of a corpus, and bonuses."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from dialogues.domain.acts import WAIT, inform
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import (
    Decision,
    Demonstration,
    demonstrations_in,
    own_demonstrations,
)
from learning.irl.tabular import greedy
from learning.irl.walk import CHAINS, Chain, DemonstratedMDP, walk
from learning.offline.models import Policy
from learning.offline.plain_scene import plain_scene
from learning.offline.playtest import played, playtest
from learning.offline.policy_graph import reply
from learning.offline.training import METHODS, decisions_of, policy_loss
from learning.research.birl_corpus import CorpusDialogue, best_possible_loss, simulated_corpus
from learning.research.paper_mdp import PaperMDP, paper_scene
from learning.research.runner import Row, seed_for
from learning.simulation.simulated_player import CuriousPlayer, SimulatedPlayer

HELD_OUT = 0.2
PLAYERS = 100
FEW_DEMONSTRATIONS = (2, 5, 10, 20, 40)
CURVE_METHODS = ("default", "cloning", "mbirl")
TRAJECTORY_METHODS = ("mbirl", "default")
_CHECKPOINTS = (0, 0.025, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1)
_TRAJECTORY_LINES = 4

BONUSES = (0, 2, 4, 6, 8, 10, 12, 20)
BONUS_PLAYERS = 500


@lru_cache(1)
def given_corpus(game: str, demos: str, scene: str, inputs: str) -> dict[str, list[Demonstration]]:
    """Read once in each worker. `inputs` tells one version of the file from the next."""
    return demonstrations_in(Path(demos), Game(Path(game)), scene)


def run_scene(
    game: str,
    scene: str,
    run: int,
    seed: int,
    demos: str,
    chosen: str,
    inputs: str,
    chain: dict[str, Any],
) -> list[Row]:
    """Rows for four tables, each named under `table`. `chain` overrides the chains' settings.

    `chosen` is the scene of any dialogues in `demos` that name none.
    """
    loaded = Game(Path(game))
    domain = loaded.scene(scene).domain
    if demos:
        corpus = [CorpusDialogue(one) for one in given_corpus(game, demos, chosen, inputs)[scene]]
    else:
        corpus, domain = simulated_corpus(loaded, scene, seed), plain_scene(domain)
    trial = _Trial(domain, corpus, seed_for("run", seed, scene, run), chain)
    return [
        {"table": table, "scene": scene, "method": method, "run": run, **row}
        for method in METHODS
        for table, row in trial.rows(method)
    ]


def _decisions(dialogues: Sequence[CorpusDialogue]) -> list[Decision]:
    return [decision for one in dialogues for decision in one.demonstration.decisions]


class _Trial:
    def __init__(
        self, domain: Domain, corpus: Sequence[CorpusDialogue], seed: int, chain: dict[str, Any]
    ) -> None:
        self._domain, self._seed, self._chain = domain, seed, chain
        usable = [one for one in corpus if one.demonstration.decisions]
        shuffled = [usable[i] for i in np.random.default_rng(seed).permutation(len(usable))]
        held = max(round(HELD_OUT * len(usable)), 1)
        self._held_out, self._training = shuffled[:held], shuffled[held:]
        self._scene = paper_scene(domain, _decisions(usable))
        self._best = None
        if usable[0].chances:
            self._best = best_possible_loss(self._held_out, self._scene.action_of)

    def rows(self, method: str) -> Iterator[tuple[str, Row]]:
        start = time.process_time()
        policy, walked = self._learn(method, self._training)
        seconds = time.process_time() - start
        # Use the kind of player in the corpus, unless the scene needs more than its goals to be
        # won.
        plain = all(spec.kind in ("general", "goal") for spec in self._domain.hears.values())
        rng, kind = np.random.default_rng(self._seed), SimulatedPlayer if plain else CuriousPlayer
        tally = playtest(policy.bind(self._domain), PLAYERS, rng, kind=kind)
        yield "results", {
            "source": "+".join(sorted({d.demonstration.transcript.source for d in self._training})),
            "dialogues": len(self._training) + len(self._held_out),
            "states": len(self._scene.states),
            "actions": len(self._scene.actions),
            "iterations": len(walked[1].moves) if walked else 0,
            "policy_loss": self._loss(policy, self._training),
            "held_out_loss": self._loss(policy, self._held_out),
            "best_possible_loss": self._best,
            "success": tally.success_rate,
            "answered": tally.answer_rate,
            "unasked_repeats": tally.unasked_repeats / PLAYERS,
            "seconds": seconds,
        }  # fmt: skip
        if walked:
            yield from (("convergence", row) for row in _convergence(*walked))
        if method in CURVE_METHODS:
            yield from (("demonstrations", row) for row in self._curve(method))
        if method in TRAJECTORY_METHODS:
            yield from (("trajectories", row) for row in self._trajectory(policy))

    def _learn(
        self, method: str, dialogues: Sequence[CorpusDialogue]
    ) -> tuple[Policy, tuple[DemonstratedMDP, Chain] | None]:
        rng, decisions = np.random.default_rng([self._seed, 1]), _decisions(dialogues)
        if method not in CHAINS:
            return METHODS[method](self._domain, decisions, rng), None
        mdp = PaperMDP(self._domain, decisions)
        chain = walk(mdp.evidence, replace(CHAINS[method], **self._chain), rng)
        return mdp.policy(chain.mean()), (mdp.evidence, chain)

    def _loss(self, policy: Policy, dialogues: Sequence[CorpusDialogue]) -> float:
        return policy_loss(policy, self._domain, _decisions(dialogues), self._scene.action_of)

    def _curve(self, method: str) -> Iterator[Row]:
        for size in (size for size in FEW_DEMONSTRATIONS if size <= len(self._training)):
            loss = self._loss(self._learn(method, self._training[:size])[0], self._held_out)
            yield {"demonstrations": size, "held_out_loss": loss, "best_possible_loss": self._best}

    def _trajectory(self, policy: Policy) -> Iterator[Row]:
        """A short held-out dialogue, and the turn that the policy would take at each of its own."""

        def distance_from_ideal(one: CorpusDialogue) -> int:
            lines = sum(decision.act == WAIT for decision in one.demonstration.decisions)
            return abs(lines - _TRAJECTORY_LINES)

        turns: list[tuple[State, list[str]]] = [(self._domain.opening(), [])]
        dialogue = min(self._held_out, key=distance_from_ideal)
        for _, act, following, _ in dialogue.demonstration.decisions:
            if act == WAIT:
                turns.append((following, []))
            else:
                turns[-1][1].append(act)
        behaviour = policy.bind(self._domain)
        for number, (start, shown) in enumerate(turns, 1):
            yield {
                "turn": number,
                "player": ", ".join(start.pending) + ("?" if start.unsure else ""),
                "shown": ", ".join(shown) or WAIT,
                "learned": ", ".join(reply(behaviour, start).acts) or WAIT,
            }


def _convergence(evidence: DemonstratedMDP, chain: Chain) -> Iterator[Row]:
    counts = evidence.counts
    for iteration in sorted({round(share * len(chain.moves)) for share in _CHECKPOINTS}):
        policy = greedy(evidence.mdp.solve(chain.mean(iteration)))
        agreed = counts[np.arange(len(policy)), policy].sum()
        yield {"iteration": iteration, "policy_loss": 1 - agreed / counts.sum()}


def run_bonuses(game: str, scene: str, goal: str, seed: int) -> list[Row]:
    """What a bonus on one goal does to planning and to cloning, from the game's demonstrations."""
    loaded = Game(Path(game))
    domain = loaded.scene(scene).domain
    decisions = decisions_of(loaded, scene, own_demonstrations(loaded, scene))
    return [
        {"table": "bonus", "scene": scene}
        | bonus_effect(domain, decisions, method, goal, size, seed)
        for method in ("default", "cloning")
        for size in BONUSES
    ]


def bonus_effect(
    domain: Domain, decisions: Sequence[Decision], method: str, goal: str, bonus: float, seed: int
) -> Row:
    """The share of simulated players who hear about the goal, and of those who win."""
    rng = np.random.default_rng(seed)
    with_bonus = replace(domain, bonus=((inform(goal), float(bonus)),))
    behaviour = METHODS[method](with_bonus, decisions, rng).bind(with_bonus)
    ends = [dialogue[-1].after for dialogue in played(behaviour, BONUS_PLAYERS, rng)]
    told = sum(goal in state.told for state in ends)
    won = sum(with_bonus.succeeded(state) for state in ends)
    shares = {"told": told / BONUS_PLAYERS, "success": won / BONUS_PLAYERS}
    return {"goal": goal, "method": method, "bonus": bonus, **shares}
