"""Profiles beside backup tools, under a low limit of open files, and on other systems."""

import json
import shutil
import sqlite3
import subprocess
import sys
import unicodedata
from contextlib import closing, contextmanager
from functools import partial

import pytest

from chatbot.runtime import Runtime
from chatbot.store.names import profile_path
from chatbot.store.profile import Profile, profile_names
from dialogues.errors import Failure, InputError

FROWN = '{"act": "help"}\n{"cue": -2}\n'


@pytest.fixture
def frown(cuetalk):
    """Returns how many cues the profile then holds."""

    def give(name):
        ran = cuetalk("play", "--jsonl", "--scene", "3", "--profile", name, stdin=FROWN)
        assert ran.status == 0, ran.err
        return json.loads(ran.out.splitlines()[-1])["cues"]

    return give


@contextmanager
def backup_tool(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM events").fetchall()
        yield


def cues_in_a_copy(folder, *suffixes):
    folder.mkdir()
    for suffix in suffixes:
        # In another process: closing a file drops all of this process's locks on it.
        copy = "import shutil, sys; shutil.copy(*sys.argv[1:])"
        source = f"{profile_path('default')}{suffix}"
        subprocess.run([sys.executable, "-c", copy, source, folder], check=True)
    with closing(sqlite3.connect(folder / "default.db")) as database:
        return database.execute("SELECT count(*) FROM events WHERE kind = 'cue'").fetchone()[0]


def test_a_cue_never_waits_for_a_backup_tool_and_reaches_the_file_after_it(tmp_path):
    with Runtime("mission") as runtime:
        talk = runtime.open("3")
        talk.act("help")
        statements = []
        talk.session.talk.player.profile.run("SELECT 1").connection.set_trace_callback(
            statements.append
        )
        with backup_tool(profile_path("default")):
            talk.cue(-2)
            assert cues_in_a_copy(tmp_path / "during", "", "-wal") == 1
        talk.act("thanks")
        assert cues_in_a_copy(tmp_path / "after", "") == 1
    # Every other kind of checkpoint waits for readers.
    assert {one for one in statements if "wal_" in one} == {"PRAGMA wal_checkpoint(PASSIVE)"}
    assert statements.count("PRAGMA synchronous = FULL") == 1


def test_a_profile_opens_and_closes_while_a_backup_tool_reads_it(frown):
    frown("default")
    with backup_tool(profile_path("default")):
        assert [frown("default"), frown("default")] == [2, 3]


def test_another_programs_lock_is_not_blamed_on_the_disk():
    with Profile("a") as profile, closing(sqlite3.connect(profile.path)) as other:
        profile.run("PRAGMA busy_timeout = 0")
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Failure, match="Another program has locked it"):
            profile.run("DELETE FROM events")


def open_100_profiles(hard_limit):
    resource = pytest.importorskip("resource")
    limits = (256, hard_limit or resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    requests = [{"talk": n, "open": "3", "profile": f"p{n}"} for n in range(100)]
    requests += [{"talk": 0, "say": "where are the plans"}, {"talk": 0, "cue": -2}]
    printed = subprocess.check_output(
        [sys.executable, "-m", "chatbot", "play", "--scene", "3", "--jsonl"],
        input="".join(f"{json.dumps(request)}\n" for request in requests).encode(),
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_NOFILE, limits),
    )
    *replies, cued = map(json.loads, printed.splitlines())
    assert replies[-1]["told"] == ["find_plans"] and cued["cues"] == 1
    return [reply["error"] for reply in replies if "error" in reply]


def test_100_profiles_open_under_a_macs_default_limit():
    assert open_100_profiles(hard_limit=None) == []
    assert len(profile_names()) == 101


def test_a_limit_that_cannot_be_raised_is_named_and_open_conversations_go_on():
    errors = open_100_profiles(hard_limit=256)
    assert errors and all("too many open files" in error for error in errors)


SPELLINGS = [
    ("Ann", "ann"),
    ("Zoé", unicodedata.normalize("NFD", "ZOÉ")),
    ("Straße", "STRASSE"),
    ("한", unicodedata.normalize("NFD", "한")),
]


@pytest.mark.parametrize(("first", "second"), SPELLINGS)
def test_names_that_a_mac_takes_for_one_are_one_profile(frown, cuetalk, first, second):
    assert [frown(first), frown(second)] == [1, 2]
    assert profile_names() == [first]
    assert repr(first) in cuetalk("profile", "delete", second, "--yes").out
    assert profile_names() == []


@pytest.mark.parametrize("frozen", [False, True])
def test_conversations_share_a_profile_in_any_letter_case(keep, frozen):
    with Runtime(keep, frozen=frozen) as runtime:
        first, second = (runtime.open("gate", profile=name) for name in ("Ann", "ANN"))
        first.set({"coins": 7})
        assert second.status().facts["coins"] == 7
        assert runtime.load(first.save(), replacing=first).status().facts["coins"] == 7


@pytest.mark.parametrize("name", ["con", "NUL", "Com1", "lpt²", "aux.old", "prn .x", "a.", "a "])
def test_a_name_that_windows_cannot_keep_is_refused(cuetalk, name):
    ran = cuetalk("play", "--jsonl", "--profile", name)
    assert ran.status == 2 and "cannot name a profile" in ran.err
    assert profile_names() == []


@pytest.mark.parametrize("name", ["conrad", "com10", "null", "a.con"])
def test_a_name_that_only_looks_reserved_is_taken(frown, name):
    assert frown(name) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux could have made these files.")
def test_stored_profiles_open_whole_under_names_that_are_now_refused(frown, cuetalk):
    stored = {"ann": 1, "Ann": 2, "con": 3, "Jr.": 4}
    for name in stored:
        frown("source")
        shutil.copy(source := profile_path("source"), source.with_name(f"{name}.db"))
    with Runtime("mission") as runtime:
        assert {name: runtime.open("3", profile=name).opening.cues for name in stored} == stored
        with pytest.raises(InputError, match="'Ann' or 'ann'"):
            runtime.open("3", profile="ANN")
    cuetalk("profile", "delete", "Ann", "--yes")
    assert frown("ann") == 2


def test_profiles_need_no_serialize_in_sqlite(frown, cuetalk, monkeypatch, home):
    class Connection(sqlite3.Connection):
        serialize = deserialize = property()  # Reading either raises AttributeError.

    monkeypatch.setattr("sqlite3.connect", partial(sqlite3.connect, factory=Connection))
    assert frown("a") == 1
    assert cuetalk("profile", "reset", "a", "--yes").status == 0
    assert frown("a") == 1
    assert {path.name for path in (home / "profiles").iterdir()} == {"a.db", "a.lock"}
