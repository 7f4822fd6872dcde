import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.events import Choose, LinesChanged, Notice
from chatbot.store.events import TurnTaken
from chatbot.teaching.commands import teaching
from chatbot.teaching.lessons import changes
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder


@pytest.fixture
def teach(open_world, bakery):
    def begin(game=bakery, scene="shop", profile=None, **options):
        session = teaching(open_world(profile, game, teaching=True, **options))
        session.run("visit", scene)
        return session

    return begin


def enter(session, *commands):
    """The events of the last of these."""
    return [session.enter(command) for command in commands][-1]


def said(session, *commands):
    moved = next(event for event in enter(session, *commands) if isinstance(event, LinesChanged))
    return [line.act for line in moved.lines if not line.by_player]


def test_she_mentions_something_before_every_goodbye_with_one_bye(teach):
    session = teach()
    enter(session, "/act key", "/act bye", "/before inform(yeast) always", "/restart")
    assert said(session, "/act bye") == ["help"]
    assert said(session, "/act yeast") == ["inform(yeast)", "offer"]
    assert said(session, "/act key", "/act bye") == ["inform(yeast)", "quit"]


@pytest.mark.parametrize("scope", ["first", "here"])
def test_an_act_put_before_an_answer_is_followed_by_the_answer(teach, scope):
    session = teach(Game(game_folder("mission")), "5")
    enter(session, "/act find_mould")
    answer = next(line for line in session.talk.lines if line.act == "inform(find_mould)")
    taught = said(session, f"/before drill_safety {scope} {answer.position + 1}")
    assert taught[:2] == ["drill_safety", "inform(find_mould)"]
    assert "inform(mould_location)" in said(session, "/restart", "/act mould_location")


def test_an_act_put_before_any_answer_gets_no_secret_out(teach):
    session = teach()
    enter(session, "/act key", "/before hum always 3", "/restart")
    assert said(session, "/act flour")[:2] == ["hum", "inform(flour)"]
    assert said(session, "/act recipe") == ["hum", "deflect"]


@pytest.mark.parametrize(
    "lesson", [("/instead greet first",), ("/act greet", "/instead wait again")]
)
def test_she_greets_back_only_once(teach, lesson):
    session = teach()
    enter(session, "/act greet", *lesson, "/restart")
    assert [said(session, "/act greet") for _ in range(3)] == [["greet"], ["wait"], ["wait"]]


def test_the_guide_confirms_each_wish_once_and_never_for_ever(teach):
    session = teach(Game(game_folder("towninfo")), "town")
    wishes = "/act inform(type=restaurant,area=north,food=italian)"
    with pytest.raises(InputError, match=r"in a loop.*first"):
        enter(session, wishes, "/instead confirm always")
    assert session.talk.lessons.latest() == []
    enter(session, "/instead confirm first", "/restart")
    replies = [said(session, line)[0] for line in (wishes, *["/act affirm()"] * 3)]
    assert replies[:3] == ["confirm"] * 3 and replies[3] != "confirm"


@pytest.mark.parametrize("line", ["", " 3"])
def test_leaving_after_one_answer_does_not_spread_to_the_others(teach, line):
    session = teach()
    assert said(session, "/act yeast", f"/add quit always{line}") == ["quit"]
    assert said(session, "/restart", "/act flour") == ["inform(flour)", "offer"]


@pytest.mark.parametrize(
    ("scope", "same_again", "other_topic"),
    [("here", True, True), ("topic", False, True), ("always", False, False)],
)
def test_each_scope_reaches_as_far_as_its_preview_says(teach, scope, same_again, other_topic):
    session = teach()
    (menu,) = enter(session, "/act key", "/instead wait ?")
    option = next(option for option in menu.options if option.command.endswith(scope))
    notice = enter(session, option.command)[-1]
    assert isinstance(notice, Notice) and option.preview[0] in notice.text
    changed = {f"Scene {c.scene}, {c.when}: {c.before} → {c.after}" for c in changes(session.talk)}
    assert set(option.preview[2:]) <= changed and len(changed) - len(option.preview[2:]) <= 1
    assert ("offer" in said(session, "/restart", "/act flour")) == other_topic
    assert ("offer" in said(session, "/act key")) == same_again


def test_a_contradiction_is_caught_and_an_exception_is_not(teach):
    session = teach()
    enter(session, "/act key", "/instead help topic")
    (asked,) = enter(session, "/instead ack always")
    assert isinstance(asked, Choose) and "give a hint" in asked.details[0]
    assert said(session, asked.options[0].command) == ["ack"]
    assert said(session, "/act flour", "/instead help topic") == ["help"]
    assert [entry.event.act for entry in session.talk.lessons.latest()] == ["help", "ack"]


def test_two_lessons_that_chase_each_other_are_caught(teach):
    session = teach()
    enter(session, "/act key", "/add help always")
    with pytest.raises(InputError, match="loop"):
        enter(session, "/add offer always")


def test_no_lesson_gets_past_only_if(teach):
    session = teach()
    with pytest.raises(InputError, match="impossible at that line"):
        enter(session, "/act recipe", "/instead inform(recipe)")
    enter(session, "/act pay", "/instead inform(recipe) always", "/restart")
    session.talk.learner.policy.rules[0].traits.clear()
    assert "inform(recipe)" not in said(session, "/act recipe")


def test_the_guard_falls_back_on_the_demonstrations_and_is_marked(teach, open_world, bakery):
    session = teach(profile="sam")
    enter(session, "/act key", "/instead wait always 3", "/act help", "/instead quit always")
    talk = Conversation(open_world("sam", bakery), "shop")
    replies = [talk.act(act)[1] for act in ("help", "key", "key", "key")]
    assert [(line.act, line.move.guarded) for line in replies] == [
        ("help", True),
        ("wait", False),
        ("wait", False),
        ("inform(key)", True),
    ]
    assert talk.player.guard_acts == 2


def test_from_blank_the_card_comes_first_and_she_cannot_leave_before_the_teacher_speaks(teach):
    session = teach(blank=True, explore=True)
    for _ in range(40):
        enter(session, "/restart")
        assert session.view().workbench.task_card and not session.talk.done


def test_a_wrong_verdict_is_listed_and_undone_like_any_lesson(teach):
    session = teach(blank=True, explore=True)
    enter(session, "/act key")
    policy = session.talk.learner.policy.dump()
    (listed,) = enter(session, "/failure", "/lessons")
    assert "a dialogue judged a failure" in listed.options[0].label
    assert session.coach.outcomes == [False]
    enter(session, "/undo")
    assert session.coach.outcomes == []
    assert all((policy[k] == v).all() for k, v in session.talk.learner.policy.dump().items())


def test_a_stored_goodbye_that_now_has_no_support_upsets_no_value(teach):
    talk = teach(blank=True).talk
    steps = [(talk.problem.situation(talk.problem.opening()), "quit")]
    talk.learner.teach(TurnTaken(scene="shop", steps=steps, success=False))
    view = talk.view(talk.act("key")[1].state)
    assert abs(talk.learner.policy.ktd.estimate(view).task).max() < 50
