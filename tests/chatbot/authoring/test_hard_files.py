"""Files as people really save and edit them, and games from strangers."""

import json
import os
import subprocess
import sys

import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.watch import Watcher
from chatbot.store.profile import Profile
from dialogues.game.loading import Game

SCENE = "scenes/harbour.yaml"
NEW_GOAL = """  weather:
    optional: true
    title: Weather
    topic: the weather
    replies: [Rain.]
    examples: [will it rain, is it windy, forecast]
"""


@pytest.fixture
def play(cuetalk, game):
    def run(*inputs, options=()):
        lines = "".join(json.dumps(one) + "\n" for one in inputs)
        arguments = ("--game", game, "--scene", "harbour", "--jsonl", *options)
        return cuetalk("play", *arguments, stdin=lines)

    return run


def last_acts(ran):
    return [line["act"] for line in json.loads(ran.out.splitlines()[-1])["lines"]]


def test_examples_that_look_like_values_are_text(game, edit, play):
    edit(SCENE, "- timetable", "- yes\n      - no\n      - 12:30\n      - 42")
    examples = Game(game).scene("harbour").file.goals["departure"].examples
    assert {"yes", "no", "12:30", "42"} <= set(examples)
    assert last_acts(play({"say": "12:30"})) == ["inform(departure)"]


def test_a_mark_and_crlf_give_the_same_game_with_no_retraining(game, play, cuetalk, contents):
    before = play({"say": "tickets please"}, options=("--frozen",))
    for path, content in contents(game).items():
        path.write_bytes(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert play({"say": "tickets please"}, options=("--frozen",)) == before
    assert cuetalk("check", game).out == "Found no problems.\n"
    assert cuetalk("replay", game) == (0, "2 passed, 0 failed\n", "")


@pytest.mark.parametrize("console", ["ascii", "cp1252"])
def test_any_text_survives_a_narrow_console(game, edit, console):
    edit("replays/harbour.txt", "Nell: six", "Nell: ”é🙂")
    edit("replays/harbour.txt", "What time does the ferry leave?", "{departure}")
    edit("replays/harbour.txt", "Where do I buy a ticket?", "{ticket}")
    edit("replays/harbour.txt", "Goodbye!", "{bye}")
    settings = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": console}
    command = [sys.executable, "-m", "chatbot", "replay", game]
    ran = subprocess.run(command, env=os.environ | settings, capture_output=True)
    assert (ran.returncode, ran.stderr) == (1, b"") and b"Expected the words" in ran.stdout


@pytest.mark.parametrize(
    ("new", "remedy"),
    [
        ("    topic: again\n    hints:", "Duplicate key 'topic'"),
        ("    hnits:", "Did you mean 'hints'?"),
    ],
)
def test_a_wrong_key_stops_play_at_its_line(edit, play, new, remedy):
    line = edit(SCENE, "    hints:", new)
    ran = play()
    assert ran.status == 2 and f"harbour.yaml:{line}: " in ran.err and remedy in ran.err


@pytest.mark.parametrize("text", ["Bonjour : toi", "{player} is here", "Hello #1 fan", "{player}"])
def test_a_line_is_never_silently_changed(edit, play, text):
    line = edit(SCENE, "Six sharp, end of the pier. The tide waits for no cake.", text)
    ran = play()
    assert ran.status == 2 and f"harbour.yaml:{line}: " in ran.err and "quote it" in ran.err


@pytest.mark.parametrize(
    ("name", "added"), [(SCENE, NEW_GOAL), ("demos/harbour.txt", "---\nSam: {bye}\nNell: {help}")]
)
def test_a_stale_model_is_never_used_silently(
    game, edit, play, cuetalk, contents, home, name, added
):
    edit(name, "", added)
    before = contents(game)
    replayed = cuetalk("replay", game)
    assert replayed.status == 0 and replayed.err.count("stale") == 1 and not home.exists()
    assert "stale" in play().err
    assert contents(game) == before


def test_rewording_needs_no_retraining(edit, play):
    edit(SCENE, "She sails at six.", "Six.")
    edit("demos/harbour.txt", "At six.", "Six o'clock.")
    assert play().err == ""


def test_lessons_keep_their_names_when_a_goal_is_inserted(edit, play):
    asked = {"act": "departure"}, {"act": "ticket"}
    assert last_acts(play(*asked, {"cue": -2}, {"cue": -2})) == []
    assert last_acts(play(*asked, options=("--profile", "fresh"))) == ["inform(ticket)", "offer"]
    edit(SCENE, "  departure:\n", NEW_GOAL + "  departure:\n")
    assert last_acts(play(*asked, options=("--profile", "fresh"))) == ["inform(ticket)", "offer"]
    assert last_acts(play(*asked)) == ["inform(ticket)"]


def test_a_profile_name_cannot_leave_the_store(play, tmp_path):
    assert play(options=("--profile", "../x")).status == 2
    assert not list(tmp_path.rglob("x.db"))


def test_edits_are_picked_up_and_a_broken_one_is_survived(game, edit):
    with Profile() as profile:
        talk = Conversation(Player(LoadedGame(Game(game)), profile, Options()), "harbour")
        watcher, notes = Watcher(talk), talk.player.news
        talk.act("ticket")
        edit(SCENE, "", NEW_GOAL)
        watcher = Watcher(talk := watcher.refreshed())
        assert talk.act("weather")[1].text == "Rain." and "ticket" in talk.told
        line = edit(SCENE, "[Rain.]", "[Snow.")
        assert watcher.refreshed() is None
        assert f"harbour.yaml:{line}" in notes[-1] and talk.act("weather")[1].text == "Rain."


@pytest.mark.parametrize(
    "name", [SCENE, "characters", "demos/harbour.txt", "demos", "model", "replays/harbour.txt"]
)
def test_a_link_out_of_the_game_is_refused(game, tmp_path, cuetalk, contents, name):
    (outside := tmp_path / "outside").mkdir()
    (game / name).symlink_to((game / name).rename(outside / "moved"))
    before = contents(outside)
    assert "error: This links to something outside" in cuetalk("check", game).out
    ran = cuetalk("replay", game)
    assert ran.status == 2 and "outside the game" in ran.err
    cuetalk("train", "--game", game)
    assert contents(outside) == before


def test_a_linked_folder_of_scripts_is_refused(game, tmp_path, cuetalk):
    (game / "replays").symlink_to((game / "replays").rename(tmp_path / "outside"))
    assert "outside the game" in cuetalk("replay", game).err


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("name", ["demos/harbour.txt", "model/harbour.json", "replays/harbour.txt"])
@pytest.mark.parametrize("kind", ["pipe", "loop"])
def test_a_special_file_is_refused(game, cuetalk, name, kind):
    (path := game / name).unlink()
    os.mkfifo(path) if kind == "pipe" else path.symlink_to(path)
    assert "not an ordinary file" in cuetalk("check", game).out
    assert "not an ordinary file" in cuetalk("replay", game).err


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("game.yaml", "- harbour", "- harbour\n  - ../../outside"),
        ("game.yaml", "id: ferry", "id: ../outside"),
        ("game.yaml", "language: en", "language: /outside"),
        (SCENE, "character: nell", "character: ../../outside"),
    ],
)
def test_an_id_cannot_reach_outside(edit, play, name, old, new):
    edit(name, old, new)
    ran = play()
    assert ran.status == 2 and "not a valid id" in ran.err


@pytest.mark.parametrize(
    "damage",
    [
        lambda model: "[" * 1_000_000,
        lambda model: json.dumps(model | {"situations": ["x" * 21_000_000]}),
        lambda model: json.dumps(model | {"policy": model["policy"] | {"lines": {"a": 1e300}}}),
        lambda model: json.dumps(model | {"policy": {"kind": "os.system"}}),
        lambda model: json.dumps(
            model | {"policy": {"kind": "table", "asks_task": 1, "reward": [], "advantages": [[0]]}}
        ),
    ],
)
def test_a_model_file_is_only_data(game, play, cuetalk, damage):
    path = game / "model" / "harbour.json"
    path.write_text(damage(json.loads(path.read_text())))
    ran = play()
    assert ran.status == 2 and ran.err.count("\n") == 1
    assert "harbour.json:1: error" in cuetalk("check", game).out


def test_too_many_examples_are_refused_before_they_fill_memory(edit, play):
    edit(SCENE, "      - timetable\n", "".join(f"      - time {n}\n" for n in range(30_000)))
    assert "at most 3,000 examples" in play().err


def test_links_cannot_make_a_small_game_huge(game, edit, cuetalk, monkeypatch):
    monkeypatch.setattr("dialogues.game.folder.MAX_VALUES", 2_000)
    for number in range(50):
        (game / f"scenes/{number}.yaml").symlink_to("harbour.yaml")
        edit("game.yaml", "  - harbour", f"  - harbour\n  - {number}")
    edit("demos/harbour.big.txt", "", "#" * 900_000)
    for number in range(5):
        (game / f"demos/harbour.{number}.txt").symlink_to("harbour.big.txt")
    out = cuetalk("check", game).out
    assert "This game is over the limit" in out and "limited to 5 MB" in out
