"""Lessons beyond the cue buttons, and what all of them have changed."""

from chatbot.engine.changes import differences, situations
from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome
from chatbot.engine.cues.scale import CUE_NAMES
from chatbot.engine.cues.style_requests import take_style_request
from chatbot.engine.cues.taking import appraise
from chatbot.engine.cues.typed import say_or_cue
from chatbot.engine.events import Change
from chatbot.engine.lines import Line
from chatbot.store.events import Meaning
from dialogues.errors import InputError
from dialogues.understanding.praise import spot

KEYWORD_WEIGHT = 0.125
"""In the sum of cues: one or two words of praise stay under the threshold ξ."""


def say_or_praise(
    talk: Conversation, text: str, line: Line | None
) -> tuple[CueOutcome | None, list[Line]]:
    """A teacher's typed line: praise or complaint is a weak cue at `line`, and the rest is said."""
    t, text = talk.t, talk.screened(text)
    if request := take_style_request(talk, text):
        return request, []
    spotted = spot(text, talk.scene.language)
    if not spotted.keywords or talk.understand(text, built_in_only=True).complaint:
        return say_or_cue(talk, text, line)
    score = KEYWORD_WEIGHT * sum(sign for _, sign in spotted.keywords)
    keywords = ", ".join(word for word, _ in spotted.keywords)
    outcome = appraise(talk, score, line, keywords, "act" if score < 0 else None)
    taken = t("“{words}” counts as a {cue}.", words=keywords, cue=t(CUE_NAMES[outcome.value]))
    outcome = outcome._replace(message=f"{taken} {outcome.message}")
    return outcome, talk.say(spotted.rest) if spotted.rest and not talk.done else []


def not_what_i_meant(talk: Conversation, line: Line, act: str) -> list[Line]:
    """Teach what a typed line means, and say it again."""
    if not line.by_player or not talk.holds(line):
        raise InputError(talk.t("Point at a line that you typed."))
    talk.scene.hearing.take_acts([act])
    meaning = Meaning(scene=talk.scene.id, text=talk.screened(line.text), act=act)
    talk.lessons.teach(talk.learner, meaning, talk.t)
    talk.rewind(line)
    return talk.say(line.text)


def changes(talk: Conversation) -> list[Change]:
    """Over the situations that demonstrations or lessons cover, in all the character's scenes."""
    among = list(situations(talk.player, talk.scene))
    return differences(among, talk.learner.untaught(), talk.learner.policy)
