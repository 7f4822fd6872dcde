"""A small story with facts, a branch and endings, for the engine's tests."""

import csv
import json
import os
import shutil
from collections import defaultdict

import pytest

from benchmarks.inputs import LINES
from chatbot.cli.main import run

GAME = """
id: keep
title: The keep
scenes: [gate, yard, hall, cell]
facts:
  coins: {start: 3, min: 0, max: 9}
  has_pass: no
  colour: {start: grey, values: [grey, red]}
intro: You have {coins} coins.
tint: [{if: colour == red, text: "#ff0000"}]
ending: Nothing much happens.
endings:
  poor: {if: coins == 0, title: Penniless, text: You walk home.}
  jailed: {title: Jailed, text: The door shuts.}
hears:
  pay: {label: Pay a coin, only_if: coins > 0, sets: {coins: -1}, event: clink}
  paint: {examples: [paint it red], sets: {colour: red}}
"""
SCENE = """
title: The {id}
character: bea
intro: [{{if: has_pass, text: You hold a pass.}}, You hold nothing.]
outro: [{{if: won, text: Well done.}}, Too bad.]
part: A {{colour}} flag
facts: {{knocks: 0}}
hears:
  knock: {{label: Knock, sets: {{knocks: +1}}}}
acts:
  shrug: {{does: shrug, event: shrugged}}
goals:
  way:
    title: The way in
    topic: the way in
    replies: [Take the stairs., Up the stairs., The stairs will do.]
    brief: [Stairs.]
    examples: [how do I get in, which way is it]
    sets: {{has_pass: yes}}
    event: give_pass
  secret:
    hidden: yes
    optional: yes
    title: The tunnel
    replies: [Under the well.]
    examples: [is there a tunnel]
"""
DIALOGUES = [
    ["way", "secret", "bye"],
    ["secret", "pay", "way", "bye"],
    ["knock", "way", "paint", "pay", "bye"],
    ["pay", "knock", "bye"],
]
ANSWERS = {"way": "inform(way)", "secret": "inform(secret)", "bye": "quit", "knock": "shrug"}
NEXT = {
    "gate": "next: [{if: not won and coins < 2, go: cell}]",
    "hall": "next: [{if: won, go: end}]",
    "cell": "next: [{go: jailed}]",
}


def demonstrations(scene):
    for number, acts in enumerate(DIALOGUES * 2):
        turns = [{"by": "character", "act": "greet"}]
        for act in acts:
            turns.append({"by": "player", "act": act})
            turns.append({"by": "character", "act": ANSWERS.get(act, "ack")})
        yield json.dumps({"id": str(number), "scene": scene, "turns": turns}) + "\n"


@pytest.fixture(scope="session")
def _keep(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keep")
    files = {"game.yaml": GAME, "characters/bea.yaml": "name: Bea\n"}
    for scene in ("gate", "yard", "hall", "cell"):
        files[f"scenes/{scene}.yaml"] = NEXT.get(scene, "") + SCENE.format(id=scene)
        files[f"demos/{scene}.jsonl"] = "".join(demonstrations(scene))
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    assert run(["train", "--game", str(folder)]) == 0
    return folder


@pytest.fixture
def keep(_keep, tmp_path):
    """Its folder, trained and free to edit."""
    return shutil.copytree(_keep, tmp_path / "keep")


@pytest.fixture(params=[("en", "words"), ("fr", "words"), ("en", "encoder")], ids="-".join)
def language(request, monkeypatch):
    """Each language on words alone, and English with the sentence encoder too."""
    code, reading = request.param
    if reading == "encoder":
        if not (folder := os.environ.get("CUETALK_TEST_ENCODER")):
            pytest.skip("CUETALK_TEST_ENCODER names no encoder")
        monkeypatch.setenv("CUETALK_ENCODER", folder)
    return code


@pytest.fixture
def care_lines(language):
    """Model-written lines that were not trained on, by their label."""
    found = defaultdict(list)
    with (LINES / f"care-{language}.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            found[row["label"]].append(row["text"])
    return found
