"""Every offline learner, trained on one labelled corpus and scored on another, with no game."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from dialogues.domain.acts import OTHER, WAIT, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.specs import ActSpec
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import Decision
from dialogues.transcripts.transcript import Transcript, Turn, deciding
from learning.irl.soft import PAPER_DISCOUNT, Array, soften
from learning.irl.tabular import Indices, greedy
from learning.irl.walk import BASELINES, CHAINS, CONFIDENCE, state_reward
from learning.offline.rule_learning import learn_rules
from learning.offline.rule_policy import FLOOR
from learning.research.corpus.decisions import CorpusDecision, corpus_decisions
from learning.research.corpus.mdp import CorpusMDP, Priors

MAX_ACTS = 200
"""The most distinct acts of the character, and of the player."""
MAX_CHOICES = 8_000_000
"""A corpus's turns times the character's acts."""
MAX_TURNS = 200_000
FOLDS = 4
TUNING_REPLIES = 2_000
"""Cross-validation takes dialogues, at random, until they hold this many replies."""
CANDIDATES = tuple(
    Priors(state, history, words)
    for state, history in ((0.45, 0.3), (0.6, 0.5), (1.2, 0.9))
    for words in (0.8, 1.2, 1.8)
)
_TUNING_TOLERANCE = 1e-6
_TOLERANCE = 1e-8


@dataclass(frozen=True)
class Score:
    policy_loss: float
    reply_loss: float | None
    """None if the test corpus has no reply to a player."""
    nll: float
    seconds: float


@dataclass(frozen=True)
class MethodComparison:
    methods: dict[str, Score]
    priors: Priors
    """Chosen by cross-validation on the training corpus, for `default` and `cloning` alike."""
    tuning_seconds: float
    decisions: int
    replies: int


def compare(
    train: Sequence[Transcript], test: Sequence[Transcript], seed: int = 0
) -> MethodComparison:
    dialogues, tested = _decisions(train), list(chain(*_decisions(test)))
    shown = list(chain(*dialogues))
    mdp = CorpusMDP(shown)
    taken, truth = mdp.taken(shown), mdp.taken(tested)
    replies = np.array([decision.is_reply for decision in tested])

    def score(q: Array, started: float) -> Score:
        missed = greedy(q) != truth
        return Score(
            policy_loss=float(missed.mean()),
            reply_loss=float(missed[replies].mean()) if replies.any() else None,
            nll=float(_negative_log_likelihood(q, truth, len(shown)).mean()),
            seconds=time.perf_counter() - started,
        )

    start = time.perf_counter()
    priors = choose_priors(dialogues, np.random.default_rng(seed))
    tuning_seconds = time.perf_counter() - start
    observed, asked, methods = mdp.choices(shown), mdp.choices(tested), {}
    for method, discount in (("default", PAPER_DISCOUNT), ("cloning", 0.0)):
        start = time.perf_counter()
        posterior = mdp.posterior(observed, taken, priors, discount)
        methods[method] = score(posterior.q(posterior.mode(tolerance=_TOLERANCE), asked), start)
    start = time.perf_counter()
    methods["rules"] = score(rule_values(train, test, mdp.actions, seed), start)
    evidence, states = mdp.evidence(shown), mdp.states(tested)
    for method in (*CHAINS, *BASELINES):
        start = time.perf_counter()
        reward = state_reward(method, evidence, np.random.default_rng(seed))
        methods[method] = score(CONFIDENCE * evidence.mdp.solve(reward)[states], start)
    return MethodComparison(methods, priors, tuning_seconds, len(tested), int(replies.sum()))


def choose_priors(
    dialogues: Sequence[Sequence[CorpusDecision]], rng: np.random.Generator
) -> Priors:
    """The candidate under which cloning best predicts the replies of held-out dialogues."""
    replies = [[d for d in dialogues[i] if d.is_reply] for i in rng.permutation(len(dialogues))]
    replies = [dialogue for dialogue in replies if dialogue]
    replies = replies[: np.searchsorted(np.cumsum([*map(len, replies)]), TUNING_REPLIES) + 1]
    if len(replies) < FOLDS:
        return CANDIDATES[-2]
    losses = np.zeros(len(CANDIDATES))
    for fold in range(FOLDS):
        held_out = list(chain(*replies[fold::FOLDS]))
        kept = [d for index, one in enumerate(replies) if index % FOLDS != fold for d in one]
        mdp = CorpusMDP(kept)
        observed, asked, weights = mdp.choices(kept), mdp.choices(held_out), None
        for index, priors in enumerate(CANDIDATES):
            posterior = mdp.posterior(observed, mdp.taken(kept), priors, 0.0)
            weights = posterior.mode(weights, _TUNING_TOLERANCE)
            q = posterior.q(weights, asked)
            losses[index] += _negative_log_likelihood(q, mdp.taken(held_out), len(kept)).sum()
    return CANDIDATES[losses.argmin()]


def _negative_log_likelihood(q: Array, truth: Indices, trained_on: int) -> Array:
    """Nats for each decision. An act unseen in training has the rule of succession's chance."""
    unseen = 1 / (trained_on + 2)
    seen = soften(q)[0] - q[np.arange(len(q)), truth] - np.log1p(-unseen)
    return np.where(truth < 0, -np.log(unseen), seen)


def _decisions(corpus: Sequence[Transcript]) -> list[list[CorpusDecision]]:
    path, turns = corpus[0].path, [turn for one in corpus for turn in one.turns]
    acts = {by: {t.acts[0] for t in turns if t.by == by} for by in ("character", "player")}
    for by, names in acts.items():
        if len(names) > MAX_ACTS:
            message = f"This corpus has {len(names):,} {by} acts, and the limit is {MAX_ACTS}."
            raise InputError(f"{message} Merge the rare ones.", path)
    limit = min(MAX_TURNS, MAX_CHOICES // (len(acts["character"]) + 1))
    if len(turns) > limit:
        message = f"This corpus has {len(turns):,} turns. With its acts, the limit is {limit:,}."
        raise InputError(message, path)
    dialogues = [list(corpus_decisions(one)) for one in corpus]
    if not any(dialogues):
        raise InputError("This corpus shows no decision: it holds only greetings.", path, 1)
    return dialogues


def rule_values(
    train: Sequence[Transcript], test: Sequence[Transcript], actions: Sequence[str], seed: int
) -> Array:
    """(test decisions, actions) The log chances of rule lists, which see acts and never words.

    The corpus is taken as a scene whose acts are all its own.
    """
    turns = [turn for one in (*train, *test) for turn in one.turns]
    said, heard = (
        {name: ActSpec(name, "own") for name in (_name(t) for t in turns if t.by == by)}
        for by in ("character", "player")
    )
    domain = Domain({name: ActSpec(name, "general") for name in (WAIT, OTHER)} | said, heard)
    shown = list(_scene_decisions(domain, train))
    behaviour = learn_rules(domain, shown, np.random.default_rng(seed)).bind(domain)
    names = [act if act == WAIT else _name(Turn("character", (act,))) for act in actions]
    chances = (behaviour.predict(one.state).chances for one in _scene_decisions(domain, test))
    return np.log(FLOOR + np.array([[one.get(name, 0) for name in names] for one in chances]))


def _name(turn: Turn) -> str:
    """No name in a corpus may be taken for a general act, a goal or a topic."""
    return f"'{turn.acts[0].lower().replace('(', '[')}'" + ("?" if turn.unsure else "")


def _scene_decisions(domain: Domain, corpus: Sequence[Transcript]) -> Iterator[Decision]:
    for one in corpus:
        state = domain.opening()
        for turn in deciding(t._replace(acts=tuple(map(str.lower, t.acts))) for t in one.turns):
            if turn.by == "player":
                act, following = WAIT, domain.after_player(state, Heard((_name(turn),)))
            else:
                act, following = _name(turn), domain.after_character(state, _name(turn))
            yield Decision(state, act, following)
            state = following
