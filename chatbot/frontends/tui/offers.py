"""The buttons above the cues: the reasons for a frown, or else what the player can do."""

from functools import partial

from chatbot.engine.views import SceneView
from chatbot.frontends.tui.composer import Talking
from chatbot.frontends.tui.look import key_name
from chatbot.frontends.tui.page import Job
from chatbot.frontends.tui.widgets.buttons import Button, Buttons

REASON_KEYS = {"misunderstood": "left", "long": "down", "wording": "right", "act": "up"}
"""No line starts with these. They give a reason only in an empty prompt, just after a frown."""


class Offers:
    def __init__(self, page: Talking) -> None:
        self._page, self.buttons = page, Buttons()
        self._reasons: dict[str, Job] = {}

    async def press(self, key: str) -> bool:
        if self._page.prompt.value or key not in self._reasons:
            return False
        await self._reasons[key]()
        return True

    def show(self, view: SceneView) -> None:
        page, t = self._page, self._page.t
        self._reasons = {
            REASON_KEYS[why]: partial(page.run, "because", why) for why in view.reasons
        }
        if self._reasons:
            reasons = [
                Button(words, run, key_name(key, t), lit=why == view.assumed_reason)
                for (why, words), (key, run) in zip(
                    view.reasons.items(), self._reasons.items(), strict=True
                )
            ]
            self.buttons.show("", reasons)
        elif actions := view.status.actions:
            buttons = [
                Button(words, partial(page.run, "do", act)) for act, words in actions.items()
            ]
            do = next(command for command in page.commands() if command.name == "do")
            self.buttons.show(t("Do ({key}):", key=do.key(t)), buttons, do.start)
        else:
            self.buttons.show("", [])
