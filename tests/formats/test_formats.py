"""Files stored by each released format version. Every later release must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from chatbot.store.names import profile_path

SAMPLES = Path(__file__).parent / "1"
GAME = ("--game", SAMPLES / "game")
TAUGHT = ["inform(ticket)", "ack"]


def reply_to_bananas(cuetalk, *options):
    """The sample's lessons: "bananas" asks for a ticket, no offer follows, and an `ack` does."""
    ran = cuetalk("play", *GAME, "--jsonl", *options, stdin='{"say": "bananas"}\n')
    assert (ran.status, ran.err) == (0, "")
    return [line["act"] for line in json.loads(ran.out.splitlines()[-1])["lines"]]


@pytest.fixture(params=["profile.db", "profile.json"])
def profile(request, cuetalk):
    if request.param == "profile.json":
        cuetalk("profile", "import", SAMPLES / request.param, "default")
    else:
        profile_path("default").parent.mkdir(parents=True)
        shutil.copy(SAMPLES / request.param, profile_path("default"))


def test_a_profile_keeps_its_lessons_and_its_place(cuetalk, profile):
    assert reply_to_bananas(cuetalk) == TAUGHT
    assert "Find the ferry's time (done)" in cuetalk("--plain", *GAME).out
    from_blank = cuetalk("teach", "--plain", "--blank", *GAME, stdin="/lessons\n").out
    assert "11. Nell: a frown for choosing to acknowledge" in from_blank


def test_published_lessons(cuetalk):
    assert reply_to_bananas(cuetalk, "--model", SAMPLES / "published") == TAUGHT


def test_a_model_of_the_papers_kind(cuetalk):
    ran = cuetalk("play", *GAME, "--jsonl", "--model", SAMPLES / "mbirl", stdin='{"act": "help"}\n')
    assert (ran.status, ran.err, len(ran.out.splitlines())) == (0, "", 2)


def test_a_game_its_model_and_scripts(cuetalk):
    ran = cuetalk("replay", SAMPLES / "game/replays", SAMPLES / "script.txt", *GAME)
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize("name", ["corpus.jsonl", "demonstration.txt"])
def test_demonstrations(cuetalk, tmp_path, name):
    assert cuetalk("train", *GAME, "--demos", SAMPLES / name, "--out", tmp_path).status == 0


def test_publishing_again_keeps_a_typed_line_that_is_already_out(cuetalk, profile, tmp_path):
    out = shutil.copytree(SAMPLES / "published", tmp_path / "out")
    assert cuetalk("profile", "publish", *GAME, "--out", out).status == 0
    assert reply_to_bananas(cuetalk, "--model", out, "--profile", "new") == TAUGHT


def test_a_character_taught_from_blank_does_only_what_paid(cuetalk, tmp_path):
    """Release 0.1 let her leave before the player had spoken, and knew fewer acts."""

    def turn(situation, act, success, following=None):
        steps = {"steps": [[json.dumps(situation), act]], "following": following}
        return {"scene": "3", "kind": "turn", "success": success, **steps}

    asked = {"pending": ["job"], "heard": "job"}
    told = {"told": ["job"], "heard": "job", "last": "inform(job)"}
    events = [
        turn({"last": "greet"}, "quit", False),
        turn({"last": "greet"}, "wait", False, json.dumps(asked)),
        turn(asked, "inform(job)", True),
        turn(told, "wait", False, json.dumps(asked)),
    ]
    taught = {"samir": {"blank": True, "events": events}}
    lessons = {"format": 1, "game": "mission", "characters": taught}
    (tmp_path / "taught.lessons.json").write_text(json.dumps(lessons))
    ran = cuetalk("play", "--scene", "3", "--jsonl", "--model", tmp_path, stdin='{"act": "job"}\n')
    opening, reply = (json.loads(line)["lines"] for line in ran.out.splitlines())
    assert [line["act"] for line in opening] == ["greet"]
    assert (reply[0]["act"], reply[0]["guarded"]) == ("inform(job)", False)


@pytest.mark.parametrize("version", ["2", "3"])
def test_a_model_of_rules(cuetalk, version):
    model = ("--model", SAMPLES.parent / version / "model")
    ran = cuetalk("play", *GAME, "--jsonl", *model, stdin='{"act": "ticket"}\n')
    assert (ran.status, ran.err) == (0, "")
    assert json.loads(ran.out.splitlines()[-1])["told"] == ["ticket"]


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_game_engines_save(cuetalk, version):
    load = json.dumps({"load": (SAMPLES.parent / version / "save.txt").read_text().strip()})
    ran = cuetalk("play", *GAME, "--jsonl", stdin=f"{load}\n")
    assert json.loads(ran.out.splitlines()[-1])["told"] == ["departure"]


@pytest.mark.parametrize("sample", ["profile.db", "profile.json"])
def test_a_profile_with_a_log_goes_on_where_it_was_left(cuetalk, sample):
    path = SAMPLES.parent / "4" / sample
    if sample == "profile.json":
        cuetalk("profile", "import", path, "default")
    else:
        profile_path("default").parent.mkdir(parents=True)
        shutil.copy(path, profile_path("default"))
    out = cuetalk("--plain", *GAME).out
    assert "Find the ferry's time (done)" in out and "when does the ferry leave" in out
    assert "default: 1 cues" in cuetalk("profile").out
