import numpy as np
import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.research.habit_trials import choices
from chatbot.research.playing import turns
from chatbot.teaching.corrections import Corrector
from dialogues.errors import InputError
from dialogues.game.loading import Game


def acts(lines):
    return [line.act for line in lines if not line.by_player]


def test_a_scene_is_played_from_greeting_to_farewell(open_world):
    talk = Conversation(open_world(), "3")
    assert acts(talk.lines) == ["greet", "ask_task"]
    assert acts(talk.say("where are the plans?")) == ["inform(find_plans)", "offer"]
    assert acts(talk.say("sure")) == ["inform(job)", "offer"]
    assert acts(talk.say("bye")) == ["quit"]
    assert (talk.done, talk.success, talk.told) == (True, True, ["find_plans", "job"])
    with pytest.raises(InputError, match="has ended"):
        talk.say("wait")


def test_both_requests_of_a_line_are_answered(open_world):
    reply = acts(Conversation(open_world(), "3").act("studies", "security"))
    assert reply[:2] == ["inform(studies)", "inform(security)"]


def test_the_character_asks_when_unsure_and_takes_the_answer(open_world):
    talk = Conversation(open_world(), "5")
    assert acts(talk.act("find_mould", unsure=True)) == ["clarify"]
    assert acts(talk.act("yes"))[0] == "inform(find_mould)"


def test_repeating_says_the_last_turn_again_without_growing(open_world):
    talk = Conversation(open_world(), "5")
    answer = talk.act("find_mould")[-1].text
    repeats = [talk.act("repeat")[-1].text for _ in range(4)]
    assert all(text.count(answer) == 1 for text in repeats)
    assert repeats[0] == repeats[3]


def test_wordings_come_least_recently_used_first(open_world):
    talk = Conversation(open_world(), "5")
    wordings = talk.scene.character.replies["ask_task"]
    said = [talk.act("greet")[1].text for _ in range(2 * len(wordings))]
    assert len(set(said)) == len(wordings)
    assert said[: len(wordings)] == said[len(wordings) :]


def test_a_frown_changes_the_choice_and_retry_shows_it(open_world):
    talk = Conversation(open_world(), "3")
    offer = talk.act("find_plans")[-1]
    effect = take_cue(talk, -2)
    assert effect.changed and effect.after < effect.before
    assert "offer more topics" in effect.message
    assert talk.retry(offer) == []
    assert acts(talk.lines)[-1] == "inform(find_plans)"


def test_frowns_at_samirs_offer_carry_to_scene_4_and_leave_melissa(open_world):
    player = open_world("julie")
    melissa = choices(player, ["5", "6", "7"])
    assert "offer" in acts(Conversation(player, "4").act("next_step"))
    talk = Conversation(player, "3")
    take_cue(talk, -2, talk.act("find_plans")[-1])
    player = open_world("julie")
    assert "offer" not in choices(player, ["3", "4"]).values()
    assert acts(Conversation(player, "4").act("next_step")) == ["inform(next_step)"]
    assert choices(player, ["5", "6", "7"]) == melissa


def test_smiles_at_every_line_take_none_of_her_acts_away(open_world):
    player, rng = open_world(), np.random.default_rng(1)
    before, talk = choices(player, ["3", "4"]), Conversation(player, "3")
    for _ in range(4):
        for turn in turns(talk, rng):
            for line in turn:
                take_cue(talk, 2, line)
    assert all(
        act in (before[key], "elaborate") for key, act in choices(player, ["3", "4"]).items()
    )


def test_a_frown_at_the_greeting_changes_its_words_and_no_decision(open_world):
    player = open_world()
    before, talk = choices(player, ["3"]), Conversation(player, "3")
    greeting = talk.lines[0]
    assert "other words" in take_cue(talk, -2, greeting).message
    assert greeting.text not in [talk.restart()[0].text for _ in range(6)]
    assert choices(player, ["3"]) == before


def test_the_farewell_stays_open_to_cues(open_world):
    talk = Conversation(open_world(), "5")
    talk.act("find_mould")
    talk.act("bye")
    assert talk.done and take_cue(talk, -2, why="wording").lesson


def test_frozen_learns_and_stores_nothing(open_world):
    player = open_world(frozen=True)
    talk = Conversation(player, "3")
    talk.act("find_plans")
    assert not take_cue(talk, -2).changed
    talk.act("job")
    assert player.journal.head == 0


@pytest.mark.parametrize("scene", ["1", "3", "5", "8", "11"])
@pytest.mark.parametrize("values", [(-2,), (-2, -1, 1, 2)])
def test_no_cues_can_make_a_scene_unwinnable(open_world, scene, values):
    player, rng = open_world(), np.random.default_rng(int(scene))
    talk = Conversation(player, scene)
    for _ in range(8):
        for turn in turns(talk, rng):
            for line in turn * 2:
                take_cue(talk, int(rng.choice(values)), line)
    talk.restart()
    for request in (*talk.problem.domain.missing(frozenset()), "bye"):
        for _ in range(3):
            if not (talk.done or request in talk.told):
                take_cue(talk, -2, talk.act(request)[-1])
    assert talk.success


def test_the_guard_counts_and_says_when_it_acts(open_world):
    player = open_world()
    talk = Conversation(player, "5")
    corrector = Corrector(talk, talk.act("find_mould")[1], "wait", "instead")
    corrector.teach(corrector.propose("always"))
    talk.restart()
    replies = [talk.act("find_mould")[1] for _ in range(3)]
    assert acts(replies) == ["wait", "wait", "inform(find_mould)"]
    assert replies[-1].move.guarded and player.guard_acts == 1


def test_the_shipped_policies_never_need_the_guard(open_world, mission):
    player, rng = open_world(), np.random.default_rng(2)
    for scene in mission.file.scenes:
        talk = Conversation(player, scene)
        for _ in range(40):
            assert all(len(turn) < talk.problem.max_acts for turn in turns(talk, rng))
    assert player.guard_acts == 0


def test_an_untaught_character_chooses_without_a_view_what_it_would_with_one(open_world, mission):
    player, rng, checked = open_world(), np.random.default_rng(3), 0
    for scene in mission.file.scenes:
        talk = Conversation(player, scene)
        for line in (line for _ in range(5) for turn in turns(talk, rng) for line in turn):
            if certain := talk.problem.certain_act(line.state):
                view, checked = talk.view(line.state), checked + 1
                assert certain == view.acts[talk.learner.policy.choose(view, rng.random)]
    assert checked > 200


def test_a_policy_that_never_waits_still_gives_the_turn_back(open_world, monkeypatch):
    talk = Conversation(open_world(), "1")
    monkeypatch.setattr(talk.problem, "certain_act", lambda state: "ack")
    for _ in range(2):
        talk.act("help")
        assert acts(talk.turn.decisions) == ["ack"] * talk.problem.max_acts


def test_a_line_is_cleaned_or_refused_whole(open_world):
    talk = Conversation(open_world(), "3")
    assert talk.say("\x1b[31m[/]hello\x07\nthere")[0].text == "[/]hello there"
    count = len(talk.lines)
    with pytest.raises(InputError, match="2,000"):
        talk.say("a" * 2001)
    assert len(talk.lines) == count


@pytest.mark.parametrize("text", ["qzxv", "j", ""])
def test_nonsense_is_never_taken_for_a_goal(open_world, text):
    talk = Conversation(open_world(), "3")
    talk.say(text)
    talk.say(text)
    assert (talk.told, talk.lost) == ([], True)


def test_a_visit_resumes_where_it_was_left(open_world):
    talk = Conversation(open_world("ben"), "3")
    talk.say("where are the plans?")
    take_cue(talk, -2)
    talk.say("what is your job?")
    again = Conversation(open_world("ben"), "3", visit=talk.visit)
    assert [line.text for line in again.lines] == [line.text for line in talk.lines]
    assert again.state == talk.state
    assert acts(again.retry(again.newest)) == ["inform(job)"]


def test_one_profile_serves_both_languages(open_world, mission):
    talk = Conversation(open_world("lucas"), "3")
    take_cue(talk, -2, talk.act("find_plans")[-1])
    french = Conversation(open_world("lucas", Game(mission.folder, "fr")), "3")
    assert acts(french.say("où sont les plans ?")) == ["inform(find_plans)"]
