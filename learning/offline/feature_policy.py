"""The policy in a version 1 model: a reward that is linear in named features. It is only played.

The names are those in the stored weights, so they cannot change.
"""

from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field

from dialogues.domain.acts import WAIT, goal_of, inform, kind_of
from dialogues.domain.domain import Domain
from dialogues.domain.state import State
from learning.irl.rule_evidence import Array
from learning.offline.behaviour import bonus_for
from learning.research.plain_scene import PlainBehaviour, plain_scene

Number = Annotated[float, Field(ge=-1e6, le=1e6)]
_MATCHING = {"thanks": "ack", "yes": "ack", "no": "ack", "bye": "quit", "unsure": "clarify"}


class FeaturePolicy(BaseModel):
    kind: Literal["reward"] = "reward"
    discount: Annotated[float, Field(ge=0, lt=1)]
    weights: dict[str, Number]
    values: dict[str, tuple[Number, Number]]
    """For each outline: its value, and the expected value once the player has spoken from it."""

    def bind(self, domain: Domain) -> PlainBehaviour:
        plain = plain_scene(domain)
        # Cloning has no reward to plan on, so a bonus means nothing to it.
        bonus, groups = dict(plain.bonus) if self.discount else {}, _alike(plain)

        def value(state: State, act: str) -> float:
            reward = sum(self.weights.get(name, 0) for name in _features(state, act, plain))
            following = state if act == WAIT else plain.after_character(state, act)
            ahead = self.values.get(_outline(following, groups), (0.0, 0.0))[act == WAIT]
            future = 0 if following.done else self.discount * ahead
            return reward + bonus_for(state, act, bonus.get(act, 0)) + future

        def q(state: State) -> Array:
            return np.array([value(state, act) for act in plain.actions])

        return PlainBehaviour(self.bind, domain, plain, q)


def _alike(domain: Domain) -> list[set[str]]:
    """The goals, grouped by whether they are mandatory and by their bonus."""
    bonus = dict(domain.bonus)
    keys = {goal: (goal in domain.mandatory, bonus.get(inform(goal), 0)) for goal in domain.goals}
    return [{goal for goal in keys if keys[goal] == key} for key in sorted(set(keys.values()))]


def _outline(state: State, groups: list[set[str]]) -> str:
    """The coarse state that was planned on, which only counts the goals told in each group."""
    asked, last = state.pending[0] if state.pending else "", kind_of(state.last)
    group = next((str(at) for at, goals in enumerate(groups) if asked in goals), "")
    if state.unsure:
        asked, last = "unsure", ""
    elif group:
        asked = "told" if asked in state.told else group
    elif asked:
        last = ""
    return ",".join(str(len(state.told & goals)) for goals in groups) + f"|{asked}|{last}"


def _role(state: State, act: str, domain: Domain) -> str:
    if not (goal := goal_of(act)):
        return act
    if goal in state.pending:
        return "guess" if state.unsure else "answer" if goal == state.pending[0] else "skip ahead"
    if goal in state.told:
        return "retell"
    return "volunteer mandatory" if goal in domain.mandatory else "volunteer optional"


def _features(state: State, act: str, domain: Domain) -> list[str]:
    first, goals = state.pending[0] if state.pending else "nothing", domain.goals
    for_goal = bool(state.pending) and first in goals
    asked = ("a told goal" if first in state.told else "a new goal") if for_goal else first
    asked = "unsure" if state.unsure else asked
    heard = "goal" if state.heard in goals else state.heard or "nothing"
    after, does = kind_of(state.last) or "player", _role(state, act, domain)
    progress = "finished" if domain.met(state.told) else "unfinished"
    unmatched = (asked, progress) == ("bye", "unfinished") or (asked, state.question) == (
        "no",
        "clarify",
    )
    in_kind = does == "answer" or (act == _MATCHING.get(asked, asked) and not unmatched)
    goes_on, silent = state.last and not state.pending, act in (WAIT, "quit")
    prompt = heard if (asked, after) == ("nothing", "ack") else asked
    unusual = does != act or (act == "ack" and asked == prompt and asked not in _MATCHING)
    present = {
        does: True,
        f"{does} | {progress}": True,
        "responds in kind": in_kind,
        "ignores the player": not in_kind and state.pending and silent,
        "puts the player off": not in_kind and state.pending and not silent,
        "speaks unprompted": not in_kind and not state.pending and act != WAIT,
        "talks over its own question": act != WAIT
        and state.last in ("offer", "ask_task", "clarify"),
        "says the same twice": act == state.last and not goal_of(act),
        "offer | nothing left": act == "offer" and len(state.told) == len(goals),
        f"{does} | asked {asked}": True,
        f"{does} | asked {asked}, {progress}": True,
        f"{does} | asked {asked}, after {after}": True,
        f"{does} | asked {asked}, after {after}, {progress}": True,
        f"{does} | after {after}, heard {heard}": goes_on,
        f"{does} | after {after}, heard {heard}, {progress}": goes_on,
        f"{does} | {heard} to {state.question}": state.question and not state.last,
        f"{does} | offer refused": state.declined,
        f"{does} | several requests": len(state.pending) > 1,
        f"{act} | asked for {first}": for_goal,
        f"{act} | just after {state.last}": goes_on and (does != act or after != state.last),
        f"{act} | in reply to {prompt}": unusual and prompt in domain.hears and prompt not in goals,
    }
    return [name for name, holds in present.items() if holds]
