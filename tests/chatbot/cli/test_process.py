import os
import signal
import subprocess
import sys

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="closes a child's descriptors")


def started(*arguments, before="", **streams):
    program = f"import chatbot.cli.main as entry\n{before}\nentry.main()"
    buffered = {**os.environ, "PYTHONUNBUFFERED": "", "PYTHONDEVMODE": ""}
    usual = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, env=buffered, timeout=60, check=False, **usual | streams)


@posix
def test_a_closed_input_is_an_empty_one():
    ran = started("play", "--jsonl", preexec_fn=lambda: os.close(0))
    assert (ran.returncode, ran.stderr, ran.stdout.count(b"\n")) == (0, b"", 1)


@posix
def test_errors_never_fall_back_on_standard_output():
    ran = started("play", "--jsonl", "--scene", "99", preexec_fn=lambda: os.close(2))
    assert (ran.returncode, ran.stdout) == (2, b"")


@posix
@pytest.mark.parametrize("command", ["--version", "profile"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    ran = started(command, stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_an_interrupt_during_the_first_slow_import_is_quiet():
    interrupt = """import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == "typer":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())"""
    ran = started("--help", before=interrupt)
    assert (ran.returncode, ran.stderr) == (130, b"")


def test_a_bug_is_one_line_and_a_failure():
    ran = started("--help", before="entry.build = lambda _: 1 / 0")
    assert (ran.returncode, ran.stderr.count(b"\n")) == (1, 1)
    assert b"ZeroDivisionError" in ran.stderr


@posix
def test_the_app_never_outlives_its_terminal():
    hang_up = """import signal, sys
import chatbot.frontends.tui.base
signal.signal(signal.SIGHUP, signal.SIG_IGN)
sys.stdin.isatty = sys.stdout.isatty = lambda: True
chatbot.frontends.tui.base.BaseApp.run = lambda _: signal.raise_signal(signal.SIGHUP)"""
    assert started("play", before=hang_up).returncode == -signal.SIGHUP
