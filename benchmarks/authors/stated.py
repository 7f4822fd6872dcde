"""How many questions `wizard --ask` needs once a random half of an author's rules is stated."""

import random
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import numpy as np

from benchmarks.authors.scripted import SCENE, Scripted
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.offline.rule_learning import learn_rules
from learning.offline.training import decisions_of

TARGET = 0.99
MAX_QUESTIONS = 35
DEMONSTRATIONS = 5


def _when(lines: str, say: str, condition: str = "") -> dict:
    return {"when": lines.split(), "say": say} | ({"if": condition} if condition else {})


def _after(acts: str, say: str, condition: str = "") -> dict:
    return {"after": acts.split(), "say": say} | ({"if": condition} if condition else {})


_CALM, _CORNERED = "not offended", "(knife_shown or pressed >= 2)"
_NO_CUT = "manners > 0 and cuts > 0 and not (cuts == 1 and manners >= 2)"
RULES = {
    "suspect": [
        _when("bye", "quit"),
        _when("insult", "threaten"),
        _when("ask_secret press alibi show_knife show_ticket small_talk", "clam_up", "offended"),
        _when("ask_secret press", "confess", f"{_CALM} and {_CORNERED}"),
        _when("ask_secret", "refuse", f"{_CALM} and not {_CORNERED}"),
        _when("press", "deflect", f"{_CALM} and not {_CORNERED}"),
        _when("alibi", "inform(alibi)", _CALM),
        _when("apologise", "forgive"),
        _when("show_knife", "flinch", _CALM),
        _when("show_ticket small_talk", "shrug", _CALM),
    ],
    "haggler": [
        _after("concede", "quote"),
        _after("give_lamp", "quit"),
        _when("haggle", "scoff", "manners == 0"),
        _when("haggle", "concede", "manners > 0 and (cuts == 0 or (cuts == 1 and manners >= 2))"),
        _when("haggle", "lowest_price", f"{_NO_CUT} and manners >= 2"),
        _when("haggle", "hold_firm", f"{_NO_CUT} and manners < 2"),
        _when("walk_away", "concede", "cuts == 0"),
        _when("walk_away", "hold_firm", "cuts > 0"),
        _when("ask_price", "quote"),
        _when("compliment", "thank"),
        _when("insult", "scoff"),
        _when("accept", "give_lamp"),
        _when("bye", "quit"),
        _when("small_talk", "chat"),
    ],
    "tutor": [
        _after("praise explain", "ask", "asked < 3"),
        _after("praise explain", "sum_up", "asked >= 3"),
        _after("sum_up", "quit"),
        _after("correct", "hint"),
        _after("welcome", "ask"),
        _when("bye", "quit"),
        _when("right wrong ask_hint ask_answer small_talk", "welcome", "asked == 0"),
        _when("wrong", "explain", "asked > 0 and misses >= 2"),
        _when("wrong", "correct", "asked > 0 and misses < 2"),
        _when("ask_answer", "explain", "asked > 0 and misses >= 1"),
        _when("ask_answer", "encourage", "asked > 0 and misses < 1"),
        _when("right", "praise", "asked > 0"),
        _when("ask_hint", "hint", "asked > 0"),
        _when("small_talk", "refocus", "asked > 0"),
    ],
    "gatekeeper": [
        _after("open_gate call_guards", "quit"),
        _when("bribe", "call_guards", "bribes >= 2"),
        _when("bribe", "warn", "bribes < 2"),
        _when("ask_entry plead", "refuse", "bribes > 0"),
        _when("ask_entry plead", "demand_pass", "bribes == 0 and not has_pass"),
        _when("ask_entry plead", "open_gate", "bribes == 0 and has_pass and vouched"),
        _when("ask_entry plead", "demand_word", "bribes == 0 and has_pass and not vouched"),
        _when("rules", "inform(rules)"),
        _when("insult", "warn"),
        _when("bye", "quit"),
        _when("small_talk", "grunt"),
    ],
    "guide": [
        _when("ask_tunnel", "reveal_tunnel", "trust >= 2"),
        _when("ask_tunnel", "tease", "trust < 2"),
        *(_when(goal, f"inform({goal})") for goal in ("tower", "market", "river")),
        _when("small_talk", "chat", "annoyed"),
        _when("complain", "say_sorry"),
        _when("bye", "quit"),
        _when("laugh tip", "beam"),
    ],
}
"""Each script as rules that never overlap, so that any half is true. Chances cannot be stated."""


def questions_needed(
    module: ModuleType, name: str, seed: int, scratch: Path, played: int
) -> Iterator[tuple[str, dict[str, float]]]:
    """Both interviews start from the same demonstrations. One that falls short counts in full."""
    half = random.Random(f"{seed} {name} rules").sample(RULES[name], len(RULES[name]) // 2)
    for row, rules in (("no rules", []), ("half stated", half)):
        rng, plain = random.Random(f"{seed} {name}"), module.AUTHORS[name]
        author, folder = module.with_distractors(plain, rng), scratch / f"{name} {row}"
        game = Scripted(module, author, folder, list(plain.scene.facts), rules)
        game.save(game.demonstrations(DEMONSTRATIONS, rng))
        figures = _interviewed(game, rng, f"{seed} {name} test", played)
        yield row, figures
        yield f"{row}: {name}", figures


def _interviewed(game: Scripted, rng: random.Random, seed: str, played: int) -> dict[str, float]:
    def right() -> float:
        files, sampler = Game(game.folder), np.random.default_rng(0)
        domain = files.scene(SCENE).domain
        decisions = decisions_of(files, SCENE, own_demonstrations(files, SCENE))
        character = game.playing(learn_rules(domain, decisions, sampler).bind(domain), sampler)
        return game.score(character, played, random.Random(seed)).replies

    questions = len(game.interview(MAX_QUESTIONS, rng, enough=lambda: right() >= TARGET))
    replies = right()
    return {"questions": questions, "replies": 100 * replies, "reached": replies >= TARGET}
