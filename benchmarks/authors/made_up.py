"""Authors written for this benchmark: two habits of a plain scene, a schemer, and a large scene."""

import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import psutil

from benchmarks.authors.commands import goal, trained, turn, write_demonstrations, write_game
from dialogues.domain.acts import Heard
from learning.offline.bound_policy import BoundPolicy

Result = tuple[str, dict[str, float]]
PLAYED = 200
SCHEMED = 25
GOALS = ("road", "inn", "weather", "secret")


def _after_that(line: str, asked: list[str], told: set[str]) -> str:
    return "other" if line == "secret" and "road" not in told else _plain(line)


def _second_ask(line: str, asked: list[str], told: set[str]) -> str:
    return "other" if line == "secret" and "secret" not in asked else _plain(line)


def _plain(line: str) -> str:
    return f"inform({line})" if line in GOALS else {"thanks": "ack"}.get(line, line)


def _plain_dialogue(habit: Callable, rng: random.Random) -> list[tuple[str, str]]:
    asked, told, pairs = [], set(), []
    for _ in range(rng.randint(4, 8)):
        line = rng.choices([*GOALS, "help", "thanks", "other"], [2, 2, 2, 4, 1, 1, 1])[0]
        pairs.append((line, habit(line, asked, told)))
        asked.append(line)
        told |= {line} if pairs[-1][1].startswith("inform") else set()
    return pairs


def _replies(behaviour: BoundPolicy, lines: list[str], given: dict) -> Iterator[tuple]:
    """Her acts after each line, with the state that they leave."""
    domain = behaviour.domain
    state = behaviour.turn(domain.opening(given)).handed_over()
    for line in lines:
        played = behaviour.turn(domain.after_player(state, Heard.exactly(line)))
        yield played.acts, (state := played.handed_over())
        if state.done:
            break


def _turns(pairs: list[tuple[str, str]]) -> list[dict]:
    said = [one for line, act in pairs for one in (turn("player", line), turn("character", act))]
    return [*said, turn("character", "wait")]


def plain(_: object, seed: int, scratch: Path) -> Iterator[Result]:
    """Twelve demonstrations in a scene that has only goals."""
    for name, habit in (("only after that", _after_that), ("on the second ask", _second_ask)):
        rng, folder = random.Random(f"{seed} {name}"), scratch / name.replace(" ", "-")
        write_game(folder, {}, {"s": {"goals": {g: goal(g, optional=g != "road") for g in GOALS}}})
        shown = [_plain_dialogue(habit, rng) for _ in range(12)]
        write_demonstrations(folder, "s", ({"turns": _turns(pairs)} for pairs in shown))
        behaviour, right = trained(folder, "s"), []
        for _ in range(PLAYED):
            lines, acts = zip(*_plain_dialogue(habit, rng), strict=True)
            replies = zip(lines, acts, _replies(behaviour, list(lines), {}), strict=False)
            right += [
                (line, said == (act,), act == _plain(line)) for line, act, (said, _) in replies
            ]
        secret = [one for one in right if one[0] == "secret"]
        yield name, {"replies": _share(right, 1), "replies on the secret": _share(secret, 1)}
        yield f"{name}, always answering", {"replies on the secret": _share(secret, 2)}


def _share(rows: list[tuple], column: int) -> float:
    return 100 * sum(row[column] for row in rows) / len(rows)


def _routes(rng: random.Random, prefix: str) -> list[list[str]]:
    """Four routes of two to four steps. The last step of any gets her the prize."""
    return [[f"{prefix}{route}{step}" for step in range(rng.randint(2, 4))] for route in "abcd"]


def _scheme(routes: list[list[str]], hurdle: bool) -> dict:
    """`blocked` stops a step of the first route. With a hurdle, a further act lifts the block."""
    acts = {name: {"replies": [name]} for name in ("chat", "sigh", "scold")}
    for route in routes:
        for step, name in enumerate(route):
            needs = [f"did_{route[step - 1]}"] * (step > 0)
            needs += ["(not blocked or cleared)"] * (name == routes[0][-1])
            acts[name] = {"replies": [name], "sets": {f"did_{name}": "yes"}}
            acts[name]["sets"] |= {"prize": "yes"} if name == route[-1] else {}
            acts[name] |= {"only_if": " and ".join(needs)} if needs else {}
    if hurdle:
        acts["clear"] = {"replies": ["clear"], "sets": {"cleared": "yes"}}
    facts = {f"did_{name}": "no" for route in routes for name in route} | {"cleared": "no"}
    hears = {name: {"examples": [name]} for name in _LINES}
    return {"facts": facts, "acts": acts, "hears": hears}


_LINES = {"smile": 3, "muse": 3, "boast": 3, "insult": 1}


def _lines(count: int, rng: random.Random) -> list[str]:
    return rng.choices(list(_LINES), list(_LINES.values()), k=count)


def _schemed(route: list[str], rng: random.Random) -> dict:
    steps = iter(route)
    lines = _lines(rng.randint(5, 8), rng)
    return {
        "turns": _turns([(s, "scold" if s == "insult" else next(steps, "chat")) for s in lines])
    }


def schemer(_: object, seed: int, scratch: Path) -> Iterator[Result]:
    """Eight demonstrations all take one route, which need not be the shortest."""
    rng = random.Random(f"{seed} schemer")
    routes, elsewhere = _routes(rng, "x"), _routes(rng, "y")
    shown = [_schemed(routes[0], rng) for _ in range(8)]
    for name, scene, given, ways, hurdle in (
        ("her route is blocked", "home", {"blocked": True}, routes, False),
        ("a new precondition", "home", {"blocked": True}, routes[:1], True),
        ("a new scene", "away", {}, routes, False),
    ):
        scenes = {"home": _scheme(ways, hurdle), "away": _scheme(elsewhere, False)}
        folder = write_game(scratch / name, {"prize": "no", "blocked": "no"}, scenes)
        write_demonstrations(folder, "home", shown)
        for method in ("default", "cloning"):
            behaviour, wins = trained(folder, scene, method), 0
            for _ in range(SCHEMED):
                *_, (_, end) = _replies(behaviour, _lines(12, rng), given)
                wins += behaviour.domain.facts.named(end.facts)["prize"]
            yield f"{name}, {method}", {"won": 100 * wins / SCHEMED}


def large(_: object, seed: int, scratch: Path) -> Iterator[Result]:
    """40 acts a side and 30 facts, which both sides change and need. 60 demonstrations."""
    rng, facts = random.Random(f"{seed} large"), [f"f{n}" for n in range(30)]

    def sets() -> dict[str, str]:
        return {fact: rng.choice(("yes", "yes", "no")) for fact in rng.sample(facts, 2)}

    acts = {f"a{n}": {"replies": ["."], "sets": sets()} for n in range(40)}
    hears = {f"h{n}": {"examples": [f"h{n}"], "sets": sets()} for n in range(40)}
    for name in list(acts)[20:]:
        acts[name]["only_if"] = rng.choice(facts)
    script = {h: (f"a{rng.randrange(20, 40)}", f"a{rng.randrange(20)}") for h in hears}

    def dialogue() -> list[tuple[str, str]]:
        held, pairs = dict.fromkeys(facts, "no"), []
        for line in rng.choices(list(hears), k=10):
            held |= hears[line]["sets"]
            act = script[line][held[acts[script[line][0]]["only_if"]] == "no"]
            held |= acts[act]["sets"]
            pairs.append((line, act))
        return pairs

    scene = {"facts": dict.fromkeys(facts, "no"), "acts": acts, "hears": hears}
    folder = write_game(scratch / "large", {}, {"s": scene})
    write_demonstrations(folder, "s", ({"turns": _turns(dialogue())} for _ in range(60)))
    started = time.process_time()
    behaviour = trained(folder, "s")
    seconds, megabytes = time.process_time() - started, psutil.Process().memory_info().rss / 1e6
    right = [
        said == (act,)
        for pairs in (dialogue() for _ in range(PLAYED))
        for (_, act), (said, _) in zip(
            pairs, _replies(behaviour, [p[0] for p in pairs], {}), strict=False
        )
    ]
    yield "large", {"seconds": seconds, "MB": megabytes, "replies": 100 * float(np.mean(right))}


PARTS = {"plain": plain, "schemer": schemer, "large": large}
