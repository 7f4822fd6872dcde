import re

from tests.chatbot.frontends.tui.user import playing


async def test_a_frown_at_an_offer_lowers_the_belief_in_the_side_panel():
    async with playing("town", game="towninfo") as user:

        def belief():
            return int(re.search(r"(\d+)%", user.page.goals.text.plain)[1])

        await user.say("an expensive indian restaurant in the centre")
        before = belief()
        await user.say(":(")
        assert belief() < 80 < before
