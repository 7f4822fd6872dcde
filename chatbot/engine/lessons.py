"""What one player has taught a game's characters: the journal, and a learner for each."""

from chatbot.engine.character_learner import CharacterLearner
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.scene import PlayableScene
from chatbot.store.events import (
    Cue,
    JournalEntry,
    JournalEvent,
    Learnable,
    LearnerId,
    Lesson,
    Meaning,
)
from chatbot.store.journal import Journal
from chatbot.store.published import TaughtCharacter
from dialogues.errors import InputError
from dialogues.wording.interface import Translator

LESSON_KINDS = ("cue", "correction", "meaning", "verdict")
MAX_MEANINGS = 2_000
RECENT_CUES = 50


class Lessons:
    """A method that can refuse takes `t`, because one profile may talk in several languages."""

    def __init__(self, journal: Journal, game: LoadedGame, options: Options) -> None:
        self.journal, self._options = journal, options
        self._undone: list[list[JournalEntry]] = []
        self.use_game(game)

    def use_game(self, game: LoadedGame) -> None:
        """Learners are made again from the journal, on the game as edited."""
        self._game = game
        self._learners: dict[LearnerId, CharacterLearner] = {}
        self._meanings: dict[str, dict[str, str]] = {}

    def learner(self, scene: PlayableScene) -> CharacterLearner:
        options, character = self._options, scene.setting.character
        # The paper's weights are tied to one scene's states and actions.
        name = f"{character} {scene.id}" if options.learner == "paper" else character
        who = LearnerId(self._game.id, options.track, name)
        if who not in self._learners:
            taught = TaughtCharacter(blank=options.blank)
            if options.track == "trained":
                taught = self._game.published.characters.get(character, taught)
            self._learners[who] = CharacterLearner(
                self.journal, who, options.learner, taught, scene.id, self._game.find
            )
        return self._learners[who]

    def meanings(self, scene: PlayableScene) -> dict[str, str]:
        """The lines that a teacher has explained in a scene, each with its act."""
        if scene.id not in self._meanings:
            published = self._game.published.characters
            taught = published.get(scene.setting.character, TaughtCharacter())
            own = self.latest(MAX_MEANINGS, kinds=("meaning",))
            events = [*taught.events, *(entry.event for entry in reversed(own))]
            self._meanings[scene.id] = {
                e.text: e.act for e in events if isinstance(e, Meaning) and e.scene == scene.id
            }
        return self._meanings[scene.id]

    def teach(self, learner: CharacterLearner, lesson: Lesson, t: Translator) -> JournalEntry:
        self._require_learning(t)
        return self.teach_always(learner, lesson)

    def teach_always(self, learner: CharacterLearner, event: Learnable) -> JournalEntry:
        """Even when frozen: how a script brings the lessons that it was saved with."""
        entry = learner.teach(event)
        self._undone.clear()
        self._relearn_meanings(entry)
        return entry

    def teach_after_frown(self, scene: PlayableScene, meaning: Meaning) -> None:
        """Learn what a line meant, unless the frown at its first reading has been taken back."""
        frowns = (entry.event for entry in self.latest(RECENT_CUES, kinds=("cue",)))
        new = self.meanings(scene).get(meaning.text) != meaning.act and not self._options.frozen
        if new and any(_led_to(frown, meaning) for frown in frowns):
            self.teach_always(self.learner(scene), meaning)

    def latest(
        self, limit: int = 200, before: int | None = None, kinds: tuple[str, ...] = LESSON_KINDS
    ) -> list[JournalEntry]:
        """The standing lessons of this game and track, newest first."""
        return self.journal.latest(self._game.id, self._options.track, kinds, limit, before)

    def undo(self, t: Translator, kinds: tuple[str, ...] = LESSON_KINDS) -> JournalEntry:
        latest = self.latest(1, kinds=kinds)
        if not latest or self._options.frozen:
            raise InputError(t("There is nothing to undo."))
        self.remove(latest[0], t)
        return latest[0]

    def remove(self, entry: JournalEntry, t: Translator) -> None:
        self._require_learning(t)
        self._undone.append(self.forget(entry))

    def forget(self, entry: JournalEntry) -> list[JournalEntry]:
        """Take a lesson back with no redo. A frown takes with it the meaning that it taught."""
        misheard = isinstance(entry.event, Cue) and entry.event.misheard
        meanings = self.latest(MAX_MEANINGS, kinds=("meaning",)) if misheard else []
        taught = [one for one in meanings if one.id > entry.id and _led_to(entry.event, one.event)]
        self._withdraw([*taught, entry], restores=False)
        return [*taught, entry]

    def reset(self, character: str, t: Translator) -> None:
        """Put a character back as it was before this profile met it. Redo brings it all back."""
        self._require_learning(t)
        track = self._game.id, self._options.track
        ids = (one for one in self.journal.learner_ids() if one[:2] == track)
        own = (one for one in ids if one.character.split()[0] == character)
        entries = [entry for one in own for entry in self.journal.entries(one)]
        self._withdraw(entries, restores=False)
        if entries:
            self._undone.append(entries)

    def redo(self, t: Translator) -> JournalEntry:
        """Returns the lesson put back, or after a reset the newest of them."""
        if not self._undone:
            raise InputError(t("There is nothing to redo."))
        self._withdraw(self._undone[-1], restores=True)
        entries = self._undone.pop()
        return next((e for e in reversed(entries) if e.event.kind in LESSON_KINDS), entries[-1])

    def _require_learning(self, t: Translator) -> None:
        if self._options.frozen:
            raise InputError(t("Learning is off (--frozen), so nothing can be taught."))

    def _withdraw(self, entries: list[JournalEntry], restores: bool) -> None:
        with self.journal.profile.transaction(flush=True):
            for entry in entries:
                self.journal.withdraw(entry, restores)
                self._relearn_meanings(entry)
        for who in {entry.learner_id for entry in entries} & self._learners.keys():
            self._learners[who].rebuild()

    def _relearn_meanings(self, entry: JournalEntry) -> None:
        if isinstance(entry.event, Meaning):
            self._meanings.clear()


def _led_to(frown: JournalEvent, meaning: JournalEvent) -> bool:
    if not (isinstance(frown, Cue) and isinstance(meaning, Meaning) and frown.misheard):
        return False
    return (frown.scene, frown.misheard) == (meaning.scene, meaning.text)
