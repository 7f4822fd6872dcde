"""Lines with several requests, given turns and other speakers, in the log and in saves."""

import json
import re
import shutil

import pytest

from chatbot.engine.commands import playing
from chatbot.engine.cues.taking import take_cue
from chatbot.runtime import Runtime
from dialogues.errors import InputError
from dialogues.game.loading import Game
from tests.chatbot.test_example_games import EXAMPLES, acts

ORDER = [{"count": 3, "item": "potion"}, {"count": 1, "item": "rope"}]


@pytest.fixture
def stall():
    with Runtime(EXAMPLES / "merchant") as runtime:
        yield runtime, runtime.open("stall")


@pytest.fixture
def camp():
    with Runtime(EXAMPLES / "companion") as runtime:
        yield runtime, runtime.open("camp")


def order(talk):
    return talk._do(lambda inner: inner.act("buy", "buy", values=ORDER))


def test_each_request_of_a_line_is_answered_with_its_own_values(stall):
    reply = order(stall[1])
    assert [one.values for one in reply.understood] == ORDER
    assert (acts(reply), reply.events) == (["sell", "sell"], ["sold", "sold"])
    assert ["36 gold" in reply.lines[0].text, reply.facts["gold"]] == [True, 161]


@pytest.mark.parametrize("position", [2, 3])
def test_a_retry_within_an_order_sells_nothing_twice(stall, position):
    talk = stall[1]
    order(talk)
    reply = talk._do(lambda inner: inner.retry(inner.line_at(position)))
    assert (reply.facts["gold"], reply.events, reply.taken_back) == (161, [], [])


def test_a_misunderstood_order_is_taken_back_whole(stall):
    talk = stall[1]
    order(talk)
    reply = talk.cue(-2, why="misunderstood")
    assert (reply.facts["gold"], reply.facts["item.potion.stock"]) == (200, 6)
    assert reply.taken_back == ["sold", "sold"]


def test_an_order_is_saved_and_loaded(stall):
    runtime, talk = stall
    facts, saved = order(talk).facts, talk.save()
    talk.act("buy", {"item": "sword"})
    assert runtime.load(saved, replacing=talk).opening.facts == facts


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"count": 10**30}, "from 1 to 99"),
        ({"item": "roap"}, "rope"),
        ({"gold": 9}, "gold"),
        ({"cost": 1}, "cost"),
    ],
)
def test_a_wrong_value_is_refused_and_changes_nothing(stall, values, cause):
    before = stall[1].status()
    with pytest.raises(InputError, match=cause):
        stall[1].act("buy", values)
    assert stall[1].status() == before


def test_a_fact_that_is_worked_out_cannot_be_set(stall):
    with pytest.raises(InputError, match="worked out"):
        stall[1].set({"cost": 1})


def test_a_turn_with_nothing_to_say_leaves_no_trace(camp):
    talk = camp[1]
    saved = talk.save()
    assert [talk.turn().lines for _ in range(5)] == [[]] * 5
    assert talk.save() == saved


def test_what_was_said_in_a_given_turn_stays_said_after_a_load(camp):
    runtime, talk = camp
    talk.set({"dragon_seen": True})
    assert acts(talk.turn()) == ["warn", "grumble"]
    assert runtime.load(talk.save(), replacing=talk).turn().lines == []


def test_a_given_turn_has_no_line_to_have_misunderstood(camp):
    talk = camp[1]
    talk.act("share")
    talk.set({"dragon_seen": True})
    talk.turn()
    reply = talk.cue(-2, why="misunderstood")
    assert (reply.removed, reply.facts["trust"]) == ([], 1)


def test_turns_and_values_go_through_json_lines(cuetalk):
    requests = [
        {"act": "introduce", "values": {"name": "Ana"}},
        {"set": {"dragon_seen": True}},
        {"turn": True},
        {"turn": False},
        {"say": "hello", "values": {"name": "Ana"}},
    ]
    typed = "\n".join(map(json.dumps, requests))
    out = cuetalk("play", "--game", EXAMPLES / "companion", "--jsonl", stdin=typed).out
    _, named, _, warned, *refused = map(json.loads, out.splitlines())
    assert named["understood"] == [{"act": "introduce", "p": 1.0, "values": {"name": "Ana"}}]
    assert [(line["speaker"], "Ana" in line["text"]) for line in warned["lines"]] == [
        ("Wren", True),
        ("Brom", False),
    ]
    assert ["error" in one for one in refused] == [True, True]


def test_typed_words_are_in_no_published_lesson(camp, cuetalk, tmp_path):
    runtime, talk = camp
    talk.act("introduce", {"name": "Zebedee"})
    talk.act("mock")
    talk.cue(-2, why="act")
    talk.act("share")
    runtime.close()
    out = tmp_path / "published"
    assert cuetalk("profile", "publish", "--game", EXAMPLES / "companion", "--out", out).status == 0
    lessons = (out / "taught.lessons.json").read_text("utf-8")
    assert ("defend" in lessons, "Zebedee" in lessons) == (True, False)


def test_another_speaker_has_a_face_and_a_manner_of_their_own(open_world, tmp_path):
    game = shutil.copytree(EXAMPLES / "companion", tmp_path / "game")
    scene = game / "scenes/camp.yaml"
    text = scene.read_text("utf-8").replace("ten of you.]", "ten of you.], brief: [Oi.]")
    scene.write_text(text.replace("walk alone.]", "walk alone.], brief: [Careful.]"), "utf-8")
    session = playing(open_world(game=Game(game)))
    session.choose("/visit camp")
    talk = session.talk
    session.perform(lambda: talk.act("mock") and None)
    view = session.view()
    assert (view.character.name, view.face.name, view.selected.guest.colour) == (
        "Wren",
        "Brom",
        "#e0a060",
    )
    assert take_cue(talk, -2, talk.newest, "long").message.startswith("Brom will be briefer")
    assert [line.text for line in talk.act("mock")[1:]] == [
        "Say that again and you walk alone.",
        "Oi.",
    ]


def test_a_player_sees_the_debrief_after_the_scene(open_world):
    session = playing(open_world(game=Game(EXAMPLES / "patient")))
    session.choose("/continue")
    for act in ("onset", "pain", "medicines", "bye"):
        session.perform(lambda act=act: session.talk.act(act) and None)
    session.choose("/next")
    found, missed = session.view().recap.debrief
    assert (len(found), [entry[:5] for entry in missed]) == (3, ["Blood"])


def test_what_a_rule_adds_does_not_swallow_the_reply_to_a_second_act(camp):
    reply = camp[1]._do(lambda talk: talk.act("mock", "ask_past"))
    assert acts(reply) == ["bristle", "defend", "withhold"]


def test_braces_that_name_no_fact_stay_text_and_check_names_them(cuetalk, tmp_path):
    game = shutil.copytree(EXAMPLES / "patient", tmp_path / "game")
    scene = game / "scenes/consultation.yaml"
    scene.write_text(scene.read_text("utf-8").replace("Hurry up.", '"Hurry {nmae}"'), "utf-8")
    with Runtime(game) as runtime:
        assert acts(runtime.open("consultation").say("Get to the point.")) == ["stiffen"]
    assert re.search(r"consultation.yaml:\d+: warning: .*nmae", cuetalk("check", game).out)
