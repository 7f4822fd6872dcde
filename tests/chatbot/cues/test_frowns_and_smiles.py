import json
from statistics import fmean

import numpy as np
import pytest

from chatbot.engine.changes import changed_characters
from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.scale import REASONS
from chatbot.engine.cues.taking import give_reason, say_or_cue, take_cue
from dialogues.domain.acts import Guess, Heard
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder

GOALS = ("key", "flour", "sugar", "yeast")


def acts(lines):
    return [line.said for line in lines if not line.by_player]


def answers(talk, count=40):
    """Her first line in reply to a request, in as many fresh dialogues."""
    return [(talk.restart(), talk.act(GOALS[n % 4])[1])[1] for n in range(count)]


def heard_as(talk, *readings):
    guesses = tuple(Guess(*reading) for reading in readings)
    return talk.hear(Heard((readings[0][0],), guesses), "the white stuff", typed=True)


@pytest.mark.parametrize("carries", [True, False])
def test_frowns_at_speeches_stop_the_offers_only_through_the_transition_update(bea, carries):
    talk = bea()
    talk.learner.policy.cues.carries = carries
    for _ in range(3):
        talk.restart()
        talk.act("key")
        while talk.state.options:
            take_cue(talk, -2, talk.act("yes")[1])
    talk.restart()
    assert ("offer" not in acts(talk.act("key"))) == carries
    assert acts(talk.act("flour"))[0] == "inform(flour)"


def test_a_frown_at_an_answer_that_she_did_not_bring_about_spares_her_habits(bea):
    talk = bea()
    for goal in GOALS * 3:
        take_cue(talk, -2, talk.act(goal)[1], "act")
    talk.restart()
    assert acts(talk.act("flour")) == ["inform(flour)", "offer"]


def test_too_long_makes_her_brief_in_her_other_scene_and_punishes_no_act(bea):
    talk = bea()
    other = Conversation(talk.player, "oven")
    before = fmean(len(line.text) for line in answers(other, 8))
    take_cue(talk, -2, talk.act("key")[1], "long")
    assert fmean(len(line.text) for line in answers(other, 8)) < 0.4 * before
    assert not talk.learner.policy.cues.taught


def test_a_typed_complaint_gets_the_line_again_more_briefly(bea):
    talk = bea()
    talk.say("where is the key")
    effect, lines = say_or_cue(talk, "that was too long, say it simpler", talk.newest)
    assert (effect.why, lines[0].text) == ("long", "The key is in the tin.")


def test_not_those_words_drops_that_wording_alone(bea):
    talk = bea("sam")
    line = next(line for line in answers(talk) if line.act == "inform(key)" and not line.move.tags)
    take_cue(talk, -1, line, "wording")
    said = {one.text for one in answers(bea("sam")) if one.act == line.act}
    assert len(said) == 3 and line.text not in said


def test_the_likeliest_reason_is_named_and_a_chosen_one_replaces_it(bea):
    talk = bea()
    offer = talk.act("key")[-1]
    assert "Taken as “don't do that”" in take_cue(talk, -2).message
    assert take_cue(talk, -2, why="wording").line is offer
    assert [entry.event.why for entry in talk.lessons.latest()] == ["wording"]
    assert acts(talk.act("flour")) == ["inform(flour)", "offer"]
    plain = next(line for line in answers(talk) if not line.move.tags)
    assert take_cue(talk, -2, plain).why == "long"
    with pytest.raises(InputError, match="Only a frown"):
        take_cue(talk, 2, why="long")


def test_after_a_misunderstanding_she_tries_her_next_reading_and_remembers_it(bea):
    talk = bea()
    answer = heard_as(talk, ("flour", 0.7), ("sugar", 0.25), ("yeast", 0.03))[1]
    effect = take_cue(talk, -2, answer, "misunderstood")
    assert acts(effect.lines)[0] == "inform(sugar)" and talk.told == ["sugar"]
    assert not talk.learner.policy.cues.taught and not talk.lessons.meanings(talk.scene)
    talk.act("thanks")
    assert talk.say("the white stuff")[0].heard.acts == ("sugar",)


@pytest.mark.parametrize(
    ("replies", "meant"), [(["yeast"], "yeast"), (["yes", "yes"], "sugar"), (["no"], None)]
)
def test_between_close_readings_she_offers_the_choices(bea, replies, meant):
    talk = bea()
    heard_as(talk, ("flour", 0.5), ("sugar", 0.25), ("yeast", 0.2))
    assert acts(take_cue(talk, -2, why="misunderstood").lines) == ["clarify"]
    for reply in replies:
        talk.act(reply)
    assert talk.lessons.meanings(talk.scene).get("the white stuff") == meant


def test_a_second_try_never_guesses_at_a_secret_or_at_an_act_with_effects(bea):
    talk = bea()
    talk.set_facts({"paid": True})
    heard_as(talk, ("flour", 0.5), ("recipe", 0.3), ("pay", 0.15))
    assert acts(take_cue(talk, -2, why="misunderstood").lines) == ["clarify"]
    assert "recipe" not in talk.state.options


def test_a_wrong_guess_of_misunderstood_is_taken_back_with_her_second_try(bea):
    talk = bea("sam")
    answer = heard_as(talk, ("flour", 0.55), ("sugar", 0.4))[1]
    before = [line.text for line in talk.lines]
    assert take_cue(talk, -2, answer).why == "misunderstood" and talk.told == ["sugar"]
    give_reason(talk, "long", talk.newest)
    assert [line.text for line in talk.lines] == before and talk.told == ["flour"]
    assert [line.text for line in talk.reopened().lines] == before


def test_smiles_at_jokes_bring_more_and_leave_some_plain_lines(bea):
    talk = bea()
    jokes = [line for line in answers(talk) if line.move.tags]
    for line in jokes[:3]:
        assert "will joke more" in take_cue(talk, 2, line).message
    assert 2 * len(jokes) <= sum(bool(line.move.tags) for line in answers(talk)) < 40


def test_a_smile_at_a_detail_makes_her_add_one_until_a_frown_at_it(bea):
    talk = bea()
    talk.act("key")
    take_cue(talk, 2, talk.act("more")[1])
    lines = talk.act("flour")
    assert acts(lines) == ["inform(flour)", "elaborate", "offer"]
    take_cue(talk, -2, lines[2])
    assert acts(talk.act("sugar")) == ["inform(sugar)", "offer"]


def hums(talk, count=150):
    return [(talk.restart(), talk.act("key"), talk.act("thanks"))[2][-1] for _ in range(count)]


def test_a_sometimes_act_keeps_its_demonstrated_rate_until_a_cue(bea):
    talk = bea()
    said = hums(talk)
    hummed = [line for line in said if line.act == "hum"]
    assert 0.2 < len(hummed) / len(said) < 0.47
    assert [line.act for line in hums(bea(), 20)] == [line.act for line in said[:20]]
    take_cue(talk, 2, hummed[0])
    assert fmean(line.act == "hum" for line in hums(talk, 30)) > 0.7
    talk.lessons.undo(talk.t)
    take_cue(talk, -2, hummed[0])
    assert all(line.act != "hum" for line in hums(talk, 30))


@pytest.mark.parametrize("seed", range(3))
def test_no_cues_take_an_answer_away_or_get_a_secret_out(bea, seed):
    talk, rng = bea(), np.random.default_rng(seed)
    for _ in range(150):
        if talk.done:
            talk.restart()
        lines = talk.act(str(rng.choice([*GOALS, "recipe", "yes", "no", "greet", "more", "bye"])))
        assert not lines[1].silent and "inform(recipe)" not in acts(lines)
        value = int(rng.choice([-2, -2, -1, 2]))
        why = rng.choice([None, "act", *REASONS]) if value < 0 else None
        take_cue(talk, value, lines[rng.integers(1, len(lines))], why)
    talk.restart()
    for request, reply in [("recipe", "deflect"), ("key", "inform(key)"), ("bye", "quit")]:
        assert acts(talk.act(request))[0] == reply
    assert talk.success and talk.player.guard_acts == 0


def test_the_page_of_changes_is_in_plain_words_and_a_reset_can_be_redone(bea):
    talk = bea()
    take_cue(talk, -2, talk.act("key")[-1])
    take_cue(talk, -2, talk.act("flour")[1], "long")
    page = [
        ("bea", "Bea", ["Bea no longer chooses to offer more topics.", "Bea keeps answers short."])
    ]
    assert changed_characters(talk.player) == page
    talk.lessons.reset("bea", talk.t)
    assert changed_characters(talk.player) == []
    assert acts(talk.act("sugar")) == ["inform(sugar)", "offer"]
    talk.lessons.redo(talk.t)
    assert changed_characters(talk.player) == page


def test_reasons_in_json_lines_plain_mode_and_scripts(cuetalk, bakery, tmp_path):
    game = ("--game", bakery.folder)
    requests = [{"act": "key"}, {"cue": -2, "why": "misunderstood"}, {"cue": -2, "why": "long"}]
    requests.append({"act": "flour"})
    typed = "".join(json.dumps(request) + "\n" for request in requests)
    replies = [*map(json.loads, cuetalk("play", "--jsonl", *game, stdin=typed).out.splitlines())]
    assert [line["act"] for line in replies[2]["lines"]] == ["clarify"]
    assert replies[4]["lines"][0]["text"] == "The flour is in the tin."
    typed = "where is the key\n:(\n/because long\nwhere is the flour\n/characters\n"
    out = cuetalk("--plain", *game, "--profile", "other", stdin=typed).out
    assert "The flour is in the tin." in out and "Bea keeps answers short." in out
    script = tmp_path / "script.txt"
    script.write_text(
        "@scene shop\nSam: {key}\n@cue -2 wording {offer}\nSam: {flour}\nBea: {inform(flour)}\n"
        "Bea: {offer}\n@cue -2 {offer} because act\nSam: {sugar}\nBea: {inform(sugar)}\n"
    )
    assert cuetalk("replay", script, *game).status == 0


def test_ten_frowns_do_not_trap_the_tourist_office(open_world):
    talk = Conversation(open_world(game=Game(game_folder("towninfo"))), "town")
    wishes = [
        "inform(type=restaurant)",
        "inform(area=north)",
        "affirm()",
        "request(phone)",
        "bye()",
    ]
    for wish in wishes * 4:
        if talk.done:
            talk.restart()
        talk.act(wish)
        take_cue(talk, -2, why="act")
    talk.restart()
    assert acts(talk.act("inform(type=restaurant,area=north)")) == ["offer"]
    assert acts(talk.act("request(phone)")) == ["inform"]
    talk.act("bye()")
    assert talk.success
