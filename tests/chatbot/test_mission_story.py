"""What the mission promises, whatever the player does. Its replay scripts show the rest."""

import random

import pytest

from chatbot.engine.conversation import Conversation
from dialogues.game.loading import Game, game_folder

SCENES = [str(number) for number in range(1, 13)]


@pytest.mark.parametrize("scene", SCENES)
def test_asking_for_each_goal_and_one_goodbye_wins_after_any_straying(open_world, mission, scene):
    domain, rng = mission.scene(scene).domain, random.Random(scene)
    # The guard is off, so that it is what she has learned that keeps the promise.
    player = open_world(teaching=True)
    for _ in range(8):
        facts = {
            fact.name: rng.choice(fact.values or (False, True))
            for fact in mission.plot.facts
            if fact.name != "stars"
        }
        talk = Conversation(player, scene, facts=facts)
        for _ in range(rng.randrange(8)):
            possible = [act for act in domain.player_acts if domain.can_hear(talk.state, act)]
            talk.act(
                rng.choice([*(a for a in possible if a not in ("bye", "thanks")), "about(abs)"])
            )
        for act in (*domain.missing(talk.state.told), "bye"):
            talk.act(act)
        assert domain.succeeded(talk.state), [line.said for line in talk.lines]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_goal_has_a_detail_and_a_wording_of_under_half_the_length(language):
    game = Game(game_folder(None), language)
    for scene in map(game.scene, SCENES):
        for goal in scene.domain.goals:
            speech = scene.speech(f"inform({goal})")
            shortest = min(len(one.text) for one in speech.replies if "brief" not in one.tags)
            assert speech.more and 2 * len(speech.brief[0].text) < shortest, goal
