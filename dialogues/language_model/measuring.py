"""The model as the listener of labelled lines, for `cuetalk evaluate understanding`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dialogues.care.screening import Screener
from dialogues.domain.acts import Heard
from dialogues.errors import Failure
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.language_model.choices import heard_as, is_settled, prompt_for
from dialogues.language_model.model import LanguageModel
from dialogues.language_model.protocol import ModelFailed
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.listener import Listener
from dialogues.understanding.scoring import HeardLine, LabelledLine, heard_line
from dialogues.wording.interface import Translator

MAX_FAILURES_IN_A_ROW = 5


class Measurement:
    """Unlike play, it waits for every line, so that a failure does not change later results."""

    def __init__(self, model: LanguageModel, game: Game, encoder: Encoder | None) -> None:
        self._model, self._game, self._encoder = model, game, encoder
        self._screener, self._failures = Screener(game), 0
        self.counts = Counter(answered=0, failed=0, not_sent=0)

    def outcomes(self, lines: Sequence[LabelledLine]) -> Iterator[HeardLine]:
        for scene_id in dict.fromkeys(line.scene for line in lines):
            scene = self._game.scene(scene_id)
            listener = Listener(self._game, scene_id, self._encoder)
            for line in (line for line in lines if line.scene == scene_id):
                yield heard_line(line, self._hear(line.text, scene, listener))

    def _hear(self, text: str, scene: Scene, listener: Listener) -> Heard:
        state = scene.domain.opening()
        heard = listener.hear(text, state)
        if is_settled(scene, text, heard, ()) or self._screener.is_private(text, self._encoder):
            self.counts["not_sent"] += 1
            return heard
        prompt = prompt_for(scene, state, text, listener.candidates(text, state, "", heard))
        try:
            label = self._model.ask(prompt)
        except ModelFailed as failed:
            self.counts["failed"] += 1
            self._failures += 1
            if self._failures == MAX_FAILURES_IN_A_ROW:
                why = self._model.explain(failed, Translator())
                raise Failure(f"{why} That was {self._failures} lines in a row.") from None
            return heard
        self.counts["answered"] += 1
        self._failures = 0
        return heard_as(scene, label, heard) if label else heard
