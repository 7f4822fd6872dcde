import os
import time

import joblib
import pytest

from chatbot.authoring.scene_workers import scene_results
from dialogues.errors import InputError, InputErrors
from dialogues.game.loading import Game, game_folder

GAME = Game(game_folder(None))


@pytest.fixture(autouse=True)
def two_processors(monkeypatch):
    monkeypatch.setattr(joblib, "cpu_count", lambda: 2)


@pytest.mark.parametrize(("count", "elsewhere"), [(2, False), (6, True)])
def test_only_many_scenes_go_to_other_processes_and_the_order_stays(count, elsewhere):
    def job(game, scene_id):
        return game.scene(scene_id).file.title, os.getpid() != here

    here, scenes = os.getpid(), GAME.scene_ids[:count]
    found = list(scene_results(GAME, dict.fromkeys(scenes, job)))
    assert found == [(GAME.scene(one).file.title, elsewhere) for one in scenes]


def test_the_first_scenes_problems_are_raised_whole_though_a_later_scene_fails_sooner():
    def job(_, scene_id):
        time.sleep(0.5 * (scene_id == "1"))
        raise InputErrors([InputError(scene_id, line=1), InputError("another", line=2)])

    with pytest.raises(InputErrors) as raised:
        list(scene_results(GAME, dict.fromkeys(GAME.scene_ids, job)))
    assert [str(one) for one in raised.value.problems] == ["1: 1", "2: another"]
