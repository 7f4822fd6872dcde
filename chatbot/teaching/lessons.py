"""Lessons beyond the cue buttons, and what all of them have changed."""

from typing import NamedTuple

from chatbot.engine.conversation import Conversation, checked_line
from chatbot.engine.cues import CUE_NAMES, Effect, appraise, say_or_cue
from chatbot.engine.lines import Line
from chatbot.store.events import Correction, Cue, Meaning
from dialogues.errors import InputError, unknown
from dialogues.understanding.praise import spot
from dialogues.wording.interface import Translator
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
    t = talk.t
    spotted = spot(checked_line(text, t), talk.scene.language)
    if not spotted.keywords:
        return say_or_cue(talk, text, line)
    score = KEYWORD_WEIGHT * sum(sign for _, sign in spotted.keywords)
    keywords = ", ".join(word for word, _ in spotted.keywords)
    effect = appraise(talk, score, line, keywords)
    taken = t("“{words}” counts as a {cue}.", words=keywords, cue=t(CUE_NAMES[effect.value]))
    effect = effect._replace(message=f"{taken} {effect.message}")
    return effect, talk.say(spotted.rest) if spotted.rest and not talk.done else []


def moment_after(line: Line, t: Translator) -> Line:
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
    t = talk.t
    if line.by_player or line.given:
        raise InputError(t("Point at a line that the character chose."))
    if not talk.holds(line):
        raise InputError(t("That line is no longer part of this conversation."))
    legal = [a for a, ok in zip(talk.task.actions, talk.view(line.state).legal, strict=True) if ok]
    if act not in legal:
        raise InputError(unknown("act", act, legal))
    situation = talk.task.situation(line.state)
    lesson = Correction(scene=talk.scene.id, situation=situation, act=act, always=always)
    talk.lessons.teach(talk.learner, lesson, t)
    return talk.retry(line, explore=False)


def not_what_i_meant(talk: Conversation, line: Line, act: str) -> list[Line]:
    """Teach what a typed line means, and say it again."""
    if not line.by_player or not talk.holds(line):
        raise InputError(talk.t("Point at a line that you typed."))
    talk.scene.hearing.take_acts([act])
    talk.lessons.teach(talk.learner, Meaning(scene=talk.scene.id, text=line.text, act=act), talk.t)
    talk.rewind(line)
    return talk.say(line.text)


def changes(talk: Conversation) -> list[Change]:
    """Over the situations that demonstrations or lessons cover, in all the character's scenes."""
    learner, found = talk.learner, []
    untaught = learner.untaught()
    taught = [entry.event for entry in talk.lessons.latest() if entry.learner_id == learner.id]
    for scene in talk.game.scene_ids:
        if talk.game.files().setting(scene)[0].character != talk.scene.setting.character:
            continue
        playable = talk.game.scene(scene, talk.scene.language)
        if talk.lessons.learner(playable) is not learner:
            continue
        own = [e.situation for e in taught if isinstance(e, Cue | Correction) and e.scene == scene]
        for situation in dict.fromkeys([*playable.describe.known_situations(), *filter(None, own)]):
            if view := playable.task.stored_view(situation, learner.blank):
                acts = [playable.task.actions[decide(one, view)] for one in (untaught, learner.ktd)]
                if acts[0] != acts[1]:
                    when = playable.describe.situation(situation)
                    found.append(Change(scene, when, *map(playable.describe.act, acts)))
    return list(dict.fromkeys(found))
