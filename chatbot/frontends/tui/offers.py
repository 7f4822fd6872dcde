"""The buttons above the cues: other reasons for a frown, or else what the player can do."""

from functools import partial

from chatbot.engine.views import SceneView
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

    async def press(self, key: str) -> bool:
        if self._page.prompt.value or key not in self._reasons:
            return False
        await self._reasons[key][1]()
        return True

    def show(self, view: SceneView) -> None:
        page, t, spare = self._page, self._page.t, REASON_KEYS.get(view.assumed_reason, "")
        self._reasons = {
            REASON_KEYS.get(why, spare): (words, partial(page.run, "because", why))
            for why, words in view.reasons.items()
        }
        if self._reasons:
            keys = (key for key in REASON_KEYS.values() if key in self._reasons)
            reasons = [Button(*self._reasons[key], key_name(key, t)) for key in keys]
            self.buttons.show(t("Or:"), reasons)
        elif actions := view.status.actions:
            buttons = [
                Button(words, partial(page.run, "do", act)) for act, words in actions.items()
            ]
            do = next(command for command in page.commands() if command.name == "do")
            self.buttons.show(t("Do ({key}):", key=do.key(t)), buttons, do.start)
        else:
            self.buttons.show("", [])
