"""Any order of commands and requests, on the shipped games."""

import json
import os
import random
from contextlib import suppress

import pytest

from chatbot.engine.commands import playing
from chatbot.engine.events import Choose
from chatbot.engine.views import TitleView, as_json
from chatbot.runtime import Runtime
from chatbot.teaching import commands as teachers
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
    rng, player = random.Random(seed), open_world(game=Game(game_folder(game)), teaching=teaching)
    session, menu = (teachers.teaching if teaching else playing)(player), []
    story, scene = session.story, rng.choice(player.game.scene_ids)
    session.choose(f"/visit {scene}" if teaching else "/continue")
    for _ in range(80):
        while session.page:
            session.choose(
                "/new" if isinstance(session.page, TitleView) else session.page.options[0].command
            )
        json.dumps(as_json(session.view()))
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
            if talk.session.talk.done or choice < 0.05:
                return talk.restart()
            return talk.cue(-2, why="misunderstood") if choice < 0.15 else talk.say(words)

    with Runtime(game, frozen=True, seed=seed) as runtime:
        talk = runtime.open(rng.choice(runtime.game.scene_ids))
        for number in range(6):
            twin = runtime.load(talk.save(), profile=f"twin{number}")
            for _ in range(8):
                move = rng.random(), some_words(talk.session.talk, rng)
                assert step(twin, *move) == step(talk, *move)
