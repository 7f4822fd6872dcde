"""What has happened stays as it happened, whatever is said, set, saved or edited afterwards."""

import base64
import json
import zlib

import pytest

from chatbot.engine.commands import playing
from chatbot.engine.events import NotebookOpened
from chatbot.runtime import Runtime
from chatbot.store.events import Meaning
from dialogues.game.loading import Game
from dialogues.understanding.listener import Listener


def claimed_then_spent(runtime):
    stall, booth = runtime.open("stall"), runtime.open("booth")
    assert stall.say("I claim the reward").events == ["reward"]
    assert booth.act("sword").facts["coins"] == 10
    return stall


def test_too_long_says_it_again_and_pays_nothing_again(runtime):
    reply = claimed_then_spent(runtime).say("that was too long")
    assert [line.text for line in reply.lines] == ["Ten coins."]
    assert (reply.facts["coins"], reply.events, reply.taken_back) == (10, [], [])


def test_a_reward_that_was_spent_from_is_not_taken_back_and_cannot_be_claimed_again(runtime):
    stall = claimed_then_spent(runtime)
    reply = stall.say("that's not what I meant")
    assert (reply.facts["paid"], reply.facts["coins"], reply.taken_back) == (True, 10, [])
    assert reply.lines and "cannot be taken back" in reply.effect
    assert stall.act("reward").facts["coins"] == 10


def test_an_engine_is_told_what_a_frown_takes_back(runtime):
    stall = runtime.open("stall")
    paid = stall.say("I claim the reward")
    stall.set({"shields": 3})
    reply = stall.cue(-2, why="misunderstood")
    assert (reply.taken_back, reply.events) == (["reward"], [])
    assert paid.lines[0].id in reply.removed
    assert reply.facts == {"coins": 5, "paid": False, "swords": 0, "shields": 3}


def test_each_request_of_a_line_is_judged_after_the_one_before(runtime):
    reply = runtime.open("stall").say("I buy the sword and I buy the shield")
    assert {one.act for one in reply.understood[:2]} == {"sword", "shield"}
    assert (reply.events, reply.facts["coins"], reply.facts["shields"]) == (["sword_5"], 0, 0)


def test_a_save_keeps_what_was_bought_when_the_price_has_gone_up(market, set_price):
    with Runtime(market) as runtime:
        talk = runtime.open("stall")
        bought, saved = talk.act("sword"), talk.save()
    set_price(8)
    with Runtime(market, profile="later") as runtime:
        assert runtime.load(saved).opening.facts == bought.facts and bought.facts["swords"] == 1


def test_a_story_keeps_what_was_bought_when_the_price_has_gone_up(open_world, market, set_price):
    session = playing(open_world("ann", Game(market)))
    session.run("continue")
    session.enter("I buy the sword")
    set_price(8)
    session = playing(open_world("ann", Game(market)))
    session.run("continue")
    assert session.view().status.facts["swords"] == 1


def test_a_fact_set_after_the_end_does_not_change_how_a_scene_went(runtime):
    stall, booth = runtime.open("stall"), runtime.open("booth")
    ended = stall.act("bye")
    booth.set({"coins": 0})
    for now in (stall.status(), runtime.load(stall.save()).opening):
        assert (now.success, now.next) == (ended.success, ended.next) == (True, "end")
        assert now.facts["coins"] == 0


@pytest.mark.parametrize(("keep_facts", "coins"), [(True, 15), (False, 5)])
def test_a_parked_conversation_can_leave_the_facts_alone(cuetalk, market, keep_facts, coins):
    def last_reply(*requests):
        typed = "".join(json.dumps(request) + "\n" for request in requests)
        return json.loads(cuetalk("--game", market, "--jsonl", stdin=typed).out.splitlines()[-1])

    saved = last_reply({"act": "way"}, {"save": True})["saved"]
    last_reply({"act": "reward"})
    loaded = last_reply({"load": saved, "keep_facts": keep_facts}, {"set": {}})
    assert (loaded["facts"]["coins"], loaded["told"]) == (coins, ["way"])


def test_a_save_holds_no_typed_line(runtime):
    talk = runtime.open("stall")
    talk.say("where is the way out, zebra")
    talk.cue(-2, why="misunderstood")
    content = zlib.decompress(base64.b64decode(talk.save().split(":")[2])).decode()
    assert "stall" in content and "zebra" not in content


@pytest.mark.parametrize(("command", "asked"), [("fr", None), (None, "fr"), ("en", "fr")])
def test_a_save_goes_on_in_the_language_asked_for(market, command, asked):
    with Runtime(market) as runtime:
        talk = runtime.open("stall")
        talk.act("way")
        saved = talk.save()
    with Runtime(market, lang=command) as runtime:
        talk = runtime.load(saved, lang=asked)
        assert all("À gauche." in talk.act(act).lines[0].text for act in ("repeat", "way"))


@pytest.mark.parametrize("went_on", [True, False])
def test_undoing_a_frown_takes_back_the_meaning_that_it_taught(runtime, went_on):
    talk, line = runtime.open("stall"), "where is my bounty road"
    talk.say(line)
    talk.cue(-2, why="misunderstood")
    if went_on:
        talk.act("thanks")
    lessons, scene = talk.session.talk.lessons, talk.session.talk.scene
    assert bool(lessons.meanings(scene)) == went_on
    talk.undo()
    talk.act("way")
    assert not lessons.meanings(scene)
    talk.restart()
    assert talk.say(line).understood[0].p < 1


def test_the_player_is_told_before_later_exchanges_are_taken_back(runtime):
    talk = runtime.open("stall")
    old = talk.say("where is the way out").lines[0].id
    talk.act("reward")
    told = talk.cue(-2, old, "misunderstood")
    assert "takes back" in told.effect and (told.removed, told.facts["paid"]) == ([], True)
    confirmed = talk.cue(-2, old, "misunderstood")
    assert (confirmed.taken_back, confirmed.cues) == (["reward"], 1) and confirmed.lines


def test_plain_mode_offers_to_go_back(cuetalk, market):
    typed = "where is the way out\nI claim the reward\n/cue -2 misunderstood 3\na\n"
    before, after = cuetalk("--plain", "--game", market, stdin=typed).out.split("a = go back there")
    assert "takes back" in before and "tries again" in after


def test_profiles_that_have_corrected_a_meaning_share_one_listener(runtime, monkeypatch):
    made, make = [], Listener.__init__
    monkeypatch.setattr(Listener, "__init__", lambda *a, **k: made.append(make(*a, **k)))
    talks = [runtime.open("stall", profile=f"p{number}") for number in range(48)]
    for number, talk in enumerate(talks):
        conversation = talk.session.talk
        meaning = Meaning(scene="stall", text=f"zebra {number}", act="way")
        conversation.lessons.teach_always(conversation.learner, meaning)
    assert {talk.say(f"zebra {n}").understood[0].act for n, talk in enumerate(talks)} == {"way"}
    assert len(made) == 1


def test_a_scene_played_from_the_map_adds_nothing_to_the_storys_notebook(open_world, market):
    def noted():
        events = session.enter("/notebook")
        return [e.title for one in events if isinstance(one, NotebookOpened) for e in one.entries]

    session = playing(open_world(game=Game(market)))
    session.run("continue")
    session.enter("I claim the reward")
    session.run("visit", "booth")
    session.enter("where is the way out")
    assert noted() == ["The way out", "The reward"]
    session.run("continue")
    assert noted() == ["The reward"]


def test_facts_set_at_every_frame_do_not_grow_the_log(runtime):
    talk = runtime.open("stall")
    before = len(talk.session.talk.entries())
    for frame in range(50):
        talk.set({"shields": frame + 1})
    assert len(talk.session.talk.entries()) == before + 1
    assert runtime.load(talk.save()).opening.facts["shields"] == 50


def test_a_save_keeps_for_the_next_reply_the_greeting_of_a_scene_that_an_edit_restarts(market):
    path = market / "game.yaml"
    text = path.read_text()
    path.write_text(
        text + "  haggle:\n    examples: [too dear, make it cheaper, knock a bit off]\n"
    )
    with Runtime(market) as runtime:
        talk = runtime.open("stall")
        talk.act("haggle")
        path.write_text(text)
        talk.save()
        assert [line.act for line in talk.status().lines] == ["greet"]
