"""A game opened with a profile: its stages and its characters' minds, each made when needed."""

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakSet

from chatbot.conversation import Conversation
from chatbot.mind import Mind, Trained, Upbringing
from chatbot.published import TaughtCharacter, read_published
from chatbot.stage import Stage
from chatbot.stages.story import StoryStage
from chatbot.store.events import Entry, Learnable, Lesson, Meaning, Pupil
from chatbot.store.journal import Journal
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.errors import InputError, unknown
from dialogues.files import printable, read_text
from dialogues.game import Game
from dialogues.translate import t, use_language
from dialogues.understanding.encoder import load_encoder
from dialogues.wording import Rotation
from learning.learners import LEARNERS
from learning.models import find_model, fingerprint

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
    cache: Path | None = None
    """Where stale models are retrained, if not in the user's cache."""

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
    ) -> None:
        """`note` is told what a user should know but need not act on, such as a stale model."""
        if options.learner not in LEARNERS:
            raise InputError(unknown("learner", options.learner, LEARNERS))
        if options.venues and game.file.kind != "towninfo":
            raise InputError("--venues is for TownInfo. Add --game towninfo.")
        self.profile, self.options, self.note = profile, options, note
        self.journal, self.visits = Journal(profile), Visits(profile, game.file.id)
        self.line_ids = count(1)
        self.guard_acts = 0
        self.encoder: Encoder | None = None
        self._published = read_published(options.model, game.file.id)
        self._rotation = Rotation(options.seed)
        self._undone: list[Entry] = []
        self._listening: WeakSet[Stage] = WeakSet()
        self._preparing = threading.Lock()
        self._encoder_sought = not options.encoder
        self.use_game(game)

    def use_game(self, game: Game) -> None:
        """Switch to the game in another language, or as edited. Conversations must be reopened."""
        self.game = game
        use_language(game.language)
        self._stages: dict[str, tuple[Stage, str]] = {}
        self._minds: dict[Pupil, Mind] = {}

    def talk(self, scene_id: str, visit: int | None = None) -> Conversation:
        return Conversation(self, scene_id, visit)

    def reload(self, talk: Conversation, game: Game) -> Conversation:
        """Go on with a conversation in another version of the game, or fail and change nothing."""
        kept = self.game, self._stages, self._minds
        self.use_game(game)
        try:
            return self.talk(talk.stage.id, talk.visit)
        except InputError:
            self.use_game(kept[0])
            self._stages, self._minds = kept[1:]
            raise

    def stage(self, scene_id: str) -> Stage:
        if scene_id not in self._stages:
            self._stages[scene_id] = self._build(scene_id)
        return self._stages[scene_id][0]

    def mind(self, scene_id: str) -> Mind:
        options, character = self.options, self.stage(scene_id).setting.character
        taught = TaughtCharacter(blank=options.blank)
        if options.track == "trained":
            taught = self._published.characters.get(character, taught)
        # The paper's weights are tied to one scene's states and actions.
        name = f"{character} {scene_id}" if options.learner == "paper" else character
        pupil = Pupil(self.game.file.id, options.track, name)
        if pupil not in self._minds:
            upbringing = Upbringing(options.learner, taught.blank, taught.events)
            self._minds[pupil] = Mind(self.journal, pupil, upbringing, scene_id, self._trained)
        return self._minds[pupil]

    def prepare(self, stage: Stage) -> None:
        """Get a stage ready for typed text. The first `say` does it, unless a caller has."""
        with self._preparing:
            if not self._encoder_sought:
                self.encoder, self._encoder_sought = load_encoder(), True
            if stage not in self._listening:
                stage.prepare(self.encoder, self._meanings(stage))
                self._listening.add(stage)

    def use_encoder(self, encoder: "Encoder | None") -> None:
        """Take up an encoder that has just been downloaded."""
        with self._preparing:
            self.encoder, self._encoder_sought = encoder, True
            self._listening.clear()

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
        if entry.pupil in self._minds:
            self._minds[entry.pupil].rebuild()

    def _relearn_meanings(self, entry: Entry) -> None:
        if isinstance(entry.event, Meaning):
            self._listening.clear()

    def _meanings(self, stage: Stage) -> dict[str, str]:
        taught = self._published.characters.get(stage.setting.character, TaughtCharacter())
        own = self.journal.latest(self.game.file.id, self.options.track, ["meaning"], MAX_MEANINGS)
        events = [*taught.events, *(entry.event for entry in reversed(own))]
        return {e.text: e.act for e in events if isinstance(e, Meaning) and e.scene == stage.id}

    def _trained(self, scene_id: str) -> Trained | None:
        if scene_id not in self.game.file.scenes:
            return None
        return Trained(self.stage(scene_id).task, self._stages[scene_id][1])

    def _build(self, scene_id: str) -> tuple[Stage, str]:
        """A stage, and the fingerprint of its model."""
        game, options = self.game, self.options
        game.setting(scene_id)
        if game.file.kind == "towninfo":
            from chatbot.stages.towninfo import TownStage

            folders = filter(None, (options.model, game.folder / "model"))
            paths = [path for folder in folders if (path := folder / "town.json").exists()]
            town = TownStage(game, self._rotation, options.model, options.venues)
            return town, fingerprint([read_text(path) for path in paths[:1]])
        model = find_model(game, scene_id, options.model, self.note, options.cache)
        stage = StoryStage(game, scene_id, model, self._rotation)
        return stage, fingerprint(model.model_dump_json())
