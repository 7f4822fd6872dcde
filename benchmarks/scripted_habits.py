"""Short scripted demonstrations, each by a character with one plain habit.

They stand for the first few dialogues that an author might write.
"""

from collections.abc import Sequence

import numpy as np

from dialogues.domain.acts import goal_of, inform
from dialogues.domain.domain import Domain
from dialogues.game.domains import plain_domain
from dialogues.transcripts.demonstrations import Decision, traced
from dialogues.transcripts.transcript import Transcript, Turn

HABITS = ("never offers", "acks first", "offers after answers", "always offers", "quits when done")


def scripted(
    domain: Domain, lines: Sequence[str], habit: str, asks_task: bool, helping: str = "help"
) -> list[Decision]:
    """The decisions of one dialogue with these player acts. `helping` is the answer to `help`."""
    turns = [Turn("character", ("ask_task",))] if asks_task else []
    missing = set(domain.mandatory)
    for line in lines:
        usual = {"help": helping, "bye": "help" if missing else "quit", "thanks": "ack"}
        answer = usual.get(line, inform(line) if line in domain.goals else line)
        goal = goal_of(answer)
        missing.discard(goal)
        acts = ["ack", answer] if goal and habit == "acks first" else [answer]
        if habit == "quits when done" and goal and not missing:
            acts.append("quit")
        offers = habit == "always offers" or (goal and habit == "offers after answers")
        if offers and answer != "quit":
            acts.append("offer")
        turns += [Turn("player", (line,)), *(Turn("character", (act,)) for act in acts)]
        if acts[-1] == "quit":
            break
    return traced(Transcript("scripted", "", "simulated", [*turns]), domain).decisions


def new_scene(habit: str, rng: np.random.Generator) -> tuple[Domain, list[Decision]]:
    """Three goals and five dialogues, with no unsure, repeated or double request in them."""
    domain = plain_domain(("a", "b", "c"), frozenset("abc"[: rng.integers(1, 4)]))
    detours = rng.permutation(["help", "other", "greet", "thanks", "bye"])[: rng.integers(5)]
    asks_task, decisions = bool(rng.integers(2)), []
    for number in range(5):
        wanted = [goal for goal in domain.goals if goal in domain.mandatory or rng.random() < 0.5]
        lines = [*detours[number : number + 1].tolist(), *rng.permutation(wanted).tolist(), "bye"]
        decisions += scripted(domain, lines, habit, asks_task)
    return domain, decisions
