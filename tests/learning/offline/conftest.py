"""Small games, with demonstrations written as `line > act act; line > act`."""

import numpy as np
import pytest

from benchmarks.authors.commands import goal, turn, write_demonstrations, write_game
from dialogues.domain.acts import Heard
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.offline.training import decisions_of, train_scene


def dialogue(script):
    given, script = script if isinstance(script, tuple) else ({}, script)
    turns = []
    for exchange in script.split(";"):
        line, _, acts = exchange.partition(">")
        turns += [turn("player", line.strip())] if line.strip() else []
        turns += [turn("character", act) for act in acts.split()]
    return {"given": given, "turns": [*turns, turn("character", "wait")]}


def scene_file(goals=(), acts=(), hears=(), **rest):
    def entries(names, base):
        names = {name: {} for name in names.split()} if isinstance(names, str) else dict(names)
        return {name: base(name) | more for name, more in names.items()}

    return rest | {
        "goals": entries(goals, lambda name: goal(name, optional=True)),
        "acts": entries(acts, lambda name: {"replies": [name]}),
        "hears": entries(hears, lambda name: {"examples": [name]}),
    }


class Taught:
    def __init__(self, folder, scripts, story=None, other_scenes=None, **scene):
        scenes = {"s": scene} | (other_scenes or {})
        write_game(folder, story or {}, {name: scene_file(**one) for name, one in scenes.items()})
        write_demonstrations(folder, "s", map(dialogue, scripts))
        self.game = Game(folder)
        self.domain = self.game.scene("s").domain
        self.shown = own_demonstrations(self.game, "s")
        self.decisions = decisions_of(self.game, "s", self.shown, required=False)

    def train(self, method="default", scene="s"):
        self.model = train_scene(self.game, scene, method)
        self.behaviour = self.model.policy.bind(self.game.scene(scene).domain)
        return self

    def talk(self, lines, given=None, rng=None):
        """What she says to each of these lines, such as "road; secret? ; road secret"."""
        behaviour, said = self.behaviour, []
        self.state = behaviour.turn(behaviour.domain.opening(given or {})).handed_over()
        for line in lines.split(";"):
            heard = Heard.exactly(*line.replace("?", "").split(), unsure="?" in line)
            played = behaviour.turn(behaviour.domain.after_player(self.state, heard), rng)
            self.state = played.handed_over()
            said.append(" ".join(played.acts))
        return said


@pytest.fixture
def taught(tmp_path_factory):
    return lambda *arguments, **keys: Taught(tmp_path_factory.mktemp("game"), *arguments, **keys)


@pytest.fixture
def rng():
    return np.random.default_rng(0)
