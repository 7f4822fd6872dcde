"""A policy as a graph: pauses in the conversation are nodes, and exchanges are edges."""

import json
from collections.abc import Sequence
from textwrap import fill
from typing import NamedTuple

from rich.text import Text
from rich.tree import Tree

from dialogues.domain.acts import CLARIFY, OFFER, Heard
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.wording.describe import describe_act, describe_player_act
from learning.offline.policy_graph import Exchange

_QUESTIONS = {OFFER: ", offer open", CLARIFY: ", checking what was meant"}


class Edge(NamedTuple):
    source: str
    player: str
    acts: tuple[str, ...]
    reply: str
    target: str


def describe_line(scene: Scene, line: Heard) -> str:
    does = " and ".join(describe_player_act(scene, act) for act in line.acts)
    return f"{does} unclearly" if line.unsure else does


def _pause(scene: Scene, state: State) -> str:
    met = scene.domain.won(state)
    if state.done:
        return "End" if met else "End, with goals unmet"
    asking = f", asking “{state.open_question}”" if state.open_question else ""
    return ("Goals met" if met else "Goals unmet") + _QUESTIONS.get(state.question, asking)


def edges_of(scene: Scene, exchanges: Sequence[Exchange]) -> list[Edge]:
    """Each line at the first pause of each kind. After a question, only what that alters."""
    found: dict[tuple[str, str], Edge] = {}
    first: dict[str, State] = {}
    for before, lines, _, acts, after in exchanges:
        source = _pause(scene, before) if lines else "Start"
        if first.setdefault(source, before) == before:
            player = describe_line(scene, lines[-1]) if lines else "arrives"
            reply = ", then ".join(describe_act(scene, act) for act in acts) or "say nothing"
            found[source, player] = Edge(source, player, acts, reply, _pause(scene, after))
    return [
        edge
        for (source, player), edge in found.items()
        if (usual := found.get((source.partition(",")[0], player), edge)) is edge
        or usual.acts != edge.acts
    ]


def as_tree(edges: Sequence[Edge]) -> Tree:
    root, nodes = Tree("", hide_root=True), {}
    for edge in edges:
        if edge.source not in nodes:
            nodes[edge.source] = root.add(Text(f"[{edge.source}]", "bold"))
        target = "" if edge.target == edge.source else f" → [{edge.target}]"
        nodes[edge.source].add(Text.assemble((f"{edge.player}: ", "cyan"), edge.reply, target))
    return root


def as_graphviz(title: str, edges: Sequence[Edge]) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    labels: dict[tuple[str, str], list[str]] = {}
    for edge in edges:
        label = fill(f"{edge.player}: {edge.reply}", 60, subsequent_indent="    ")
        labels.setdefault((edge.source, edge.target), []).append(label)
    arrows = [
        f"  {quoted(source)} -> {quoted(target)} [label={quoted(chr(10).join(lines))}];"
        for (source, target), lines in labels.items()
    ]
    head = [f"digraph {quoted(title)} {{", "  node [shape=box, style=rounded];"]
    return "\n".join([*head, "  edge [fontsize=9];", *arrows, "}"]) + "\n"
