"""What every front end sits on: commands go in, and events and a view come out.

A session does one command at a time for its player. Those of different players can run on
different threads. `StorySession` adds the pages of a whole game, and `EmbeddedSession` the facts
that a game engine shares between conversations.
"""

from collections.abc import Callable, Iterable

from chatbot.engine.conversation import Conversation
from chatbot.engine.cue_outcome import CueOutcome
from chatbot.engine.cues.typed import say_or_cue
from chatbot.engine.events import CareNotice, Cued, Event, News, Reopened, Suggested
from chatbot.engine.lines import Line
from chatbot.engine.listening import listener_notice
from chatbot.engine.player import Player
from chatbot.engine.scene import PlayableScene
from chatbot.engine.shown_lines import SentLines, readings, shown
from chatbot.engine.views import TalkStatus
from chatbot.engine.watch import Watcher
from dialogues.errors import NeedsCare


class Session:
    talk: Conversation

    def __init__(self, player: Player) -> None:
        self.player, self.talking = player, False
        self.selected = 0
        """The position of the line that a command means when it names none."""
        self.reaction: int | None = None
        """The cue that shows on the character's face."""
        self._pending: list[Event] = []
        """Events that a refused command has left for the next."""
        self._topics_read: PlayableScene | None = None

    def perform(self, command: Callable[[], Iterable[Event] | None]) -> list[Event]:
        """Run a command. Its own events come after those that say how the lines have changed."""
        with self.player.lock:
            if self.talking:
                self._before_command()
            try:
                own = list(command() or ())
            except NeedsCare as needed:
                own = [CareNotice(needed.message, needed.urgent)]
            lines = self._after_command(own) if self.talking else []
            events = [*map(News, self.player.news), *lines, *self._pending, *own]
            self.player.news.clear()
            self._pending.clear()
            return events

    def status(self) -> TalkStatus:
        talk, plot = self.talk, self.talk.scene.plot
        return TalkStatus(
            told=talk.told,
            done=talk.done,
            success=talk.success,
            next=talk.next if talk.done else None,
            facts=talk.facts,
            cues=talk.journal.cues,
            suggestions=talk.suggestions(),
            actions=talk.actions(),
            listener_notice=listener_notice(self.player, talk.t),
            outro=plot.narration("outro", talk.outcome_state) if talk.done else "",
            debrief=plot.debrief(talk.outcome_state) if talk.done else None,
        )

    def edited(self) -> bool:
        """Whether the author has changed the scene's files. The next command takes that up."""
        return self.talking and self._watcher.edited()

    def read_topics(self) -> None:
        """From now on, the words that the character can explain are marked. It may be slow."""
        scene = self.talk.scene
        scene.prompts.mentions("", scene.plot.opening({}))
        self._topics_read = scene

    def prepare(self) -> None:
        """Get ready for typed lines, which may be slow. Any thread can do it ahead of time."""
        self.talk.listener()

    def close(self) -> None:
        with self.player.lock:
            if self.talking:
                self.talk.conclude()
                self.talk.drop_decisions()

    # The rest is for commands.

    @property
    def marks_words(self) -> bool:
        return self._topics_read is self.talk.scene

    @property
    def selected_line(self) -> Line:
        return self.talk.line_at(self.selected) or self.talk.newest

    @property
    def pointed_line(self) -> Line | None:
        """The selected line, unless it is the newest, which is selected by default."""
        return None if self.selected_line is self.talk.newest else self.selected_line

    def take_up(self, talk: Conversation) -> None:
        self.talk, self.talking, self._watcher, self._sent = talk, True, Watcher(talk), SentLines()

    def reopen(self, talk: Conversation) -> None:
        """Go on with the same conversation, in another language or as edited."""
        self.talk, self._watcher = talk, Watcher(talk)
        self._pending.append(Reopened())

    def say(self, text: str) -> list[Event]:
        return self.cued(say_or_cue(self.talk, text, self.pointed_line)[0])

    def cued(self, outcome: CueOutcome | None) -> list[Event]:
        if not outcome:
            return []
        talk, complaint = self.talk, outcome.complaint
        return [
            Cued(
                line=shown(talk, outcome.line, self.marks_words),
                value=outcome.value,
                message=outcome.message,
                before=outcome.before,
                after=outcome.after,
                changed=outcome.changed,
                why=(outcome.value < 0 and outcome.why) or "",
                complaint=readings(talk, complaint, talk.state, typed=True) if complaint else (),
            )
        ]

    def _before_command(self) -> None:
        marked = self.marks_words
        if (talk := self._watcher.refreshed()) and talk is not self.talk:
            self.reopen(talk)
        elif talk and marked:
            self.read_topics()

    def _after_command(self, own: list[Event]) -> list[Event]:
        talk, events = self.talk, list[Event]()
        if changes := self._sent.changes(talk, self.marks_words):
            self.selected, self.reaction = talk.newest.position, None
            events = [changes, Suggested(talk.suggestions())] if talk.lost else [changes]
        for event in own:
            if isinstance(event, Cued):
                self.reaction = event.value
                if not changes and talk.line_at(event.line.position):
                    self.selected = event.line.position
        return events
