"""Reading a frown from its situation: why it was given, and at which line of the turn.

A cue that points at no line is about the whole of the last turn. Its newest line is often an offer
that was added after the reply which the player is reacting to.
"""

from collections.abc import Sequence

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.messages import LONG_LINE, wordings_for
from chatbot.engine.lines import MISUNDERSTOOD, Line
from chatbot.engine.style_effects import pet_phrases
from chatbot.store.log_entries import Reason
from dialogues.domain.acts import OTHER, YES, Heard, goal_of, topic_of
from dialogues.game.speech import JOKE
from dialogues.understanding.meanings import MOODS, SMALL_TALK_KINDS
from dialogues.wording.pet_phrases import short_clauses
from learning.online.style import SHORT

DOUBTFUL = 0.75
"""Under this confidence, a frown most likely means that the line was misheard."""
SPEECH = 180
"""In characters. A line this long displeases more than whatever was added after it."""
WALL_LINES, WALL = 3, 330
"""So does a turn of this many lines and characters."""
WORDY = 150
"""A line this long is too long, if nothing else in the turn could have displeased."""
PROMPTS_COMPARED = 8


def lines_in_question(talk: Conversation, pointed: Line | None) -> list[Line]:
    """The line that a cue points at, or else those of the last turn."""
    if pointed:
        return [pointed]
    own = (line for line in talk.last_turn() if line.turn is talk.newest.turn)
    return [line for line in own if not line.silent] or [talk.newest]


def line_for(talk: Conversation, lines: Sequence[Line], why: Reason) -> Line:
    """Which of some lines a reason finds fault with."""
    if why == "long":
        return max(reversed(lines), key=lambda line: len(line.text))
    if why == "wording":
        named = [line for line in lines if pet_phrase_in(talk, line)]
        return (named or [line for line in lines if JOKE in line.move.tags] or lines)[-1]
    denies = why == MISUNDERSTOOD and talk.problem.dissent(talk.state)
    return lines[0] if why == MISUNDERSTOOD and not denies else lines[-1]


def pet_phrase_in(talk: Conversation, line: Line) -> str:
    """The commonest of the speaker's pet phrases that a line holds."""
    clauses, voice = short_clauses(line.text), talk.scene.speech.other_voice(line.move.key)
    phrases = pet_phrases(talk.scene, voice) if clauses else ()
    return next((phrase for phrase in phrases if phrase in clauses), "")


def likeliest_reason(talk: Conversation, pointed: Line | None) -> Reason:
    """The first that fits, from the strongest evidence to the weakest."""
    lines = lines_in_question(talk, pointed)
    first, last = lines[0], lines[-1]
    if talk.learner.blank or not talk.learner.policy.cues or last.silent or not last.text:
        return "act"
    if last is talk.newest and talk.problem.dissent(talk.state):
        return MISUNDERSTOOD
    prompt = None if _is_added(talk, first) else _typed_prompt(talk, first)
    if prompt and _was_missed(talk, prompt):
        return MISUNDERSTOOD
    if _is_too_much(talk, lines):
        return "long"
    if not pointed and _was_led_to(talk, first) and len(first.text) >= WORDY:
        return "long"  # The player accepted the offer, so it was not the offer that displeased.
    phrase = pet_phrase_in(talk, line_for(talk, lines, "wording"))
    unasked = _is_added(talk, last) or _was_led_to(talk, last)
    if _is_repeated(talk, last) and not _is_added(talk, last):
        return "wording"
    if _is_quip_at_answer(talk, last):
        return "wording"
    if phrase and (not unasked or _times_said(talk, phrase) > 1):
        return "wording"
    if unasked or _is_refusal(talk, last):
        return "act"
    line = line_for(talk, lines, "long")
    return "long" if len(line.text) >= WORDY else _reason_at_short_reply(talk, line)


def _reason_at_short_reply(talk: Conversation, line: Line) -> Reason:
    if JOKE in line.move.tags:
        return "wording"
    lengths = [len(one.text) for one in wordings_for(talk, line)]
    length = len(line.text)
    if length >= LONG_LINE and min(lengths, default=length) < SHORT * length:
        return "long"
    # With only one way to say it, it is what was said that displeased.
    return "act" if tells(line.said) and len(lengths) == 1 else "wording"


def _is_too_much(talk: Conversation, lines: Sequence[Line]) -> bool:
    """A turn builds up to a step towards an aim, so only a speech draws a frown away from it."""
    last = lines[-1]
    added = _is_added(talk, last)
    if any(len(line.text) >= SPEECH for line in (lines[:-1] if added else lines)):
        return True
    if added and talk.describe.step(talk.problem.situation(last.state), last.act):
        return False
    return len(lines) >= WALL_LINES and sum(len(line.text) for line in lines) >= WALL


def _is_quip_at_answer(talk: Conversation, line: Line) -> bool:
    """Whether it jokes about the player's answer to a question."""
    heard = line.turn.heard
    answered = _was_led_to(talk, line) and not (heard and YES in heard.acts)
    return answered and JOKE in line.move.tags and not _is_added(talk, line)


def _is_repeated(talk: Conversation, line: Line) -> bool:
    earlier = (one for one in talk.lines if one.position < line.position and not one.by_player)
    return any(one.text == line.text for one in earlier)


def tells(act: str) -> bool:
    return bool(goal_of(act) or topic_of(act))


def _is_refusal(talk: Conversation, line: Line) -> bool:
    waiting = talk.problem.requests(line.state)
    return bool(waiting) and waiting == talk.problem.requests(line.state_after)


def _is_added(talk: Conversation, line: Line) -> bool:
    """Whether the line is no reply to anything that the player said."""
    if line.is_greeting:
        return False
    if line in line.turn.decisions[1:] and not talk.problem.requests(line.state):
        return True
    view = talk.view(line.state)
    return line.act != view.acts[view.agenda[-1]]


def _was_led_to(talk: Conversation, line: Line) -> bool:
    """Whether it follows the player's answer to the character's own offer or question."""
    return not line.is_greeting and talk.view(line.state).prompted


def _typed_prompt(talk: Conversation, line: Line) -> Line | None:
    """The typed line that is being answered, if the player has said nothing since."""
    prompt = talk.prompt_of(line)
    return prompt if prompt and prompt.move.typed and line.turn is talk.turn else None


def _was_missed(talk: Conversation, prompt: Line) -> bool:
    """Whether the reply was a check, "I don't know", a brush-off, a guess or the same again."""
    heard = prompt.heard
    assert heard
    if heard.unsure or heard.complaint == MISUNDERSTOOD:
        return True
    if heard.acts == (OTHER,):
        recognised = heard.shade in (*SMALL_TALK_KINDS, *MOODS)
        return not recognised or prompt.text.rstrip().endswith("?")
    doubtful = bool(heard.guesses) and all(p < DOUBTFUL for _, p in heard.guesses)
    return doubtful or _was_reworded(talk, prompt, heard)


def _was_reworded(talk: Conversation, prompt: Line, heard: Heard) -> bool:
    """A player who asks in other words, and is taken to ask the same, wanted something else."""
    earlier = talk.prompts(1 + PROMPTS_COMPARED)[1:]
    same = (one for one in earlier if one.heard and one.heard.acts == heard.acts)
    answer = next((line.said for line in talk.turn.decisions), "")
    return tells(answer) and any(one.text != prompt.text for one in same)


def _times_said(talk: Conversation, phrase: str) -> int:
    return sum(phrase in short_clauses(line.text) for line in talk.lines if not line.by_player)
