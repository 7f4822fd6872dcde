"""The mission's characters use a name that the player gives them."""

import pytest

from chatbot.engine.conversation import Conversation
from chatbot.runtime import Runtime
from dialogues.game.loading import Game, game_folder


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_character_repeats_the_name_and_it_replaces_the_scenes_own(open_world, language):
    player, game = open_world(), Game(game_folder(None), language)
    for scene in map(game.scene, game.file.scenes):
        talk = Conversation(player, scene.id, language)
        assert scene.values(talk.state)["player"] == scene.file.player
        lines = talk.act("introduce", values=[{"player": "Zoé {team}"}])
        assert "Zoé {team}" in lines[1].text
        assert scene.values(talk.state)["player"] == "Zoé {team}"


def test_the_name_lasts_into_other_scenes_and_a_restart():
    with Runtime("mission", profile="zed") as runtime, runtime.open("1") as talk:
        talk.act("introduce", {"player": "Zed"})
    with Runtime("mission", profile="zed") as runtime, runtime.open("2") as talk:
        replies = [talk.act(act) for act in ("first_step", "help", "thanks", "help", "help")]
    said = " ".join(line.text for reply in replies for line in reply.lines)
    assert "young Zed" in said and "young Lucas" not in said


def test_a_name_passes_the_care_screener_and_a_phone_number_is_not_kept():
    with Runtime("mission") as runtime, runtime.open("3") as talk:
        assert not talk.say("my name is Sam").care
        before = talk.status().facts["player"]
        assert talk.say("call me on 07700 900123").care
        assert talk.status().facts["player"] == before
