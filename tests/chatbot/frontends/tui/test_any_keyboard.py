"""An editor's terminal keeps some keys for itself, and a Mac keeps the function keys."""

import re

import pytest

from tests.chatbot.frontends.tui.user import playing, teaching

NEVER_ARRIVE = re.compile(r"\bF\d+\b|\^[PEFGQ]\b")


@pytest.mark.parametrize("start", [playing, teaching])
async def test_the_key_bar_shows_only_ways_that_work_and_a_slash_lists_every_command(start):
    async with start("3", size=(160, 64)) as user:
        assert not NEVER_ARRIVE.search(user.rows[-1])
        await user.click("help, more")
        for command in user.page.commands():
            assert not command.name or user.sees(f"/{command.name} ")
            assert not command.summary or not NEVER_ARRIVE.search(command.key(user.app.t))


async def test_each_cue_button_shows_a_face_that_can_be_typed():
    async with playing("3") as user:
        faces = re.findall(r":\S", user.rows[-3])
        await user.say(*faces)
        cues = [entry.event.psi for entry in reversed(user.app.player.lessons.latest())]
        assert cues == [-1, -0.5, 0, 0.5, 1]


async def test_the_title_and_the_narration_need_no_such_key():
    async with playing(language="fr") as user:
        assert not NEVER_ARRIVE.search(user.rows[-1])
        await user.press("question_mark")
        assert user.sees("Aide")
        await user.press("escape", *"nouv", "enter")
        assert user.app.session.story.under_way
        assert not NEVER_ARRIVE.search(user.rows[-1])


async def test_the_start_of_a_command_is_enough_but_a_guess_is_only_filled_in():
    async with teaching("3") as user:
        await user.say("/wh")
        assert user.sees("Why that line?")
        await user.press("escape", *"/conversation", "enter")
        assert user.page.prompt.value == "/save "
        await user.press("ctrl+u", "/", "escape")
        assert user.page.prompt.value == ""
        assert not user.sees("Commands")
