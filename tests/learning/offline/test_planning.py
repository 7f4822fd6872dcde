"""Every planner takes account of what the player will do."""

import numpy as np
import pytest

from dialogues.domain.acts import WAIT
from dialogues.transcripts.transcript import Transcript, Turn
from learning.irl.wants import AIM_WORTH, MOVE_COST, PLANNING_DISCOUNT, Graph
from learning.offline.means import MeansFinder
from learning.offline.planning import Want, WantPlanner
from learning.research.corpus.decisions import corpus_decisions
from learning.research.corpus.mdp import CorpusMDP
from learning.research.paper_mdp import PaperMDP
from learning.simulation.player_model import PlayerModel

ROUTES = {
    "facts": {"rang": "no", "knocked": "no", "inside": "no"},
    "acts": {"ring": {"sets": {"rang": "yes"}}, "knock": {"sets": {"knocked": "yes"}}},
    "hears": {
        "buzz": {"only_if": "rang", "sets": {"inside": "yes"}},
        "open": {"only_if": "knocked", "sets": {"inside": "yes"}},
        "shrug": {},
    },
}


def test_a_move_is_worth_the_players_likely_reply_and_what_follows_it():
    """The character asks (0 to 1). The player agrees (to 2) or refuses (to 3). In 2 it collects."""
    agrees, gift, prize = 0.6, 5.0, 20.0
    graph = Graph(
        moves=np.array([[0, 1], [1, -1], [2, 3], [3, -1]]),
        gains=np.array([[0, 0], [0, 0], [0, prize], [0, 0]]) / AIM_WORTH,
        replies=np.array([[3, 3], [2, 3], [2, 2], [3, 3]]),
        reply_chances=np.array([[agrees, 1 - agrees]] * 4),
        reply_gains=np.array([0, agrees * gift, 0, 0]) / AIM_WORTH,
    )
    expected = PLANNING_DISCOUNT * agrees * (gift + prize - MOVE_COST) - MOVE_COST
    assert graph.advantages(np.zeros((1, 1)))[0, 1, 0] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("line", "route"), [("buzz", "ring"), ("open", "knock")])
def test_the_character_takes_the_route_that_players_respond_to(taught, line, route):
    scene = taught([f"shrug > ring knock; shrug > ack; {line} > ack"] * 3, **ROUTES)
    players, _ = MeansFinder(scene.domain, scene.decisions).found()
    planner = WantPlanner(scene.domain, [Want("inside", "", 30.0, 1.0)], players)
    assert planner.step(scene.domain.opening()) == route


def test_the_character_asks_a_question_because_players_answer_questions(taught):
    answers = {"yes_please": {"examples": ["yes please"], "sets": {"sold": "yes"}}}
    questions = {"buy": {"asks": ["Buy it?"], "answers": answers}}
    scene = taught([], facts={"sold": "no"}, questions=questions)
    planner = WantPlanner(scene.domain, [Want("sold", "", 3.0, 1.0, stated=True)], PlayerModel())
    assert planner.step(scene.domain.opening()) == "ask(buy)"


def test_a_trained_character_plans_with_the_lines_that_were_demonstrated(taught):
    scene = taught(["shrug > ring; buzz > ack"], **ROUTES).train()
    policy = scene.model.policy
    policy.wants = [Want("inside", "", 30.0, 1.0)]
    for line, route in (("buzz", "ring"), ("open", "knock")):
        policy.lines, policy.helps = {line: 0.5}, {}
        assert policy.bind(scene.domain).planner.step(scene.domain.opening()) == route


def test_the_papers_mdp_expects_the_lines_that_were_demonstrated(taught):
    scene = taught(["road > inform(road)"] * 10, goals="road inn")
    paper = PaperMDP(scene.domain, scene.decisions)
    mdp, states = paper.evidence.mdp, paper.scene.states
    opening = paper.scene.project(scene.domain.opening())
    chances = mdp.outcomes.toarray()[mdp.leads[states[opening], paper.scene.actions.index(WAIT)]]
    assert chances[states[paper.scene.after_line(opening, "road")]] > 0.9


def test_a_corpus_mdp_expects_the_lines_that_were_demonstrated():
    def dialogue(line):
        turns = [("character", "hi"), ("character", "ask"), ("player", line), ("character", "ok")]
        shown = Transcript("d", "s", "test", [Turn(by, (act,)) for by, act in turns])
        return list(corpus_decisions(shown))

    usual, rare = dialogue("yes"), dialogue("no")
    corpus = CorpusMDP(usual * 9 + rare)
    mdp = corpus.evidence(usual).mdp
    waiting, after_yes, after_no = corpus.states([usual[-2], usual[-1], rare[-1]])
    chances = mdp.outcomes.toarray()[mdp.leads[waiting, corpus.actions.index(WAIT)]]
    assert chances[[after_yes, after_no]] == pytest.approx([0.9, 0.1], abs=0.02)
