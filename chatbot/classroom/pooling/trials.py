"""The few cues that make one change to a character, tried on a learner to see that they do."""

from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from chatbot.classroom.pooling.habits import CuedHabit
from chatbot.classroom.pooling.samples import (
    act_samples,
    evenly_spaced,
    giving_way,
    scenes_with,
    shows,
    wording_sets,
)
from chatbot.engine.character_learner import CharacterLearner
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.scene import PlayableScene
from chatbot.store.events import Cue
from chatbot.store.profile import Profile
from dialogues.domain.acts import GREET
from dialogues.game.speech import BRIEF, Wording
from learning.online.decision_problem import DecisionView
from learning.online.style import Style

NOTABLE = 0.05
"""The least change, in a chance or in a share of a line's length, that is worth proposing."""
TAG_CUES, MOST_CUES = 3, 9
"""One cue moves a tag only a little. More are needed where earlier lessons pull the other way."""
SETS_TRIED = 40
_DRAWS = (np.arange(10) + 0.5) / 10


class PooledChange(NamedTuple):
    habit: CuedHabit
    direction: int
    """1 for more of the habit, and -1 for less."""
    cues: tuple[Cue, ...]
    ends_habit: bool
    """Nothing is left of the habit in the samples."""


class _Choice(NamedTuple):
    scene: str
    situation: str
    view: DecisionView
    action: int


class _Trial:
    def __init__(
        self, learner: CharacterLearner, direction: int, amounts: Callable[[], list[float]]
    ) -> None:
        """`amounts` says how much of the habit the learner shows in each sample."""
        self._learner, self._direction, self.cues = learner, direction, list[Cue]()
        self.amounts = cache(amounts)
        self._before = self.amounts()

    def teach(self, cue: Cue) -> None:
        self._learner.teach(cue)
        self.cues.append(cue)
        self.amounts.cache_clear()

    def repeat(self, cue: Cue, least: int) -> None:
        while len(self.cues) < least or (len(self.cues) < MOST_CUES and not self.worked()):
            self.teach(cue)

    def worked(self) -> bool:
        pairs = zip(self._before, self.amounts(), strict=True)
        moves = [self._direction * (after - before) for before, after in pairs]
        return sum(moves) > 0 and max(moves) >= NOTABLE


def tried_change(game: LoadedGame, habit: CuedHabit, direction: int) -> PooledChange | None:
    """None if no cue would change the character as it now stands."""
    if not (scenes := scenes_with(game, habit.character, None)):
        return None
    with Profile() as scratch:
        learner = Player(game, scratch, Options()).lessons.learner(scenes[0])
        if habit.kind in ("act", "detail"):
            trial = _try_act(game, scenes, learner, habit, direction)
        else:
            trial = _try_style(game, scenes[0], learner, habit, direction)
    if not trial.worked():
        return None
    return PooledChange(habit, direction, tuple(trial.cues), not any(trial.amounts()))


def _try_act(
    game: LoadedGame,
    scenes: Sequence[PlayableScene],
    learner: CharacterLearner,
    habit: CuedHabit,
    direction: int,
) -> _Trial:
    # From blank, nothing says which acts are owed, so a frown could take away an answer.
    choices = [
        _Choice(scene.id, situation, view, view.acts.index(act))
        for scene in (() if learner.blank else scenes)
        for situation, act in act_samples(game, scene).steps.get(habit, ())
        if (view := scene.problem.stored_view(situation, False))
    ]
    policy = learner.policy
    trial = _Trial(
        learner, direction, lambda: [policy.chance(c.view, c.action) for c in giving_way(choices)]
    )
    if choices and (habit.kind, direction) == ("detail", 1):
        trial.repeat(_style_cue(scenes[0], habit, 1).model_copy(update={"answered": True}), 1)
        return trial
    for scene_id, situation, view, action in choices:
        chance = policy.chance(view, action)
        if direction < 0:
            wanted = chance > 0 and (view.rates or not policy.dislikes(view, action))
        else:
            wanted = chance < 1 and not (trial.cues and trial.worked())
        if wanted and len(trial.cues) < MOST_CUES:
            act = view.acts[action]
            trial.teach(Cue(scene=scene_id, situation=situation, act=act, psi=direction))
    return trial


def _try_style(
    game: LoadedGame,
    scene: PlayableScene,
    learner: CharacterLearner,
    habit: CuedHabit,
    direction: int,
) -> _Trial:
    sets, style = wording_sets(game, habit, game.language), learner.policy.style.of(habit.speaker)
    if habit.kind in ("tag", "brevity"):
        sets = list(evenly_spaced([one for one in sets if len(one) > 1], SETS_TRIED))
    trial = _Trial(
        learner, direction, lambda: [_amount(style, one, habit) for one in giving_way(sets)]
    )
    about: dict[str, object] = {"tags": (habit.name or BRIEF,)}
    if habit.kind in ("wording", "phrase"):
        about = {habit.kind: habit.name}
    cue = _style_cue(scene, habit, direction).model_copy(update=about)
    trial.repeat(cue, TAG_CUES if habit.kind == "tag" else 1)
    return trial


def _style_cue(scene: PlayableScene, habit: CuedHabit, direction: int) -> Cue:
    """It names the speaker but no act or wording of theirs, so it changes one thing only."""
    return Cue(
        scene=scene.id,
        situation="",
        act=GREET,
        psi=direction,
        why="act" if direction > 0 else "wording",
        wording=f"{habit.speaker or habit.character}.any",
    )


def _amount(style: Style, wordings: Sequence[Wording], habit: CuedHabit) -> float:
    if habit.kind == "brevity":
        length = fmean(len(one.text) for one in style.candidates(wordings))
        return 1 - length / max(1, *(len(one.text) for one in wordings))
    if habit.kind == "tag":
        shortlists = [style.shortlist(wordings, draw.item) for draw in _DRAWS]
        return fmean(shows(shortlist[0], habit) for shortlist in shortlists)
    said = style.candidates(wordings)
    return float(any(shows(style.trimmed(w) if habit.kind == "phrase" else w, habit) for w in said))
