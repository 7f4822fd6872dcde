"""A pooled change in plain words, with a line that shows the habit."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from chatbot.classroom.pooling.habits import CuedHabit
from chatbot.classroom.pooling.samples import act_samples, scenes_with, shows, wording_sets
from chatbot.classroom.pooling.trials import PooledChange
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.scene import PlayableScene
from dialogues.errors import InputError
from dialogues.game.placeholders import filled, placeholders
from dialogues.game.speech import BRIEF, JOKE, Wording
from dialogues.wording.interface import Translator, later

ACTS_NAMED = 3
_SENTENCES = {
    ("act", -1): later("{name} will be less likely to {habit}."),
    ("act", 1): later("{name} will be more likely to {habit}."),
    ("detail", -1): later("{name} will add fewer details without being asked."),
    ("detail", 1): later("{name} will add more detail, where there is more to tell."),
    ("brevity", -1): later("{name} will talk at full length again."),
    ("brevity", 1): later("{name} will be briefer, in every scene."),
    ("tag", -1): later("{name} will say fewer lines of the kind “{tag}”."),
    ("tag", 1): later("{name} will say more lines of the kind “{tag}”."),
    (JOKE, -1): later("{name} will joke less."),
    (JOKE, 1): later("{name} will joke more."),
    ("phrase", -1): later("{name} will avoid saying “{phrase}”."),
    ("wording", -1): later("{name} will find other words for this line."),
    ("wording", 1): later("{name} will say this line again."),
}


class ChangeInWords(NamedTuple):
    sentence: str
    example: str


def in_words(game: LoadedGame, change: PooledChange, language: str) -> ChangeInWords:
    habit, t = change.habit, Translator(language)
    joke = (habit.kind, habit.name) == ("tag", JOKE)
    sentence = _SENTENCES[JOKE if joke else habit.kind, change.direction]
    if habit.kind == "act" and change.ends_habit:
        sentence = later("{name} will no longer choose to {habit}.")
    acts, example = "", ""
    if habit.kind in ("act", "detail"):
        acts, example = _acts_and_example(game, habit, t)
    else:
        example = _style_example(game, habit, language)
    about = {"habit": acts, "tag": habit.name, "phrase": habit.name}
    return ChangeInWords(t(sentence, name=_speaker(game, habit, language), **about), example)


def _speaker(game: LoadedGame, habit: CuedHabit, language: str) -> str:
    who = habit.speaker or habit.character
    try:
        return game.files(language).character(who).name
    except InputError:
        return who  # The author has since taken the character out.


def _acts_and_example(game: LoadedGame, habit: CuedHabit, t: Translator) -> tuple[str, str]:
    acts, heard, written = dict[str, None](), "", ""
    for scene in scenes_with(game, habit.character, t.language):
        samples = act_samples(game, scene)
        own = dict.fromkeys(act for _, act in samples.steps.get(habit, ()))
        acts |= dict.fromkeys(map(scene.describe.act, own))
        heard = heard or samples.examples.get(habit, "")
        written = written or _wording_of(scene, own)
    first, *others = list(acts)[:ACTS_NAMED] or [t("do something that the game no longer has")]
    for other in others:
        first = t("{one}, or {other}", one=first, other=other)
    return first, heard or written


def _wording_of(scene: PlayableScene, acts: Iterable[str]) -> str:
    """For an act that is seldom heard. The slot of `ask(hoist)` has both of its words."""
    names = [set(re.findall(r"\w+", act)) for act in acts]
    for wording in scene.speech.wordings() if names else ():
        if "{" not in wording.text and any(map(set(wording.slot.split(".")).issuperset, names)):
            return wording.text
    return ""


def _style_example(game: LoadedGame, habit: CuedHabit, language: str) -> str:
    """One that is often heard, and that the change would alter. For brevity, a long one."""
    scenes = scenes_with(game, habit.character, language)
    usual = {key for scene in scenes for key in act_samples(game, scene).usual}

    def fitness(wording: Wording) -> tuple[bool, bool, int]:
        length = len(wording.text) if habit.kind == "brevity" else 0
        return "{" not in wording.text, wording.key in usual, length

    sets = wording_sets(game, habit, language)
    if habit.kind == "brevity":
        sets = [one for one in sets if any(BRIEF in w.tags for w in one)] or sets
    varied = [one for one in sets if len(one) > 1] or sets
    best = max((w for one in varied for w in one if shows(w, habit)), key=fitness, default=None)
    if not best:
        return ""
    # Facts differ from pupil to pupil.
    blanks = {found[1]: "…" for found in placeholders(best.text)}
    return filled(best.text, blanks | {"player": scenes[0].setting.player})
