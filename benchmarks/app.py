"""The terminal app in a real pseudo-terminal: first frame, keystroke, reply and memory.

It plays on word features unless CUETALK_ENCODER names a folder, and never downloads.
"""

import os
import pty
import select
import statistics
import sys
import tempfile
import termios
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import psutil

from benchmarks.harness import CUETALK, Row
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.engine.story import Story
from chatbot.store.profile import Profile
from dialogues.game.loading import Game, game_folder

EMPTY_APP = """
from textual.app import App
from textual.widgets import Label
class Empty(App):
    def compose(self):
        yield Label("ready")
Empty().run()
"""
STARTS = 9
REPLIES = 40
READING_SECONDS = 2
PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self, command: Sequence[str], home: str = "") -> None:
        self._port, other_end = pty.openpty()
        termios.tcsetwinsize(other_end, (24, 80))
        settings = {"CUETALK_ENCODER": "off", **os.environ, "TERM": "xterm-256color"}
        settings |= {"CUETALK_HOME": home} if home else {}
        self.started = time.perf_counter()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)
        self.process = psutil.Popen(command, env=settings, start_new_session=True, **streams)
        os.close(other_end)
        self.peak = 0

    def wait_for(self, words: str) -> float:
        """The time at which the words reach the terminal."""
        seen = b""
        while words.encode() not in seen:
            if not select.select([self._port], [], [], PATIENCE_SECONDS)[0]:
                raise RuntimeError(f"{words!r} never showed.")
            seen += os.read(self._port, 1 << 16)
        return time.perf_counter()

    def answer(self, keys: str, words: str) -> float:
        """Milliseconds from some keys to some words."""
        while select.select([self._port], [], [], 0.05)[0]:
            os.read(self._port, 1 << 16)
        self.peak = max(self.peak, self.process.memory_info().rss)
        start = time.perf_counter()
        os.write(self._port, keys.encode())
        return 1000 * (self.wait_for(words) - start)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._port)


def first_frames() -> Iterator[Row]:
    """The programs take turns, so that a busy machine slows them alike."""
    programs = {
        "empty": ([sys.executable, "-c", EMPTY_APP], "ready"),
        "title": (CUETALK, "New story"),
        "a scene's introduction": ([*CUETALK, "--scene", "3"], "Product designer"),
        "that scene, ready to talk": ([*CUETALK, "--scene", "3"], "React to"),
        "the workbench, ready to talk": ([*CUETALK, "teach", "--scene", "3"], "React to"),
    }
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(STARTS):
        for name, (command, words) in programs.items():
            with closing(Terminal(command)) as terminal:
                times[name].append(terminal.wait_for(words) - terminal.started)
    empty = statistics.median(times.pop("empty"))
    for name, seconds in times.items():
        yield Row(f"First frame: {name}", statistics.median(seconds), "s", empty, "empty app")


def after_history(lines: int) -> Iterator[Row]:
    name = f"history-{lines}"
    with Profile(name) as profile:
        story = Story(Player(LoadedGame(Game(game_folder(None))), profile, Options()))
        story.begin()
        talk = story.talk()
        while len(talk.lines) < lines:
            talk.act("thanks")
    with closing(Terminal([*CUETALK, "--profile", name])) as terminal:
        terminal.wait_for("Continue")
        terminal.answer("\r", "React to")
        terminal.answer("hello\r", "says hello")
        keys, replies = [], []
        for number in range(REPLIES):
            terminal.answer(f"thanks {number}", f"thanks {number}")
            keys.append(terminal.answer("x", f"{number}x"))
            replies.append(terminal.answer("\r", f"thanks {number}x"))
    for what, times in (("Keystroke", keys), ("Reply", replies)):
        yield Row(f"{what} on screen, after {lines:,} lines", statistics.median(times), "ms")


def first_reply(language: str, line: str) -> Row:
    """With nothing cached, for a player who takes two seconds to read and to type."""
    command = [*CUETALK, "--scene", "3", "--lang", language]
    with tempfile.TemporaryDirectory() as home, closing(Terminal(command, home)) as terminal:
        terminal.wait_for(":(")
        time.sleep(READING_SECONDS)
        terminal.answer(line, line)
        return Row(f"First reply on a new install, {language}", terminal.answer("\r", "✓"), "ms")


def whole_story() -> Row:
    game = Game(game_folder(None))
    with closing(Terminal([*CUETALK, "--profile", "story"])) as terminal:
        terminal.wait_for("New story")
        for scene in map(game.scene, game.file.scenes):
            terminal.answer("\r", "Enter ▶")
            terminal.answer("\r", "React to")
            requests = "".join(f"{goal.examples[0]}\r" for goal in scene.file.goals.values())
            terminal.answer(f"{requests}/cue 1\rbye\r", "Scene complete")
        terminal.answer("\r\r", "The end")
        seconds = time.perf_counter() - terminal.started
    return Row("The whole story, on a new profile", seconds, "s", megabytes=terminal.peak / 1e6)


def measure(data: Path | None) -> Iterator[Row]:
    yield from first_frames()
    yield first_reply("en", "where are the plans")
    yield first_reply("fr", "il me faut les plans")
    yield from after_history(10)
    yield from after_history(2_000)
    yield whole_story()
