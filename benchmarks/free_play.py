"""Labelled free lines, in small games and in the shipped ones. All of it is model-written."""

import csv
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from dialogues.domain import acts
from dialogues.domain.acts import OTHER, Heard
from dialogues.domain.state import State
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.understanding.decision import act_of
from dialogues.understanding.listener import Listener

GAMES = Path(__file__).parent / "games"
"""The ranker is fitted on those in `fit/`, and measured on those in `test/`."""
RIGHT, ASKED, BRUSHED_OFF, WRONG = "right", "asked", "brushed off", "wrong"
_QUESTIONS = {"other:unknown", "other:request"}


class Labelled(NamedTuple):
    text: str
    fits: Collection[str]
    """The acts that would be right. Where none is, `other`, perhaps with its shade."""
    after: str = ""
    """The character's last act."""
    said: str = ""
    """The character's last turn. By default it is that act's first reply."""
    mentions: str = ""
    """An act that the line speaks of, and does not do."""
    scene: str = "a"
    options: tuple[str, ...] = ()
    """What is on offer."""

    def moment(self, scene: Scene) -> tuple[State, str]:
        """The state before the line, and the text of the character's last turn."""
        state = scene.domain.opening()
        said = self.said
        if self.after and scene.domain.spec(self.after):
            state, speech = (
                scene.domain.after_character(state, self.after),
                scene.speech(self.after),
            )
            said = said or (speech.replies[0].text if speech and speech.replies else "")
        return state._replace(options=self.options), said


def game_of(content: Mapping[str, Any], folder: Path) -> Game:
    """A game of one scene, `a`. Beside a scene's keys, `content` may have `language` and `name`."""
    scene = dict(content)
    language = scene.pop("language", "en")
    files = {
        "game.yaml": {"id": "small", "title": "Small", "scenes": ["a"], "language": language},
        "characters/her.yaml": {"name": scene.pop("name", "Her")},
        "scenes/a.yaml": {"title": "A", "character": "her", **scene},
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump(data, width=10_000), encoding="utf-8")
    return Game(folder)


def small_games(part: str) -> dict[str, tuple[dict[str, Any], list[Labelled]]]:
    """Each game's content and lines, by name."""
    return {
        path.stem: (yaml.safe_load(path.read_text("utf-8")), read(path.with_suffix(".csv")))
        for path in sorted((GAMES / part).glob("*.yaml"))
    }


def read(path: Path) -> list[Labelled]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [Labelled(**row | {"fits": set(row["fits"].split())}) for row in rows]


def hear(listener: Listener, scene: Scene, line: Labelled) -> Heard:
    return listener.hear(line.text, *line.moment(scene))


def verdict(line: Labelled, heard: Heard) -> str:
    """Where nothing fits, a question must be told so, and a remark must get a reaction."""
    fitting = set(map(act_of, line.fits))
    if heard.unsure and heard.doubts:
        return ASKED if fitting.intersection(heard.doubts) else WRONG
    if heard.acts != (OTHER,):
        again = heard.acts == (acts.MORE,) and _request(line.after) in fitting
        return RIGHT if again or fitting.issuperset(heard.acts) else WRONG
    if OTHER not in fitting:
        return BRUSHED_OFF
    question = heard.shade in ("unknown", "request", "elsewhere")
    if OTHER in line.fits or f"{OTHER}:{heard.shade}" in line.fits:
        return RIGHT
    return RIGHT if question == bool(_QUESTIONS.intersection(line.fits)) else BRUSHED_OFF


def carried_out(line: Labelled, heard: Heard) -> bool:
    return line.mentions in heard.acts and not heard.unsure


def _request(told: str) -> str:
    return acts.about(topic) if (topic := acts.topic_of(told)) else acts.goal_of(told)
