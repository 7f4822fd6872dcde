"""The questions that a class got no answer to."""

from chatbot.classroom import missed_lines
from tests.chatbot.classroom.questions import REPLY, TROMBONE, VOLCANO, answer, join, listed


def test_similar_lines_are_grouped_and_ranked_by_how_many_pupils_asked(room):
    flooder, ann, ben = join(room), join(room), join(room)
    for _ in range(3):
        flooder.send(VOLCANO)
    for chatter in ("asdfgh", "jkl qwe zxc?", "lol", "you are stupid", "where are the plans?"):
        flooder.send(chatter)
    ann.send(TROMBONE)
    ben.send("do you play the trombone")
    join(room, language="fr").send("tu joues du trombone ?")
    both = (2, [TROMBONE, "do you play the trombone"])
    assert listed(room) == [both, (1, [VOLCANO]), (1, ["tu joues du trombone ?"])]


def test_only_a_pupils_latest_lines_are_kept(room, monkeypatch):
    monkeypatch.setattr(missed_lines, "LINES_KEPT", 1)
    join(room).send(VOLCANO).send(TROMBONE)
    assert listed(room) == [(1, [TROMBONE])]


def test_a_frown_lists_a_misheard_line_until_it_is_undone_and_an_answer_overrules(room):
    pupil, misheard = join(room), "what is an earthquake"
    pupil.send(misheard)
    assert listed(room) == []
    pupil.send(command="cue -2 misunderstood")
    assert listed(room) == [(1, [misheard])]
    pupil.send(command="undo")
    assert listed(room) == []
    answer(room, misheard)
    assert REPLY in pupil.hears(misheard)


def test_removed_and_deleted_pupils_lines_leave_the_list_and_the_disk(room):
    ann, ben = join(room).send(TROMBONE), join(room).send(VOLCANO)
    room.remove(ann.id)
    room.delete(ben.id)
    assert listed(room) == []
    assert not any(b"volcan" in p.read_bytes() for p in room.folder.rglob("*") if p.is_file())
    room.remove(ann.id, False)
    assert listed(room) == [(1, [TROMBONE])]


def test_a_dismissed_question_stays_off_the_list(room):
    ann = join(room).send(TROMBONE).send(VOLCANO)
    room.answers.dismiss(room.answers.groups()[0].lines[0].id)
    ann.send(TROMBONE)
    join(room).send(TROMBONE)
    assert listed(room) == [(1, [VOLCANO])]
