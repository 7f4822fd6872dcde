"""What a character makes of a player's line."""

from collections.abc import Collection, Mapping, Sequence

from dialogues.domain.acts import PLAYER_ACTS, Guess, Heard
from dialogues.game.act_schema import Goal
from dialogues.game.loading import Game
from dialogues.understanding.choices import picked
from dialogues.understanding.classifier import Classifier, Odds
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.language import language_of
from dialogues.understanding.pools import pool
from dialogues.understanding.reader import Reader, best, moved
from dialogues.understanding.text import Words, normalised, spoken, tokens

MAX_GUESSES = 5
MAX_WORDS = 80
FEW_EXAMPLES = 12
SURE_OF_GOAL, SURE_OF_BYE, SURE_OF_REST = 0.5, 0.7, 0.35
"""The probability needed to act: a wrong goal misleads, and a wrong goodbye ends the scene."""
MAYBE_CHAT, MAYBE_CHAT_IF_SCARCE = 0.045, 0.25
"""A goal is not acted on when the line has this chance of being out of scope. With scarce
examples most lines are a little doubtful, and the character must not ask about them all."""
WORTH_ASKING = 0.2
CLOSE = 0.7
"""A goal with this share of the best act's probability is too close to rule out."""
SHORT_ANSWER = 5
OPTION_BOOST = 6.0
"""How much likelier an option is than any other act, in a short answer to a question."""
EMPTY_WORD = 5
"""A word that this many acts use, such as "the", asks for nothing by itself."""
TOPIC_MENTIONS = 3
"""A name that the examples use this often is a topic, and not only a way to address someone."""


class Listener:
    """Understands the lines of one scene."""

    def __init__(
        self,
        game: Game,
        scene_id: str,
        encoder: Encoder | None = None,
        corrections: Mapping[str, str] = {},
        held_out: Collection[str] = (),
    ) -> None:
        """`corrections` maps lines to a teacher's acts. `held_out` examples are not learned."""
        scene = game.scene(scene_id)
        goals = scene.file.goals
        own = {
            name: [text for text in goal.examples if text not in held_out]
            for name, goal in goals.items()
        }
        self._scarce = {name for name, texts in own.items() if len(texts) < FEW_EXAMPLES}
        taught = {line: act for line, act in corrections.items() if act in scene.domain.player_acts}
        examples = [
            *((act, pool(scene.language, act)) for act in PLAYER_ACTS),
            *((name, _described(goal, name in self._scarce)) for name, goal in goals.items()),
            *((name, texts) for name, texts in own.items() if texts),
            *((act, [line]) for line, act in taught.items()),
        ]
        self._goals = tuple(goals)
        self._corrections = {normalised(line): act for line, act in taught.items()}
        self._language = language_of(scene.language)
        self._classifier = Classifier(examples, self._language, encoder, PLAYER_ACTS)
        self._reader = Reader(self._classifier, self._language, self._goals)
        said = tokens(" ".join(text for texts in own.values() for text in texts))
        name = spoken(tokens(scene.character.name))
        self._name = {word for word in name if said.count(word) < TOPIC_MENTIONS}

    def hear(self, text: str, options: Sequence[str] = ()) -> Heard:
        """`options` are the goals that the character's open question listed, in order."""
        if act := self._corrections.get(normalised(text)):
            return Heard.exactly(act)
        words = self._words(text)
        line = spoken(words)
        if not line:
            return Heard.exactly("other")
        if options and (picks := picked(line, options, self._language.choices)) is not None:
            return Heard.exactly(*picks) if picks else Heard.exactly(*options[:2], unsure=True)
        readings = self._reader.read(words, "?" in text)
        if len(readings) > 1:
            guesses = [Guess(best(odds), odds[best(odds)]) for odds in readings]
            ranked = sorted(guesses, key=lambda guess: -guess.p)
            return Heard(tuple(guess.act for guess in guesses), tuple(ranked))
        odds = readings[0]
        if self._is_gibberish(text, line):
            odds = moved(odds, (*self._goals, "bye"), "other")
        if len(line) <= SHORT_ANSWER:
            odds = _favouring(odds, options)
        return self._decide(odds)

    def _words(self, text: str) -> Words:
        """Without the character's name, and only the ends of a very long line."""
        words = self._classifier.read(text)
        if len(words) > MAX_WORDS:
            words = words[: MAX_WORDS // 2] + words[-MAX_WORDS // 2 :]
        unnamed = tuple(word for word in words if word not in self._name)
        return unnamed if spoken(unnamed) else words

    def _is_gibberish(self, text: str, line: Words) -> bool:
        if self._classifier.is_example(line):
            return False
        # A lone letter is a slip of the hand, even where it can stand for a word.
        if all(len(word.encode()) == 1 for word in spoken(tokens(text))):
            return True
        if len(line) == 1 and self._classifier.spread(line[0]) >= EMPTY_WORD:
            return True
        return not any(self._classifier.knows(word) for word in line if len(word.encode()) > 1)

    def _decide(self, odds: Odds) -> Heard:
        ranked = sorted(odds, key=odds.__getitem__, reverse=True)
        guesses = tuple(Guess(act, odds[act]) for act in ranked[:MAX_GUESSES])
        act, p = guesses[0]
        if act in self._goals:
            limit = MAYBE_CHAT_IF_SCARCE if act in self._scarce else MAYBE_CHAT
            sure = p >= SURE_OF_GOAL and odds["other"] < limit
        else:
            sure = p >= (SURE_OF_BYE if act == "bye" else SURE_OF_REST)
        rivals = [goal for goal in ranked[1:] if goal in self._goals and odds[goal] >= CLOSE * p]
        if sure and not rivals:
            return Heard((act,), guesses)
        doubts = [goal for goal in ranked if goal in self._goals and odds[goal] >= WORTH_ASKING]
        if act == "bye" and not doubts and p >= SURE_OF_REST:
            doubts = [act]
        return Heard((act,), guesses, unsure=True, doubts=tuple(doubts[:2]))


def _described(goal: Goal, scarce: bool) -> list[str]:
    """The author's other words for a goal, which make up for scarce examples."""
    return [goal.title, goal.topic, *(goal.replies[:1] + goal.hints[:1] if scarce else ())]


def _favouring(odds: Odds, options: Sequence[str]) -> Odds:
    boosted = {act: p * OPTION_BOOST if act in options else p for act, p in odds.items()}
    total = sum(boosted.values())
    return {act: p / total for act, p in boosted.items()}
