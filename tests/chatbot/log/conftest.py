"""A market, where every change of a fact raises an event that says what it was."""

import json
import shutil

import pytest

from chatbot.cli.main import run
from chatbot.runtime import Runtime

GAME = """
id: market
title: The market
scenes: [stall, booth]
facts:
  coins: {start: 5, min: -999, max: 9999}
  paid: no
  swords: 0
  shields: 0
hears:
  sword:
    examples: [I buy the sword, a sword please, sell me that sword]
    only_if: coins >= 5
    sets: {coins: -5, swords: +1}
    event: sword_5
  shield:
    examples: [I buy the shield, a shield please, sell me that shield]
    only_if: coins >= 5
    sets: {coins: -5, shields: +1}
    event: shield_5
"""
SCENE = """
title: The {id}
character: bea
won_if: coins > 0
next: [{{if: coins > 0, go: end}}, {{go: booth}}]
goals:
  reward:
    title: The reward
    topic: the reward
    optional: yes
    only_if: not paid
    sets: {{paid: yes, coins: +10}}
    event: reward
    examples: [I claim the reward, where is my reward, pay me the bounty]
    replies:
      - Here are ten coins, counted twice, from the tin under the till
        that my aunt left me when she went to sea.
    brief: [Ten coins.]
  way:
    title: The way out
    topic: the way out
    optional: yes
    examples: [where is the way out, how do I leave the market, where is my road]
    replies: [Left., To the left.]
"""
FRENCH = "goals: {way: {title: Sortie, topic: sortie, examples: [la sortie], replies: [À gauche.]}}"
ANSWERS = {"reward": "inform(reward)", "way": "inform(way)", "bye": "quit", "repeat": "repeat"}
DIALOGUES = [
    ["reward", "sword", "reward again", "way", "repeat", "shield", "other", "bye"],
    ["way", "repeat", "shield", "reward", "other", "reward again", "sword", "bye"],
]


def demonstrations(scene):
    for number, acts in enumerate(DIALOGUES * 3):
        turns = [{"by": "character", "act": "greet"}]
        for act in acts:
            turns.append({"by": "player", "act": act.split()[0]})
            reply = "other" if act in ("other", "reward again") else ANSWERS.get(act, "ack")
            turns.append({"by": "character", "act": reply})
        yield json.dumps({"id": str(number), "scene": scene, "turns": turns}) + "\n"


@pytest.fixture(scope="session")
def trained_market(tmp_path_factory):
    folder = tmp_path_factory.mktemp("market")
    files = {"game.yaml": GAME, "characters/bea.yaml": "name: Bea\n"}
    for scene in ("stall", "booth"):
        files[f"scenes/{scene}.yaml"] = SCENE.format(id=scene)
        files[f"translations/fr/scenes/{scene}.yaml"] = FRENCH
        files[f"demos/{scene}.jsonl"] = "".join(demonstrations(scene))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    assert run(["train", "--game", str(folder)]) == 0
    return folder


@pytest.fixture
def market(trained_market, tmp_path):
    """Its folder, free to edit."""
    return shutil.copytree(trained_market, tmp_path / "market")


@pytest.fixture
def runtime(market):
    with Runtime(market) as opened:
        yield opened


@pytest.fixture
def set_price(market):
    """An author's edit, to what a sword costs."""

    def edit(price):
        old = "coins >= 5\n    sets: {coins: -5, swords: +1}\n    event: sword_5"
        (market / "game.yaml").write_text(GAME.replace(old, old.replace("5", str(price))))

    return edit
