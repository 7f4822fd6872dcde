"""Rules and wants in an author's words."""

from collections.abc import Sequence

from dialogues.domain.acts import CLARIFY, ELABORATE, OFFER, WAIT, argument_of
from dialogues.game.scene import Scene
from dialogues.wording.describe import describe_act, describe_aim, describe_player_act
from learning.irl.wants import MOVE_COST
from learning.offline.planning import AimPlan, Want
from learning.offline.variables import (
    ANSWER,
    ASK_AGAIN,
    EARLY_BYE,
    HELPING,
    NEXT_GOAL,
    PURSUE,
    UNSURE,
    Phase,
    Test,
)

_ROLES = {
    ANSWER: "give the usual answer",
    NEXT_GOAL: "bring up the next goal",
    ASK_AGAIN: "ask the open question again",
    PURSUE: "take the next step towards what is wanted",
    "": "nothing more",
}
_KINDS = {
    "goal": "asks about a goal",
    "topic": "asks about a topic",
    "answer": "answers the question",
    "own": "does one of the game's own acts",
    "general": "makes a general remark",
    "": "is unclear or has not spoken",
}
_LAST_KINDS = {
    "inform": "telling a goal",
    "explain": "explaining a topic",
    "ask": "asking a question",
    HELPING: "preparing the player for a question",
}
_FLAGS = {
    "answered": ("it has been answered before", "it has not been answered before"),
    "optional": ("it is an optional goal", "it is no optional goal"),
    "answerable": ("the usual answer is possible", "no usual answer is possible"),
    "waiting": ("a request is still waiting", "no other request is waiting"),
    "several": ("the line asks several things", "the line asks only one thing"),
    "opening": ("the player has not spoken yet", "the player has spoken"),
    "declined": ("an offer has been refused", "no offer has been refused"),
    "won": ("the scene is won", "the scene is not won yet"),
    "met": ("the goals are met", "the goals are not met yet"),
    "offerable": ("a goal is left to offer", "no goal is left to offer"),
    "pursuing": ("a step would bring what is wanted nearer", "no step would help"),
}
_QUESTIONS = {OFFER: "an offer", CLARIFY: "a check of what was meant", "suggestion": "a suggestion"}
_TIMES = {1: "once", 2: "twice", 3: "three times"}


def describe_doing(scene: Scene, label: str) -> str:
    """An action or a role, in the infinitive."""
    return _ROLES.get(label) or describe_act(scene, label)


def describe_group(scene: Scene, phase: Phase, group: str) -> str:
    if phase == "later":
        return f"after {_after(scene, group)}" if group else "after the opening greeting"
    if group == EARLY_BYE:
        return "the player says goodbye too early"
    _, *shared = group.split() if group.startswith("any ") else [""]
    if shared[1:]:
        return f"the player answers “{_spaced(shared[1])}”"
    return f"the player {_KINDS[shared[0]] if shared else _line(scene, group)}"


def describe_test(scene: Scene, test: Test) -> str:
    if isinstance(test.value, tuple):
        clause = _named(scene, test.variable, test.value)
        if test.sign == "in":
            return clause
        if clause.startswith("no "):
            return f"some {clause[3:]}"
        name, copula, value = clause.partition(" is ")
        if copula and "“" not in name:
            return f"{name} is not {value}"
        return f"it is not so that {clause}"
    return _counted(scene, test, test.value, test.sign == ">=")


def describe_want(scene: Scene, want: Want) -> str:
    aim = describe_aim(scene, want.fact, want.value, want.worth > 0)
    return f"Wants {aim}" if want.is_aim else f"Would rather have {aim}"


def describe_means(scene: Scene, want: Want, plans: Sequence[AimPlan]) -> list[str]:
    """Her ways to an aim, the one that she likes best first, and how long she keeps at it."""
    plans = [plan for plan in plans if plan.want == want]
    checks = {act for plan in plans for act in plan.relevant.subjects}
    means = dict.fromkeys(move for plan in plans for move in plan.moves if move not in checks)
    cost = want.costs.get
    ways = [
        f"{describe_act(scene, act)} (costs {MOVE_COST + cost(act, 0):.1f})"
        for act in sorted(means, key=lambda act: cost(act, 0))
    ]
    lines = [f"Ways: {'; '.join(ways)}."] if ways else ["No act here can bring that about."]
    asked = [describe_act(scene, act) for act in sorted(checks) if act in scene.domain.acts]
    lines += [f"After each way: {'; '.join(asked)}."] if asked else []
    return lines + [f"Lets it go after question {want.tries}."] * bool(want.tries)


def _named(scene: Scene, variable: str, values: tuple[str, ...]) -> str:
    value = values[0] if values else ""
    match variable:
        case "request":
            return "the player " + " or ".join(_line(scene, act) for act in values)
        case "group":
            return " or ".join(describe_group(scene, "reply", group) for group in values)
        case "kind":
            return f"the player {_KINDS[value]}"
        case "choice":
            return f"the player answers “{_spaced(value)}”" if value else "the line is no answer"
        case "last" | "last kind":
            return "it follows " + " or ".join(_after(scene, act) for act in values)
        case "before":
            return f"the last turn ended with {_after(scene, value) if value else 'nothing'}"
        case "question":
            return (
                f"{_QUESTIONS.get(value, value)} is open" if value else "no offer or check is open"
            )
        case "open":
            return f"the question “{_spaced(value)}” is open" if value else "no question is open"
    return f"{variable.partition(':')[2]} is {value}"


def _counted(scene: Scene, test: Test, least: int, reached: bool) -> str:
    kind, _, name = test.variable.partition(":")
    bound = f"at least {least}" if reached else f"at most {least - 1}"
    often = f"{'at least' if reached else 'less than'} {_TIMES.get(least, least)}"
    often = "never" if (least, reached) == (1, False) else often
    match kind:
        case "sum":
            terms = (_term(*term) for term in sorted(test.weights, key=lambda term: term[1] < 0))
            return f"{' '.join(terms).removeprefix('+ ')} is {bound}"
        case "fact":
            facts = scene.domain.facts
            boolean = name in facts.positions and facts.all[facts.positions[name]].boolean
            return f"{name} is {str(reached).lower() if boolean else bound}"
        case "times":
            first = (least, reached) == (2, False)
            return "it is the first time" if first else f"it has come up {often}"
        case "told":
            return f"“{_spaced(name)}” has {'' if reached else 'not '}been told"
        case "allows":
            return f"it is {'' if reached else 'im'}possible to {describe_act(scene, name)}"
        case "asked":
            return f"“the player {_line(scene, name)}” has {_ever(often, 'happened')}"
        case "said":
            return f"{_after(scene, name)} has {_ever(often, 'been done')}"
    return _FLAGS[kind][not reached]


def _term(variable: str, weight: int) -> str:
    factor = f"{abs(weight)} × " if abs(weight) > 1 else ""
    return f"{'+' if weight > 0 else '−'} {factor}{variable.removeprefix('fact:')}"


def _ever(often: str, verb: str) -> str:
    return f"never {verb}" if often == "never" else f"{verb} {often}"


def _line(scene: Scene, act: str) -> str:
    if act == UNSURE:
        return "is hard to understand"
    if not scene.domain.heard_spec(act):
        return f"does “{act}”"
    does, answers = describe_player_act(scene, act), scene.declared.answers
    # Several questions may each have an answer that "gives the right answer".
    if act in answers and sum(one.entry.does == does for one in answers.values()) > 1:
        return f"{does} to “{_spaced(act.partition('.')[0])}”"
    return does


def _after(scene: Scene, act: str) -> str:
    if subject := argument_of(act, ELABORATE):
        return f"going into detail after {_after(scene, subject)}"
    known = act != WAIT and scene.domain.spec(act)
    return _LAST_KINDS.get(act) or f"“{describe_act(scene, act) if known else act}”"


def _spaced(name: str) -> str:
    return name.replace("_", " ")
