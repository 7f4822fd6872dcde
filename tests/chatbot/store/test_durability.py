import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.store.names import profile_path
from chatbot.store.profile import Profile
from dialogues.errors import Failure, InputError

PLAY = [sys.executable, "-m", "chatbot", "play", "--scene", "5", "--jsonl"]
ROUND = [b'{"restart": true}\n', b'{"act": "help"}\n', b'{"cue": -1}\n', b'{"cue": 2}\n']
KILLS = 20


def start():
    return subprocess.Popen(PLAY, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


def test_kills_at_random_moments_lose_no_answered_cue():
    rng, answered = random.Random(0), 0
    for kill in range(KILLS):
        with start() as process:
            if kill % 10 == 0:
                time.sleep(rng.uniform(0.1, 0.6))  # Somewhere in the opening of the profile.
            else:
                assert json.loads(process.stdout.readline())["cues"] >= answered
                process.stdin.write(b"".join(ROUND * 50))
                for _ in range(rng.randint(1, 20)):
                    answered = json.loads(process.stdout.readline())["cues"]
                time.sleep(rng.uniform(0, 0.005))
            process.kill()
            for row in process.stdout.read().split(b"\n")[:-1]:
                answered = json.loads(row)["cues"]
    with Profile("default") as profile:
        assert profile.rows("PRAGMA integrity_check") == [("ok",)]
        assert profile.rows("SELECT count(*) FROM events WHERE kind = 'cue'")[0][0] >= answered > 0


def test_a_second_process_on_a_profile_is_refused_until_the_first_ends(cuetalk):
    with start() as first:
        first.stdout.readline()
        refused = cuetalk("play", "--jsonl")
        assert (refused.status, refused.out) == (2, "") and "in use" in refused.err
        assert cuetalk("profile", "delete", "default", "--yes").status == 2
        assert cuetalk("play", "--jsonl", "--frozen").status == 0
        first.stdin.close()
    assert cuetalk("play", "--jsonl").status == 0


def test_a_full_disk_is_a_clear_failure_that_keeps_what_was_saved(open_world):
    player = open_world("full")
    talk = Conversation(player, "3")
    ((pages,),) = player.profile.rows("PRAGMA page_count")
    player.profile.run(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(Failure, match="disk full"):
        for _ in range(1000):
            take_cue(talk, 1)
    assert open_world("full").journal.cues == player.journal.cues > 0


@pytest.mark.parametrize("damage", [lambda b: b"not a database" * 99, lambda b: b[:5000]])
def test_a_damaged_profile_is_named_and_kept(cuetalk, damage):
    cuetalk("play", "--jsonl", stdin='{"cue": 1}\n')
    path = profile_path("default")
    path.write_bytes(damaged := damage(path.read_bytes()))
    ran = cuetalk("play", "--jsonl")
    assert ran.status == 2 and "damaged" in ran.err and str(path) in ran.err
    assert path.read_bytes() == damaged


def test_a_damaged_checkpoint_is_made_again_from_the_journal(open_world):
    player = open_world("seed")
    talk = Conversation(player, "3")
    talk.act("find_plans")
    for _ in range(101):
        take_cue(talk, -2)
    assert player.profile.run("UPDATE checkpoints SET arrays = x'504b0304ff'").rowcount
    assert Conversation(open_world("seed"), "3").act("find_plans")[-1].act == "inform(find_plans)"


def test_a_profile_from_a_newer_release_is_refused():
    Profile("future").close()
    with closing(sqlite3.connect(profile_path("future"))) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer"):
        Profile("future")


def test_a_closed_pipe_ends_play_quietly_with_its_cues_kept(cuetalk):
    reading, writing = os.pipe()
    with subprocess.Popen(
        PLAY, stdin=subprocess.PIPE, stdout=writing, stderr=subprocess.PIPE
    ) as process:
        os.close(writing)
        with os.fdopen(reading) as out:
            out.readline()
        errors = process.communicate(b'{"cue": 1}\n')[1]
    assert errors == b""
    assert "1 cues" in cuetalk("profile").out
