"""What a character makes of a player's line."""

from collections.abc import Mapping, Sequence

from dialogues.acts import PLAYER_ACTS, Guess, Heard
from dialogues.game import Game
from dialogues.understanding.classifier import Classifier
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.language import language_of
from dialogues.understanding.pools import pool
from dialogues.understanding.text import normalised, spoken


class Listener:
    """Understands the lines of one scene."""

    def __init__(
        self,
        game: Game,
        scene_id: str,
        encoder: Encoder | None = None,
        corrections: Mapping[str, str] = {},
    ) -> None:
        goals = game.scene(scene_id).file.goals
        examples = {act: pool(game.language, act) for act in PLAYER_ACTS}
        examples |= {name: [*goal.examples, goal.title] for name, goal in goals.items()}
        self._corrections = {normalised(line): act for line, act in corrections.items()}
        self._classifier = Classifier(examples, language_of(game.language), encoder)

    def hear(self, text: str, options: Sequence[str] = ()) -> Heard:
        if act := self._corrections.get(normalised(text)):
            return Heard.exactly(act)
        words = spoken(self._classifier.read(text))
        if not any(word in self._classifier.vocabulary for word in words):
            return Heard(("other",), (Guess("other", 0.5),), unsure=True)
        p = self._classifier.probabilities(words)
        guesses = tuple(Guess(act, p[act]) for act in sorted(p, key=p.__getitem__)[:-6:-1])
        best = guesses[0]
        doubts = (best.act,) if best.p < 0.45 and best.act not in PLAYER_ACTS else ()
        return Heard((best.act,), guesses, best.p < 0.45, doubts)
