"""Simulated players who want a character briefer, funnier or more forthcoming."""

from collections.abc import Callable
from functools import cache
from statistics import fmean

import numpy as np

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.lines import Line
from chatbot.engine.player import Player
from chatbot.research.playing import MISSION, lines_in, scenes_of, shipped, story_state, turns
from chatbot.store.log_entries import Reason
from chatbot.store.profile import Profile
from dialogues.domain.acts import ELABORATE, MORE, goal_of
from dialogues.game.speech import JOKE
from learning.research.runner import Row

SAMPLE_DIALOGUES = 20
LONGEST_SEARCH = 100


def _any(scenes: list[str], rng: np.random.Generator) -> str:
    return scenes[rng.integers(len(scenes))]


def _cue_lines(
    talk: Conversation,
    wanted: Callable[[Line], bool],
    count: int,
    value: int,
    why: Reason | None,
    rng: np.random.Generator,
) -> int:
    """Cue the first lines of a kind that come up. Returns how many did."""
    given = 0
    for _ in range(LONGEST_SEARCH):
        for turn in turns(talk, rng):
            for line in filter(wanted, turn):
                take_cue(talk, value, line, why if value else None)
                if (given := given + 1) == count:
                    return given
    return given


def _sample(player: Player, scene: str, rng: np.random.Generator) -> list[Line]:
    lines = lines_in(Conversation(player, scene), SAMPLE_DIALOGUES, rng)
    return [line for line in lines if line.text and not line.silent]


def _is_joke(line: Line) -> bool:
    return JOKE in line.move.tags


def _is_answer(line: Line) -> bool:
    return bool(goal_of(line.act))


def brevity(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    """Two "too long" frowns in one scene, and the length of the answers in another."""
    scene = _any([one for one in shipped(MISSION).scene_ids if len(scenes_of(one)) > 1], rng)
    other = _any([one for one in scenes_of(scene) if one != scene], rng)
    before = fmean(len(line.text) for line in _sample(player, other, rng) if _is_answer(line))
    value = -2 if cues else 0
    _cue_lines(Conversation(player, scene), _is_answer, 2, value, "long", rng)
    after = fmean(len(line.text) for line in _sample(player, other, rng) if _is_answer(line))
    return {"scene": scene, "before": before, "after": after, "cut": 1 - after / before}


@cache
def _joking_scenes() -> list[str]:
    rng = np.random.default_rng(0)
    with Profile() as profile:
        player = Player(shipped(MISSION), profile)
        scenes = player.game.scene_ids
        return [s for s in scenes if any(map(_is_joke, _sample(player, s, rng)))]


def jokes(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    """Three smiles at jokes, and their share of all lines."""
    scene = _any(_joking_scenes(), rng)
    before = fmean(map(_is_joke, _sample(player, scene, rng)))
    value = 2 if cues else 0
    _cue_lines(Conversation(player, scene), _is_joke, 3, value, None, rng)
    after = fmean(map(_is_joke, _sample(player, scene, rng)))
    ratio = after / before if before else None
    return {"scene": scene, "before": before, "after": after, "ratio": ratio}


def details(player: Player, cues: bool, rng: np.random.Generator) -> Row:
    """One smile at a detail that was asked for, and how many are then added unasked, per answer."""

    def volunteered(lines: list[Line]) -> float:
        added = sum(line.act == ELABORATE and not story_state(line).pending for line in lines)
        return added / sum(map(_is_answer, lines))

    scene = _any(shipped(MISSION).scene_ids, rng)
    before, talk = volunteered(_sample(player, scene, rng)), Conversation(player, scene)
    talk.act(talk.problem.visitor(rng).card[0])
    take_cue(talk, 2 if cues else 0, talk.act(MORE)[1])
    return {"scene": scene, "before": before, "after": volunteered(_sample(player, scene, rng))}
