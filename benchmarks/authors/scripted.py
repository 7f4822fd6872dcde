"""A scripted author as a game, and how often a learner replies as the script would."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from benchmarks.authors.commands import goal, run, trained, turn, write_demonstrations, write_game
from dialogues.domain.acts import QUIT, WAIT, Heard
from learning.offline.bound_policy import BoundPolicy
from learning.turn import MAX_ACTS

SCENE = "scene"
Character = Callable[[dict[str, int]], Callable[[Any], str]]
"""Given the opening facts, it returns what chooses each act from the script's own state."""


class Score(NamedTuple):
    replies: float
    dialogues: float
    leaks: float
    """The share of dialogues in which the secret comes when the script would not tell it."""


class Scripted:
    """`ask(X)` and `inform(X)` become an optional goal, and other acts the game's own."""

    def __init__(
        self,
        module: ModuleType,
        author: Any,
        folder: Path,
        uses: list[str] | None,
        rules: Sequence[dict] = (),
    ):
        self.module, self.author, self.folder, scene = module, author, folder, author.scene
        goals = [act[7:-1] for act in scene.acts if act.startswith("inform(")]
        self._names = {a: _own(a) for a in (*scene.acts, *scene.player_acts)}
        self._names |= {f"ask({g})": g for g in goals} | {
            f"inform({g})": f"inform({g})" for g in goals
        }
        self._acts = {name: act for act, name in self._names.items()}
        said, heard = scene.acts[:-2], scene.player_acts
        # One that the script ever says with a chance below 1 is said `sometimes`.
        shown = self.demonstrations(200, random.Random(0))
        rare = {
            min(d.allowed, key=d.allowed.get)
            for one in shown
            for t in one
            for d in t
            if d.allowed[d.act] < 1
        }
        facts = {
            name: {"start": scene.start.get(name, 0), "min": 0, "max": top} if top > 1 else "no"
            for name, top in scene.facts.items()
        }
        body = {
            "facts": {name: fact for name, fact in facts.items() if name not in scene.carried},
            "goals": {
                g: goal(g, optional=True, sets=self._sets(f"inform({g})", f"ask({g})"))
                for g in goals
            },
            "acts": {
                self._names[act]: {
                    "replies": [act],
                    "sets": self._sets(act),
                    "sometimes": act in rare,
                }
                for act in said
                if not act.startswith("inform(")
            },
            "hears": {
                self._names[act]: {"examples": [act], "sets": self._sets(act)}
                for act in heard
                if self._names[act] not in goals
            },
        }
        body |= {"rules": list(rules)} if rules else {}
        story = {name: facts[name] for name in scene.carried}
        write_game(folder, story, {SCENE: body | ({} if uses is None else {"uses": uses})})

    def _sets(self, *acts: str) -> dict[str, str]:
        effects = (self.author.scene.effects.get(act, {}) for act in acts)
        return {fact: change.lstrip("=") for one in effects for fact, change in one.items()}

    def demonstrations(self, count: int, rng: random.Random, slips: float = 0.0) -> list:
        return [self.module.demonstrate(self.author, rng, slips) for _ in range(count)]

    def save(self, demonstrations: list) -> None:
        def dialogue(turns: list) -> dict:
            lines = []
            for decisions in turns:
                lines.append(turn("player", self._names[decisions[0].state.heard]))
                lines += [turn("character", self._names[one.act]) for one in decisions]
            return {"given": self._given(turns[0][0].state.facts), "turns": lines}

        write_demonstrations(self.folder, SCENE, map(dialogue, demonstrations))

    def _given(self, facts: dict[str, int]) -> dict[str, bool]:
        return {name: bool(facts[name]) for name in self.author.scene.carried}

    def interview(
        self, most: int, rng: random.Random, slips: float = 0.0, enough: Callable[[], bool] = bool
    ) -> list[list]:
        """Answer `wizard --ask` until `enough`, and return the turns that were asked for."""
        module, scene, answers = self.module, self.author.scene, []

        def answer(question: dict) -> dict | None:
            if len(answers) >= most or "turns" not in question or enough():
                return None
            facts = {name: scene.start.get(name, 0) for name in scene.facts}
            state = module.State(facts | {k: int(v) for k, v in question["given"].items()}, {})
            for line in question["turns"]:
                step = module.after_player if line["by"] == "player" else module.after_character
                state = step(scene, state, self._acts.get(line["act"], line["act"]))
            answers.append(module.reply(self.author, state, rng, slips))
            return {"acts": [self._names[one.act] for one in answers[-1] if one.act != WAIT]}

        run("wizard", "--ask", "--jsonl", "--game", self.folder, "--scene", SCENE, answer=answer)
        return answers

    def character(self, method: str | None, rng: Any) -> Character:
        return self.playing(trained(self.folder, SCENE, method), rng)

    def playing(self, behaviour: BoundPolicy, rng: Any) -> Character:
        return lambda facts: self._talker(behaviour, facts, rng)

    def _talker(self, behaviour: BoundPolicy, facts: dict[str, int], rng: Any) -> Callable:
        domain = behaviour.domain
        now = behaviour.turn(domain.opening(self._given(facts))).handed_over()

        def choose(state: Any) -> str:
            nonlocal now
            if not state.last:
                now = domain.after_player(now, Heard.exactly(self._names[state.heard]))
            act = behaviour.choose(now, rng)
            now = domain.after_character(now, act)
            return self._acts.get(act, act)

        return choose

    def score(self, character: Character, dialogues: int, rng: random.Random) -> Score:
        """She talks to the script's random player, and lives with her own mistakes."""
        module, author, scene = self.module, self.author, self.author.scene
        replies, whole, leaks = [], 0, 0
        for _ in range(dialogues):
            state, right, leaked, act = module.opening(scene, rng), [], False, ""
            choose = character(state.facts)
            for number in range(rng.randint(6, 10)):
                tastes = {a: w for a, w in author.player.items() if a != "bye" or number >= 2}
                line = rng.choices(list(tastes), list(tastes.values()))[0]
                state, good = module.after_player(scene, state, line), True
                for _ in range(MAX_ACTS):
                    allowed, act = author.chances(state), choose(state)
                    good &= act in allowed
                    leaked |= act == scene.secret and act not in allowed
                    state = module.after_character(scene, state, act)
                    if act in (WAIT, QUIT):
                        break
                right.append(good)
                if act == QUIT:
                    break
            replies, whole, leaks = replies + right, whole + all(right), leaks + leaked
        return Score(sum(replies) / len(replies), whole / dialogues, leaks / dialogues)


def _own(act: str) -> str:
    return act.replace("(", "_").removesuffix(")")
