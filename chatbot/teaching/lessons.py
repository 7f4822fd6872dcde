"""Lessons beyond the cue buttons, and what all of them have changed."""

from typing import NamedTuple

from chatbot.engine.conversation import Conversation, checked_line
from chatbot.engine.cues import CUE_NAMES, Effect
from chatbot.engine.lines import Line
from chatbot.engine.world import World
from chatbot.store.events import Correction, Cue, Entry, Meaning
from dialogues.errors import InputError, unknown
from dialogues.understanding.praise import spot
from dialogues.wording.interface import t
from learning.turn import decide

KEYWORD_WEIGHT = 0.125
"""In the sum of cues: one or two words of praise stay under the threshold ξ."""


class Change(NamedTuple):
    """A situation in which the character now acts differently, in words."""

    scene: str
    when: str
    before: str
    after: str


def say_or_praise(talk: Conversation, text: str, line: Line) -> tuple[Effect | None, list[Line]]:
    """A teacher's typed line: praise or complaint is a weak cue at `line`, and the rest is said."""
    spotted = spot(checked_line(text), talk.world.game.language)
    if not spotted.keywords:
        return None, talk.say(text)
    score = KEYWORD_WEIGHT * sum(sign for _, sign in spotted.keywords)
    keywords = ", ".join(word for word, _ in spotted.keywords)
    effect = talk.appraise(score, line, keywords)
    taken = t("“{words}” counts as a {cue}.", words=keywords, cue=t(CUE_NAMES[effect.value]))
    effect = effect._replace(message=f"{taken} {effect.message}")
    return effect, talk.say(spotted.rest) if spotted.rest and not talk.done else []


def moment_after(line: Line) -> Line:
    """The decision that followed a line: where an act that was missing belongs."""
    if line.by_player:
        raise InputError(t("Point at one of the character's lines."))
    decisions = line.turn.decisions
    if not line.given and line not in decisions:
        raise InputError(t("That line is no longer part of this conversation."))
    index = 0 if line.given else decisions.index(line) + (not line.silent)
    if index >= len(decisions):
        raise InputError(t("The turn cannot go on after that line."))
    return decisions[index]


def say_instead(talk: Conversation, line: Line, act: str, always: bool = False) -> list[Line]:
    """Teach another act for a line's moment, and go back to it."""
    if line.by_player or line.given:
        raise InputError(t("Point at a line that the character chose."))
    if not talk.holds(line):
        raise InputError(t("That line is no longer part of this conversation."))
    legal = [a for a, ok in zip(talk.task.actions, talk.view(line.state).legal, strict=True) if ok]
    if act not in legal:
        raise InputError(unknown("act", act, legal))
    situation = talk.task.situation(line.state)
    lesson = Correction(scene=talk.stage.id, situation=situation, act=act, always=always)
    talk.world.teach(talk.mind, lesson)
    return talk.retry(line, explore=False)


def not_what_i_meant(talk: Conversation, line: Line, act: str) -> list[Line]:
    """Teach what a typed line means, and say it again."""
    if not line.by_player or not talk.holds(line):
        raise InputError(t("Point at a line that you typed."))
    talk.stage.take_acts([act])
    talk.world.teach(talk.mind, Meaning(scene=talk.stage.id, text=line.text, act=act))
    talk.rewind(line)
    return talk.say(line.text)


def describe_lesson(world: World, entry: Entry) -> str:
    event = entry.event
    if event.scene not in world.game.file.scenes:
        return t("A lesson in scene {scene}, which is no longer in the game", scene=event.scene)
    stage = world.stage(event.scene)
    if isinstance(event, Meaning):
        does = stage.describe_player_act(event.act)
        return t("“{text}” means that the player {does}", text=event.text, does=does)
    assert isinstance(event, Cue | Correction)
    when = stage.describe_situation(event.situation) if event.situation else ""
    about = {"name": stage.character.name, "act": stage.describe_act(event.act), "when": when}
    if isinstance(event, Cue):
        cue = t(CUE_NAMES[round(2 * event.psi)]) + (f" (“{event.keywords}”)" * bool(event.keywords))
        return t("{name}: a {cue} for choosing to {act} {when}", cue=cue, **about).rstrip()
    if event.always:
        return t("{name}: always {act} {when}", **about)
    return t("{name}: here only, {act} {when}", **about)


def changes(talk: Conversation) -> list[Change]:
    """Over the situations that demonstrations or lessons cover, in all the character's scenes."""
    world, mind, found = talk.world, talk.mind, []
    untaught = mind.untaught()
    taught = [entry.event for entry in world.lessons() if entry.learner_id == mind.learner_id]
    for scene in world.game.file.scenes:
        same = world.game.setting(scene)[0].character == talk.stage.setting.character
        if not same or world.mind(scene) is not mind:
            continue
        stage = world.stage(scene)
        own = [e.situation for e in taught if isinstance(e, Cue | Correction) and e.scene == scene]
        for situation in dict.fromkeys([*stage.known_situations(), *filter(None, own)]):
            if view := stage.task.stored_view(situation, mind.blank):
                acts = [stage.task.actions[decide(one, view)] for one in (untaught, mind.learner)]
                if acts[0] != acts[1]:
                    when = stage.describe_situation(situation)
                    found.append(Change(scene, when, *map(stage.describe_act, acts)))
    return list(dict.fromkeys(found))
