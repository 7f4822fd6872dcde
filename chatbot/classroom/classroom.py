"""A game being served: its pupils, their games, and the folder that holds all of it."""

import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from chatbot.classroom.answers import TeacherAnswers
from chatbot.classroom.codes import JOIN_LENGTH, new_code
from chatbot.classroom.preparation import Preparation
from chatbot.classroom.pupil_game import PupilGame, PupilReply, PupilRequest
from chatbot.classroom.records import ClassRecords
from chatbot.classroom.roster import Roster
from chatbot.engine.events import PageChanged
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.store.profile import Profile
from dialogues.errors import Failure, InputError
from dialogues.files import places
from dialogues.files.writing import make_folder

IDLE_SECONDS = 900


class NotInClass(Failure):
    """The pupil has been removed or deleted, or the class has ended."""


@dataclass
class _OpenGame:
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Held for all use of the pupil's profile."""
    game: PupilGame | None = None
    used: float = 0


class Classroom:
    def __init__(self, game: LoadedGame, options: Options, in_class: bool) -> None:
        """Play on this machine alone is stored apart, as nobody was told that it can be read."""
        self._game, self.in_class, self.ended = game, in_class, False
        self.options = replace(options, supervised=in_class)
        self.folder = places.classes() / game.id / ("class" if in_class else "local")
        make_folder(self.folder)
        self._lock = _locked(self.folder)
        self.records = ClassRecords(self.folder / "class.db")
        self.roster = Roster(self.records)
        self.id, self.teacher_secret, self.engine_key = (
            self.records.setting(name, lambda: secrets.token_hex(16))
            for name in ("id", "teacher_secret", "engine_key")
        )
        self.join_code = self.records.setting("join_code", lambda: new_code(JOIN_LENGTH))
        self._open: dict[int, _OpenGame] = {}
        self.preparation = Preparation(lambda: self.game, self.options)
        self._ending = threading.Lock()
        self.answers = TeacherAnswers(self.records, lambda: self.game, options.patience)

    @property
    def game(self) -> LoadedGame:
        self._game = self._game.latest  # This lets go of earlier edits.
        return self._game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def play(self, pupil: int, request: PupilRequest) -> PupilReply:
        with self._held(pupil) as held:
            held.game = held.game or self._open_game(pupil)
            held.used = time.monotonic()
            try:
                reply = held.game.answer(request)
            except BaseException:
                _close_game(held)  # What is in memory may be ahead of what was stored.
                raise
            if any(isinstance(event, PageChanged) for event in reply.events):
                session = held.game.session
                scene = session.talk.scene.id if session.talking else None
                self.preparation.expect(reply.language, scene)
            return reply

    @contextmanager
    def player(self, pupil: int) -> Iterator[Player]:
        """For reading what a pupil has done. Their commands wait meanwhile."""
        with self._held(pupil) as held:
            if held.game:
                yield held.game.session.player
                return
            if not self.roster.find(pupil):
                raise NotInClass
            with self._profile(pupil) as profile:
                yield Player(self.game, profile, self.options)

    def change_join_code(self) -> None:
        """Those who have joined stay."""
        self.join_code = new_code(JOIN_LENGTH)
        self.records.store_setting("join_code", self.join_code)

    def remove(self, pupil: int, removed: bool = True) -> None:
        """Shut a pupil out, or let them back in. Their data stays."""
        with self._held(pupil) as held:
            self.roster.set_removed(pupil, removed)
            _close_game(held)

    def delete(self, pupil: int) -> None:
        with self._held(pupil) as held:
            _close_game(held)
            for path in (self.folder / "pupils").glob(f"{pupil}.*"):
                path.unlink()
            self.roster.delete(pupil)

    def end(self) -> None:
        """Delete all that the class has stored."""
        with self._ending:
            self.close()
            if self.folder.exists():
                shutil.rmtree(self.folder)

    def close_idle(self, seconds: float = IDLE_SECONDS) -> None:
        for held in list(self._open.values()):
            with held.lock:
                if time.monotonic() - held.used >= seconds:
                    _close_game(held)

    def close(self) -> None:
        self.ended = True
        self.close_idle(0)
        self.records.close()
        self._lock.release()

    @contextmanager
    def _held(self, pupil: int) -> Iterator[_OpenGame]:
        held = self._open.setdefault(pupil, _OpenGame())
        with held.lock:
            if self.ended:
                raise NotInClass
            yield held

    def _open_game(self, pupil: int) -> PupilGame:
        if not (found := self.roster.find(pupil)) or found.removed:
            raise NotInClass
        profile = self._profile(pupil)
        try:
            options = replace(self.options, seed=self.options.seed + pupil)
            return PupilGame(pupil, Player(self.game, profile, options), self.records)
        except BaseException:
            profile.close()
            raise

    def _profile(self, pupil: int) -> Profile:
        return Profile(str(pupil), folder=self.folder / "pupils")


def _close_game(held: _OpenGame) -> None:
    game, held.game = held.game, None
    if game:
        game.close()


def _locked(folder: Path) -> FileLock:
    lock = FileLock(folder / "class.lock", timeout=1, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError("Another cuetalk is serving this game. Stop that one first.") from None
    return lock
