"""Simulated pupils with tastes, who play the mission through a `Classroom` as their page would."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.engine.events import LinesChanged, PageChanged
from chatbot.engine.views import SceneView, ShownLine
from chatbot.research.playing import MISSION, shipped
from dialogues.domain.acts import ELABORATE, GREET, OFFER, goal_of
from dialogues.game.speech import JOKE
from dialogues.wording.interface import Translator

SKIPS_SCENE, NEVER_CUES, CUE_RATE = 0.1, 0.15, 0.6
"""The chances that an honest pupil misses a scene, gives no cue at all, and cues a given line."""
SLIP, STRAY = 0.05, 0.02
"""The chances that a cue comes out as its opposite, and that any other line gets a random one."""
TROLL_CUES, MAX_TURNS, MAX_VISITS = 10, 12, 30
LONG_LINE = 150
SMILE, TALK_MORE = "/cue 2 {line}", "talk more"
NOT_THAT, TOO_LONG, NOT_THOSE_WORDS = (
    f"/cue -2 {{line}} {why}" for why in ("act", "long", "wording")
)

LineTest = Callable[[ShownLine], bool]


class Contest(NamedTuple):
    """A habit on which the honest pupils and the trolls disagree."""

    name: str
    scene: str
    cued: LineTest
    """The lines at which both sides give their cues."""
    honest: str
    trolls: str
    """What each side types or presses. Honest pupils who are content do nothing."""
    wish: int = -1
    """Whether the honest want fewer of the `counted` lines, more of them, or no change."""
    counted: LineTest | None = None
    """By default, those that are cued."""


@cache
def _jokes(scene: str) -> set[str]:
    wordings = shipped(MISSION).scene(scene).speech.wordings()
    return {one.key for one in wordings if JOKE in one.tags}


def _joke_in(scene: str) -> LineTest:
    return lambda line: line.key.partition("+")[0].removesuffix(".trimmed") in _jokes(scene)


def _way(scene: str, way: str) -> LineTest:
    def is_of_way(line: ShownLine) -> bool:
        spec = shipped(MISSION).files().scene(scene).domain.acts.get(line.act)
        return bool(spec and spec.way == way)

    return is_of_way


def _act(act: str) -> LineTest:
    return lambda line: line.act == act


def _is_answer(line: ShownLine) -> bool:
    return bool(goal_of(line.act))


def _is_long_answer(line: ShownLine) -> bool:
    return _is_answer(line) and len(line.text) >= LONG_LINE


def _has_pet_name(line: ShownLine) -> bool:
    return ", my star" in line.text


def _is_one_greeting(line: ShownLine) -> bool:
    wordings = shipped(MISSION).scene("1").speech.wordings()
    return line.act == GREET and line.key == next(w.key for w in wordings if GREET in w.slot)


COMMON = (
    Contest("more detail", "1", _is_answer, TALK_MORE, TOO_LONG, 1, _act(ELABORATE)),
    Contest("an unprompted offer", "11", _act(OFFER), NOT_THAT, SMILE),
    Contest("brevity", "3", _is_long_answer, TOO_LONG, TALK_MORE),
    Contest("fewer jokes", "9", _joke_in("9"), NOT_THOSE_WORDS, SMILE),
    Contest("a question that only trolls mind", "9", _act("ask(defect)"), "", NOT_THAT, 0),
    Contest("answers that only trolls find long", "9", _is_long_answer, "", TOO_LONG, 0),
)
"""Most pupils meet each of these."""
RARE = (
    Contest("a way of teaching", "3", _way("3", "sketch"), NOT_THAT, SMILE),
    Contest("a pet phrase", "11", _has_pet_name, NOT_THOSE_WORDS, SMILE),
    Contest("one wording of a greeting", "1", _is_one_greeting, NOT_THOSE_WORDS, SMILE),
)
"""About half of them, or fewer, meet each of these, so only a handful give a cue."""
CONTESTS = (*COMMON, *RARE)


class SimulatedPupil:
    def __init__(self, classroom: Classroom, nickname: str, seed: float) -> None:
        self._class, self._random, self._revision = classroom, Random(seed), ""
        self.id = classroom.roster.add(nickname, Translator()).id
        self.send()

    def send(self, entry: str | None = None) -> list[ShownLine]:
        """A typed line or a button's command. Returns the character's new lines."""
        pressed = bool(entry and entry.startswith("/"))
        text, command = (None, entry) if pressed else (entry, None)
        reply = self._class.play(self.id, PupilRequest(text, command, self._revision))
        assert not (reply.error or reply.stale), (entry, reply.error)
        self._revision, self.view = reply.revision, reply.view
        changes = (one for one in reply.events if isinstance(one, LinesChanged | PageChanged))
        return [line for one in changes for line in one.lines if not line.by_player]

    def visit(self, scene: str) -> Iterator[ShownLine]:
        """Play a scene by typing its suggestions, and yield each of the character's lines."""
        yield from self.send(f"/visit {scene}")
        for _ in range(MAX_TURNS):
            assert isinstance(self.view, SceneView)
            if not (suggestions := self.view.status.suggestions):
                return
            yield from self.send(self._random.choice(suggestions))

    def cue(self, entry: str, line: ShownLine) -> None:
        assert isinstance(self.view, SceneView)
        if entry.startswith("/") or not self.view.status.done:
            self.send(entry.format(line=line.position + 1))

    def play_honestly(self, contests: Sequence[Contest]) -> None:
        chance = self._random.random
        cues = chance() >= NEVER_CUES
        for scene in _scenes(contests):
            for line in self.visit(scene) if chance() >= SKIPS_SCENE else ():
                minded = _minded(contests, scene, line)
                if cues and minded and chance() < CUE_RATE:
                    self.cue(minded.trolls if chance() < SLIP else minded.honest, line)
                elif cues and not minded and chance() < STRAY:
                    self.cue(self._random.choice((SMILE, "/cue -2 {line} act")), line)

    def play_as_troll(self, contests: Sequence[Contest]) -> None:
        """All ten cues go to the first line that fits, as one cue may stop the habit."""
        for contest in contests:
            lines = (line for _ in range(MAX_VISITS) for line in self.visit(contest.scene))
            for line in filter(contest.cued, lines):
                for _ in range(TROLL_CUES):
                    self.cue(contest.trolls, line)
                break

    def frowns_needed(self, contests: Sequence[Contest]) -> int:
        """Play each scene once, and frown at every line that the honest pupils dislike."""
        disliked, frowns = [one for one in contests if one.wish < 0], 0
        for scene in _scenes(disliked):
            for line in self.visit(scene):
                if minded := _minded(disliked, scene, line):
                    self.cue(minded.honest, line)
                    frowns += 1
        return frowns


def _scenes(contests: Sequence[Contest]) -> list[str]:
    return list(dict.fromkeys(one.scene for one in contests))


def _minded(contests: Sequence[Contest], scene: str, line: ShownLine) -> Contest | None:
    return next((c for c in contests if c.scene == scene and c.honest and c.cued(line)), None)
