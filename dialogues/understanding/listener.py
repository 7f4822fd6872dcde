"""Understanding a player's line: from typed text to acts."""

import copy
import math
from collections.abc import Collection, Mapping
from dataclasses import replace

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.domain.state import State
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.understanding.added_questions import AddedQuestions
from dialogues.understanding.address import Address
from dialogues.understanding.answering import AnswerAttempt, questions_of
from dialogues.understanding.answers import in_digits, picked
from dialogues.understanding.classifier import SHORTLIST, Classifier, Role
from dialogues.understanding.context import Context
from dialogues.understanding.corrections import Corrections
from dialogues.understanding.decision import MAX_GUESSES, act_of
from dialogues.understanding.encoder import Encoder
from dialogues.understanding.glossary import glossary_of
from dialogues.understanding.index import LineFeatures
from dialogues.understanding.interpreter import Interpreter
from dialogues.understanding.language import language_of
from dialogues.understanding.meanings import (
    SMALL_TALK_KINDS,
    added_meanings,
    prepared,
    without_examples,
)
from dialogues.understanding.pools import POOLED_ACTS, is_common
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.spelling import Accents
from dialogues.understanding.text import Words, spoken, tokens
from dialogues.understanding.value_listener import ValueListener

MAX_WORDS = 80


class Listener:
    """Understands one scene's lines. It keeps no state, so players and threads can share it."""

    def __init__(
        self,
        game: Game,
        scene: Scene | str,
        encoder: Encoder | None = None,
        *,
        held_out: Collection[str] = (),
        patience: float = math.inf,
    ) -> None:
        """`held_out` examples are not learned.

        It waits `patience` seconds for new examples to be encoded, and then reads by words alone.
        """
        scene = game.scene(scene) if isinstance(scene, str) else scene
        self._language = language = language_of(scene.language)
        meanings, library = prepared(game, scene)
        if held_out:
            meanings = list(without_examples(meanings, held_out))
        self._classifier_with = lambda added, patience: Classifier(
            [*meanings, *added], language, encoder, library, patience
        )
        self._added_meanings = list(added_meanings(scene))
        self.classifier = self._classifier_with(self._added_meanings, patience)
        self._examples = {m.label: m.entry.examples for m in meanings if m.role <= Role.TOPIC}
        self._accents = Accents(self._examples)
        self._own_requests = {m.label for m in meanings if act_of(m.label) not in POOLED_ACTS}
        self._questions = questions_of(scene, self._language)
        self._answers = {act for act, spec in scene.domain.hears.items() if spec.kind == "answer"}
        self._limited = [act for act, spec in scene.domain.hears.items() if spec.only_if]
        self._take_scene(scene)

    def with_topics_of(self, scene: Scene) -> "Listener":
        """A listener for this scene with other added topics. It shares what they leave alone."""
        listener = copy.copy(self)
        listener._added_meanings = added = list(added_meanings(scene))
        if added != self._added_meanings:
            listener.classifier = self._classifier_with(added, math.inf)
        listener._take_scene(scene)
        return listener

    def _take_scene(self, scene: Scene) -> None:
        self._scene, self._corrections = scene, Corrections({}, self._features_of)
        self._values = None
        if any(spec.fills for spec in scene.domain.hears.values()):
            self._values = ValueListener(scene, self.classifier)
        self._address = Address(scene, self._language, self._example_of)
        self._added = AddedQuestions(scene, self.classifier, self.is_reserved)
        added = self._added.acts
        self._requests = self._own_requests | added if added else self._own_requests
        glossary_of(scene)

    def is_reserved(self, text: str) -> bool:
        """Whether a line is an example of a goal or an act, which no added topic may take."""
        owners = self.classifier.owners(spoken(self.words(text)))
        acting = (Role.GOAL, Role.OWN, Role.GENERAL)
        return any(one.role in acting and act_of(one.label) != acts.OTHER for one in owners)

    def with_corrections(self, meanings: Mapping[str, str]) -> "Listener":
        """A listener that hears each of these lines as its act, and lines clearly like it too.

        It shares all else with this one. A correction to an act that the scene lacks is ignored.
        """
        heard_spec, unheard = self._scene.domain.heard_spec, self._added.unheard
        possible = {line: a for line, a in meanings.items() if heard_spec(a) and a not in unheard}
        listener = copy.copy(self)
        listener._corrections = Corrections(possible, self._features_of)
        return listener

    def hear(self, text: str, state: State | None = None, said: str = "") -> Heard:
        """`state` is the state before this line, and `said` the character's last turn."""
        state = state or self._scene.domain.opening()
        heard = self._hear(text, state, said)
        if not self._values:
            return heard
        if self._is_settled(text, heard, state):
            return self.filled(heard, text, state)

        def hear(part: str, without: Collection[str]) -> Heard:
            return self._hear(part, state, said, without)

        return self._values.heard(text, state, heard, hear)

    def filled(self, heard: Heard, text: str, state: State) -> Heard:
        """With the line's values, for acts that a teacher or a language model has chosen."""
        return self._values.filled(heard, text, state) if self._values else heard

    def _is_settled(self, text: str, heard: Heard, state: State) -> bool:
        """Whether a line is like a corrected one, or is an example of an act that fills nothing."""
        line, act = spoken(self.words(text)), heard.acts[0]
        if not line or act in (self._added.act_of(text), self._corrections.act_of(text)):
            return True
        spec, asked = self._scene.domain.heard_spec(act), state.held and state.held[1].missing
        plain = act in self._examples and spec and not spec.fills
        if plain and not asked and self._example_of(line) == act:
            return True
        near = self._corrections and self._corrections.nearest(self.classifier.compare(line))
        return bool(near and near.act == act)

    def _hear(self, text: str, state: State, said: str, without: Collection[str] = ()) -> Heard:
        """An added topic gives way to a goal or an act that would be sure without it."""
        heard, added = self._hear_among(text, state, said, without), self._added
        if added.acts.isdisjoint(heard.acts) or added.was_asked_here(text):
            return heard
        usual = self._hear_among(text, state, said, {*without, *added.acts})
        return usual if added.gives_way(heard, usual) else heard

    def _hear_among(self, text: str, state: State, said: str, without: Collection[str]) -> Heard:
        domain = self._scene.domain
        words = self.words(text)
        if not (line := spoken(words)):
            return Heard.exactly(acts.OTHER)
        scorer = self.scorer(text, state, said, without)
        interpreter = Interpreter(self._scene, state, scorer)
        asked = self._added.act_of(text)
        taught = asked if asked and asked not in without else self._corrections.act_of(text)
        exact = Heard.exactly(taught) if taught and domain.may_hear(state, taught) else None
        if exact := exact or self._picks(text, line, state):
            rivals = interpreter.decider.guesses(scorer.quick_odds(line))
            rest = (Guess(act, 0.0) for act, _ in rivals if act not in exact.acts)
            return replace(exact, guesses=(*exact.guesses, *rest)[:MAX_GUESSES])
        heard = interpreter.heard(words, self._requests)
        if self._is_gibberish(text, line, heard) and not scorer.correction(line):
            heard = Heard((acts.OTHER,), heard.guesses, unsure=True)
        heard = self._added.rather_than_nothing(heard, line, scorer)
        questions = self._questions
        if misspelt := self._answers & self._accents.ruled_out(text).union(without):
            questions = questions_of(self._scene, self._language, misspelt)
        live = {
            name: q for name, q in questions.items() if q.anytime or name == state.open_question
        }
        if not live:
            return heard
        return AnswerAttempt(text, words, heard, self._scene, scorer).heard(live, state, said)

    def candidates(
        self, text: str, state: State, said: str, heard: Heard | None = None
    ) -> list[str]:
        """The likeliest player acts, best first, for a language model to choose among.

        `heard` is what `hear` gave for the line. Without it, the line is heard again.
        """
        heard = heard or self.hear(text, state, said)
        line = spoken(self.words(text))
        ranked = self.scorer(text, state, said).odds(line).ranked if line else []
        found = dict.fromkeys((*heard.acts, *map(act_of, ranked)))
        return [act for act in found if self._scene.domain.may_hear(state, act)][:SHORTLIST]

    def scorer(self, text: str, state: State, said: str, ruled_out: Collection[str] = ()) -> Scorer:
        domain = self._scene.domain
        impossible = {act for act in self._limited if not domain.may_hear(state, act)}
        impossible.update(ruled_out)
        # Answers are matched separately. An impossible `sorry` or `joke` still counts as small
        # talk.
        without = (
            (impossible - set(SMALL_TALK_KINDS)) | self._answers | self._accents.ruled_out(text)
        )
        context = Context(self.classifier, self._scene, state, said)
        return Scorer(self.classifier, self._corrections, context, frozenset(without), "?" in text)

    def words(self, text: str) -> Words:
        """The words to classify, without the character's name unless the line asks who that is."""
        words = self.classifier.read(text)
        if len(words) > MAX_WORDS:
            words = words[: MAX_WORDS // 2] + words[-MAX_WORDS // 2 :]
        unnamed = self._address.removed(words)
        if unnamed == words or self._example_of(spoken(words)) not in ("", acts.OTHER):
            return words
        naming = glossary_of(self._scene).naming(spoken(words))
        asked = naming and naming.asks and set(naming.name) <= set(self._address.name)
        vocative = self._example_of(spoken(unnamed)) and len(spoken(unnamed)) > 2
        return words if asked and not vocative else unnamed

    def _features_of(self, text: str) -> LineFeatures:
        return self.classifier.features_of(spoken(self.words(text)))

    def _example_of(self, line: Words) -> str:
        return next((meaning.label for meaning in self.classifier.owners(line)), "")

    def _picks(self, text: str, line: Words, state: State) -> Heard | None:
        """An option picked by position, as in "the second one", or by a number in its examples."""
        options = state.options
        if not options or (picks := picked(line, options, self._language.choices)) is None:
            return None
        numbers = {word for word in in_digits(text, self._language) if word.isdecimal()}
        written = {act: tokens(" ".join(self._examples.get(act, ()))) for act in options}
        named = [act for act in options if numbers.intersection(written[act])]
        if len(named) == 1:
            return Heard.exactly(*named)
        if named or not picks:
            return Heard.exactly(*(named or options)[:2], unsure=True)
        return Heard.exactly(*picks)

    def _is_gibberish(self, text: str, line: Words, heard: Heard) -> bool:
        if self.classifier.owners(line):
            return False
        # A lone letter is taken as a typo, even where it can stand for a word.
        if all(len(word.encode()) == 1 for word in spoken(tokens(text))):
            return True
        if len(line) == 1 and is_common(self._language.code, line[0]):
            return True
        known = any(self.classifier.knows(word) for word in line if len(word.encode()) > 1)
        spec = self._scene.domain.heard_spec(heard.acts[0])
        return not (known or (spec and spec.kind == "topic"))
