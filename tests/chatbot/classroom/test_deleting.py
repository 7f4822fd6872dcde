"""Removing a pupil, deleting their data and ending the class, checked on disk."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from chatbot.classroom.classroom import NotInClass
from chatbot.classroom.records import ClassRecords
from chatbot.classroom.roster import Roster
from chatbot.classroom.transcripts import whole_transcript
from dialogues.wording.interface import Translator
from tests.chatbot.classroom.pupils import WAY_IN, WORRYING, PlayingPupil, classroom_of


def files_with(folder, word):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if word.lower().encode() in path.read_bytes().lower()]


def typing_pupil(classroom, word):
    """The word goes wherever typed text can: a name, a line, a flag, a cue and a meaning."""
    pupil = PlayingPupil(classroom, word)
    pupil.say(f"{WORRYING} {word}", f"{WAY_IN} {word}", "/cue -2 misunderstood")
    pupil.say("is there a tunnel")
    return pupil


def while_typing(pupils, action):
    """Act once all are in mid-play. Each goes on until they are shut out."""
    started = threading.Barrier(len(pupils) + 1)

    def keep_typing(pupil, word):
        started.wait()
        with pytest.raises(NotInClass):
            for _ in range(2_000):
                pupil.say(f"{WORRYING} {word}", "/do knock", f"{WAY_IN} {word}", "/restart")
                whole_transcript(pupil.classroom, pupil.id)

    with ThreadPoolExecutor(len(pupils)) as pool:
        running = [pool.submit(keep_typing, pupil, word) for word, pupil in pupils.items()]
        started.wait()
        action()
        for one in running:
            one.result()


def test_a_removed_pupil_is_shut_out_and_comes_back_to_their_game(keep):
    with classroom_of(keep) as classroom:
        ada = PlayingPupil(classroom, "Ada")
        ada.win_scene()
        classroom.remove(ada.id)
        with pytest.raises(NotInClass):
            ada.reload()
        assert not classroom.roster.with_device(ada.device)
        assert len(whole_transcript(classroom, ada.id)) == 2
        classroom.remove(ada.id, False)
        ada.reload()
        assert classroom.roster.with_device(ada.device) and ada.reply.view.title == "The yard"


def test_deleting_a_pupil_in_mid_play_leaves_nothing_of_theirs(keep, home):
    with classroom_of(keep) as classroom:
        gone, other = typing_pupil(classroom, "Quokka"), typing_pupil(classroom, "Wombat")
        assert {"class.db-wal", f"{gone.id}.db"} <= {*files_with(home, "Quokka")}
        while_typing({"Quokka": gone}, lambda: classroom.delete(gone.id))
        assert files_with(home, "Quokka") == [*home.rglob(f"{gone.id}.*")] == []
        other.say(WAY_IN)
        assert files_with(home, "Wombat")


def test_ending_the_class_in_mid_play_leaves_nothing(keep, home):
    with classroom_of(keep) as classroom:
        pupils = {word: typing_pupil(classroom, word) for word in ("Quokka1", "Quokka2", "Quokka3")}
        while_typing(pupils, classroom.end)
        classroom.end()
    assert not classroom.folder.exists()
    assert files_with(home, "Quokka") == []


def test_no_copy_of_a_nickname_stays_in_a_page_that_its_row_moved_out_of(tmp_path):
    """Standings grow and shrink, so SQLite moves the rows about."""
    records, luck = ClassRecords(tmp_path / "class.db"), random.Random(0)
    roster = Roster(records)
    pupils = [roster.add(f"nick{luck.getrandbits(40):x}", Translator()) for _ in range(200)]
    for pupil in luck.choices(pupils, k=3_000):
        standing = " " * luck.randint(200, 600)
        records.rows("UPDATE pupils SET standing = ? WHERE id = ?", standing, pupil.id)
    for pupil in luck.sample(pupils, 100):
        roster.delete(pupil.id)
        assert files_with(tmp_path, pupil.nickname) == []
    records.close()
