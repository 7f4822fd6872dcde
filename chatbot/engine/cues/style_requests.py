"""Taking a typed request about how the character talks: its length, pet phrases or questions."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome
from chatbot.engine.cues import messages
from chatbot.engine.cues.reasons import lines_in_question, pet_phrase_in
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.lines import Line
from chatbot.engine.style_effects import pet_phrases
from chatbot.store.events import Cue
from dialogues.domain.acts import kind_of
from dialogues.understanding.style_requests import (
    LONGER,
    STOP_ASKING,
    STOP_CALLING,
    StyleRequest,
    phrase_named,
    style_request,
)

LINES_SEARCHED = 40


def take_style_request(talk: Conversation, text: str) -> CueOutcome | None:
    """None if the line is no such request, or names words that are no pet phrase."""
    if not (request := style_request(text, talk.scene.language)):
        return None
    if request.kind == STOP_ASKING:
        return _frown_at_question(talk)
    line, phrase = talk.newest, ""
    if request.kind != LONGER:
        line, phrase = _disliked(talk, request)
        if not phrase:
            return None
    cue = Cue(
        scene=talk.scene.id,
        situation="",
        act=line.act,
        psi=-1 if phrase else 0.5,
        why="wording" if phrase else "long",
        wording=line.wording,
        phrase=phrase,
    )
    outcome = CueOutcome(line, round(2 * cue.psi), why=cue.why)
    talk.latest_frown = None
    if talk.options.frozen:
        return outcome._replace(message=messages.about_frozen(talk))
    was_brief = talk.learner.style(talk.scene, cue.wording).brief
    with talk.player.profile.transaction():
        lesson = talk.lessons.teach(talk.learner, cue, talk.t)
    if phrase:
        return outcome._replace(lesson=lesson, message=messages.about_phrase(talk, line, phrase))
    return outcome._replace(lesson=lesson, message=messages.about_length(talk, line, was_brief))


def _frown_at_question(talk: Conversation) -> CueOutcome | None:
    """None if the character has asked none of the author's questions lately."""
    recent = reversed(talk.lines_from(talk.newest.position - LINES_SEARCHED))
    asked = next((one for one in recent if not one.by_player and kind_of(one.said) == "ask"), None)
    return take_cue(talk, -2, asked, "act") if asked else None


def _disliked(talk: Conversation, request: StyleRequest) -> tuple[Line, str]:
    """The pet phrase that is meant, and the latest line of whoever says it."""
    recent = talk.lines_from(talk.newest.position - LINES_SEARCHED)
    if not request.named and request.kind != STOP_CALLING:
        recent = lines_in_question(talk, None)
    for line in (one for one in reversed(recent) if not (one.by_player or one.silent)):
        if request.named:
            phrases = pet_phrases(talk.scene, talk.scene.speech.other_voice(line.wording))
            phrase = phrase_named(request, phrases, talk.scene.language)
        else:
            phrase = pet_phrase_in(talk, line)
        if phrase:
            return line, phrase
    # It may have been said in an earlier scene.
    commonest = pet_phrases(talk.scene, "") if request == (STOP_CALLING, ()) else []
    return talk.lines[0], "".join(commonest[:1])
