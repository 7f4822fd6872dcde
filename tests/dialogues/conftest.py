from textwrap import dedent

import pytest

from dialogues.game.loading import Game


@pytest.fixture
def make_game(tmp_path):
    """A game whose first scene, `hall`, has these keys. Other files go by their path."""

    def make(scene="", game="", character="", language=None, **files):
        texts = {
            "game.yaml": "id: g\ntitle: G\nscenes: [hall, yard]\n" + dedent(game),
            "characters/ada.yaml": "name: Ada\n" + dedent(character),
            "scenes/hall.yaml": "title: Hall\ncharacter: ada\nplayer: Sam\n" + dedent(scene),
            "scenes/yard.yaml": "title: Yard\ncharacter: ada\n",
        }
        for name, text in (texts | {name: dedent(text) for name, text in files.items()}).items():
            (tmp_path / "g" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "g" / name).write_text(text, encoding="utf-8")
        return Game(tmp_path / "g", language)

    return make
