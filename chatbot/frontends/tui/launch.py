"""Starting the app."""

import gc
import signal
import sys
from functools import partial

from chatbot.frontends.tui.app import GameApp, TeachApp
from chatbot.frontends.tui.player_app import PlayerApp, Start

SWITCH_SECONDS = 0.001
"""How long a key waits for a thread that is preparing a scene."""


def launch(start: Start, scene: str | None, teaching: bool) -> None:
    if hasattr(signal, "SIGHUP"):
        # Were it ignored, the app would outlive its terminal and keep the profile locked.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    sys.setswitchinterval(SWITCH_SECONDS)
    app = (TeachApp if teaching else GameApp)(start, scene)
    app.enqueue(partial(_collect_soon, app))
    app.run_to_end()


async def _collect_soon(app: PlayerApp) -> None:
    """Starting makes many objects and no garbage, so the collector waits until it is over."""

    async def collect() -> None:
        gc.freeze()
        gc.enable()

    app.enqueue(collect)
