"""The changes that a class's cues propose, and what the teacher does with them."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pooling.decisions import TeacherDecisions, change_id
from chatbot.classroom.pooling.habits import CuedHabit
from chatbot.classroom.pooling.plain_words import ChangeInWords, in_words
from chatbot.classroom.pooling.samples import shows, wording_sets
from chatbot.classroom.pooling.support import ClassSupport
from chatbot.classroom.pooling.trials import PooledChange, tried_change
from chatbot.classroom.pooling.voices import ClassVoices, PupilVoices, count_voices
from chatbot.engine.loaded_game import LoadedGame
from chatbot.store.published import Published, read_published
from dialogues.errors import InputError
from dialogues.wording.interface import Translator


class ShownChange(NamedTuple):
    id: str
    sentence: str
    example: str
    support: ClassSupport


class TaughtReport(NamedTuple):
    proposed: list[ShownChange]
    """The best supported first."""
    accepted: list[ShownChange]
    declined: list[ShownChange]
    pupils: int
    cueing: int
    """How many of them have a voice on any habit."""


class _GameCache:
    """What holds for as long as the game and its published lessons stay as they are."""

    def __init__(self, game: LoadedGame) -> None:
        self.game = game
        self.change: Callable[[CuedHabit, int], PooledChange | None]
        self.change = cache(partial(tried_change, game))
        self.words: Callable[[PooledChange, str], ChangeInWords] = cache(partial(in_words, game))
        self.signs: Callable[[CuedHabit], set[CuedHabit]] = cache(partial(_signs, game))


class CuePool:
    """Threads can share it. Making one puts the changes that were accepted before into play."""

    def __init__(self, classroom: Classroom) -> None:
        self._class, self._lock, game = classroom, threading.Lock(), classroom.game
        self._voices, self._decisions = ClassVoices(classroom), TeacherDecisions(classroom.records)
        self._base = read_published(game.sources.model, game.files())
        self._cached = _GameCache(game)
        self._publish()

    def report(self, language: str | None = None) -> TaughtReport:
        with self._lock:
            pupils, known = self._voices.current(), self._cache()
            code = known.game.files(language).language

            def shown(change: PooledChange) -> ShownChange:
                wish = change.habit, change.direction
                words, support = known.words(change, code), self._support(pupils, *wish)
                return ShownChange(change_id(*wish), *words, support)

            proposed = sorted(
                map(shown, self._proposals(pupils)),
                key=lambda one: (one.support.against - one.support.in_favour, one.id),
            )
            decided = self._decisions.by_id.values()
            return TaughtReport(
                proposed,
                accepted=[shown(one.change) for one in decided if one.accepted],
                declined=[shown(one.change) for one in decided if not one.accepted],
                pupils=len(pupils),
                cueing=sum(bool(pupil.voices) for pupil in pupils),
            )

    def decide(self, key: str, accepted: bool, t: Translator) -> None:
        """Accept or decline a proposal. Doing the same twice changes nothing."""
        with self._lock:
            if (earlier := self._decisions.by_id.get(key)) and earlier.accepted == accepted:
                return
            proposals = self._proposals(self._voices.current(), only=key)
            if not (change := next(proposals, None)):
                raise InputError(t("That change is no longer proposed."))
            self._decisions.add(change, accepted)
            self._publish()

    def take_back(self, key: str) -> None:
        """Undo a decision. The change is proposed again if the class still supports it."""
        with self._lock:
            self._decisions.drop(key)
            self._publish()

    def lessons(self) -> Published:
        """What a folder for `--model` holds: the accepted changes, on top of those served."""
        return self._class.game.published

    def _publish(self) -> None:
        game = self._class.game
        if (lessons := self._decisions.lessons(self._base, game.files())) != game.published:
            game.teach_everyone(lessons)

    def _cache(self) -> _GameCache:
        if self._cached.game is not (game := self._class.game):
            self._cached = _GameCache(game)
        return self._cached

    def _proposals(self, pupils: Sequence[PupilVoices], only: str = "") -> Iterator[PooledChange]:
        counts, decided = count_voices(pupils), self._decisions.by_id
        for (habit, direction), count in counts.items():
            # Most habits fail even with nobody silent, and need no more work.
            if not ClassSupport(count, counts[habit, -direction], 0).is_enough(len(pupils)):
                continue
            key, opposite = change_id(habit, direction), decided.get(change_id(habit, -direction))
            if key in decided or (opposite and opposite.accepted) or only not in ("", key):
                continue
            supported = self._support(pupils, habit, direction).is_enough(len(pupils))
            if supported and (change := self._cache().change(habit, direction)):
                yield change

    def _support(
        self, pupils: Sequence[PupilVoices], habit: CuedHabit, direction: int
    ) -> ClassSupport:
        signs = self._cache().signs(habit)
        voices = [
            pupil.voices.get(habit, 0)
            for pupil in pupils
            if habit in pupil.voices or not signs.isdisjoint(pupil.met)
        ]
        return ClassSupport(voices.count(direction), voices.count(-direction), voices.count(0))


def _signs(game: LoadedGame, habit: CuedHabit) -> set[CuedHabit]:
    """Whoever has met one of these has met the habit."""
    if habit.kind != "phrase":
        return {habit}
    wordings = (one for found in wording_sets(game, habit, game.language) for one in found)
    return {habit._replace(kind="wording", name=one.key) for one in wordings if shows(one, habit)}
