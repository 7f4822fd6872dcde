"""A conversation inside someone else's game. All of a profile's share the story's facts."""

from collections import OrderedDict
from collections.abc import Mapping

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.scale import parse_reason
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.events import Event, LinesChanged
from chatbot.engine.lines import Line
from chatbot.engine.session import Session
from chatbot.engine.views import MAX_LINES
from dialogues.domain.state import Value
from dialogues.errors import InputError


class EmbeddedSession(Session):
    def __init__(self, talk: Conversation, shared: Mapping[str, Value]) -> None:
        """The conversation's story facts that differ from `shared` become the profile's."""
        super().__init__(talk.player)
        self.take_up(talk)
        self._shared = shared
        self._spoken: OrderedDict[int, Line] = OrderedDict()
        """By id. A line stays open to cues after a restart."""
        self._share_facts()

    def cue(self, value: int, line_id: int | None, why: str | None) -> list[Event]:
        talk, line = self.talk, None
        if line_id is not None:
            if not (line := self._spoken.get(line_id)):
                raise InputError(f"No character line has the id {line_id}.")
            if (reopened := talk.line_at(line.position)) and reopened.id == line_id:
                line = reopened
        reason = None if why is None else parse_reason(why, talk.t)
        return self.cued(take_cue(talk, value, line, reason))

    def up_to_date(self) -> Conversation:
        """Take up edits and shared facts. Lines that this changes are left for the next command."""
        self._before_command()
        self._share_facts()
        return self.talk

    def _before_command(self) -> None:
        super()._before_command()
        talk = self.talk
        shared, own = self.player.engine_facts, talk.story_facts
        if own != shared:
            talk.set_facts(talk.scene.plot.fitted(shared))
            own = talk.story_facts
        self._shared, self.selected = own, talk.newest.position

    def _after_command(self, own: list[Event]) -> list[Event]:
        self._share_facts()
        events = super()._after_command(own)
        if events and isinstance(changes := events[0], LinesChanged):
            lines = self.talk.lines_from(changes.start)
            self._spoken.update((one.id, one) for one in lines if not (one.by_player or one.silent))
            while len(self._spoken) > MAX_LINES:
                self._spoken.popitem(last=False)
        return events

    def _share_facts(self) -> None:
        facts = self.talk.story_facts.items()
        self.player.change_engine_facts({k: v for k, v in facts if v != self._shared.get(k)})
