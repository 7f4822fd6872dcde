import pytest
from learning.story.feature_words import describe_feature
from learning.story.mdp import SceneMDP

from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.inspection import unsure_situations
from learning.papers.birl_corpus import simulated_corpus
from learning.story.scripted_habits import scripted

GAME = Game(game_folder(None))
GOALS = GAME.scene("5").domain


def doubt_about(act, scripts):
    shown = [d for s in scripts for d in scripted(GOALS, s.split(), "never offers", True)]
    ranked = unsure_situations(GOALS, shown)
    assert [one.doubt for one in ranked] == sorted((one.doubt for one in ranked), reverse=True)
    return next(one for one in ranked if one.state.pending == (act,) and len(one.lines) == 1)


def test_demonstrating_a_situation_removes_the_doubt_about_it():
    before = doubt_about("bye", ["find_mould bye"] * 6)
    after = doubt_about("bye", ["bye find_mould bye"] * 6)
    assert before.doubt > 0.5
    assert after.doubt < before.doubt / 2
    assert after.chances[0][0] == "help"


def test_with_no_demonstration_everything_is_in_doubt():
    assert min(one.doubt for one in unsure_situations(GOALS, [])) > 0.5


@pytest.mark.parametrize("scene", ["1", "4"])
def test_every_feature_has_plain_words(scene):
    shown = own_demonstrations(GAME, scene)
    shown += [one.demonstration for one in simulated_corpus(GAME, scene, 0, 40)]
    mdp = SceneMDP(GAME.scene(scene).domain, [d for one in shown for d in one.decisions])
    for name in mdp.feature_names:
        words = describe_feature(GAME.scene(scene), name)
        assert not set(words) & set("|_(")
        assert not any(
            clause in words.split(", ") for clause in name.partition("| ")[2].split(", ")
        )
