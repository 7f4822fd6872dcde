"""Marked words, the notebook, actions, branches and endings."""

from tests.chatbot.frontends.tui.user import playing


async def test_a_marked_word_is_asked_about_by_a_click_or_by_tab_and_goes_in_the_notebook():
    async with playing("3", size=(100, 40)) as user:
        await user.say("where are the plans")
        await user.until(lambda: user.page.transcript.paragraphs[3].marks)
        await user.click("draft")
        explained = next(line for line in user.talk.lines if line.said == "explain(draft)")
        await user.press("shift+tab")
        word = user.page.prompt.value
        await user.press("enter")
        asked = [line for line in user.talk.lines if line.by_player][-1]
        assert asked.text.lower() == word.lower()
        assert asked.heard.acts[0].startswith("about(")
        await user.press("ctrl+n")
        assert user.sees("Find the plans · Samir")
        await user.press(*explained.text[:25])
        assert user.sees(explained.text[:25])
        assert not user.sees("Find the plans · Samir")


async def test_actions_stage_directions_a_lost_scene_and_an_ending(keep):
    async with playing(game=keep) as user:
        await user.choose("Map")
        assert user.sees("Can lead to: The cell")
        await user.press("escape", "enter", "enter")
        assert not user.sees("tunnel")
        await user.click("Knock")
        assert user.sees("(Bea chooses to shrug.)")
        await user.press("ctrl+d", *"pay", "enter")
        await user.say("/do pay")
        assert user.talk.facts["coins"] == 1
        await user.say("paint it red", "/cue -2 long")
        await user.say("bye")
        assert user.sees("the story goes on")
        await user.press("enter", "enter")
        await user.say("bye")
        await user.press("enter", "enter")
        assert user.sees("Jailed") and user.sees("The door shuts.")
        assert user.sees("Bea keeps answers short.")
        assert user.page.view.recap.tint == "#ff0000"
        assert not user.sees("tunnel")


async def test_the_title_leads_to_the_other_shipped_games_and_back():
    async with playing() as user:
        first = user.app.player
        await user.press(*"other", "enter", *"watch", "enter", "enter", "enter")
        assert user.sees("Haggle")
        await user.press("escape", *"other", "enter", *"joy", "enter")
        assert user.app.player is first


async def test_a_line_that_the_guard_chose_is_marked(cuetalk):
    lesson = "/act find_plans\n/instead wait always 4\n"
    cuetalk("teach", "--scene", "3", "--profile", "mute", stdin=lesson)
    async with playing("3", profile="mute") as user:
        while not user.talk.told:
            await user.say("where are the plans")
            assert len(user.talk.lines) < 20
        assert user.sees("⚑ the guard stepped in")
