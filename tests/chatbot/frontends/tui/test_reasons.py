"""Why a frown was given, and what the cues have changed."""

import re

import pytest

from tests.chatbot.frontends.tui.user import playing

PLANS = "where are the plans"
KEYS = ("← you misunderstood me", "↓ too long", "→ not those words", "↑ don't do that")


def reasons(user):
    return [entry.event.why for entry in user.app.player.lessons.latest()]


async def test_one_key_gives_another_reason_and_no_typed_line_is_swallowed():
    async with playing("3") as user:
        await user.say(PLANS, ":(")
        assert user.reads("Taken as “don't do that”")
        assert user.sees("↓ too long")
        await user.press(*"23", "left", "1", "ctrl+u", "delete")
        assert reasons(user) == ["act"]
        await user.press("down")
        assert reasons(user) == ["long"]
        assert not user.sees("not those words")
        await user.press("f1", *"1 more thing", "enter")
        assert [line.text for line in user.talk.lines if line.by_player][-1] == "1 more thing"


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_each_reason_keeps_its_key_and_the_assumed_one_is_confirmed_by_it(size):
    async with playing("3", size=size) as user:
        await user.say(PLANS, ":(")
        assert all(map(user.sees, KEYS))
        await user.press("up")
        assert reasons(user) == ["act"] and not user.sees(KEYS[1])
        await user.say("what is the capital of peru", ":(")
        assert all(map(user.sees, KEYS))
        tried = user.talk.newest
        await user.press("left")
        assert reasons(user) == ["misunderstood", "act"] and user.talk.newest is tried


async def test_the_title_says_how_a_character_has_changed_and_puts_him_back():
    async with playing("3") as user:
        await user.say(PLANS, "/cue -2 long", "/menu")
        await user.press(*"how", "enter")
        assert user.sees("Samir keeps answers short.")
        await user.press("enter")
        assert reasons(user) == ["long"]
        await user.press("enter", "down", "enter")
        assert reasons(user) == []
        assert user.sees("Nobody has changed yet")


async def test_a_frown_lowers_a_belief_on_screen_at_once():
    async with playing("town", game="towninfo") as user:
        await user.say("an expensive indian restaurant in the centre", ":(")
        before, after = re.search(r"(\d+)% → (\d+)%", "\n".join(user.rows)).groups()
        assert int(after) < 80 < int(before)
