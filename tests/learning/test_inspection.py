import pytest

from benchmarks.scripted_habits import scripted
from dialogues.game.domains import plain_domain
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.inspection import unsure_situations
from learning.offline.candidate_tests import candidate_tests
from learning.offline.planning import WantPlanner
from learning.offline.rule_learning import examples_of
from learning.offline.rule_words import describe_group, describe_test
from learning.simulation.player_model import PlayerModel

GOALS = plain_domain(["find_mould", "job"], ["find_mould"])


def doubt_about(act, scripts):
    shown = [d for s in scripts for d in scripted(GOALS, s.split(), "never offers", True)]
    ranked = unsure_situations(GOALS, shown)
    assert [one.doubt for one in ranked] == sorted((one.doubt for one in ranked), reverse=True)
    return next(one for one in ranked if one.state.pending == (act,) and not one.state.told)


def test_demonstrating_a_situation_removes_the_doubt_about_it():
    before = doubt_about("bye", ["find_mould bye"] * 6)
    after = doubt_about("bye", ["bye find_mould bye"] * 6)
    assert before.doubt >= 0.5
    assert after.doubt < before.doubt / 2
    assert after.chances[0][0] == "help"


def test_with_no_demonstration_everything_is_in_doubt():
    assert min(one.doubt for one in unsure_situations(GOALS, [])) >= 0.5


@pytest.mark.parametrize(("name", "scene_id"), [("mission", "4"), ("detective", "shop")])
@pytest.mark.parametrize("phase", ["reply", "later"])
def test_every_test_has_plain_words_of_its_own(name, scene_id, phase):
    game = Game(game_folder(name))
    scene, shown = game.scene(scene_id), own_demonstrations(game, scene_id)
    decisions = [decision for one in shown for decision in one.decisions]
    examples = examples_of(
        scene.domain, decisions, WantPlanner(scene.domain, [], PlayerModel()), None
    )
    rows = [one.variables for one in examples if one.phase == phase]
    tests = candidate_tests(scene.domain, phase, rows)
    words = {describe_test(scene, test) for test in tests}
    assert len(words) > 0.95 * len(tests)
    words |= {describe_group(scene, phase, variables["group"]) for variables in rows}
    assert not [one for one in words if set(one) & set("(){}<>=")]
