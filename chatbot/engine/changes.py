"""How a player has changed the characters: decision by decision, and in a few plain sentences."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from chatbot.engine.character_learner import CharacterLearner
from chatbot.engine.events import Change
from chatbot.engine.player import Player
from chatbot.engine.scene import PlayableScene
from chatbot.engine.style_effects import StyleEffects, characters_scenes
from chatbot.engine.views import ChangedCharacter
from chatbot.store.events import Correction, Cue, JournalEntry, Meaning
from dialogues.domain.acts import ELABORATE, WAIT
from dialogues.game.speech import BRIEF, JOKE
from dialogues.wording.interface import Translator
from learning.ktd.cues import MARGIN
from learning.online.character import TaughtPolicy
from learning.online.decision_problem import UNSAID, DecisionView
from learning.online.style import DETAIL

LESSONS_READ = 2_000
SITUATIONS_READ = 100
SCENES_KEPT = 4
NOTABLE_CHANCE = 0.05


class KnownSituation(NamedTuple):
    scene: PlayableScene
    text: str
    view: DecisionView


def situations(player: Player, scene: PlayableScene) -> Iterator[KnownSituation]:
    """Those that demonstrations or lessons cover, in all the scenes of a scene's character."""
    learner = player.lessons.learner(scene)
    taught = [entry.event for entry in _lessons_of(player, learner)]
    for one in characters_scenes(player, scene):
        known = _demonstrated(one, learner.blank)
        yield from known.values()
        own = (e.situation for e in taught if isinstance(e, Cue | Correction) and e.scene == one.id)
        yield from _viewed(one, (text for text in own if text not in known), learner.blank)


def _viewed(scene: PlayableScene, texts: Iterable[str], blank: bool) -> Iterator[KnownSituation]:
    for text in dict.fromkeys(texts):
        if view := scene.problem.stored_view(text, blank):
            yield KnownSituation(scene, text, view)


def _telling_situations(player: Player, scene: PlayableScene) -> Iterator[KnownSituation]:
    """Enough to say which habits have changed, with no wait for the player.

    They are those that were taught in and, once an act has been frowned at or corrected, one
    demonstrated situation of each kind.
    """
    learner = player.lessons.learner(scene)
    events = (entry.event for entry in _lessons_of(player, learner))
    taught = [
        e for e in events if isinstance(e, Correction) or (isinstance(e, Cue) and e.why == "act")
    ]
    spreads = learner.blank or any(isinstance(e, Correction) or e.psi < 0 for e in taught)
    for one in characters_scenes(player, scene) if taught else ():
        kinds = {_kind(text): text for text in one.describe.known_situations() if spreads}
        own = [event.situation for event in taught if event.scene == one.id][:SITUATIONS_READ]
        yield from _viewed(one, (*own, *kinds.values()), learner.blank)


def _kind(situation: str) -> str:
    fields = json.loads(situation)
    return repr([fields.get(name) for name in ("pending", "last", "heard", "user", "history")])


@lru_cache(SCENES_KEPT)
def _demonstrated(scene: PlayableScene, blank: bool) -> dict[str, KnownSituation]:
    return {one.text: one for one in _viewed(scene, scene.describe.known_situations(), blank)}


def differences(
    among: Sequence[KnownSituation], old: TaughtPolicy, new: TaughtPolicy
) -> list[Change]:
    found = []
    for scene, text, view in among:
        if (before := old.choose(view)) != (after := new.choose(view)):
            acts = (scene.describe.act(view.acts[action]) for action in (before, after))
            found.append(Change(scene.id, scene.describe.situation(text), *acts))
    return list(dict.fromkeys(found))


def changed_characters(player: Player, language: str | None = None) -> list[ChangedCharacter]:
    """Each character that the profile has a lesson for, in the order of the story."""
    taught = {
        entry.learner_id.character.split()[0] for entry in player.lessons.latest(LESSONS_READ)
    }
    found: dict[str, ChangedCharacter] = {}
    for scene_id in player.game.scene_ids:
        character = player.game.files().setting(scene_id)[0].character
        if character in taught and character not in found:
            scene = player.game.scene(scene_id, language)
            name, t = scene.character.name, Translator(scene.language)
            sentences = [*_habits(player, scene, t), *_manner(player, scene, t)]
            unchanged = t("{name} has noticed your cues, and is still the same.", name=name)
            found[character] = ChangedCharacter(character, name, sentences or [unchanged])
    return list(found.values())


def _lessons_of(player: Player, learner: CharacterLearner) -> list[JournalEntry]:
    return [one for one in player.lessons.latest(LESSONS_READ) if one.learner_id == learner.id]


def _habits(player: Player, scene: PlayableScene, t: Translator) -> Iterator[str]:
    learner, name = player.lessons.learner(scene), scene.character.name
    old, new = learner.untaught(), learner.policy
    tallies: dict[str, tuple[float, float]] = {}
    for one, _, seen in _telling_situations(player, scene):
        view = replace(seen, detail=None)  # An added detail only delays the next act.
        for action in {old.choose(view), new.choose(view), *view.rates}:
            if view.acts[action] not in (WAIT, ELABORATE):
                habit = player.descriptions(one).act(view.acts[action])
                before, after = tallies.get(habit, (0.0, 0.0))
                tallies[habit] = before + old.chance(view, action), after + new.chance(view, action)
    for habit, (before, after) in tallies.items():
        if before and not after:
            yield t("{name} no longer chooses to {habit}.", name=name, habit=habit)
        elif after < before - NOTABLE_CHANCE:
            yield t("{name} is less likely to {habit}.", name=name, habit=habit)
        elif after > before + NOTABLE_CHANCE:
            yield t("{name} is more likely to {habit}.", name=name, habit=habit)


def _manner(player: Player, scene: PlayableScene, t: Translator) -> Iterator[str]:
    learner, name = player.lessons.learner(scene), scene.character.name
    weight, events = learner.policy.style.weight, [e.event for e in _lessons_of(player, learner)]
    cues = [event for event in events if isinstance(event, Cue)]
    effects = StyleEffects(player, scene)
    if effects.shortens():
        yield t("{name} keeps answers short.", name=name)
    if weight(DETAIL) > -UNSAID and effects.has_details():
        yield t("{name} adds more detail without being asked.", name=name)
    for tag in filter(
        effects.can_vary, sorted({tag for cue in cues for tag in cue.tags} - {BRIEF})
    ):
        if weight(tag) > MARGIN / 2:
            more = t("{name} says more lines of the kind “{tag}”.", name=name, tag=tag)
            yield t("{name} jokes more.", name=name) if tag == JOKE else more
        elif weight(tag) < -MARGIN / 4:
            fewer = t("{name} says fewer lines of the kind “{tag}”.", name=name, tag=tag)
            yield t("{name} jokes less.", name=name) if tag == JOKE else fewer
    for phrase in filter(effects.style.drops, sorted({cue.phrase for cue in cues} - {""})):
        yield t("{name} avoids saying “{phrase}”.", name=name, phrase=phrase)
    if dropped := effects.avoided({cue.wording for cue in cues if weight(cue.wording) <= -MARGIN}):
        yield t("Wordings that {name} avoids: {count}.", name=name, count=len(dropped))
    if meant := {event.text for event in events if isinstance(event, Meaning)}:
        yield t(
            "Your lines that {name} has learned to understand: {count}.",
            name=name,
            count=len(meant),
        )
