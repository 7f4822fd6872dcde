"""Where a habit shows in a game: situations for an act, and wordings for a style.

They come from the game alone, so a pooled lesson holds nothing of any pupil's.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from operator import itemgetter
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from chatbot.classroom.pooling.habits import CuedHabit, act_habit, is_optional
from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.scene import PlayableScene, SpeechContext
from chatbot.store.events import Step
from chatbot.store.profile import Profile
from dialogues.domain.acts import ELABORATE
from dialogues.game.speech import Wording
from dialogues.wording.pet_phrases import short_clauses

Item = TypeVar("Item")
DIALOGUES, MAX_TURNS = 12, 40
SITUATIONS_KEPT = 12
"""For each act in each scene: this many where it is planned, and as many where it could be."""


class ActSamples(NamedTuple):
    steps: dict[CuedHabit, list[Step]]
    examples: dict[CuedHabit, str]
    usual: frozenset[str]
    """The keys of the wordings that the simulated player heard."""


_SAMPLES = WeakKeyDictionary[PlayableScene, ActSamples]()


def scenes_with(game: LoadedGame, character: str, language: str | None) -> list[PlayableScene]:
    files = game.files()
    own = (one for one in game.scene_ids if files.setting(one)[0].character == character)
    return [game.scene(one, language) for one in own]


def act_samples(game: LoadedGame, scene: PlayableScene) -> ActSamples:
    """From a few dialogues with a simulated player, and then from the demonstrations."""
    if scene not in _SAMPLES:
        lines = list(_simulated_lines(game, scene))
        played = [scene.problem.situation(line.state) for line in lines]
        steps = _optional_steps(scene, [*played, *scene.describe.known_situations()])
        examples = {act_habit(scene, line.act): line.text for line in reversed(lines) if line.text}
        if detail := _detail_after(scene, lines):
            examples[act_habit(scene, ELABORATE)] = detail
        _SAMPLES[scene] = ActSamples(steps, examples, frozenset(line.wording for line in lines))
    return _SAMPLES[scene]


def wording_sets(game: LoadedGame, habit: CuedHabit, language: str) -> list[Sequence[Wording]]:
    """The sets of wordings that a habit of style has a say in.

    A wording or a pet phrase belongs to one language, which need not be the one asked for.
    """
    others = game.files().languages if habit.kind in ("wording", "phrase") else ()
    for code in dict.fromkeys((language, *others)):
        found = [
            wordings
            for scene in scenes_with(game, habit.character, code)
            for wordings in giving_way(scene.speech.alternatives())
            if any(shows(one, habit) for one in wordings)
            and scene.speech.other_voice(wordings[0].slot) == habit.speaker
        ]
        if found:
            return found
    return []


def shows(wording: Wording, habit: CuedHabit) -> bool:
    match habit.kind:
        case "tag":
            return habit.name in wording.tags
        case "phrase":
            return habit.name in short_clauses(wording.text)
        case "wording":
            return habit.name.startswith(wording.slot) and habit.name == wording.key
    return True


def evenly_spaced(items: Sequence[Item], most: int) -> Sequence[Item]:
    return items[:: ceil(len(items) / most) or 1]


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    """Lets other threads run between items. A reply would wait 5 ms at each of its queries."""
    for item in items:
        time.sleep(0)
        yield item


def _simulated_lines(game: LoadedGame, scene: PlayableScene) -> Iterator[Line]:
    rng, options = np.random.default_rng(0), Options(frozen=True, resumable=False, encoder=False)
    with Profile() as scratch:
        talk = Conversation(Player(game, scratch, options), scene.id, scene.language)
        for _ in range(DIALOGUES):
            visitor = talk.problem.visitor(rng)
            talk.restart()
            for _ in giving_way(range(MAX_TURNS)):
                if talk.done or not (heard := visitor.speak(talk.state)):
                    break
                talk.hear(heard)
            turns = dict.fromkeys(line.turn for line in talk.lines)
            yield from (line for turn in turns for line in turn.decisions)


def _detail_after(scene: PlayableScene, lines: Sequence[Line]) -> str:
    """One that could have been added, as the simulated player never asks for any."""
    for state in (line.state for line in lines):
        if scene.problem.view(state, False).detail is not None:
            return scene.speech.say(
                state, ELABORATE, itemgetter(0), SpeechContext("", None, {})
            ).text
    return ""


def _optional_steps(scene: PlayableScene, situations: Sequence[str]) -> dict[CuedHabit, list[Step]]:
    kept = defaultdict[tuple[bool, str], list[Step]](list)
    for situation in giving_way(dict.fromkeys(situations)):
        if not (view := scene.problem.stored_view(situation, False)):
            continue
        for action in np.flatnonzero(view.supported).tolist():
            if is_optional(view, action):
                unplanned = action not in view.agenda and action not in view.rates
                kept[unplanned, view.acts[action]].append((situation, view.acts[action]))
    steps = defaultdict[CuedHabit, list[Step]](list)
    for (_, act), found in sorted(kept.items()):
        steps[act_habit(scene, act)] += evenly_spaced(found, SITUATIONS_KEPT)
    return dict(steps)
