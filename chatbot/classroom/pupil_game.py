"""One pupil's game while it is in memory. All of their tabs and devices share it."""

import time
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from chatbot.classroom.care_flags import flag_line
from chatbot.classroom.missed_lines import MissedLines
from chatbot.classroom.records import ClassRecords
from chatbot.classroom.standing import read_standing, store_standing
from chatbot.engine.commands import COMMANDS
from chatbot.engine.events import CareNotice, Event, PageChanged, Reopened
from chatbot.engine.listening import screened
from chatbot.engine.player import Player
from chatbot.engine.saved_place import place_of, return_to_place, save_place
from chatbot.engine.story_session import Command, StorySession
from chatbot.engine.views import PageView
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.errors import InputError, unknown
from dialogues.files.text import printable

LINES_SENT = 300
"""How much of a conversation a page gets when it opens."""
_RESUME = "resume"


def _language(session: StorySession, code: str) -> None:
    """Only by its exact code: each other spelling would load the game's files again."""
    languages = session.story.files.languages
    if code and code.lower() not in map(str.lower, languages):
        raise InputError(unknown("language", code, languages))
    COMMANDS["language"].run(session, code.lower())


PUPIL_COMMANDS = {
    **{name: one for name, one in COMMANDS.items() if name not in ("games", "game", "quit")},
    "language": COMMANDS["language"]._replace(run=_language),
    _RESUME: Command(return_to_place, anywhere=True),
}


class PupilRequest(NamedTuple):
    """With neither text nor a command, it asks for the whole page."""

    text: str | None = None
    """A line as typed."""
    command: str | None = None
    """That of an option or a button."""
    revision: str = ""


class PupilReply(NamedTuple):
    revision: str
    """It names the state of the game, and is the same after a restart."""
    language: str
    events: Sequence[Event]
    view: PageView
    error: str = ""
    stale: bool = False
    """The request came from another revision, and was not carried out."""


class PupilGame:
    def __init__(self, pupil: int, player: Player, records: ClassRecords) -> None:
        self._pupil, self._records = pupil, records
        self.session = StorySession(player, PUPIL_COMMANDS, names_keys=False)
        self._news = [e for e in self.session.run(_RESUME) if not isinstance(e, PageChanged)]
        self._place, self._standing = place_of(self.session), read_standing(records, pupil)

    def answer(self, request: PupilRequest) -> PupilReply:
        """A request that is sent twice, as after a lost reply, is carried out once."""
        session, error = self.session, ""
        asked = request.text is not None or request.command is not None
        stale = asked and request.revision != self._revision()
        if not session.talking:
            session.player.follow_edits()
        try:
            events = self._carry_out(request) if asked and not stale else session.run("refresh")
        except InputError as refusal:
            if refusal.path:
                raise
            events, error = [], str(refusal)
        if stale and request.text:
            events += self._care_for(request.text)
        self._record(request, events)
        events, self._news = [*self._news, *events], []
        if session.talking and not session.marks_words:
            session.prepare()  # After this, the topics' files need not be parsed.
            session.read_topics()
        if stale or not asked or any(isinstance(e, PageChanged | Reopened) for e in events):
            lines = [] if session.page else session.transcript(LINES_SENT)
            events = [PageChanged(lines), *(e for e in events if not isinstance(e, PageChanged))]
        language = session.story.files.language
        return PupilReply(self._revision(), language, events, session.view(), error, stale)

    def close(self) -> None:
        try:
            self.session.close()
        finally:
            self.session.player.profile.close()

    def _carry_out(self, request: PupilRequest) -> list[Event]:
        if request.text is None:
            return self.session.choose(request.command or "")
        return self.session.enter(request.text.strip())

    def _care_for(self, text: str) -> list[Event]:
        """A line from a tab that is behind is not said, but it may still need care."""

        def screen() -> None:
            screened(text, self.session.player.game, self.session.player, self.session.t)

        try:
            return self.session.perform(screen)
        except InputError:
            return []

    def _record(self, request: PupilRequest, events: Sequence[Event]) -> None:
        session, now = self.session, time.time()
        for notice in (event for event in events if isinstance(event, CareNotice)):
            if session.player.options.supervised:
                text = printable(request.text or request.command or "")[:MAX_LINE_LENGTH]
                flag_line(self._records, self._pupil, session, text, notice.urgent)
        if session.talking:
            MissedLines(self._records, self._pupil).follow(session.talk, events)
        if (place := place_of(session)) != self._place:
            save_place(session, place)
            self._place = place
        self._standing = self._standing.after(session, events, now)
        store_standing(self._records, self._pupil, self._standing)

    def _revision(self) -> str:
        session = self.session
        newest = session.talk.newest.id if session.talking else 0
        state = self._place.model_dump_json(), newest, session.player.journal.last_id()
        return f"{zlib.crc32(repr(state).encode()):08x}"
