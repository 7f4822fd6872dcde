import os
from functools import cache
from pathlib import Path

import pytest

from dialogues.game.loading import Game, game_folder
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.listener import Listener


@pytest.fixture(scope="session")
def mission():
    return cache(lambda language="en": Game(game_folder(None), language))


@pytest.fixture(scope="session")
def samir(mission):
    """Scene 3's listener on words alone, built by the first test that asks, inside its home."""
    return cache(lambda language="en": Listener(mission(language), "3"))


@pytest.fixture(scope="session")
def encoder_folder():
    if not (folder := os.environ.get("CUETALK_TEST_ENCODER")):
        pytest.skip("CUETALK_TEST_ENCODER names no encoder")
    return Path(folder)


@pytest.fixture(scope="session")
def encoder(encoder_folder):
    return Encoder(encoder_folder)


@pytest.fixture(scope="session")
def game_of(tmp_path_factory):
    """A game from the YAML of its scenes, which are named a, b... and played by Bo, then Cy."""

    def write(*scenes, language="en", name="Bo", shared="", files=None):
        ids, folder = "abc"[: len(scenes)], tmp_path_factory.mktemp("game")
        header = f"id: small\ntitle: Small\nlanguage: {language}\nscenes: [{', '.join(ids)}]\n"
        texts = {"game.yaml": header + shared, "characters/a.yaml": f"name: {name}\n"}
        texts |= {f"characters/{scene}.yaml": "name: Cy\n" for scene in ids[1:]}
        for scene, text in zip(ids, scenes, strict=True):
            texts[f"scenes/{scene}.yaml"] = f"title: A\ncharacter: {scene}\n{text}"
        for relative, text in (texts | (files or {})).items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_text(text, encoding="utf-8")
        return Game(folder)

    return write


@pytest.fixture(scope="session")
def goals():
    """The YAML of goals, from each one's examples."""
    return lambda **examples: (
        "goals:\n"
        + "".join(
            f"  {name}: {{title: {name}, topic: {name}, replies: [Here.], examples: [{texts}]}}\n"
            for name, texts in examples.items()
        )
    )
