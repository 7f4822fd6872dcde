"""The buttons above the cues: other reasons for a frown, or else what the player can do."""

from functools import partial

from chatbot.engine import events
from chatbot.engine.conversation import Conversation
from chatbot.engine.phrases import other_reasons
from chatbot.frontends.tui.composer import Talking
from chatbot.frontends.tui.look import key_name
from chatbot.frontends.tui.page import Job
from chatbot.frontends.tui.widgets.buttons import Button, Buttons

REASON_KEYS = {"misunderstood": "left", "long": "down", "wording": "right"}
"""No line starts with these, and in an empty prompt they do nothing else.

The fourth reason takes the key of the one that the game has assumed.
"""


class Offers:
    def __init__(self, page: Talking) -> None:
        self._page, self.buttons = page, Buttons()
        self._reasons: dict[str, tuple[str, Job]] = {}

    def follow(self, talk: Conversation, event: events.Event) -> None:
        """The reasons stay until the conversation or the lessons change."""
        if isinstance(event, events.Moved | events.LessonsChanged | events.Reopened):
            self._reasons = {}
        elif isinstance(event, events.Cued):
            spare = REASON_KEYS.get(event.effect.why or "", "")
            self._reasons = {
                REASON_KEYS.get(why, spare): (words, partial(self._page.run, "because", why))
                for why, words in other_reasons(talk, event.effect).items()
            }

    async def press(self, key: str) -> bool:
        if self._page.prompt.value or key not in self._reasons:
            return False
        await self._reasons[key][1]()
        return True

    def show(self, talk: Conversation) -> None:
        page, t = self._page, talk.t
        if self._reasons:
            keys = (key for key in REASON_KEYS.values() if key in self._reasons)
            reasons = [Button(*self._reasons[key], key_name(key, t)) for key in keys]
            self.buttons.show(t("Or:"), reasons)
        elif actions := talk.actions():
            buttons = [
                Button(words, partial(page.run, "do", act)) for act, words in actions.items()
            ]
            do = next(command for command in page.commands() if command.name == "do")
            self.buttons.show(t("Do ({key}):", key=do.key(t)), buttons, do.start)
        else:
            self.buttons.show("", [])
