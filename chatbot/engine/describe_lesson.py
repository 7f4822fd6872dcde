"""A stored lesson in plain words."""

from chatbot.engine.character_learner import rule_of
from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.scale import CUE_NAMES, REASONS
from chatbot.engine.scene import Descriptions, PlayableScene
from chatbot.store.events import Correction, Cue, JournalEntry, Meaning, TurnTaken
from dialogues.domain.acts import GREET
from dialogues.wording.interface import Translator
from learning.online.lessons import ANY_ANSWER, ANY_REQUEST, UNCLEAR, Traits


def describe_lesson(talk: Conversation, entry: JournalEntry) -> str:
    t, event = talk.t, entry.event
    if event.scene not in talk.game.scene_ids:
        return t("A lesson in scene {scene}, which is no longer in the game", scene=event.scene)
    scene = talk.game.scene(event.scene, talk.scene.language)
    name, describe = scene.character.name, talk.player.descriptions(scene)
    if isinstance(event, Meaning):
        does = describe.player_act(event.act)
        return t("“{text}” means that the player {does}", text=event.text, does=does)
    if isinstance(event, TurnTaken):
        verdict = t("success") if event.success else t("failure")
        return t("{name}: a dialogue judged a {verdict}", name=name, verdict=verdict)
    if isinstance(event, Correction):
        return f"{name}: {describe_correction(talk, scene, event)}"
    assert isinstance(event, Cue)
    speaker = scene.speaker(event.act).name
    if event.phrase:
        return t("{name}: do not say “{phrase}”", name=speaker, phrase=event.phrase)
    if event.why == "long" and event.psi > 0:
        return t("{name}: talk more", name=speaker)
    when = describe.situation(event.situation) if event.situation else ""
    remark = event.keywords or (t(REASONS[event.why]) if event.why != "act" else "")
    cue = t(CUE_NAMES[round(2 * event.psi)]) + (f" (“{remark}”)" if remark else "")
    about = {
        "name": speaker,
        "cue": cue,
        "act": describe.act(event.act),
        "when": when,
    }
    return t("{name}: a {cue} for choosing to {act} {when}", **about).rstrip()


def describe_correction(talk: Conversation, scene: PlayableScene, lesson: Correction) -> str:
    """The words come from the traits that the lesson goes by, so they cannot overstate it."""
    t, describe = talk.t, talk.player.descriptions(scene)
    act, rule = describe.act(lesson.act), rule_of(lesson, scene.problem, talk.learner.blank)
    if not rule or "here" in rule.traits:
        when = describe.situation(lesson.situation)
        return t("here only, {act} {when}", act=act, when=when)
    when = ", ".join(_clauses(describe, rule.traits, t))
    if lesson.sequel and "usual" not in rule.traits:
        then = describe.act(lesson.sequel[1])
        when += ", " + t("and then {act}", act=then)
    elif rule.traits.get("usual") == lesson.act:
        when += ", " + t("and afterwards say nothing") if lesson.scope == "first" else ""
    elif "usual" in rule.traits and lesson.placing == "instead":
        when += ", " + t("rather than {act}", act=describe.act(rule.traits["usual"]))
    elif "usual" in rule.traits:
        when += ", " + t("before going on to {act}", act=describe.act(rule.traits["usual"]))
    if lesson.scope == "first" and "moment" in rule.traits:
        return t("once for each wish, {act} {when}", act=act, when=when)
    if lesson.scope == "first":
        return t("the first time only, {act} {when}", act=act, when=when)
    if lesson.scope == "again":
        return t("from the second time on, {act} {when}", act=act, when=when)
    return t("always {act} {when}", act=act, when=when)


def _clauses(describe: Descriptions, traits: Traits, t: Translator) -> list[str]:
    clauses = []
    asked = traits.get("asked") or traits.get("asked kind")
    after = traits.get("after") or traits.get("after kind")
    if moment := traits.get("moment"):
        moments = {
            "searching": t("while the visitor is still searching"),
            "rejected": t("when the visitor has turned a venue down"),
            "offered": t("when a venue is on offer"),
            "asked": t("when the visitor has asked about a venue"),
            "accepted": t("when the visitor has accepted a venue"),
            "goodbye": t("when the visitor has said goodbye"),
        }
        clauses.append(moments.get(moment, moment))
    if asked == UNCLEAR:
        clauses.append(t("when the player is hard to understand"))
    elif asked == ANY_REQUEST:
        clauses.append(t("when the player asks about anything"))
    elif asked or traits.get("heard"):
        does = describe.player_act(asked or traits["heard"])
        clauses.append(t("when the player {does}", does=does))
    if after == ANY_ANSWER:
        clauses.append(t("after any answer"))
    elif after == GREET:
        clauses.append(t("after saying hello"))
    elif after:
        clauses.append(t("after choosing to {act}", act=describe.act(after)))
    return clauses
