"""What the posterior over a scene's reward says: what is valued, and where it is unsure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dialogues.domain.acts import WAIT, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import Decision
from learning.irl import hmc
from learning.irl.diagnostics import effective_size, r_hat
from learning.irl.soft import DISCOUNT, MAX_DENSE, PRIOR_DEVIATION, Array, spread_of
from learning.story.features import Moment, features
from learning.story.mdp import SceneMDP
from learning.story.policy_graph import Exchange, exchanges

CREDIBILITY = 0.9
_QUICK_DRAWS = 300
_SAMPLING_TOLERANCE = 0.03
"""Of the planner while sampling. It leaves the values within about 0.001."""


class Doubt(NamedTuple):
    state: State
    lines: tuple[Heard, ...]
    """What a player can say, from the opening, to bring the character there."""
    chances: list[tuple[str, float]]
    """How probable it is that each act is the best one, likeliest first."""

    @property
    def doubt(self) -> float:
        return 1 - self.chances[0][1]


class Weight(NamedTuple):
    name: str
    mode: float
    """The value that the character plays with."""
    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Inspection:
    weights: list[Weight]
    """The surest first."""
    doubts: list[Doubt]
    exchanges: list[Exchange]
    draws: int
    effective_size: float
    """The lowest of any weight."""
    r_hat: float
    """The highest of any weight."""


def unsure_situations(domain: Domain, decisions: Sequence[Decision], seed: int = 0) -> list[Doubt]:
    """One reachable state of each kind, the least sure first. Quick, and needs no decisions.

    It draws from a Gaussian around the mode, with Q linear in the weights.
    """
    fit, rng = _Fit(domain, decisions), np.random.default_rng(seed)
    posterior, mode, choices = fit.posterior, fit.mode, fit.choices
    spread = spread_of(posterior.precision(mode))
    offsets = spread @ rng.standard_normal((len(mode), _QUICK_DRAWS))
    planned_on, sensitivity = posterior.sensitivity(mode)
    ahead = sensitivity @ offsets[planned_on]
    shifts = (choices.features @ offsets + choices.successors @ ahead).T
    return fit.doubts(posterior.q(mode, choices) + shifts.reshape(_QUICK_DRAWS, *fit.shape), rng)


def inspect_scene(
    domain: Domain, decisions: Sequence[Decision], seed: int = 0, draws: int = hmc.DRAWS
) -> Inspection:
    """From the full posterior, with this many draws in each chain."""
    fit, rng = _Fit(domain, decisions), np.random.default_rng(seed)
    posterior = fit.posterior
    posterior.planner.tolerance = _SAMPLING_TOLERANCE
    chains = hmc.sample(posterior.energy, posterior.precision, fit.mode, rng, draws).draws
    pooled = chains.reshape(-1, len(fit.mode))
    low, high = np.quantile(pooled, [(1 - CREDIBILITY) / 2, (1 + CREDIBILITY) / 2], axis=0)
    mean = pooled.mean(axis=0)
    table = np.column_stack([fit.mode, mean, low, high]).tolist()
    surest = np.argsort(-np.abs(mean) / pooled.std(axis=0).clip(1e-9))
    names = fit.mdp.feature_names
    return Inspection(
        weights=[Weight(names[column], *table[column]) for column in surest],
        doubts=fit.doubts(np.array([posterior.q(draw, fit.choices) for draw in pooled[::2]]), rng),
        exchanges=fit.exchanges,
        draws=len(pooled),
        effective_size=float(effective_size(chains).min()),
        r_hat=float(r_hat(chains).max()),
    )


class _Fit:
    """The most probable reward, and the situations that its policy can meet."""

    def __init__(self, domain: Domain, decisions: Sequence[Decision]) -> None:
        self._domain, self.mdp = domain, SceneMDP(domain, decisions)
        if (size := len(self.mdp.feature_names)) > MAX_DENSE:
            raise InputError(
                f"These demonstrations give {size:,} reward features, and the posterior takes at "
                f"most {MAX_DENSE:,}. Use fewer of them."
            )
        self.posterior = self.mdp.posterior(DISCOUNT)
        self.mode = self.posterior.mode()
        self.exchanges = exchanges(self.mdp.policy(self.mode, DISCOUNT).bind(domain))
        kinds: dict[object, tuple[State, tuple[Heard, ...]]] = {}
        for exchange in self.exchanges:
            for state in exchange.states:
                asked, after, _, progress = Moment.of(state, domain)
                answering = state.question if state.heard in ("yes", "no") else ""
                kind = (asked, after, progress, answering, len(state.pending) > 1)
                kinds.setdefault(kind, (state, exchange.lines))
        self._situations = list(kinds.values())
        self.choices = self.mdp.choices([state for state, _ in self._situations])
        self.shape = (len(kinds), len(domain.actions))

    def doubts(self, q: Array, rng: np.random.Generator) -> list[Doubt]:
        """`q` is (draws, situations, actions)."""
        # A habit that no demonstration touches is left out of the model, but still has its prior.
        shown = set().union(*map(self._contexts, self.mdp.observed_states))
        untouched = np.array([len(self._contexts(state) - shown) for state, _ in self._situations])
        noise = PRIOR_DEVIATION * untouched[:, None] ** 0.5 * rng.normal(size=q.shape)
        best = (q + noise).argmax(axis=2)
        doubts = []
        for (state, lines), winners in zip(self._situations, best.T, strict=True):
            shares = (np.bincount(winners, minlength=self.shape[1]) / len(winners)).tolist()
            chances = sorted(zip(self._domain.actions, shares, strict=True), key=lambda c: -c[1])
            doubts.append(Doubt(state, lines, [chance for chance in chances if chance[1]]))
        return sorted(doubts, key=lambda found: -found.doubt)

    def _contexts(self, state: State) -> set[str]:
        return set(features(state, Moment.of(state, self._domain), WAIT, self._domain).habits)
