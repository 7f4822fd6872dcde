from chatbot.store.events import Correction, Meaning
from tests.chatbot.frontends.tui.user import teaching

PLANS = "/act find_plans"


def acts(user):
    return [line.act for line in user.talk.turn.decisions]


def lessons(user):
    return [entry.event for entry in user.app.player.lessons.latest()]


async def test_it_opens_on_a_choice_and_shows_the_acts_that_she_weighs_at_80x24():
    async with teaching() as user:
        assert user.sees("Samir") and user.sees("Sophia")
        await user.press("enter", "ctrl+p")
        await user.choose("the joystick plans")
        assert user.talk.told == ["find_plans"]
        assert not user.sees("±")
        await user.press("f1")
        offer = next(value for value in user.page.values.values if value.act == "offer")
        assert offer.taught < 0
        assert any("▸offer" in row and f"{offer.taught:+.1f}" in row for row in user.rows)
        assert user.sees("Cues at it -")
        assert user.sees("Turns without a frown")
        await user.press("ctrl+o")
        assert user.sees("▸offer more topics")


async def test_why_explains_the_characters_lines_and_the_players():
    async with teaching("3") as user:
        await user.say(PLANS)
        await user.press("ctrl+e")
        assert user.sees("Samir chose to offer more topics")
        await user.press("escape", "pageup", "pageup", "ctrl+e")
        assert user.sees("likely: the player asks about")


async def test_say_this_instead_replaces_waits_and_adds():
    async with teaching("3") as user:
        await user.say(PLANS)
        await user.press("ctrl+t")
        await user.choose("wait for the player")
        await user.press(*"always")
        assert user.sees("Other situations that it changes")
        await user.press("enter")
        assert acts(user) == ["inform(find_plans)", "wait"]
        assert isinstance(lessons(user)[0], Correction) and lessons(user)[0].scope == "always"
        await user.press("ctrl+t")
        await user.choose("add an act after it")
        await user.choose("the safety rules")
        await user.choose("here")
        assert acts(user)[:2] == ["inform(find_plans)", "inform(security)"]
        assert lessons(user)[0].scope == "here"
        await user.press("ctrl+r")
        await user.say("/instead help")
        assert acts(user)[0] == "help"


async def test_not_what_i_meant_is_remembered():
    async with teaching("3") as user:
        await user.say("the big blue whale")
        await user.press("ctrl+n")
        await user.choose("the joystick plans")
        assert user.talk.told == ["find_plans"]
        assert isinstance(lessons(user)[0], Meaning)


async def test_undo_redo_the_lesson_list_and_before_and_after(monkeypatch):
    monkeypatch.setattr("chatbot.teaching.commands.LESSONS_A_PAGE", 2)
    async with teaching("3") as user:
        await user.say(PLANS)
        await user.press("f3", "f1", "f1", "ctrl+f")
        assert user.sees("offer more topics → ")
        await user.press("escape", "f7", "f7", "ctrl+f")
        assert user.sees("changed no decision")
        await user.press("escape", "ctrl+y", "ctrl+y", "ctrl+l")
        await user.choose("Older")
        await user.choose("neutral")
        assert [lesson.psi for lesson in lessons(user)] == [-1, -1]


async def test_typed_praise_is_shown_as_a_cue():
    async with teaching("3") as user:
        await user.say("well done")
        assert user.sees("counts as a nod")
        assert user.sees("└ 🙂 nod")


async def test_one_key_each_saves_a_demonstration_and_a_script_that_passes(home, cuetalk):
    async with teaching("3") as user:
        await user.say(PLANS)
        await user.press("f1", "f6", "ctrl+d", "ctrl+s")
        assert user.sees("Saved as")
    demonstration, script = sorted(home.glob("saved/*/*.txt"))
    assert "{inform(find_plans)}" in demonstration.read_text("utf-8")
    assert cuetalk("replay", script).status == 0


async def test_from_blank_there_is_a_card_and_a_verdict():
    async with teaching("2", blank=True) as user:
        assert "Task card" in user.rows[1]
        assert user.sees("±") and not user.sees("demo")
        await user.say("/act bye")
        if not user.talk.done:
            await user.say("/instead quit")
        await user.press("enter")
        assert user.sees("Was the task card met?")
        await user.choose("Yes")
        assert list(user.app.session.coach.outcomes) == [True]
        assert user.sees("100% (1)")


async def test_a_simulated_teacher_runs_and_any_key_stops_it(monkeypatch):
    monkeypatch.setattr("chatbot.frontends.tui.teach.bench.SECONDS_A_TURN", 0.001)
    async with teaching("2", blank=True) as user:
        coach = user.app.session.coach
        await user.say("/auto 2")
        await user.until(lambda: not user.page.bench.simulating)
        assert coach.dialogues == 2
        assert lessons(user)
        await user.say("/auto 5000")
        assert user.page.bench.simulating
        await user.press("x")
        assert not user.page.bench.simulating
        assert user.sees("of 5000")
        assert user.page.prompt.value == ""


async def test_the_whole_curve_fits_under_the_longest_table():
    async with teaching("3") as user:
        await user.say(PLANS)
        assert user.page.curve.region.bottom <= user.page.curve.parent.region.bottom


async def test_towninfo_shows_its_top_beliefs():
    async with teaching("town", game="towninfo") as user:
        await user.say("thai or indian food")
        assert user.sees("% Thai") and user.sees("% Indian")
