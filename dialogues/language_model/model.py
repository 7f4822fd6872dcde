"""Waiting for the model: for no longer than the deadline, and not at all while it is failing."""

import asyncio
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from time import monotonic

from dialogues.language_model.protocol import TOO_SLOW, Client, ModelFailed, ModelPrompt
from dialogues.language_model.settings import Settings
from dialogues.wording.interface import Translator

FIRST_PAUSE, LONGEST_PAUSE = 5.0, 300.0
"""Seconds for which a failing server is left alone. Each failure in a row doubles them."""

Answer = str | ModelFailed | None
"""A label, a failure, or None where the wait was given up."""


class LanguageModel:
    """One server, shared by every conversation of a run."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self._client = settings, Client(settings)
        self._answers: SimpleQueue[Answer] = SimpleQueue()
        """Where the latest request puts its answer."""
        self._failing = self._reported = False
        self._pause, self._retry_at = FIRST_PAUSE, 0.0

    def notice(self, t: Translator) -> str:
        return t("What you type is sent to a language model at {host}.", host=self.settings.host)

    def choose(self, prompt: ModelPrompt, t: Translator, note: Callable[[str], None]) -> str | None:
        """For play: None leaves the line to the built-in listener. `note` is told why, once."""
        if self._failing and not self._has_recovered(prompt):
            return None
        try:
            label = self.ask(prompt)
        except ModelFailed as failed:
            self._failing = True
            self._start_pause()
            if not self._reported:
                self._reported = True
                fallback = t("The built-in listener takes over until it works again.")
                note(f"{self.explain(failed, t)} {fallback}")
            return None
        self._pause = FIRST_PAUSE
        return label

    def ask(self, prompt: ModelPrompt) -> str | None:
        """A label, or None after `stop_waiting`. A failure raises ModelFailed."""
        try:
            answer = self._send(prompt).get(timeout=self.settings.seconds)
        except Empty:
            raise ModelFailed(TOO_SLOW) from None
        if isinstance(answer, ModelFailed):
            raise answer
        return answer

    def stop_waiting(self) -> None:
        """End the wait for the current line, if there is one. Any thread may."""
        if not self._failing:
            self._answers.put(None)

    def explain(self, failed: ModelFailed, t: Translator) -> str:
        reason, host = t(failed.reason, status=failed.status), self.settings.host
        return t("The language model at {host} failed: {reason}.", host=host, reason=reason)

    def _has_recovered(self, prompt: ModelPrompt) -> bool:
        """After each pause one line is sent as a trial, and nobody waits for its answer."""
        if not self._answers.empty() and isinstance(self._answers.get(), str):
            self._failing = False
        elif monotonic() >= self._retry_at:
            self._start_pause()
            self._send(prompt)
        return not self._failing

    def _start_pause(self) -> None:
        self._answers = SimpleQueue()  # A late answer to an earlier request proves nothing.
        self._retry_at = monotonic() + self._pause
        self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def _send(self, prompt: ModelPrompt) -> SimpleQueue[Answer]:
        """On a thread, since the caller may have an event loop and a name look-up may hang."""
        answers = self._answers = SimpleQueue()

        def request() -> None:
            try:
                answers.put(asyncio.run(self._client.choose(prompt)))
            except ModelFailed as failed:
                answers.put(failed)

        threading.Thread(target=request, daemon=True).start()
        return answers
