"""Any order of commands and requests, on the shipped games."""

import os
import random
from contextlib import suppress

import pytest

from chatbot.engine.commands import play_story
from chatbot.engine.events import Choose
from chatbot.engine.story import Story
from chatbot.runtime import Runtime
from chatbot.teaching.commands import TeachingSession
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder

SEEDS = range(int(os.environ.get("CUETALK_TEST_SEEDS", "1")))
GAMES = ["mission", "detective", "towninfo"]
ARGUMENTS = ["", "", "", "1", "3", "-2", "2", "-2 long", "misunderstood", "wait always", "fr", "?"]


def some_words(talk, rng):
    prompts = talk.scene.prompts
    act = rng.choice(list(prompts.player_acts(talk.state))[:30])
    return rng.choice([*talk.suggestions(), prompts.player_words(act), "qzxv", "too long", ":("])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("teaching", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_stored_lines_always_lead_to_the_state_in_play(open_world, game, teaching, seed):
    rng, story = (
        random.Random(seed),
        Story(open_world(game=Game(game_folder(game)), teaching=teaching)),
    )
    story.begin()
    scene = rng.choice(story.player.game.scene_ids)
    session, menu = TeachingSession(story, scene) if teaching else play_story(story), []
    for _ in range(80):
        name = rng.choice([name for name in session.listed if name not in ("save", "changes")])
        typed = [f"/{name} {rng.choice(ARGUMENTS)}", some_words(session.talk, rng), "", *menu]
        with suppress(InputError):
            asked = [
                event for event in session.enter(rng.choice(typed)) if isinstance(event, Choose)
            ]
            menu = [option.command for event in asked for option in event.options[:4]]
        assert session.talk.reopened().state == session.talk.state
        if session.in_story and story.under_way:
            assert story.progress.facts == session.talk.story_facts


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_conversation_saved_anywhere_goes_on_identically(game, seed):
    rng = random.Random(seed)

    def step(talk, choice, words):
        with suppress(InputError):
            if talk.conversation.done or choice < 0.05:
                return talk.restart()
            return talk.cue(-2, why="misunderstood") if choice < 0.15 else talk.say(words)

    with Runtime(game, frozen=True, seed=seed) as runtime:
        talk = runtime.open(rng.choice(runtime.game.scene_ids))
        for number in range(6):
            twin = runtime.load(talk.save(), profile=f"twin{number}")
            for _ in range(8):
                move = rng.random(), some_words(talk.conversation, rng)
                assert step(twin, *move) == step(talk, *move)
