"""`cuetalk inspect`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from rich.console import Console
from typer import Option

from chatbot.cli.inspect_graph import Edge, as_graphviz, as_tree, describe_line, edges_of
from chatbot.cli.options import GameOption, JsonOption, SceneOption, SeedOption
from dialogues.domain.facts import format_given
from dialogues.files.text import write_text
from dialogues.game.layers import Place
from dialogues.game.loading import Game, Scene, game_folder
from dialogues.transcripts.demonstrations import demonstrations_in, own_demonstrations
from dialogues.wording.describe import describe_act, describe_state
from learning.inspection import Inspection, inspect_scene
from learning.irl.rule_lists import CHAINS, DRAWS
from learning.offline.listed_rules import ListedRule, numbered
from learning.offline.model_to_play import find_model
from learning.offline.rule_learning import learn_rules
from learning.offline.rule_policy import RulePolicy
from learning.offline.rule_syntax import NotStatableError, as_yaml, stated_form
from learning.offline.rule_words import (
    describe_doing,
    describe_group,
    describe_means,
    describe_test,
    describe_want,
)
from learning.offline.training import decisions_of, other_scenes, require_story
from learning.offline.variables import ROLES, Phase
from learning.offline.want_learning import SURE_ENOUGH

SHOWN_DOUBTS = 5
NOTABLE_CHANCE = 0.15
_LISTS: dict[Phase, tuple[str, str]] = {
    "reply": ("How {name} replies", "Otherwise: give the usual answer."),
    "later": ("What {name} adds after a line", "Otherwise: wait for the player."),
}
"""Each list's heading and last line."""


def inspect(
    game_name: GameOption = None,
    scene_id: SceneOption = None,
    demos: Annotated[
        Path | None, Option(metavar="FILE", help="Dialogues to use in place of the game's.")
    ] = None,
    graph: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the policy as a Graphviz file.")
    ] = None,
    everything: Annotated[
        bool, Option("--all", help="List every default, reply and unsure situation.")
    ] = False,
    draws: Annotated[
        int,
        Option(metavar="N", min=1, max=5_000, help=f"Posterior draws in each of {CHAINS} chains."),
    ] = DRAWS,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Show a character's rules, what it wants, and what to demonstrate next.

    This is the model that the scene plays with. --demos, --draws or --seed train another.
    With no --scene, it is of the first scene.
    """
    game = Game(game_folder(game_name))
    require_story(game, "inspect")
    given = demonstrations_in(demos, game, scene_id or "") if demos else {}
    scene = game.scene(scene_id or next(iter(given), game.file.scenes[0]))
    shown = given.get(scene.id) or own_demonstrations(game, scene.id)
    others = other_scenes(game, scene.id, shown)
    decisions = decisions_of(
        game, scene.id, shown, required=not (others or scene.domain.states_behaviour)
    )
    with Console(stderr=True).status("Drawing from the posterior"):
        policy = None if demos or seed or draws != DRAWS else _played_rules(game, scene.id)
        is_played = policy is not None
        if policy is None:
            rng = np.random.default_rng(seed)
            policy = learn_rules(scene.domain, decisions, rng, others, draws=draws)
        found = inspect_scene(policy.bind(scene.domain), decisions, seed)
    edges = edges_of(scene, found.exchanges)
    if graph:
        write_text(graph, as_graphviz(scene.character.name, edges))
    report: dict[str, Any] = {
        "scene": scene.id,
        "character": scene.character.name,
        "dialogues": len(shown),
    }
    report |= _report(scene, found, edges)
    if as_json:
        print(json.dumps(report))
    else:
        _show(scene, report, edges, everything)
        if is_played and not game.shipped and any(rule["syntax"] for rule in report["rules"]):
            command = f"cuetalk pin --game {game.folder} --scene {scene.id} NUMBER"
            print(f"`{command}` makes a learned rule a stated one.")


def _played_rules(game: Game, scene_id: str) -> RulePolicy | None:
    policy = find_model(game, scene_id, None, note=lambda stale: None).policy
    if isinstance(policy, RulePolicy):
        return policy
    print(
        "The scene's model holds no learned rules. These are what `cuetalk train` would give it.",
        file=sys.stderr,
    )
    return None


def _report(scene: Scene, found: Inspection, edges: list[Edge]) -> dict[str, Any]:
    numbers = {id(rule): number for number, rule in enumerate(numbered(found.rules), 1)}
    return {
        "draws": found.draws,
        "doubt": found.doubt,
        "stated": list(map(_stated_rule, scene.rule_places)),
        "rules": [_rule(scene, rule) | {"number": numbers.get(id(rule))} for rule in found.rules],
        "wants": [
            want._asdict()
            | {"meaning": describe_want(scene, want)}
            | {"means": describe_means(scene, want, found.plans) if want.is_aim else []}
            for want in found.wants
        ],
        "bonus": dict(scene.domain.bonus),
        "policy": [edge._asdict() for edge in edges],
        "unsure": [
            {
                "situation": describe_state(scene, doubt.weakest),
                "doubt": doubt.doubt,
                "chances": dict(doubt.chances),
                "given": doubt.given,
                "path": [describe_line(scene, line) for line in doubt.lines],
            }
            for doubt in found.doubts
        ],
    }


def _stated_rule(place: Place) -> dict[str, Any]:
    key, index = place.keys
    at, entry = place.error(""), place.documents[-1].data[key][index]
    return {"syntax": as_yaml(entry), "file": str(at.path), "line": at.line}


def _syntax(scene: Scene, rule: ListedRule) -> dict[str, Any]:
    try:
        return {"syntax": list(map(as_yaml, stated_form(scene, rule))), "not_pinnable": ""}
    except NotStatableError as cause:
        return {"syntax": [], "not_pinnable": str(cause)}


def _rule(scene: Scene, rule: ListedRule) -> dict[str, Any]:
    when = [describe_test(scene, test) for test in rule.tests]
    when += [] if rule.group is None else [describe_group(scene, rule.phase, rule.group)]
    opener = "" if rule.phase == "later" and not rule.tests else "if "
    if rule.occasional and rule.label:
        rates = (pair for pair in rule.chances.items() if pair[0])
        doing = ", or ".join(f"{describe_doing(scene, act)} ({p:.0%})" for act, p in rates)
    else:
        doing = describe_doing(scene, rule.label)
    return {
        "phase": rule.phase,
        "sometimes": rule.occasional,
        "default": not rule.tests,
        "meaning": f"{_capital(opener + ', and '.join(when))}: {doing}.",
        "does": rule.label,
        "chances": rule.chances,
        "shown": rule.support,
        "sure": rule.sure,
        "guess": rule.is_guess,
    } | _syntax(scene, rule)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _show(scene: Scene, report: dict[str, Any], edges: list[Edge], everything: bool) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    name = scene.character.name
    console.print(f"{name} in scene {scene.id}, from {report['dialogues']} demonstrations")

    def section(heading: str, lines: list[str]) -> None:
        console.print(f"\n{heading}", style="bold")
        for number, line in enumerate(lines, 1):
            console.print(f"{number:>2}. {line}", style="yellow" if line.endswith("guess)") else "")

    def learned(heading: str, rules: list[dict[str, Any]]) -> None:
        section(heading, [])
        for rule in rules:
            number = f"{rule['number']}." if rule["number"] else ""
            style = "yellow" if rule["guess"] else ""
            console.print(f"{number:>3} {_rule_line(scene, rule)}", style=style)
            written = [f"- {line}" for line in rule["syntax"]]
            for line in (written or [f"Not pinnable: {rule['not_pinnable']}."]) if number else ():
                console.print(f"    {line}")

    if report["stated"]:
        section("Stated rules (these come before all that is learned)", [])
    for rule in report["stated"]:
        console.print(f"    - {rule['syntax']}  # {Path(rule['file']).name}:{rule['line']}")
    for phase, (heading, otherwise) in _LISTS.items():
        rules = [
            rule
            for rule in report["rules"]
            if rule["phase"] == phase and not rule["sometimes"] and (everything or rule["number"])
        ]
        learned(heading.format(name=name) + " (the first rule that holds)", rules)
        console.print(f"    {otherwise}")
    if occasional := [rule for rule in report["rules"] if rule["sometimes"]]:
        learned(f"What {name} sometimes says", occasional)
    wants = [_want_line(want) for want in report["wants"]]
    wants += [f"Your bonus of {b:+g} to {describe_act(scene, a)}." for a, b in scene.domain.bonus]
    section(f"What {name} wants" + ", in order" * (len(wants) > 1), wants)
    if not wants:
        console.print("Nothing that shows: habits explain every demonstration.")
    if everything:
        console.print(f"\nHow {name} acts (the player's line: the reply)", style="bold")
        console.print(as_tree(edges))
    unsure = [one for one in report["unsure"] if one["doubt"] >= 0.01]
    shown = unsure if everything else unsure[:SHOWN_DOUBTS]
    section("What to demonstrate next", [_doubt_lines(scene, one) for one in shown])
    console.print(
        f"\nAbout {report['doubt']:.0%} of turns are still a guess. "
        "`cuetalk wizard --ask` puts the least sure ones to you."
    )


def _rule_line(scene: Scene, rule: dict[str, Any]) -> str:
    notes = [{0: "never shown", 1: "shown once"}.get(rule["shown"], f"shown {rule['shown']} times")]
    # A role beside an act is another name for the same choice, so only acts are compared.
    if not rule["sometimes"] and rule["does"] not in ROLES:
        for act, share in rule["chances"].items():
            if share >= NOTABLE_CHANCE and act not in (rule["does"], *ROLES):
                notes.append(f"{share:.0%} of them would {describe_doing(scene, act)} instead")
    if rule["guess"]:
        notes.append("still a guess")
    return f"{rule['meaning']} ({', '.join(notes)})"


def _want_line(want: dict[str, Any]) -> str:
    guess = ", a guess" if want["sure"] < SURE_ENOUGH else ""
    source = "stated" if want["stated"] else f"{want['sure']:.0%} sure{guess}"
    return "\n    ".join([f"{want['meaning']}. ({source})", *want["means"]])


def _doubt_lines(scene: Scene, doubt: dict[str, Any]) -> str:
    likeliest = list(doubt["chances"].items())[:3]
    choices = ", ".join(f"{describe_act(scene, act)} {p:.0%}" for act, p in likeliest)
    untested = f"Untested: the guess is to {describe_act(scene, likeliest[0][0])}."
    lines = [f"{_capital(doubt['situation'])}."]
    lines += [f"The best act may be: {choices}." if likeliest[0][1] < 0.9 else untested]
    lines += [f"Start from @given {format_given(doubt['given'])}."] if doubt["given"] else []
    lines += [f"To get there, the player {', then '.join(doubt['path'])}."] if doubt["path"] else []
    return "\n    ".join(lines)
