import json
import shutil

import pytest

from chatbot.engine.loaded_game import LoadedGame
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder
from dialogues.towninfo.venues import shipped_town

FOLDER = game_folder("towninfo")


@pytest.fixture(scope="module")
def scene():
    return LoadedGame(Game(FOLDER)).scene("town")


@pytest.fixture(scope="module")
def listen(scene):
    return (
        scene.hearing.listener(None, 0)
        .with_corrections({"The usual!": "inform(drinks=cider)"})
        .hear
    )


@pytest.fixture
def talk(cuetalk):
    def call(*lines, options=()):
        typed = "".join(json.dumps({"say": line}) + "\n" for line in lines)
        ran = cuetalk(
            "play", "--game", "towninfo", "--scene", "town", "--jsonl", *options, stdin=typed
        )
        assert ran.status == 0, ran.err
        return [json.loads(line) for line in ran.out.splitlines()]

    return call


def said(replies):
    return " ".join(line["text"] for reply in replies for line in reply["lines"])


def test_the_shipped_replay_scripts_pass(cuetalk):
    ran = cuetalk("replay", FOLDER / "replays")
    assert ran.status == 0, ran.out + ran.err


def test_a_visitor_gets_the_number_of_a_venue_that_fits(talk):
    town = shipped_town()
    wishes = {"food": "chinese", "area": "south", "pricerange": "cheap"}
    replies = talk("cheap chinese food in the south", "what's the phone number?", "thanks, bye")
    assert any(v["phone"] in said(replies) for v in town.members(town.matching(wishes.items())))
    assert replies[-1]["success"]


def test_own_venues_with_a_missing_field_and_an_impossible_wish(talk, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("Name;Cuisine;Phone\nRosa;Greek;\nTaj;Indian;0123\n")
    replies = talk("thai food", "greek then", "their number?", options=("--venues", path))
    assert "Thai" in said(replies[1:2]) and "Rosa" in said(replies[2:])
    assert "the phone number" in said(replies[3:]) and "0123" not in said(replies)


def test_a_town_of_names_alone_can_be_played(talk, tmp_path):
    path = tmp_path / "mine.json"
    path.write_text('[{"name": "Rosa"}]')
    assert "Rosa" in said(talk("a cheap bar", "qzxv", "rosa", options=("--venues", path)))


def test_a_bad_venue_file_is_refused_at_its_line(cuetalk, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("name,area\nRosa,north\n,south\n")
    ran = cuetalk("play", "--game", "towninfo", "--scene", "town", "--jsonl", "--venues", path)
    assert ran.status == 2 and "mine.csv:3" in ran.err


def test_a_copy_of_the_game_uses_its_own_venues(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "mine")
    (folder / "venues.csv").unlink()
    with pytest.raises(InputError, match="--venues"):
        LoadedGame(Game(folder)).scene("town")
    (folder / "venues.json").write_text('[{"name": "Rosa"}]')
    assert LoadedGame(Game(folder)).scene("town").problem.town.venues == ({"name": "Rosa"},)


def test_the_panel_ranks_the_beliefs(scene, listen):
    state = scene.problem.opening()
    assert [item.p for item in scene.prompts.checklist(state)] == [1.0]
    first, second, *_ = scene.prompts.checklist(
        scene.problem.hear(state, listen("thai or indian", state))
    )
    assert (first.label, second.label) == ("Thai", "Indian")
    assert first.p > second.p


def test_a_teachers_meaning_wins_and_nonsense_is_unsure(scene, listen):
    state = scene.problem.opening()
    assert listen("the usual", state).acts == ("inform(drinks=cider)",)
    assert listen("qzxv", state).unsure


@pytest.mark.parametrize("acts", [["dance"], ["inform(colour=red)"], ["inform("], ["bye", "hello"]])
def test_an_unknown_act_is_refused(scene, acts):
    with pytest.raises(InputError):
        scene.hearing.take_acts(acts)


@pytest.mark.parametrize("action", ["greet", "bold_request", "confirm", "offer"])
def test_every_suggestion_is_understood(scene, listen, action):
    heard = scene.hearing.take_acts(["inform(type=Hotel)"])
    state = scene.problem.act(scene.problem.hear(scene.problem.opening(), heard), action)
    understood = [listen(line, state).acts[0] for line in scene.prompts.suggestions(state)]
    assert understood and "null()" not in understood
    assert len(set(understood)) == len(understood)


def test_habits_and_situations_have_words(scene):
    assert all(" " in scene.describe.act(action) for action in scene.problem.actions)
    situations = scene.describe.known_situations()
    assert len({scene.describe.situation(situation) for situation in situations}) > 2
    assert scene.describe.reasons(situations[0], "offer", "bye")
    assert scene.describe.reasons("{}", "offer", "bye") == []
