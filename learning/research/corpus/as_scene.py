"""A corpus as a scene whose acts are all its own, for the learner that characters use."""

from collections.abc import Iterator, Sequence

import numpy as np

from dialogues.domain.acts import OTHER, WAIT, Heard
from dialogues.domain.domain import Domain
from dialogues.domain.specs import ActSpec
from dialogues.transcripts.demonstrations import Decision
from dialogues.transcripts.transcript import Transcript, Turn, deciding
from learning.irl.soft import Array
from learning.offline.rule_learning import learn_rules
from learning.offline.rule_policy import FLOOR


def rule_values(
    train: Sequence[Transcript], test: Sequence[Transcript], actions: Sequence[str], seed: int
) -> Array:
    """(test decisions, actions) The log chances of rule lists, which see acts and never words."""
    turns = [turn for one in (*train, *test) for turn in one.turns]
    said, heard = (
        {name: ActSpec(name, "own") for name in (_name(t) for t in turns if t.by == by)}
        for by in ("character", "player")
    )
    domain = Domain({name: ActSpec(name, "general") for name in (WAIT, OTHER)} | said, heard)
    shown = list(_decisions(domain, train))
    behaviour = learn_rules(domain, shown, np.random.default_rng(seed)).bind(domain)
    names = [act if act == WAIT else _name(Turn("character", (act,))) for act in actions]
    chances = (behaviour.predict(one.state).chances for one in _decisions(domain, test))
    return np.log(FLOOR + np.array([[one.get(name, 0) for name in names] for one in chances]))


def _name(turn: Turn) -> str:
    """No name in a corpus may be taken for a general act, a goal or a topic."""
    return f"'{turn.acts[0].lower().replace('(', '[')}'" + ("?" if turn.unsure else "")


def _decisions(domain: Domain, corpus: Sequence[Transcript]) -> Iterator[Decision]:
    for one in corpus:
        state = domain.opening()
        for turn in deciding(t._replace(acts=tuple(map(str.lower, t.acts))) for t in one.turns):
            if turn.by == "player":
                act, following = WAIT, domain.after_player(state, Heard((_name(turn),)))
            else:
                act, following = _name(turn), domain.after_character(state, _name(turn))
            yield Decision(state, act, following)
            state = following
