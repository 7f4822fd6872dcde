"""Fetching the sentence encoder while the game is played on words alone."""

import threading
from collections.abc import Callable
from functools import partial

from dialogues.errors import Failure
from dialogues.understanding import encoder


class EncoderDownload(threading.Thread):
    """It is a daemon, so quitting never waits for it."""

    def __init__(self, then: Callable[[], None] = lambda: None) -> None:
        """`then` is called on this thread, whether or not the encoder has arrived."""
        super().__init__(daemon=True)
        self.share = 0.0
        self.trouble: Failure | None = None
        self._then = then

    def run(self) -> None:
        try:
            encoder.download(partial(setattr, self, "share"))
        except Failure as trouble:
            self.trouble = trouble
        self._then()
