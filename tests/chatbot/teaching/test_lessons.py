import numpy as np
import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.describe_lesson import describe_lesson
from chatbot.research.playing import turns
from chatbot.teaching import explain
from chatbot.teaching.corrections import Corrector, moment_after
from chatbot.teaching.lessons import changes, not_what_i_meant, say_or_praise
from dialogues.errors import InputError
from dialogues.game.loading import Game


def say_instead(talk, line, act, scope="here"):
    corrector = Corrector(talk, line, act, "instead")
    return corrector.teach(corrector.propose(scope))


def acts(lines):
    return [line.act for line in lines if not line.by_player]


def same(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[k], other[k]) for k in one)


@pytest.mark.parametrize("blank", [False, True])
@pytest.mark.parametrize("scope", ["here", "always"])
def test_say_this_instead_works_the_first_time_for_any_act(open_world, blank, scope):
    for act in ("wait", "greet", "help", "ack", "other", "quit", "inform(staff)"):
        talk = Conversation(open_world(teaching=True, blank=blank, explore=blank), "3")
        assert acts(say_instead(talk, talk.act("job")[1], act, scope))[0] == act


def test_here_only_leaves_other_situations_and_always_covers_them(open_world):
    player = open_world(teaching=True)
    talk = Conversation(player, "3")
    say_instead(talk, talk.act("job")[-1], "wait")
    assert [(change.scene, change.after) for change in changes(talk)] == [
        ("3", "wait for the player")
    ]
    say_instead(talk, talk.act("staff")[-1], "wait", "always")
    assert acts(Conversation(player, "4").act("next_step")) == ["inform(next_step)"]


def test_a_missing_act_can_be_added(open_world):
    talk = Conversation(open_world(teaching=True), "5")
    answer = talk.act("find_mould")[-1]
    assert acts(say_instead(talk, moment_after(answer, talk.t), "offer")) == ["offer"]
    talk.restart()
    assert acts(talk.act("find_mould"))[-2:] == [answer.act, "offer"]


def test_a_corrected_meaning_is_remembered_until_undone(open_world):
    talk = Conversation(open_world("seed"), "3")
    line = talk.say("do you like zorblax")[0]
    assert acts(not_what_i_meant(talk, line, "security"))[0] == "inform(security)"
    player = open_world("seed")
    assert Conversation(player, "3").say("Do you like zorblax?")[0].heard.acts == ("security",)
    assert "zorblax" in describe_lesson(talk, player.lessons.undo(talk.t))
    assert Conversation(player, "3").say("do you like zorblax")[0].heard.acts != ("security",)


def test_typed_praise_is_a_weak_cue_and_the_rest_is_said(open_world):
    talk = Conversation(open_world(), "3")
    effect, lines = say_or_praise(talk, "well done! where are the plans?", talk.newest)
    assert (effect.value, acts(lines)[0]) == (1, "inform(find_plans)")
    effect, lines = say_or_praise(talk, "that's wrong", talk.newest)
    assert (effect.value, lines) == (-1, [])
    assert "counts as a doubt" in effect.message


@pytest.mark.parametrize("learner", ["default", "paper"])
def test_undo_and_redo_restore_the_learner_exactly(open_world, learner):
    player, rng = open_world(learner=learner), np.random.default_rng(0)
    talk = Conversation(player, "5")
    while talk.learner.experience < 130:  # Past a checkpoint.
        for turn in turns(talk, rng):
            take_cue(talk, int(rng.integers(-1, 3)), (turn or [None])[0])
    before = talk.learner.policy.dump()
    take_cue(talk, -2)
    after = talk.learner.policy.dump()
    talk.lessons.undo(talk.t)
    assert same(talk.learner.policy.dump(), before)
    talk.lessons.redo(talk.t)
    assert same(talk.learner.policy.dump(), after)


def test_removing_an_old_lesson_takes_its_social_reward_with_it(open_world):
    player = open_world()
    talk = Conversation(player, "3")
    talk.act("find_plans")
    take_cue(talk, -2, talk.act("yes")[1], "act")
    talk.act("staff")
    talk.act("bye")
    talk.lessons.remove(talk.lessons.latest()[0], talk.t)
    assert same(talk.learner.policy.dump(), talk.learner.untaught().dump())
    assert player.journal.head > 2


def test_lessons_follow_their_names_through_edits_and_retraining(open_world, mission_copy):
    talk = Conversation(open_world("seed", Game(mission_copy), teaching=True), "3")
    say_instead(talk, talk.act("studies")[1], "ack", "always")
    for _ in range(110):  # A checkpoint, which the new model must not reuse.
        take_cue(talk, 0)
    scene = mission_copy / "scenes/3.yaml"
    added = "goals:\n  lunch:\n    optional: true\n    title: Lunch\n    topic: lunch\n"
    added += "    replies: [At noon.]\n    examples: [when is lunch]\n"
    scene.write_text(scene.read_text("utf-8").replace("goals:\n", added), "utf-8")
    player = open_world("seed", Game(mission_copy))
    assert acts(Conversation(player, "3").act("studies"))[0] == "ack"
    assert acts(Conversation(player, "3").act("staff"))[0] == "inform(staff)"


def test_teaching_from_blank_keeps_other_lessons_apart(open_world):
    talk = Conversation(open_world("seed"), "3")
    take_cue(talk, -2, talk.act("find_plans")[-1])
    blank = open_world("seed", blank=True, teaching=True)
    assert blank.lessons.latest() == []
    take_cue(Conversation(blank, "3"), 2)
    assert [entry.event.act for entry in open_world("seed").lessons.latest()] == ["offer"]


def test_the_papers_learner_takes_no_corrections(open_world):
    talk = Conversation(open_world(learner="paper"), "1")
    with pytest.raises(InputError, match="only cues"):
        say_instead(talk, talk.newest, "ack")


def test_values_split_into_demonstrations_and_teaching(open_world):
    talk = Conversation(open_world(), "3")
    offer = talk.act("find_plans")[-1]
    before = explain.act_values(talk, offer)[0]
    take_cue(talk, -2)
    after = next(value for value in explain.act_values(talk, offer) if value.act == "offer")
    assert (before.act, before.taught) == ("offer", 0)
    assert after.demonstrated == before.demonstrated
    assert after.taught < 0 and after.deviation is None
    note = "Cues at it -18.3, carried back +0.0. Wants the player to grasp “Draft”."
    assert explain.reward_note(talk, offer) == note
    assert all(explain.why(talk, line) for line in talk.lines)
    assert "Teaching has moved" in " ".join(explain.why(talk, offer))
