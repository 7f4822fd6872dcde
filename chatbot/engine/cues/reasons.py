"""Guessing why the player frowned, when no reason was given."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.messages import LONG_LINE, wordings_for
from chatbot.engine.cues.second_tries import other_readings
from chatbot.engine.lines import MISUNDERSTOOD, Line
from chatbot.store.log_entries import Reason
from dialogues.domain.acts import OTHER
from learning.online.style import SHORT

DOUBTFUL = 0.6
"""Under this confidence, a frown at the reply most likely means that the line was misheard."""


def likeliest_reason(talk: Conversation, line: Line) -> Reason:
    if talk.learner.blank or not talk.learner.policy.cues or line.silent or not line.text:
        return "act"
    if not line.is_greeting:
        view = talk.view(line.state)
        owed = line.act == view.acts[view.agenda[-1]]
        if (owed or talk.problem.dissent(talk.state)) and _likely_misheard(talk, line):
            return MISUNDERSTOOD
        if view.prompted or not owed:
            return "act"
    shortest = min((len(one.text) for one in wordings_for(talk, line)), default=LONG_LINE)
    wordy = len(line.text) >= LONG_LINE and shortest < SHORT * len(line.text)
    return "long" if wordy and not line.move.tags else "wording"


def _likely_misheard(talk: Conversation, line: Line) -> bool:
    if line is talk.newest and talk.problem.dissent(talk.state):
        return True
    prompt = talk.prompt_of(line)
    if not (prompt and prompt.move.typed and prompt.heard and line.turn is talk.turn):
        return False
    heard = prompt.heard
    doubtful = heard.unsure or heard.acts == (OTHER,) or all(p < DOUBTFUL for _, p in heard.guesses)
    retried = heard.complaint == MISUNDERSTOOD
    return retried or (doubtful and bool(other_readings(talk, heard)))
