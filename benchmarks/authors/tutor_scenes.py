"""Five teaching scenes, in shapes that authors might write. They were written blind to the learner.

Each idea's first means is the favourite, which the story's fact `barred` makes impossible.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks.authors.commands import goal

BARRED = "barred"


class TaughtIdea(NamedTuple):
    fact: str
    """Its own fact, or a score that all the scene's ideas share."""
    means: Mapping[str, float]
    """Each act that teaches it, with the chance that a pupil then answers right."""
    quiz: str = ""
    """The question that tests it. With none, each means is itself a question."""
    praise: str = ""


@dataclass(frozen=True)
class Tutor:
    """A scene, and its author's habits in it."""

    scene: dict
    ideas: list[TaughtIdea]
    story_facts: dict = field(default_factory=dict)
    turns: tuple[int, int] = (7, 12)
    """The fewest and the most lines that a pupil says before the goodbye."""
    score: str = ""
    """A fact that counts the ideas grasped."""
    quiz_at_once: bool = False
    """The quiz follows the means in the same turn."""
    favour: float = 1.0
    """How often she takes the first untried means, rather than any untried one."""
    patience: int = 99
    """The misses after which she lets an idea go."""
    consolation: str = ""
    small_talk: str = "other"
    """Her reply to chat."""
    pauses_for_chat: bool = False
    asks_again: bool = True
    """She repeats a question that was ignored."""
    opens: bool = False
    """She begins to teach before the pupil has spoken."""
    waits_for: str = ""
    """A goal that she must have told before she teaches."""
    closing: str = ""
    """Said once, when nothing is left to teach."""


def _act(name: str, **more: object) -> dict:
    return {"replies": [name]} | more


def _lines(*names: str) -> dict:
    return {name: _act(name) for name in names}


def _question(name: str, sets: dict, wrong: Mapping = {}, **more: object) -> dict:
    right = {"examples": [f"{name} right"], "sets": sets}
    answers = {"right": right, "wrong": {"examples": [f"{name} wrong"], **wrong}}
    return {"asks": [f"{name}?"], "answers": answers} | more


def _only_if(idea: TaughtIdea, means: str, *needs: str) -> dict:
    conditions = [*needs, *[f"not {BARRED}"] * (means == next(iter(idea.means)))]
    return {"only_if": " and ".join(conditions)} if conditions else {}


def _no(*facts: str) -> dict:
    return dict.fromkeys(facts, "no")


def _potter() -> Tutor:
    """Any means unlocks the idea's quiz, which comes a turn later. She never gives up."""
    means = {
        "wedging": {"knead_clay": 0.65, "cut_bubble": 0.55, "burst_pot_story": 0.45},
        "drying": {"show_crack": 0.6, "weigh_pot": 0.6},
        "glaze": {"dip_tile": 0.55, "glass_story": 0.7, "draw_layers": 0.4},
    }
    ideas = [TaughtIdea(f"knows_{name}", ways, name, "praise") for name, ways in means.items()]
    acts, questions = _lines("praise", "console", "banter"), {}
    for idea in ideas:
        shown = f"shown_{idea.quiz}"
        acts |= {m: _act(m, sets={shown: "yes"}, **_only_if(idea, m)) for m in idea.means}
        gate = f"{shown} and not {idea.fact}"
        questions[idea.quiz] = _question(idea.quiz, {idea.fact: "yes"}, only_if=gate)
    scene = {"facts": _no(*(f"shown_{name}" for name in means)), "acts": acts}
    return Tutor(
        scene | {"questions": questions},
        ideas,
        _no(*(idea.fact for idea in ideas)),
        turns=(9, 15),
        consolation="console",
        small_talk="banter",
    )


def _gardener() -> Tutor:
    """No act sets a fact and no quiz is gated. She varies her means, and gives up after three."""
    roots = {"pull_weed": 0.5, "dye_celery": 0.65, "straw_story": 0.4, "draw_roots": 0.45}
    bees = {"open_flower": 0.55, "watch_hive": 0.5, "orchard_story": 0.4}
    ideas = [
        TaughtIdea("gets_roots", roots, "roots", "well_done"),
        TaughtIdea("gets_bees", bees, "bees", "well_done"),
    ]
    acts = {m: _act(m, **_only_if(idea, m)) for idea in ideas for m in idea.means}
    scene = {
        "facts": _no("gets_roots", "gets_bees"),
        "goals": {"seeds": goal("seeds"), "tools": goal("tools", optional=True)},
        "acts": acts | _lines("well_done"),
        "questions": {idea.quiz: _question(idea.quiz, {idea.fact: "yes"}) for idea in ideas},
    }
    return Tutor(scene, ideas, turns=(6, 10), quiz_at_once=True, favour=0.0, patience=3)


def _astronomer() -> Tutor:
    """Each means is its own question, and a right answer also earns a star."""
    means = {
        "phases": {"lamp_and_ball": 0.6, "moon_riddle": 0.45, "moon_photos": 0.55},
        "seasons": {"tilt_globe": 0.55, "torch_angle": 0.65},
        "distance": {"thumb_jump": 0.5, "old_light": 0.5, "pace_planets": 0.65},
    }
    ideas = [TaughtIdea(f"knows_{name}", ways, "", "bravo") for name, ways in means.items()]
    questions = {
        m: _question(m, {idea.fact: "yes", "stars": "+1"}, **_only_if(idea, m))
        for idea in ideas
        for m in idea.means
    }
    scene = {
        "facts": {"stars": {"start": 0, "min": 0, "max": 3}},
        "acts": _lines("bravo", "not_quite", "muse", "sum_up"),
        "questions": questions,
    }
    return Tutor(
        scene,
        ideas,
        _no(*(idea.fact for idea in ideas)),
        turns=(5, 10),
        score="stars",
        favour=0.7,
        patience=3,
        consolation="not_quite",
        small_talk="muse",
        asks_again=False,
        opens=True,
        closing="sum_up",
    )


def _skipper() -> Tutor:
    """A level is the only fact, and each quiz belongs to one level. She wastes no words."""
    means = {
        "wind": {"wet_finger": 0.6, "watch_flag": 0.5},
        "tacking": {"chalk_zigzag": 0.5, "toy_boat": 0.65, "race_story": 0.4},
        "right_of_way": {"two_corks": 0.6, "sea_rhyme": 0.55},
    }
    ideas = [TaughtIdea("level", ways, name) for name, ways in means.items()]
    scene = {
        "facts": {"level": {"start": 0, "min": 0, "max": 3}},
        "goals": {"tide": goal("tide")},
        "acts": {m: _act(m, **_only_if(idea, m)) for idea in ideas for m in idea.means}
        | _lines("grunt", "hand_tiller"),
        "questions": {
            idea.quiz: _question(idea.quiz, {"level": "+1"}, only_if=f"level == {level}")
            for level, idea in enumerate(ideas)
        },
    }
    return Tutor(
        scene, ideas, score="level", quiz_at_once=True, small_talk="grunt", closing="hand_tiller"
    )


def _baker() -> Tutor:
    """She teaches once asked for the recipe. A means works once, and one idea needs the other."""
    yeast = {"balloon_bottle": 0.6, "smell_starter": 0.45, "tiny_guests": 0.5, "two_loaves": 0.7}
    gluten = {"stretch_dough": 0.6, "wash_dough": 0.6, "net_story": 0.45}
    ideas = [
        TaughtIdea("understands_yeast", yeast, "yeast", "yes_it_breathes"),
        TaughtIdea("understands_gluten", gluten, "gluten", "yes_it_traps_gas"),
    ]
    acts = _lines("yes_it_breathes", "yes_it_traps_gas", "never_mind", "gossip")
    questions = {}
    for idea, needs in zip(ideas, ([], ["understands_yeast"]), strict=True):
        for m in idea.means:
            gate = _only_if(idea, m, f"not did_{m}", *needs)
            acts[m] = _act(m, sets={f"did_{m}": "yes"}, **gate)
        questions[idea.quiz] = _question(idea.quiz, {idea.fact: "yes"}, {"sets": {"slips": "+1"}})
    facts = _no(*(f"did_{m}" for m in yeast | gluten))
    scene = {
        "facts": facts | {"slips": {"start": 0, "min": 0, "max": 5}},
        "goals": {"recipe": goal("recipe"), "oven": goal("oven", optional=True)},
        "acts": acts,
        "questions": questions,
    }
    return Tutor(
        scene,
        ideas,
        _no(*(idea.fact for idea in ideas)),
        turns=(9, 15),
        favour=0.6,
        consolation="never_mind",
        small_talk="gossip",
        pauses_for_chat=True,
        waits_for="recipe",
    )


TUTORS = {
    "potter": _potter(),
    "gardener": _gardener(),
    "astronomer": _astronomer(),
    "skipper": _skipper(),
    "baker": _baker(),
}
