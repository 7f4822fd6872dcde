"""Input that has broken other terminal apps."""

import asyncio
import threading

import pytest

from chatbot.engine.conversation import Conversation
from tests.chatbot.frontends.tui.user import playing

ESCAPES = "\x1b]0;owned\x07\x1b[2Jsafe\x9b"


def typed(user):
    return [line.text for line in user.talk.lines if line.by_player]


def has_escape(user):
    return any(code in row for row in user.rows for code in "\x1b\x07\x9b")


async def test_markup_is_shown_as_typed():
    async with playing("3") as user:
        for text in ("[/]", "[/INST]", "[bold]x", "{player} \\"):
            await user.say(text)
            assert user.sees(f"Julie: {text}")
        await user.say("/[/]")
        assert user.sees("Unknown command /[/]")
        user.app.note("[/] noted")
        await user.pilot.pause(0.05)
        assert user.sees("[/] noted")


async def test_an_escape_sequence_in_a_paste_or_a_save_never_reaches_the_terminal():
    async with playing(profile="saved") as user:
        await user.press("enter", "enter")
        await user.paste(ESCAPES)
        assert user.page.prompt.value == "safe"
        await user.press("enter")
        poison = "UPDATE lines SET body = json_set(body, '$.text', ?)"
        user.app.player.profile.run(poison, ESCAPES)
    async with playing(profile="saved") as user:
        await user.press("enter")
        assert user.sees("Lucas: safe")
        assert not has_escape(user)


async def test_an_escape_sequence_in_a_game_file_never_reaches_the_terminal(own_game):
    for name, old in [
        ("characters/samir.yaml", "Product designer"),
        ("scenes/3.yaml", "The plans"),
    ]:
        text = (own_game / name).read_text(encoding="utf-8")
        (own_game / name).write_text(text.replace(f": {old}\n", ': "\\e[2J[/]safe"\n', 1), "utf-8")
    async with playing("3", game=own_game) as user:
        assert user.sees("[/]safe")
        assert not has_escape(user)
        await user.say("/map")
        assert user.sees("[/]safe")
        assert not has_escape(user)


async def test_a_burst_of_two_lines_is_two_lines_in_order():
    async with playing("3") as user:
        await user.press(*"hello", "enter", *"bye", "ctrl+j")
        assert typed(user) == ["hello", "bye"]


async def test_a_paste_of_three_lines_loses_nothing():
    async with playing("3") as user:
        await user.paste("one\r\ntwo\nthree")
        await user.press("enter")
        assert typed(user) == ["one two three"]


async def test_a_line_over_the_limit_is_refused_and_kept():
    async with playing("3") as user:
        await user.paste("a" * 1_000_000)
        assert user.sees("too long")
        await user.paste("a" * 2_000)
        await user.say("b")
        assert user.sees("too long")
        assert len(user.page.prompt.value) == 2_001
        assert not typed(user)


async def test_clicking_a_cue_leaves_the_focus_in_the_prompt():
    async with playing("3") as user:
        await user.click("frown")
        await user.press("enter")
        assert user.app.focused is user.page.prompt
        assert user.app.player.journal.cues == 1


async def test_a_cue_straight_after_enter_comes_after_the_line():
    async with playing("3") as user:
        await user.press(*"where are the plans", "enter", "f1", *"hello", "enter")
        ((_, _, cue),) = user.app.player.lessons.latest()
        assert cue.act == "offer"


async def test_function_keys_and_the_cue_command_agree_and_modified_digits_do_nothing():
    async with playing("3") as user:
        await user.press("alt+1", "ctrl+5", "f1", "f2", "f3", "f4", "f5")
        await user.say("/cue -2", "/cue doubt", "/cue 0", "/cue +1", "/CUE 2", "/cue 3")
        cues = [entry.event.psi for entry in reversed(user.app.player.lessons.latest())]
        assert cues == [-1, -0.5, 0, 0.5, 1] * 2
        assert user.sees("A cue is a whole number")


async def test_each_face_is_one_code_point_with_a_word_beside_it():
    async with playing("3") as user:
        (bar,) = (row for row in user.rows if "F3" in row)
        words = bar.split()
        assert words[2::4] == ["frown", "doubt", "neutral", "nod", "smile"]
        assert [len(face) for face in words[1::4]] == [1] * 5


async def test_a_long_history_costs_no_more_widgets_or_wrapping(monkeypatch):
    async with playing("3") as user:
        page, wrapped = user.page, []
        widgets = len(page.query("*"))
        while len(user.talk.lines) < 2_000:
            user.talk.act("thanks")
        await user.say("hello")
        wrap = page.transcript._wrap
        monkeypatch.setattr(page.transcript, "_wrap", lambda at: wrapped.append(at) or wrap(at))
        await user.say("thanks")
        await user.pilot.resize_terminal(100, 30)
        assert 0 < len(wrapped) < 40
        assert len(page.query("*")) == widgets


async def test_nonsense_and_an_empty_line_are_never_a_goal():
    async with playing("3") as user:
        await user.say("qzxv", "j", "", "  ")
        assert typed(user) == ["qzxv", "j"]
        assert user.talk.told == []


async def test_history_goes_back_and_keeps_the_draft():
    async with playing("3") as user:
        await user.say("hello", "thanks")
        await user.press(*"draft", "up", "up", "up")
        assert user.page.prompt.value == "hello"
        await user.press("down", "down", "left", "backspace")
        assert user.page.prompt.value == "drat"


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
async def test_quitting_comes_after_the_lines_before_it(key):
    async with playing("3") as user:
        await user.press(*"hello", "enter", "f1", key)
        assert user.app.return_code == 0
        assert user.app.player.journal.cues == 1


async def test_typing_goes_on_during_slow_work_and_stays_in_order(monkeypatch):
    begun, release, say = threading.Event(), threading.Event(), Conversation.understand

    def slow(talk, text):
        begun.set()
        release.wait(10)
        return say(talk, text)

    monkeypatch.setattr(Conversation, "understand", slow)
    async with playing("3") as user:
        user.send(*"hello", "enter")
        await asyncio.to_thread(begun.wait, 10)
        user.send(*"thanks")
        await user.until(lambda: user.sees("› thanks") and user.sees("working…"), settled=False)
        assert user.sees("Julie: hello")
        user.send("enter", *"yes", "enter")
        release.set()
        await user.settle()
        assert typed(user) == ["hello", "thanks", "yes"]
