"""What a game engine relies on, through JSON lines and through Python."""

import csv
import json
import re
import runpy
from pathlib import Path

import pytest

from chatbot.runtime import Runtime
from dialogues.errors import InputError

ROOT = Path(__file__).parents[2]


@pytest.fixture
def send(cuetalk, keep):
    """Each call is another run of the program."""

    def run(*requests, scene="gate", options=()):
        typed = "".join(json.dumps(request) + "\n" for request in requests)
        ran = cuetalk("play", "--game", keep, "--scene", scene, "--jsonl", *options, stdin=typed)
        assert ran.status == 0, ran.err
        return [json.loads(row) for row in ran.out.splitlines()][1:]

    return run


def test_facts_go_in_and_events_of_both_sides_come_out(send):
    changed, paid, way, knocked = send(
        {"set": {"coins": 1.0, "colour": "red"}}, {"act": "pay"}, {"act": "way"}, {"act": "knock"}
    )
    assert changed["lines"] == [] and changed["actions"] == {"pay": "Pay a coin", "knock": "Knock"}
    assert (paid["events"], list(paid["actions"])) == (["clink"], ["knock"])
    assert way["events"] == ["give_pass"]
    assert way["facts"] == {"coins": 0, "has_pass": True, "colour": "red", "knocks": 0}
    assert (knocked["events"], knocked["lines"][0]["text"]) == (["shrugged"], "")


def test_an_impossible_act_has_no_effect_and_no_event(send):
    reply = send({"set": {"coins": 0}}, {"act": "pay"})[-1]
    assert (reply["events"], reply["facts"]["coins"]) == ([], 0)


def test_a_set_with_one_wrong_value_changes_no_fact(send):
    refused, now = send({"set": {"has_pass": True, "coins": 10}, "id": [1]}, {"set": {}})
    assert refused["id"] == [1] and "coins" in refused["error"]
    assert not now["facts"]["has_pass"]


def test_story_facts_outlast_a_restart_and_the_process_and_scene_facts_do_not(send):
    restarted = send({"act": "pay"}, {"act": "knock"}, {"restart": True})[-1]["facts"]
    assert (restarted["coins"], restarted["knocks"]) == (2, 0)
    assert send({"set": {}}, scene="hall")[0]["facts"]["coins"] == 2
    assert send({"set": {}}, options=["--profile", "other"])[0]["facts"]["coins"] == 3
    send({"act": "pay"}, options=["--frozen"])
    assert send({"set": {}})[0]["facts"]["coins"] == 2


def test_conversations_share_only_their_profiles_story_facts(send):
    *_, same, other = send(
        {"talk": "b", "open": "yard"},
        {"talk": "c", "open": "gate", "profile": "ann"},
        {"act": "way"},
        {"act": "knock"},
        {"talk": "b", "act": "pay", "id": 7},
        {"talk": "c", "set": {}},
    )
    assert (same["talk"], same["id"], same["told"]) == ("b", 7, [])
    assert same["facts"] == {"coins": 2, "has_pass": True, "colour": "grey", "knocks": 0}
    assert other["facts"] == {"coins": 3, "has_pass": False, "colour": "grey", "knocks": 0}


def test_taking_turns_changes_no_reply():
    places = [("3", "en"), ("3", "fr"), ("4", "en")]
    acts = ["help", "other", "help", "greet", "bye"]

    def alone(scene, lang):
        with Runtime(frozen=True) as runtime:
            talk = runtime.open(scene, lang)
            return [talk.opening, *map(talk.act, acts)]

    with Runtime(frozen=True) as runtime:
        talks = [runtime.open(*place, profile=f"p{at}") for at, place in enumerate(places)]
        rounds = [[talk.opening for talk in talks], *([t.act(a) for t in talks] for a in acts)]
    assert [list(replies) for replies in zip(*rounds, strict=True)] == [alone(*p) for p in places]


def test_a_saved_conversation_goes_on_identically_in_a_new_process(send):
    rest = [{"act": "way"}, {"act": "pay"}, {"say": "which way is it"}, {"restart": True}] * 2
    start = [{"act": "way"}, {"set": {"coins": 5}}, {"act": "pay"}, {"set": {"knocks": 4}}]
    replies = send(*start, {"save": True}, *rest)
    load = {"load": replies[len(start)]["saved"]}
    for options in ([], ["--profile", "new"]):
        assert send(load, *rest, scene="hall", options=options)[1:] == replies[len(start) + 1 :]


def test_towninfo_is_saved_too():
    with Runtime("towninfo") as runtime:
        talk = runtime.open("town")
        talk.say("a cheap restaurant")
        talk.cue(-2)
        saved = talk.save()
        replies = [talk.say(text) for text in ("in the north", "any", "what's the number?")]
        again = runtime.load(saved)
        assert [
            again.say(text) for text in ("in the north", "any", "what's the number?")
        ] == replies
        assert all(line.key for reply in replies for line in reply.lines)


def test_a_damaged_or_foreign_save_is_refused_and_changes_nothing(keep):
    with Runtime() as mission:
        foreign = mission.open("1").save()
    with Runtime(keep) as runtime:
        talk = runtime.open("gate")
        saved, before = talk.save(), talk.act("pay")
        flipped = [saved[:at] + "AB"[saved[at] == "A"] + saved[at + 1 :] for at in range(0, 90, 3)]
        for bad in (foreign, saved[:-8], saved + "AAAA", {}, saved.replace(":2:", ":3:"), *flipped):
            with pytest.raises(InputError):
                runtime.load(bad, replacing=talk)
        assert talk.status().facts == before.facts


def test_a_bad_open_makes_no_profile_and_the_limit_is_stated(send, home, monkeypatch):
    monkeypatch.setattr("chatbot.runtime.runtime.MAX_TALKS", 2)
    replies = send(
        {"talk": "b", "open": "moon", "profile": "ann"},
        {"talk": "b", "open": "yard", "lang": "xx", "profile": "ann"},
        {"talk": "b", "open": "yard", "profile": "../ann"},
        {"talk": "b", "say": "hello"},
        {"talk": "b", "open": "yard"},
        {"talk": "c", "open": "yard"},
        {"talk": "b", "close": True},
        {"talk": "c", "open": "yard"},
    )
    assert ["error" in reply for reply in replies] == [True] * 4 + [False, True, False, False]
    assert "At most 2" in replies[5]["error"]
    assert not list(home.rglob("ann*"))


def test_a_typed_line_has_three_readings_and_a_smiley_is_a_cue(send):
    typed, frown = send({"say": ""}, {"say": ":("})
    assert len(typed["understood"]) >= 3
    assert (frown["cues"], frown["why"]) == (1, "misunderstood")


def test_keys_are_in_the_sheet_and_outlast_new_wordings(send, cuetalk, keep, tmp_path):
    def sheet():
        assert cuetalk("lines", "--game", keep, "--out", tmp_path / "lines.csv").status == 0
        with (tmp_path / "lines.csv").open(encoding="utf-8-sig") as file:
            return {row["key"]: row["text"] for row in csv.DictReader(file)}

    before, line = sheet(), send({"act": "way"})[0]["lines"][0]
    assert before[line["key"]] == line["text"]
    scene = keep / "scenes/gate.yaml"
    scene.write_text(scene.read_text().replace("[Take the", "[Climb., Take the"))
    assert before.items() < sheet().items()


def test_an_edit_is_read_once_for_every_conversation(keep):
    with Runtime(keep) as runtime:
        talks = [runtime.open("gate", profile=name) for name in ("a", "a", "b")]
        talks[1].set({"knocks": 2})
        scene = keep / "scenes/gate.yaml"
        scene.write_text(scene.read_text().replace("Under the well.", "Behind the oak."))
        replies = [talk.act("secret") for talk in talks]
        assert {reply.lines[0].text for reply in replies} == {"Behind the oak."}
        assert [reply.facts["knocks"] for reply in replies] == [0, 2, 0]
        assert len({talk.session.talk.game for talk in talks}) == 1


def test_the_example_runs_three_characters(capsys):
    runpy.run_path(str(ROOT / "examples/game_loop.py"))
    out = capsys.readouterr().out
    assert all(f"{name}: " in out for name in ("Samir", "Jasper", "Melissa"))
    assert "samir" in out.splitlines()[-1]


def test_the_guides_examples_hold(cuetalk, keep):
    guide = (ROOT / "docs/engines.md").read_text(encoding="utf-8")
    for number, example in enumerate(re.findall(r"```jsonl\n(.*?)```", guide, re.DOTALL)):
        steps = re.findall(r"> (.*)\n(?:< (.*))?", example)
        where = ["--game", keep] if number else ["--scene", "3"]
        typed = "".join(f"{request}\n" for request, _ in steps)
        ran = cuetalk("play", *where, "--jsonl", "--profile", number, stdin=typed)
        for (_, shown), reply in zip(steps, ran.out.splitlines()[1:], strict=True):
            assert json.loads(shown or "{}").items() <= json.loads(reply).items()
    exec(re.findall(r"```python\n(.*?)```", guide, re.DOTALL)[0], {})
