import json

import pytest

from chatbot.engine.conversation import Conversation
from chatbot.store.profile import profile_names
from chatbot.teaching.coach import Coach

TEACH = '{"act": "find_plans"}\n{"cue": 2}\n{"undo": true}\n{"cue": -2}\n{"act": "job"}\n'


@pytest.fixture
def ask(cuetalk):
    def reply(*options):
        ran = cuetalk("play", "--scene", "3", "--jsonl", *options, stdin='{"act": "find_plans"}\n')
        last = json.loads(ran.out.splitlines()[-1])
        return [line["act"] for line in last["lines"]], last["cues"]

    cuetalk("play", "--scene", "3", "--jsonl", "--profile", "seed", stdin=TEACH)
    return reply


def test_export_and_import_keep_everything(cuetalk, ask, tmp_path):
    first, second = tmp_path / "copy.json", tmp_path / "again.json"
    assert cuetalk("profile", "export", "seed", first).status == 0
    assert cuetalk("profile", "import", first).status == 0
    cuetalk("profile", "export", "copy", second)
    assert first.read_bytes() == second.read_bytes()
    assert ask("--profile", "copy") == (["inform(find_plans)"], 1)


def test_nothing_is_replaced_by_an_export_or_an_import(cuetalk, ask, tmp_path):
    path = tmp_path / "seed.json"
    cuetalk("profile", "export", "seed", path)
    assert "already exists" in cuetalk("profile", "export", "seed", path).err
    assert "already exists" in cuetalk("profile", "import", path).err


def test_a_broken_export_makes_no_profile(cuetalk, tmp_path):
    (path := tmp_path / "broken.json").write_text('{"cuetalk_profile": 1, "events": [')
    assert cuetalk("profile", "import", path).status == 2
    assert profile_names() == []


def test_reset_and_delete_ask_first(cuetalk, ask):
    assert cuetalk("profile", "reset", "seed", stdin="n\n").status == 1
    assert "seed: 1 cues" in cuetalk("profile", "list").out
    assert cuetalk("profile", "reset", "seed", stdin="y\n").status == 0
    assert ask("--profile", "seed") == (["inform(find_plans)", "offer"], 0)
    assert cuetalk("profile", "delete", "seed", "--yes").status == 0
    assert profile_names() == []


def test_a_published_character_behaves_as_taught_for_others(cuetalk, ask, tmp_path):
    assert cuetalk("profile", "publish", "seed", "--out", tmp_path / "quiet").status == 0
    assert ask("--model", tmp_path / "quiet") == (["inform(find_plans)"], 0)
    assert ask() == (["inform(find_plans)", "offer"], 0)


def test_a_character_taught_from_blank_can_be_published(cuetalk, open_world, tmp_path):
    coach = Coach(Conversation(open_world("seed", blank=True, explore=True, teaching=True), "1"))
    list(coach.simulate(15))
    cuetalk("profile", "publish", "seed", "--blank", "--out", tmp_path / "model")
    talk = Conversation(open_world(model=tmp_path / "model"), "1")
    view = talk.view(talk.state)
    assert (
        talk.learner.policy.ktd.values(view) == coach.talk.learner.policy.ktd.values(view)
    ).all()
