"""One conversation, driven by a program. It turns calls into commands, and events into replies."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Self

from chatbot.engine.conversation import Conversation
from chatbot.engine.embedded_session import EmbeddedSession
from chatbot.engine.events import Event, News
from chatbot.runtime.replies import Reply, reply_of
from chatbot.runtime.saves import saved_text
from dialogues.errors import InputError


class Talk:
    """`Runtime.open` and `Runtime.load` make one. A call that raises InputError changes nothing."""

    def __init__(
        self, session: EmbeddedSession, loaded: bool, release: Callable[["Talk"], None]
    ) -> None:
        self.session, self._release, self.closed = session, release, False
        opening = self.status()
        self.opening = replace(opening, understood=[], lines=[], events=[]) if loaded else opening
        """The greeting. After a load it has no lines, and says where things stand."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def say(self, text: str) -> Reply:
        """The player types a line."""
        return self._reply(lambda: self.session.say(text))

    def act(self, act: str, values: Mapping[str, object] = {}) -> Reply:
        """The player makes an act, with understanding skipped. `values` fill its facts."""
        return self._do(lambda talk: talk.act(act, values=[values]))

    def turn(self) -> Reply:
        """Give the character the floor. There are no lines if it has nothing to bring up."""
        return self._do(Conversation.give_turn)

    def cue(self, value: int, line: int | None = None, why: str | None = None) -> Reply:
        """A face from -2 to 2, at the line with an id or else the newest. A frown can say `why`."""
        return self._reply(lambda: self.session.cue(value, line, why))

    def set(self, facts: Mapping[str, object]) -> Reply:
        """Change facts. The character says nothing."""
        return self._do(lambda talk: talk.set_facts(facts))

    def undo(self) -> Reply:
        """Take back the profile's last cue in this game."""
        return self._do(lambda talk: talk.lessons.undo(talk.t, ("cue",)))

    def restart(self) -> Reply:
        """Start the scene again. The story's facts stay, and the scene's own start afresh."""
        return self._do(lambda talk: talk.restart(talk.story_facts))

    def status(self) -> Reply:
        """Where things stand, with any story facts that other conversations have changed."""
        return self._reply(lambda: None)

    def save(self) -> str:
        with self.session.player.lock:
            self._require_open()
            return saved_text(self.session.up_to_date())

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._release(self)

    def _do(self, change: Callable[[Conversation], object]) -> Reply:
        def command() -> None:
            change(self.session.talk)

        return self._reply(command)

    def _reply(self, command: Callable[[], list[Event] | None]) -> Reply:
        with self.session.player.lock:
            self._require_open()
            events = self.session.perform(command)
            for event in events:
                if isinstance(event, News):
                    self.session.player.game.note(event.text)
            return reply_of(events, self.session.status())

    def _require_open(self) -> None:
        if self.closed:
            raise InputError("This conversation is closed.")
