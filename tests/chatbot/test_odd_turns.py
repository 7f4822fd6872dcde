"""Things done at the wrong moment, or while the game changes underfoot."""

import io
import json

import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.options import Options
from chatbot.frontends.jsonl.server import serve
from chatbot.frontends.plain.console import Console
from chatbot.runtime import Runtime
from chatbot.teaching.commands import teaching
from dialogues.game.loading import Game


def test_adding_an_act_after_the_players_own_line_is_refused(cuetalk):
    ran = cuetalk("teach", "--scene", "3", stdin="/act job\n/add offer 3\n")
    assert ran.status == 0 and "one of the character's lines" in ran.out


def test_a_byte_order_mark_does_not_hide_the_first_command(cuetalk):
    assert "/restart" in cuetalk("--scene", "3", stdin="\ufeff/help\r\n").out


def test_another_games_model_is_refused(cuetalk, mission):
    ran = cuetalk("--jsonl", "--game", "towninfo", "--model", mission.folder / "model")
    assert (ran.status, ran.out) == (2, "") and "no model of the game" in ran.err


def test_a_verdict_counts_after_a_reload(open_world, mission):
    player = open_world(blank=True, explore=True, teaching=True)
    talk = Conversation(player, "1")
    while not talk.done:
        talk.act("bye")
    talk = talk.reopened("fr")
    talk.conclude(success=True)
    assert player.journal.endings(talk.learner.id) == [True]


def test_an_interrupt_keeps_the_last_dialogue_taught_from_blank(open_world):
    options, out = Options(blank=True, explore=True, teaching=True), io.StringIO()

    class Goodbyes:
        def readline(self, _):
            if json.loads(out.getvalue().splitlines()[-1])["done"]:
                raise KeyboardInterrupt
            return b'{"act": "bye"}\n'

    with pytest.raises(KeyboardInterrupt), Runtime(options=options) as runtime:
        serve(runtime, "1", Goodbyes(), out, ready=lambda: None)
    talk = Conversation(open_world("default", blank=True), "1")
    assert len(talk.journal.endings(talk.learner.id)) == 1


def test_retry_finds_the_cued_line_after_an_edit(open_world, mission_copy, capsys):
    def typed():
        yield from ("/act find_plans", "/cue -2")
        with (mission_copy / "scenes/3.yaml").open("a", encoding="utf-8") as file:
            file.write("# edited\n")
        yield "/retry"

    console = Console(teaching(open_world(game=Game(mission_copy), teaching=True)))
    console.send("/visit 3")
    console.run(typed())
    assert "no longer part" not in capsys.readouterr().out
    assert console.session.talk.newest.act == "inform(find_plans)"


@pytest.mark.parametrize("table", ["lines", "visits", "events"])
def test_an_export_with_an_impossible_id_is_refused(cuetalk, tmp_path, table):
    file = tmp_path / "copy.json"
    cuetalk("--scene", "3", stdin="/cue -1\n")
    cuetalk("profile", "export", "default", file)
    archive = json.loads(file.read_text(encoding="utf-8"))
    archive[table][0][0] = 2**70
    file.write_text(json.dumps(archive), encoding="utf-8")
    assert cuetalk("profile", "import", file).status == 2
    assert "copy:" not in cuetalk("profile").out


@pytest.mark.parametrize("command", [["--jsonl"], ["profile", "reset", "--yes"]])
def test_a_damaged_lock_is_named_and_the_profile_kept(cuetalk, home, command):
    cuetalk("--scene", "3", stdin="/cue -1\n")
    (home / "profiles/default.lock").write_bytes(b"junk" * 100)
    (home / "profiles/a folder.db").mkdir()
    ran = cuetalk(*command)
    assert ran.status == 1 and "default.lock" in ran.err
    assert "default: 1 cues" in cuetalk("profile").out


def test_a_profile_in_a_read_only_folder_plays_frozen(cuetalk, home, monkeypatch):
    cuetalk("--scene", "3", stdin="/cue -1\n")
    (home / "profiles").chmod(0o500)
    monkeypatch.setattr("os.access", lambda *_: False)  # An administrator can write anywhere.
    ran = cuetalk("--jsonl", "--frozen")
    (home / "profiles").chmod(0o700)
    assert json.loads(ran.out)["cues"] == 1


def test_saving_a_script_during_a_broken_edit_does_not_end_teaching(
    open_world, mission_copy, capsys
):
    console = Console(teaching(open_world(game=Game(mission_copy), teaching=True)))
    console.send("/visit 3")
    (mission_copy / "scenes/3.yaml").write_text("goals: [", encoding="utf-8")
    console.run(["/save script", "/act job"])
    assert "3.yaml:" in capsys.readouterr().out and console.session.talk.told == ["job"]
