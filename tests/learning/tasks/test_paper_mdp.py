from dataclasses import replace

import numpy as np
import pytest

from dialogues.domain.acts import WAIT, Heard
from dialogues.errors import InputError
from dialogues.game.domains import plain_domain
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.irl.tabular import greedy
from learning.research.paper_mdp import PaperMDP
from learning.research.paper_state import PaperScene

GAME = Game(game_folder(None))
TABLE_2 = [(32, 6), (48, 7), (432, 11), (192, 9), (108, 8), (48, 7), (72, 7), (300, 10)]
TABLE_2 += [(108, 8)] * 4


def shown(scene):
    return [decision for one in own_demonstrations(GAME, scene) for decision in one.decisions]


@pytest.mark.parametrize(("scene", "size"), list(zip(GAME.file.scenes, TABLE_2, strict=True)))
def test_sizes_are_table_2s_and_chances_sum_to_one(scene, size):
    evidence = PaperMDP(GAME.scene(scene).domain, shown(scene)).evidence
    assert evidence.mdp.leads.shape == size
    assert evidence.counts.sum() == len(shown(scene))
    totals = evidence.mdp.outcomes.sum(axis=1)[evidence.mdp.leads]
    ended = evidence.coordinates[:, 0] == 1
    assert totals[~ended] == pytest.approx(1)
    assert not totals[ended].any()


def test_the_projection_follows_the_papers_own_transitions():
    domain, scene = (
        plain_domain(("plans", "job"), frozenset({"plans"})),
        PaperScene(("plans", "job"), True),
    )
    ours, theirs = domain.opening(), scene.project(domain.opening())
    script = "ask_task HELP help PLANS inform(plans) OTHER other JOB inform(job) BYE"
    for act in script.split():
        if act.isupper():
            ours = domain.after_player(
                domain.after_character(ours, WAIT), Heard.exactly(act.lower())
            )
            theirs = scene.after_line(theirs, act.lower())
        else:
            ours, theirs = domain.after_character(ours, act), scene.after_action(theirs, act)
        assert scene.project(ours) == theirs
    assert theirs == (1, 2, 2, 0, 0)


def test_our_extra_acts_map_onto_the_papers():
    acts = ("offer", "clarify", "repeat", "greet")
    assert [*map(PaperScene(("a",), True).action_of, acts)] == ["ask_task", "other", "other", "ack"]
    assert PaperScene(("a",), False).action_of("offer") == "other"


@pytest.mark.parametrize("scale", [0, 1e-4, 3])
def test_the_stored_table_plays_the_planned_policy(scale):
    goals = replace(GAME.scene("4").domain, rules=())
    mdp = PaperMDP(goals, shown("4"))
    reward = scale * np.random.default_rng(0).normal(size=192)
    planned, q = greedy(mdp.evidence.mdp.solve(reward)), mdp.policy(reward).bind(goals)
    for state, *_ in shown("4"):
        expected = mdp.scene.actions[planned[mdp.scene.states[mdp.scene.project(state)]]]
        assert goals.actions[q(state).argmax()] == expected


def test_too_many_goals_and_a_table_for_another_scene_are_refused():
    with pytest.raises(InputError, match="at most 12 goals"):
        PaperMDP(plain_domain(tuple("abcdefghijklm"), frozenset("a")), [])
    table = PaperMDP(GAME.scene("2").domain, shown("2")).policy(np.zeros(48))
    with pytest.raises(InputError, match="does not fit"):
        table.bind(GAME.scene("3").domain)
