"""Limits on how often something may be done, so that one client cannot stall the rest."""

import time
from collections.abc import Hashable

MAX_KEYS = 10_000


class TokenBuckets:
    """One bucket for each key. Only the event loop uses it."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._rate = burst, per_second
        self._full_at: dict[Hashable, float] = {}

    def wait(self, key: Hashable, cost: float = 1) -> float:
        """The seconds until the bucket holds enough."""
        return max(0, self._until_full(key) - (self._burst - cost) / self._rate)

    def take(self, key: Hashable, cost: float = 1) -> None:
        now = time.monotonic()
        if len(self._full_at) >= MAX_KEYS:
            self._full_at = {one: at for one, at in self._full_at.items() if at > now}
        self._full_at[key] = now + self._until_full(key) + cost / self._rate

    def _until_full(self, key: Hashable) -> float:
        return max(0, self._full_at.get(key, 0) - time.monotonic())
