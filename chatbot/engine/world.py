"""A game opened with a profile: its stages and its characters' minds, each made when needed."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from chatbot.engine.conversation import Conversation
from chatbot.engine.mind import Mind, Upbringing
from chatbot.engine.scenery import Scenery
from chatbot.engine.stage import Stage
from chatbot.store.events import Entry, Learnable, LearnerId, Lesson, Meaning
from chatbot.store.journal import Journal
from chatbot.store.profile import Profile
from chatbot.store.published import TaughtCharacter, read_published
from chatbot.store.visits import Visits
from dialogues.domain.acts import Heard
from dialogues.errors import InputError, unknown
from dialogues.files.text import printable
from dialogues.game.loading import Game
from dialogues.understanding.encoder import load_encoder
from dialogues.wording.interface import t, use_language
from learning.learners import LEARNERS

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

LESSON_KINDS = ("cue", "correction", "meaning")
MAX_MEANINGS = 2_000


@dataclass(frozen=True)
class Options:
    model: Path | None = None
    venues: tuple[Path, ...] = ()
    seed: int = 0
    frozen: bool = False
    """Learn nothing."""
    blank: bool = False
    """Ignore the demonstrations, and learn from outcomes and cues."""
    explore: bool = False
    learner: str = "default"
    guard: bool = True
    """Keep the game winnable. A teacher sees the policy without it."""
    encoder: bool = True
    """Use the sentence encoder if it is on disk."""

    @property
    def track(self) -> str:
        start = "blank" if self.blank else "trained"
        return start if self.learner == "default" else f"{start} {self.learner}"


def note_on_stderr(message: str) -> None:
    print(printable(message), file=sys.stderr)


class World:
    def __init__(
        self,
        game: Game,
        profile: Profile,
        options: Options,
        note: Callable[[str], None] = note_on_stderr,
        scenery: Scenery | None = None,
    ) -> None:
        """`note` is told what a user should know but need not act on, such as a stale model.

        Worlds that follow one another can share the game's `scenery`.
        """
        if options.learner not in LEARNERS:
            raise InputError(unknown("learner", options.learner, LEARNERS))
        if options.venues and game.file.kind != "towninfo":
            raise InputError("--venues is for TownInfo. Add --game towninfo.")
        self.profile, self.options, self.note = profile, options, note
        self.journal, self.visits = Journal(profile), Visits(profile, game.file.id)
        self.line_ids = count(1)
        self.guard_acts = 0
        self.encoder: Encoder | None = None
        self._published = read_published(options.model, game)
        self._undone: list[Entry] = []
        self._meanings: dict[str, dict[str, str]] = {}
        self._preparing = threading.RLock()
        self._encoder_sought = not options.encoder
        self.use_game(game, scenery)

    def use_game(self, game: Game, scenery: Scenery | None = None) -> None:
        """Switch to the game in another language, or as edited. Conversations must be reopened."""
        self.game = game
        use_language(game.language)
        self._scenery = scenery or Scenery(game, self.options.model, self.options.venues)
        self._scenery.rotation.restart(self.options.seed)
        self._minds: dict[LearnerId, Mind] = {}

    def talk(self, scene_id: str, visit: int | None = None) -> Conversation:
        return Conversation(self, scene_id, visit)

    def reload(self, talk: Conversation, game: Game) -> Conversation:
        """Go on with a conversation in another version of the game, or fail and change nothing."""
        kept, minds = (self.game, self._scenery), self._minds
        self.use_game(game)
        try:
            resumed = self.talk(talk.stage.id, talk.visit)
        except InputError:
            self.use_game(*kept)
            self._minds = minds
            raise
        if resumed.visit == talk.visit:
            resumed.concluded = talk.concluded  # A teacher's verdict may still be to come.
        return resumed

    def stage(self, scene_id: str) -> Stage:
        return self._scenery.stage(scene_id, self.note)

    def mind(self, scene_id: str) -> Mind:
        options, character = self.options, self.stage(scene_id).setting.character
        taught = TaughtCharacter(blank=options.blank)
        if options.track == "trained":
            taught = self._published.characters.get(character, taught)
        # The paper's weights are tied to one scene's states and actions.
        name = f"{character} {scene_id}" if options.learner == "paper" else character
        learner_id = LearnerId(self.game.file.id, options.track, name)
        if learner_id not in self._minds:
            upbringing = Upbringing(options.learner, taught.blank, taught.events)
            self._minds[learner_id] = Mind(
                self.journal, learner_id, upbringing, scene_id, self._find
            )
        return self._minds[learner_id]

    def prepare(self, stage: Stage) -> None:
        """Get a stage ready for typed text. A front end does it early, so that no line waits."""
        with self._preparing:
            if not self._encoder_sought:
                self.encoder, self._encoder_sought = load_encoder(), True
            if stage.id not in self._meanings:
                self._meanings[stage.id] = self._taught_meanings(stage)
            self._scenery.prepare(stage, self.encoder, self._meanings[stage.id])

    def understand(self, stage: Stage, text: str, state: object) -> Heard:
        with self._preparing:
            self.prepare(stage)
            return stage.understand(text, state)

    def use_encoder(self, encoder: "Encoder | None") -> None:
        """Take up an encoder that has just been downloaded."""
        with self._preparing:
            self.encoder, self._encoder_sought = encoder, True

    def teach(self, mind: Mind, lesson: Lesson) -> Entry:
        if self.options.frozen:
            raise InputError(t("Learning is off (--frozen), so nothing can be taught."))
        return self.teach_always(mind, lesson)

    def teach_always(self, mind: Mind, event: Learnable) -> Entry:
        """Even when frozen: how a script brings the lessons that it was saved with."""
        entry = mind.teach(event)
        self._undone.clear()
        self._relearn_meanings(entry)
        return entry

    def lessons(self, limit: int = 200, before: int | None = None) -> list[Entry]:
        """The standing lessons of this game and track, newest first."""
        return self.journal.latest(
            self.game.file.id, self.options.track, LESSON_KINDS, limit, before
        )

    def undo(self, kinds: tuple[str, ...] = LESSON_KINDS) -> Entry:
        latest = self.journal.latest(self.game.file.id, self.options.track, kinds, 1)
        if not latest or self.options.frozen:
            raise InputError(t("There is nothing to undo."))
        self.remove(latest[0])
        return latest[0]

    def remove(self, entry: Entry) -> None:
        self._withdraw(entry, restores=False)
        self._undone.append(entry)

    def redo(self) -> Entry:
        if not self._undone:
            raise InputError(t("There is nothing to redo."))
        self._withdraw(self._undone[-1], restores=True)
        return self._undone.pop()

    def _withdraw(self, entry: Entry, restores: bool) -> None:
        if self.options.frozen:
            raise InputError(t("Learning is off (--frozen), so nothing can be taught."))
        self.journal.withdraw(entry, restores)
        self._relearn_meanings(entry)
        if entry.learner_id in self._minds:
            self._minds[entry.learner_id].rebuild()

    def _relearn_meanings(self, entry: Entry) -> None:
        if isinstance(entry.event, Meaning):
            self._meanings.clear()

    def _taught_meanings(self, stage: Stage) -> dict[str, str]:
        taught = self._published.characters.get(stage.setting.character, TaughtCharacter())
        own = self.journal.latest(self.game.file.id, self.options.track, ["meaning"], MAX_MEANINGS)
        events = [*taught.events, *(entry.event for entry in reversed(own))]
        return {e.text: e.act for e in events if isinstance(e, Meaning) and e.scene == stage.id}

    def _find(self, scene_id: str) -> Stage | None:
        return self.stage(scene_id) if scene_id in self.game.file.scenes else None
