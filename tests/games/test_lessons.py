"""Samir and Melissa teach with an aim, and a frown changes how."""

from statistics import fmean

import numpy as np
import pytest

from benchmarks.lessons import SCENES, between_seeds, class_of, mission
from learning.online.cued_steps import CuedSteps

PUPILS = range(12)


@pytest.fixture(scope="module")
def cloned(tmp_path_factory):
    """The share of the ideas that pupils learn with wants off."""
    return fmean(
        one.ideas for one in class_of(mission("cloning", tmp_path_factory.mktemp("m")), PUPILS)
    )


def is_rerouted_by_one_frown(pupils, cloned):
    return (
        fmean(one.ideas for one in pupils) >= cloned + 0.2
        and max(one.frowns for one in pupils) <= 1
    )


def test_pupils_who_dislike_a_way_frown_once_and_learn_more_than_from_a_clone(
    tmp_path, cloned, monkeypatch
):
    assert is_rerouted_by_one_frown(class_of(mission("default", tmp_path), PUPILS), cloned)
    monkeypatch.setattr(CuedSteps, "replanned", lambda *given: np.zeros(len(given[-1])))
    assert not is_rerouted_by_one_frown(class_of(mission("default", tmp_path), PUPILS), cloned)


@pytest.mark.parametrize("scene", SCENES)
def test_each_teaching_scene_has_learned_to_want_two_ideas(tmp_path, scene):
    playable = mission("default", tmp_path).scene(scene)
    assert not playable.problem.domain.wants
    aims = playable.describe.aims(playable.problem.situation(playable.problem.opening()))
    assert [aim.startswith("the player to grasp") for aim in aims] == [True, True]


@pytest.mark.parametrize("scene", SCENES)
def test_training_seeds_agree_on_all_but_one_decision_in_a_hundred(scene):
    assert between_seeds(scene, range(2))[0] <= 0.01
