import re
import shutil

from chatbot.frontends.tui.play.card import CardPage
from chatbot.frontends.tui.play.title import TitlePage
from tests.chatbot.frontends.tui.user import playing

PLANS = "where are the plans"


async def test_a_whole_scene_with_the_pilots_own_keys():
    async with playing("5") as user:
        await user.pilot.press("tab", "tab", "enter")
        await user.settle()
        assert user.sees("understood: asks about")
        assert user.talk.told == ["find_mould"]
        assert user.sees("✓ " + user.talk.scene.setting.goals["find_mould"].title)
        await user.pilot.press(*"bye", "enter", "f5")
        await user.settle()
        assert user.sees("Scene complete")
        assert user.app.player.lessons.latest()[0].event.act == "quit"
        await user.press("enter", "enter")
        assert isinstance(user.page, TitlePage)
        assert not user.app.session.story.under_way


async def test_the_whole_story_with_skips_and_an_ending():
    async with playing() as user:
        await user.choose("New story")
        story = user.app.session.story
        while story.under_way:
            assert isinstance(user.page, CardPage)
            if story.scene == "6":
                await user.press("f8")
                continue
            await user.press("enter")
            if story.scene == "10":
                await user.say("/next")
                continue
            await user.win()
            part = story.recap(user.talk).part
            await user.press("enter")
            assert user.sees(f"You now have: {part}")
        assert story.progress.skipped == ["6", "10"]
        await user.press("enter")
        assert "What you found" in user.page.ahead.plain
        assert user.page.ahead.plain.count("(skipped)") == 2
        assert user.page.ahead.plain.count("✓") == 10
        await user.press("enter")
        assert user.sees("See the ending again")


async def test_the_first_scene_introduces_cues_and_cannot_be_skipped():
    async with playing() as user:
        await user.press("enter", "enter")
        assert not user.app.session.selected_line.is_greeting
        assert user.sees("learned to say that")
        await user.press("f8")
        assert user.sees("cannot be skipped")
        await user.press("f5")
        assert not user.sees("learned to say that")


async def test_a_frown_shows_at_once_and_retry_and_undo_follow():
    async with playing("3") as user:
        await user.say(PLANS)
        offer = user.talk.newest
        assert user.sees(f"React to “{offer.text[:20]}")
        await user.press("f1")
        assert user.sees("╥ ╥")
        assert user.reads("urge to offer more topics")
        assert user.sees("└ 😠 frown")
        await user.press("f7")
        assert user.sees("Undone")
        assert not user.sees("└ 😠 frown")
        await user.press("f6")
        assert user.sees("still chooses to offer")
        await user.press("f1", "f1", "f6")
        assert user.sees("This time Samir chooses to")
        assert user.talk.newest.act != "offer"


async def test_the_highlight_moves_by_key_and_click_and_the_greeting_teaches_nothing():
    async with playing("3", size=(100, 40)) as user:
        await user.say(PLANS)
        await user.press("pageup", "f4")
        assert user.app.player.lessons.latest()[0].event.act == "inform(find_plans)"
        await user.press("pageup")
        assert not user.app.session.selected_line.by_player
        await user.click(f"Samir: {user.talk.lines[0].text[:20]}")
        await user.say("/cue -2 act")
        assert user.reads("given, not learned")


async def test_scrolling_reaches_both_ends():
    async with playing("3") as user:
        await user.say(*["thanks"] * 8, "hello there")
        await user.press(*["shift+up"] * 90)
        assert user.talk.scene.setting.intro[:20] in user.rows[1]
        await user.press(*["shift+down"] * 90)
        assert user.sees("Julie: hello there")
        assert not user.sees("▼")


async def test_suggestions_come_unasked_after_two_misunderstandings():
    async with playing("3") as user:
        await user.say("qzxv")
        assert not user.sees("You could say")
        await user.say("zzkq")
        await user.click(user.page.ideas.picks[0].line)
        assert user.talk.told == ["find_plans"]


async def test_the_story_resumes_survives_the_map_and_asks_before_starting_again():
    async with playing(profile="kept") as user:
        await user.press("enter", "enter")
        await user.say("hello", "/restart", "thanks a lot")
        progress = user.app.session.story.progress
        await user.say("/map")
        await user.click("The mould")
        await user.click("The mould")
        assert user.talk.scene.id == "5"
        await user.win()
    async with playing(profile="kept") as user:
        await user.choose("New story")
        await user.press("enter")
        assert user.app.session.story.progress == progress
        await user.click("Continue")
        assert user.sees("Ben: thanks a lot")
        await user.press("escape")
        await user.choose("New story")
        await user.choose("Start again")
        assert user.app.session.story.progress.visit != progress.visit


async def test_the_language_switches_on_the_title_and_in_a_scene():
    async with playing() as user:
        await user.choose("Français")
        assert (
            user.app.session.story.progress.language
            == user.app.session.story.files.language
            == "fr"
        )
        await user.choose("Samir")
        await user.say("bonjour", "/language")
        assert user.sees("Julie: bonjour")
        assert user.sees("Find the plans")


async def test_a_map_of_120_scenes_reads_one_floor_at_a_time(own_game):
    scenes = [*map(str, range(1, 121))]
    for scene in scenes[12:]:
        shutil.copy(own_game / "scenes/2.yaml", own_game / f"scenes/{scene}.yaml")
    file = own_game / "game.yaml"
    listed = f"scenes: [{', '.join(scenes)}]"
    file.write_text(re.sub(r"scenes: .*", listed, file.read_text("utf-8")), "utf-8")
    async with playing(game=own_game) as user:
        await user.choose("Map")
        await user.press("up")
        assert user.page.floor.selected == "120"
        assert user.sees("109–120 / 120")
        assert (
            sum(name.startswith("scenes") for name in user.app.player.game.files()._documents) == 24
        )


async def test_an_authors_edit_is_picked_up(own_game, monkeypatch):
    monkeypatch.setattr("chatbot.frontends.tui.talk.WATCH_SECONDS", 0.02)
    async with playing("3", game=own_game) as user:
        await user.say("hello")
        file = own_game / "scenes/3.yaml"
        file.write_text(file.read_text("utf-8").replace("Find the plans", "Dig them up"), "utf-8")
        await user.until(lambda: user.page.goals.text.plain.count("Dig them up"))
        assert user.talk.lines[2].text == "hello"


async def test_towninfo_shows_beliefs_in_place_of_a_checklist():
    async with playing("town", game="towninfo") as user:
        await user.say("a cheap restaurant")
        assert user.sees("Beliefs")
        assert re.search(r"█.* \d+%\n.*cheap", user.page.goals.text.plain)
