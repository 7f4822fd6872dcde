"""Acts and states in plain words. A `discreet` description is for a player, and names no secret."""

from dialogues.domain.acts import EXPLAIN_ASKED, GREET, about, argument_of, goal_of, topic_of
from dialogues.domain.state import State
from dialogues.files import places
from dialogues.game.scene import Scene
from dialogues.wording.interface import Translator, later
from dialogues.wording.voice import subject_words


def describe_act(scene: Scene, act: str, discreet: bool = False) -> str:
    """A character's act, in the infinitive."""
    t, declared = Translator(scene.language), scene.declared
    if act == EXPLAIN_ASKED:
        return t("explain what was asked")
    if request := goal_of(act) or (topic_of(act) and about(topic_of(act))):
        if discreet and _is_hidden(scene, request):
            return t("tell you something")
        return t("explain “{topic}”", topic=_unquoted_subject(scene, request))
    if question := declared.questions.get(name := argument_of(act, "ask")):
        return question.entry.does or t("ask about “{topic}”", topic=_spaced(name))
    return _does(t, act, declared.acts)


def describe_player_act(scene: Scene, act: str, discreet: bool = False) -> str:
    """What the player does, in the third person."""
    t, declared = Translator(scene.language), scene.declared
    if answer := declared.answers.get(act):
        return answer.entry.does or t("answers “{answer}”", answer=_spaced(act.partition(".")[2]))
    if act in scene.hears:
        return _does(t, act, declared.hears, t("does “{act}”", act=_spaced(act)))
    if discreet and _is_hidden(scene, act):
        return t("asks a question")
    return t("asks about “{topic}”", topic=_unquoted_subject(scene, act))


def describe_aim(scene: Scene, name: str, value: str, rises: bool) -> str:
    """What follows "wants", such as "the player to grasp “Draft”"."""
    t, fact, entry = (
        Translator(scene.language),
        scene.domain.facts.fact(name),
        scene.fact_entries[name],
    )
    title = entry.title or _spaced(name)
    if entry.idea and rises:
        return t("the player to grasp “{title}”", title=title)
    if value:
        said = later("“{title}” to be {value}") if rises else later("“{title}” not to be {value}")
        return t(said, title=title, value=entry.words.get(value, value))
    if fact.boolean:
        return t(
            later("“{title}” to be true") if rises else later("“{title}” to be false"), title=title
        )
    return t(later("more of “{title}”") if rises else later("less of “{title}”"), title=title)


def _unquoted_subject(scene: Scene, request: str) -> str:
    """A topic with no name goes by an example, which comes in quotation marks already."""
    words = subject_words(scene, request)
    return words[1:-1] if words.startswith("“") and words.endswith("”") else words


def _is_hidden(scene: Scene, request: str) -> bool:
    spec = scene.domain.heard_spec(request)
    return bool(spec and spec.hidden)


def _does(t: Translator, act: str, declared: dict, undescribed: str = "") -> str:
    """The pack's own words are part of the interface. An author's are in the game's language."""
    found = declared.get(act)
    if found and found.at("does").documents[0].path.parent == places.PACKS:
        return t(found.entry.does)
    return (found and found.entry.does) or undescribed or _spaced(act)


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def describe_state(scene: Scene, state: State, discreet: bool = False) -> str:
    """A clause such as "when the player asks for help, before the goals are met"."""
    t = Translator(scene.language)
    asked = ", ".join(describe_player_act(scene, act, discreet) for act in state.pending)
    clauses = []
    if state.unsure:
        clauses.append(t("when the player is hard to understand"))
    elif asked:
        clauses.append(t("when the player {does}", does=asked))
    if not state.heard and state.last == GREET:
        return t("after the opening greeting")
    if state.last:
        last = describe_act(scene, state.last, discreet)
        clauses.append(t("after choosing to {act}", act=last))
    if state.declined:
        clauses.append(t("with an offer refused"))
    if scene.domain.mandatory:
        met = scene.domain.met(state.told)
        clauses.append(t("once the goals are met") if met else t("before the goals are met"))
    return ", ".join(clauses)
