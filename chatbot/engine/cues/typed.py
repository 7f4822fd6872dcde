"""Cues that are typed: a smiley, or a complaint such as "too long"."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome
from chatbot.engine.cues.scale import SMILEYS, parse_reason
from chatbot.engine.cues.style_requests import take_style_request
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.lines import Line
from dialogues.domain.acts import Heard


def say_or_cue(
    talk: Conversation, text: str, line: Line | None
) -> tuple[CueOutcome | None, list[Line]]:
    """A player's typed line: a cue at `line`, a complaint, or something to say."""
    if (value := SMILEYS.get(text.strip())) is not None:
        outcome = take_cue(talk, value, line)
        return outcome, [*outcome.lines]
    text = talk.screened(text)
    if request := take_style_request(talk, text):
        return request, []
    heard = talk.understand(text)
    if heard.complaint:
        return _complain(talk, heard)
    return None, talk.hear(heard, text, typed=True)


def _complain(talk: Conversation, heard: Heard) -> tuple[CueOutcome, list[Line]]:
    why = parse_reason(heard.complaint, talk.t)
    outcome = take_cue(talk, -2, None, why)
    line = outcome.line
    if why == "long" and outcome.changed and not line.is_greeting:
        outcome = outcome._replace(lines=talk.say_again(line), changed=False)
    return outcome._replace(complaint=heard), [*outcome.lines]
