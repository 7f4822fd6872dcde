import json
import re
from pathlib import Path

import numpy as np
import pytest

from chatbot.authoring.schemas import TEMPLATE, schemas
from dialogues.game.loading import Game
from learning.offline.model_to_play import find_model
from learning.offline.playtest import playtest

EXAMPLE = Path(__file__).parents[3] / "examples" / "dragon-audit"


def test_a_new_game_checks_trains_plays_and_passes(cuetalk, tmp_path):
    folder = tmp_path / "2 Café games"
    assert cuetalk("new", folder).status == 0
    assert Game(folder).file.id.startswith("2-café-games-")
    assert cuetalk("check", folder, "--strict") == (0, "Found no problems.\n", "")
    assert cuetalk("replay", folder) == (0, "2 passed, 0 failed\n", "")
    assert cuetalk("train", "--game", folder).status == 0
    lines = "when does the ferry leave\nI need a ticket\nbye\n\n"
    played = cuetalk("play", "--game", folder, stdin=lines)
    assert "slightly salty" in played.out and "stale" not in played.err


def test_new_overwrites_nothing(cuetalk, game, contents):
    before = contents(game)
    for taken in (game, game / "game.yaml"):
        ran = cuetalk("new", taken)
        assert ran.status == 2 and "empty folder" in ran.err
    assert contents(game) == before


def test_the_published_schemas_match_the_models():
    published = {path.name: path.read_text("utf-8") for path in (TEMPLATE / "schemas").iterdir()}
    assert published == schemas(), "Run `python -m chatbot.authoring.schemas`."


def test_each_file_names_a_schema_that_knows_its_keys(game):
    for path in game.rglob("*.yaml"):
        text = path.read_text("utf-8")
        named = re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
        schema = json.loads((path.parent / named).read_text("utf-8"))
        keys = set(re.findall(r"^(\w+):", text, re.MULTILINE))
        assert set(schema["required"]) <= keys <= set(schema["properties"])


def test_a_translations_schema_takes_text_alone():
    schema = json.loads(schemas()["scene.translation.json"])
    for part in (schema, schema["$defs"]["Goal"]):
        assert "required" not in part and "optional" not in part["properties"]
    assert "{topics}" in schema["properties"]["replies"]["properties"]["offer"]["description"]


@pytest.mark.parametrize("scene", ["harbour", "bridge", "hoard"])
def test_five_demonstrations_are_enough_for_three_goals(starter, scene):
    game = Game(starter if scene == "harbour" else EXAMPLE)
    domain, model = game.scene(scene).domain, find_model(game, scene, None, pytest.fail)
    assert (len(domain.goals), model.dialogues) == (3, 5)
    played = playtest(model.policy.bind(domain), 200, np.random.default_rng(11))
    assert played.success_rate >= 0.95


def test_the_example_game_is_sound(cuetalk):
    assert cuetalk("check", EXAMPLE).out.endswith("Found no problems.\n")
    assert cuetalk("replay", EXAMPLE) == (0, "2 passed, 0 failed\n", "")
