"""Getting a served game ready in the background, so that no pupil's line waits for its scene."""

import gc
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from queue import PriorityQueue
from typing import Self

from chatbot.engine.encoder_download import EncoderDownload
from chatbot.engine.loaded_game import LISTENERS_KEPT, LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.style_effects import pet_phrases
from dialogues.errors import Failure
from dialogues.memory import release_memory
from dialogues.understanding import encoder

SCENES_AHEAD = LISTENERS_KEPT // 4
"""How many of a language's scenes are prepared before anyone opens them."""
STOP_SECONDS = 10.0
"""The job in hand is waited for, as the process aborts if it exits while the encoder is at work."""
_STOP, _OPENED, _AHEAD = range(3)
Job = Callable[[], object]


class Preparation:
    """One thread does it all, a scene at a time. It runs while this is entered."""

    def __init__(self, latest: Callable[[], LoadedGame], options: Options) -> None:
        self._latest, self._options = latest, options
        self._jobs = PriorityQueue[tuple[int, int, Job | None]]()
        self._order = count()
        self._languages: set[str] = set()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._download = EncoderDownload(partial(self._add, _OPENED, self._take_up_encoder))

    def __enter__(self) -> Self:
        self._add(_OPENED, self._seek_encoder)
        self.expect(self._latest().language)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._add(_STOP, None)
        self._thread.join(STOP_SECONDS)

    def expect(self, language: str, scene_id: str | None = None) -> None:
        """Someone plays in this language, and has just opened this scene, if any."""
        if scene_id and self._thread.is_alive():
            self._add(_OPENED, partial(self._prepare, scene_id, language))
        if language not in self._languages:
            self._languages.add(language)
            for one in self._latest().scene_ids[:SCENES_AHEAD]:
                self._add(_AHEAD, partial(self._prepare, one, language))
            self._add(_AHEAD, partial(self._tidy, language))

    def _add(self, priority: int, job: Job | None) -> None:
        self._jobs.put((priority, next(self._order), job))

    def _work(self) -> None:
        while job := self._jobs.get()[-1]:
            with suppress(Failure):  # Whoever needs the scene is told what is wrong with it.
                job()

    def _prepare(self, scene_id: str, language: str) -> None:
        game = self._latest()
        found = game.encoder() if self._options.encoder else None
        scene = game.scene(scene_id, language)
        listener, state = (
            game.listener(scene, found, self._options.patience),
            scene.plot.opening({}),
        )
        for text in scene.prompts.suggestions(state)[:1]:  # A first line loads a language's tables.
            game.screener(language).passes(text, found)
            listener.hear(text, state, "")
        pet_phrases(scene, "")  # A frown looks for them in all of the scene's wordings.

    def _tidy(self, language: str) -> None:
        self._latest().files(language).original.forget_topic_files()
        gc.collect()
        release_memory()

    def _seek_encoder(self) -> None:
        if self._options.encoder and encoder.wants_download():
            self._latest().note(
                "Downloading the sentence encoder. Until then, lines are understood by words alone."
            )
            self._download.start()

    def _take_up_encoder(self) -> None:
        game = self._latest()
        if trouble := self._download.trouble:
            game.note(f"{trouble} `cuetalk setup` tries again.")
            return
        found = encoder.load_encoder(game.note)
        self._latest().use_encoder(found)
        languages, self._languages = self._languages, set()
        for language in list(languages):
            self.expect(language)
