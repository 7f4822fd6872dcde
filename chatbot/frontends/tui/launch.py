"""Starting the app. Only the half that is wanted is imported."""

import gc
import signal
from importlib import import_module

from chatbot.engine.player import Player


def launch(player: Player, scene: str | None) -> None:
    if hasattr(signal, "SIGHUP"):
        # Were it ignored, the app would outlive its terminal and keep the profile locked.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    # Starting makes many objects and no garbage, so collecting would only delay the first frame.
    gc.disable()
    if player.options.teaching:
        app = import_module("chatbot.frontends.tui.teach.app").TeachApp(player, scene)
    else:
        app = import_module("chatbot.frontends.tui.play.app").GameApp(player, scene)
    app.enqueue(_collect_from_now_on)
    app.run_to_end()


async def _collect_from_now_on() -> None:
    gc.freeze()
    gc.enable()
