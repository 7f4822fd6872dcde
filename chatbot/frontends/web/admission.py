"""Letting few requests work at once. Many threads only take the interpreter from each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

PLACES = 2
"""One can run Python while the other is in the sentence encoder or waits for the disk."""
SLOW_SECONDS = 0.2


class Admission:
    """First come, first served. A slow request goes on, but gives its place to the next."""

    def __init__(self, places: int = PLACES, slow_seconds: float = SLOW_SECONDS) -> None:
        self._free, self._slow_seconds = asyncio.Semaphore(places), slow_seconds

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        await self._free.acquire()
        held = True

        def give_up() -> None:
            nonlocal held
            if held:
                held = False
                self._free.release()

        timer = asyncio.get_running_loop().call_later(self._slow_seconds, give_up)
        try:
            yield
        finally:
            timer.cancel()
            give_up()
