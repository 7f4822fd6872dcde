"""Each pupil's one voice on each habit, read from their profile only when they have played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import fsum

from chatbot.classroom.classroom import Classroom, NotInClass
from chatbot.classroom.pooling.habits import CuedHabit, shown_by, stances
from chatbot.engine.player import Player
from chatbot.store.events import Cue
from dialogues.errors import InputError

LEAST_STANCE = 0.5
"""A pupil's cues at a habit must add up to a doubt or a nod, or they have said nothing."""
CUES_READ = 2_000


def voices_of(cues: Iterable[Iterable[tuple[CuedHabit, float]]]) -> dict[CuedHabit, int]:
    """1 for more of a habit and -1 for less, however many cues say so, and in whatever order."""
    weights = defaultdict[CuedHabit, list[float]](list)
    for habit, weight in (stance for cue in cues for stance in cue):
        weights[habit].append(weight)
    net = {habit: fsum(given) for habit, given in weights.items()}
    return {habit: 1 if n > 0 else -1 for habit, n in net.items() if abs(n) >= LEAST_STANCE}


class PupilVoices:
    """It holds the game's own names, and nothing that the pupil typed."""

    def __init__(self) -> None:
        self.voices: Mapping[CuedHabit, int] = {}
        self.met = set[CuedHabit]()
        self._stances: dict[int, list[tuple[CuedHabit, float]]] = {}
        self._last_cue = self._last_visit = self._story_visit = 0

    def catch_up(self, player: Player, shared: dict[CuedHabit, CuedHabit]) -> None:
        """`shared` keeps one copy of each habit for the whole class."""
        if (last_cue := player.journal.last_cue_id()) != self._last_cue:
            self._read_cues(player)
            self._last_cue = last_cue
        # Only the newest visit and the story's own can have grown since the last look.
        for scene_id, act, key, tags in player.visits.heard(self._last_visit, self._story_visit):
            if scene := player.game.find(scene_id):
                habits = shown_by(scene, act, key, tags)
                self.met.update(shared.setdefault(one, one) for one in habits)
        self._last_visit, self._story_visit = player.visits.latest(), player.progress.visit or 0

    def _read_cues(self, player: Player) -> None:
        known, standing = self._stances, {}
        for entry in player.lessons.latest(CUES_READ, kinds=("cue",)):
            if entry.id in known:
                standing[entry.id] = known[entry.id]
            elif isinstance(cue := entry.event, Cue) and (scene := player.game.find(cue.scene)):
                standing[entry.id] = list(stances(scene, cue))
        self._stances, self.voices = standing, voices_of(standing.values())


class ClassVoices:
    def __init__(self, classroom: Classroom) -> None:
        self._class = classroom
        self._pupils: dict[int, tuple[str, PupilVoices]] = {}
        """Each with the standing that they had when last read. Every command changes it."""
        self._shared: dict[CuedHabit, CuedHabit] = {}

    def current(self) -> list[PupilVoices]:
        """Of all who are in the class now."""
        rows = self._class.records.rows("SELECT id, standing FROM pupils WHERE NOT removed")
        before, self._pupils = self._pupils, {}
        for pupil, standing in rows:
            read_at, voices = before.get(pupil) or ("{}", PupilVoices())
            if read_at == standing or self._caught_up(pupil, voices):
                self._pupils[pupil] = standing, voices
        return [voices for _, voices in self._pupils.values()]

    def _caught_up(self, pupil: int, voices: PupilVoices) -> bool:
        try:
            with self._class.player(pupil) as player:
                voices.catch_up(player, self._shared)
        except (NotInClass, InputError):
            return False  # One pupil who has just left, or whose file is damaged, stops nothing.
        return True


def count_voices(pupils: Iterable[PupilVoices]) -> Counter[tuple[CuedHabit, int]]:
    """How many pupils want each habit to go each way."""
    return Counter(voice for pupil in pupils for voice in pupil.voices.items())
