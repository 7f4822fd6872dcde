"""The notebook, marked words and a frown's reasons, line by line."""

from chatbot.engine.commands import playing
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.notebook import notebook
from chatbot.engine.player import Player
from chatbot.engine.story import Story
from chatbot.store.profile import Profile
from dialogues.game.loading import Game


def test_it_lasts_through_the_story_and_names_no_secret(keep):
    with Profile("kept") as profile:
        session = playing(Player(LoadedGame(Game(keep)), profile))
        session.run("continue")
        told = session.talk.act("way")[1].text
        for act in ("way", "secret", "bye"):
            session.talk.act(act)
        session.enter("")
    with Profile("kept") as profile:
        player = Player(LoadedGame(Game(keep)), profile)
        assert notebook(player, "en") == [
            ("", "Bea", "Under the well."),
            ("The way in", "Bea", told),
        ]
        Story(player).begin()
        assert notebook(player, "en") == []


def test_plain_mode_lists_the_marked_words_and_reads_the_notebook(cuetalk):
    lines = "where are the plans\n/ask draft\ntell me more\n/ask zzz\n/notebook\n"
    played, book = cuetalk("--plain", "--scene", "3", stdin=lines).out.split("Notebook\n")
    assert "You can ask about:" in played and "Julie: Draft?" in played
    assert "Samir cannot explain that word." in played
    draft, plans = book.splitlines()
    assert plans.startswith("- Find the plans · Samir: ")
    assert played.split("Samir cannot")[0].count(draft[-30:]) == 1


def test_in_plain_mode_a_letter_gives_a_reason_only_straight_after_the_frown(cuetalk):
    out = cuetalk("--plain", "--scene", "3", stdin="where are the plans\n:(\nb\nb\n").out
    assert "b = too long" in out
    assert out.count("will be briefer") == 1
