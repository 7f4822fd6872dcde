"""Acts and states in plain words."""

from dialogues.domain.acts import PLAYER_ACTS, goal_of
from dialogues.domain.state import State
from dialogues.game.loading import Scene
from dialogues.wording.interface import Translator, later

_CHARACTER = {
    "wait": later("wait for the player"),
    "greet": later("say hello"),
    "help": later("give a hint"),
    "ask_task": later("ask what the player wants"),
    "offer": later("offer more topics"),
    "ack": later("acknowledge"),
    "other": later("make small talk"),
    "clarify": later("check what was meant"),
    "repeat": later("say it again"),
    "quit": later("say goodbye"),
}
_PLAYER = {
    "greet": later("says hello"),
    "bye": later("says goodbye"),
    "help": later("asks for help"),
    "yes": later("says yes"),
    "no": later("says no"),
    "thanks": later("says thanks"),
    "repeat": later("asks to hear it again"),
    "other": later("goes off topic"),
}


def _topic(scene: Scene, goal: str) -> str:
    return scene.file.goals[goal].topic if goal in scene.file.goals else goal


def describe_act(scene: Scene, act: str) -> str:
    """A character's act, in the infinitive."""
    t = Translator(scene.language)
    if goal := goal_of(act):
        return t("explain “{topic}”", topic=_topic(scene, goal))
    return t(_CHARACTER[act]) if act in _CHARACTER else act


def describe_player_act(scene: Scene, act: str) -> str:
    """What the player does, in the third person."""
    t = Translator(scene.language)
    if act in PLAYER_ACTS:
        return t(_PLAYER[act])
    return t("asks about “{topic}”", topic=_topic(scene, act))


def describe_state(scene: Scene, state: State) -> str:
    """A clause such as "when the player asks for help, before the goals are met"."""
    t = Translator(scene.language)
    asked = ", ".join(describe_player_act(scene, act) for act in state.pending)
    clauses = []
    if state.unsure:
        clauses.append(t("when the player is hard to understand"))
    elif asked:
        clauses.append(t("when the player {does}", does=asked))
    if not state.heard and state.last == "greet":
        return t("after the opening greeting")
    if state.last:
        clauses.append(t("after choosing to {act}", act=describe_act(scene, state.last)))
    if state.declined:
        clauses.append(t("with an offer refused"))
    met = scene.goals.met(state.told)
    clauses.append(t("once the goals are met") if met else t("before the goals are met"))
    return ", ".join(clauses)
