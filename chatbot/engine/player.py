"""What lives as long as a profile: its lessons, its facts and the wordings that it has heard."""

import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING

from chatbot.engine.lessons import Lessons
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.scene import Descriptions, Listening, PlayableScene
from chatbot.store.journal import Journal
from chatbot.store.profile import Profile
from chatbot.store.renaming import follow_renames
from chatbot.store.visits import Progress, Visits
from dialogues.domain.facts import Facts
from dialogues.domain.state import Value
from dialogues.wording.interface import Translator
from dialogues.wording.rotation import Rotation

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

PLAYING = Options()


class Player:
    """One profile in one game. Any number of its conversations may be open at once."""

    def __init__(self, game: LoadedGame, profile: Profile, options: Options = PLAYING) -> None:
        self.game, self.profile, self.options = game, profile, options
        self.visits = Visits(profile, game.id)
        self._gone = follow_renames(profile, game.files())
        self.progress = self.visits.progress()
        self._facts_checked = False
        self.journal = Journal(profile)
        self.lessons = Lessons(self.journal, game, options)
        self.guard_acts = 0
        self.news: list[str] = []
        """What this player has yet to be told, such as that a scene had to start again."""
        self.lock = threading.RLock()
        """Held for each command, so that one player's conversations take turns."""
        self._listeners: dict[PlayableScene, tuple[Listening, Mapping[str, str], Listening]] = {}
        self._engine_facts: dict[str, Value] | None = None
        uses = self.visits.recall("wording").items()
        self._wordings = {name: count for name, count in uses if isinstance(count, int)}

    def follow_edits(self) -> None:
        """Go on with the game as last edited. Each open conversation must then be reopened."""
        if (game := self.game.latest) is self.game:
            return
        self._listeners.clear()
        self.game, self._gone = game, follow_renames(self.profile, game.files())
        self.progress = self.visits.progress()
        self.lessons.use_game(game)
        self._facts_checked, self._engine_facts = False, None

    def save_progress(self, progress: Progress) -> None:
        self.visits.save_progress(progress)
        self.progress = progress

    def report_changes_to_game(self, t: Translator) -> None:
        """Say once what this profile holds of things that the game no longer has."""
        if self._gone:
            news = t(
                "The game no longer has {names}, so what you found or taught there is set aside. "
                "If it was renamed, its author can bring it back with `was: [old_id]`.",
                names=", ".join(self._gone),
            )
            self.news.append(news)
            self._gone = []
        if not self._facts_checked and (altered := self._story_facts.altered(self.progress.facts)):
            news = t(
                "The game's author has changed or removed these facts, so your story could not "
                "keep their values: {names}.",
                names=", ".join(altered),
            )
            self.news.append(news)
        self._facts_checked = True

    @property
    def _story_facts(self) -> Facts:
        return self.game.files().plot.facts

    def descriptions(self, scene: PlayableScene) -> Descriptions:
        """Only a teacher is told the names of a scene's secrets."""
        return scene.describe if self.options.teaching else scene.describe_discreetly

    def encoder(self) -> "Encoder | None":
        return self.game.encoder() if self.options.encoder else None

    def listener(self, scene: PlayableScene) -> Listening:
        """The scene's shared listener, with the meanings that this player has corrected."""
        shared = self.game.listener(scene, self.encoder(), self.options.patience)
        if not (meanings := self.lessons.meanings(scene)):
            return shared
        kept = self._listeners.get(scene)
        if not kept or kept[0] is not shared or kept[1] is not meanings:
            kept = self._listeners[scene] = shared, meanings, shared.with_corrections(meanings)
        return kept[2]

    def rotation(self) -> Rotation:
        """For a new conversation: it goes on from the wordings that have been heard so far."""
        return Rotation(self.options.seed, self._wordings)

    def note_wordings(self, rotation: Rotation) -> None:
        moved = {name: rotation.uses[name] for name in rotation.moved}
        rotation.moved.clear()
        self._wordings |= moved
        if moved and self.profile.path:
            self.visits.remember("wording", moved)

    @property
    def engine_facts(self) -> dict[str, Value]:
        """The story's facts as a game engine sees them: the story's own, under its changes."""
        if self._engine_facts is None:
            facts, changed = self._story_facts, self.visits.recall("fact")
            story = facts.fitted(facts.named(facts.restored(self.progress.facts)))
            self._engine_facts = story | facts.fitted(changed)
        return self._engine_facts

    def change_engine_facts(self, changes: Mapping[str, Value]) -> None:
        if changes:
            self.visits.remember("fact", changes)
            self.engine_facts.update(changes)
