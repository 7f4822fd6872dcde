"""Noting the lines that got no answer as they are typed, so that a teacher opens no profile."""

from collections.abc import Sequence

from chatbot.authoring.unanswered import content_words, is_missed
from chatbot.classroom.records import ClassRecords
from chatbot.engine.conversation import Conversation
from chatbot.engine.events import Cued, Event, LessonsChanged, LinesChanged
from chatbot.engine.lines import Line
from chatbot.store.events import Cue
from dialogues.domain.acts import OTHER, Heard
from dialogues.understanding.decision import ASKS
from dialogues.understanding.kinds import ASKING, LineKind, kinds_of
from dialogues.understanding.language import language_of
from dialogues.understanding.listener import Listener
from dialogues.understanding.meanings import MOODS, SMALL_TALK_KINDS
from dialogues.understanding.text import line_key

MAX_QUESTION = 200
"""In characters. A longer line would make no example."""
KNOWN_SHARE = 0.25
"""A line is random letters unless this share of its words are known."""
LINES_KEPT = 40
"""Only this many of each pupil's latest are kept, so a flood cannot slow the list."""


def question_key(text: str) -> str:
    """The same for any two lines that a character takes as the very same."""
    key = line_key(text)
    return key if isinstance(key, str) else " ".join(key)


class MissedLines:
    """One pupil's. A line counts once, however often it is typed or heard again."""

    def __init__(self, records: ClassRecords, pupil: int) -> None:
        self._rows, self._pupil = records.rows, pupil

    def follow(self, talk: Conversation, events: Sequence[Event]) -> None:
        """A row's `frown` is the id of that lesson, or 0 for a line that was not understood."""
        if not talk.game.kind.tells_story:
            return
        for event in events:
            if isinstance(event, LinesChanged):
                for shown in event.lines:
                    if shown.by_player and (line := talk.line_at(shown.position)):
                        self._follow_line(talk, line)
            elif isinstance(event, Cued | LessonsChanged):
                self._follow_frowns(talk)

    def _follow_line(self, talk: Conversation, line: Line) -> None:
        # A second try repeats the line, and the frown that led to it is noted instead.
        if not line.heard or line.heard.complaint:
            return
        taken = set(talk.problem.requests(line.state_after))
        for before in talk.prompts(2)[1:]:
            if before.heard and taken.intersection(before.heard.doubts):  # "Do you mean X?" "Yes."
                sql = """DELETE FROM missed_lines
                    WHERE pupil = ? AND scene = ? AND key = ? AND NOT frown"""
                self._rows(sql, self._pupil, talk.scene.id, question_key(before.text))
        if line.move.typed and is_missed(line.heard):
            self._note(talk, line.text, line.heard, 0)

    def _follow_frowns(self, talk: Conversation) -> None:
        """A frown that is undone, or given another reason, no longer counts."""
        sql = "SELECT id, frown FROM missed_lines WHERE pupil = ? AND frown"
        for row, frown in self._rows(sql, self._pupil):
            if not talk.journal.standing([(frown, -1)]):
                self._rows("DELETE FROM missed_lines WHERE id = ?", row)
        outcome = talk.latest_frown.outcome if talk.latest_frown else None
        if not (outcome and (lesson := outcome.lesson) and (heard := outcome.line.turn.heard)):
            return
        text = lesson.event.misheard if isinstance(lesson.event, Cue) else ""
        if text and talk.journal.standing([(lesson.id, -1)]):
            self._note(talk, text, heard, lesson.id)

    def _note(self, talk: Conversation, text: str, heard: Heard, frown: int) -> None:
        scene = talk.scene
        if len(text) > MAX_QUESTION or _is_chatter(heard) or not _can_be_answered(talk, text):
            return
        asks = _asks(text, scene.language)
        if heard.acts == (OTHER,) and not asks:
            return
        words = " ".join(content_words(text, scene.language))
        sql = """INSERT INTO missed_lines
            (pupil, scene, language, key, frown, text, words, asks) VALUES (?,?,?,?,?,?,?,?)
            ON CONFLICT (scene, language, key, pupil, frown) DO UPDATE SET answer = NULL"""
        place = self._pupil, scene.id, str(scene.language), question_key(text)
        self._rows(sql, *place, frown, text, words, asks)
        newest = "SELECT id FROM missed_lines WHERE pupil = ?1 ORDER BY id DESC LIMIT ?2"
        sql = f"DELETE FROM missed_lines WHERE pupil = ?1 AND id NOT IN ({newest})"
        self._rows(sql, self._pupil, LINES_KEPT)


def _is_chatter(heard: Heard) -> bool:
    """Small talk, or a line with no known word."""
    return heard.acts == (OTHER,) and (heard.unsure or heard.shade in (*SMALL_TALK_KINDS, *MOODS))


def _can_be_answered(talk: Conversation, text: str) -> bool:
    """Not if the story needs the line, or if it is random letters."""
    listener = talk.listener()
    assert isinstance(listener, Listener)
    classifier = listener.classifier
    words, encoder = classifier.language.words(text), classifier.encoder
    # One use is no proof of a word, as small talk has examples of random letters.
    known = sum(
        (len(word) > 1 and classifier.times_used(word) > 1)
        or bool(len(word) > 3 and encoder and encoder.knows(word))
        for word in words
    )
    return known >= KNOWN_SHARE * len(words) and not listener.is_reserved(text)


def _asks(text: str, code: str) -> bool:
    language = language_of(code)
    kinds = kinds_of(language.words(text), "?" in text, language)
    return bool(kinds[[*ASKING, LineKind.REQUEST]].sum() >= ASKS)
