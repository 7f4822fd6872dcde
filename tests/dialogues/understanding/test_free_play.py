"""Floors on model-written free lines that nothing was fitted on. docs/results.md has figures."""

from collections import Counter

import numpy as np
import pytest

from benchmarks import free_play
from dialogues.understanding import stance
from dialogues.understanding.listener import Listener


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    """The share of lines with each verdict, and that of mentions which were carried out."""
    games = [
        (free_play.game_of(content, tmp_path_factory.mktemp(name)), lines)
        for name, (content, lines) in free_play.small_games("test").items()
    ]

    def shares(encoder):
        verdicts, mentions = Counter(), []
        for game, lines in games:
            listener, scene = Listener(game, "a", encoder), game.scene("a")
            for line in lines:
                heard = free_play.hear(listener, scene, line)
                if line.mentions:
                    mentions.append(free_play.carried_out(line, heard))
                else:
                    verdicts[free_play.verdict(line, heard)] += 1
        return {v: n / verdicts.total() for v, n in verdicts.items()} | {"done": np.mean(mentions)}

    return shares


def test_with_the_encoder(play, encoder):
    shares = play(encoder)
    assert shares["right"] >= 0.75 and shares["wrong"] <= 0.12 and shares["done"] <= 0.04


def test_on_words_alone(play):
    shares = play(None)
    assert shares["right"] >= 0.62 and shares["wrong"] <= 0.14 and shares["done"] <= 0.04


def test_the_kind_of_a_line_is_what_keeps_a_mention_from_being_done(play, encoder, monkeypatch):
    with_it = play(encoder)["done"]
    monkeypatch.setattr(stance, "_by_form", lambda *_: 1.0)
    assert play(encoder)["done"] >= with_it + 0.03
