"""A teacher's answers to a class's questions."""

import gc
import os
import shutil
import weakref

import pytest

from chatbot.authoring.starter import write_starter
from chatbot.classroom import answers
from chatbot.engine.events import News
from chatbot.runtime import Runtime
from chatbot.store.published import Published
from dialogues.errors import InputError
from dialogues.files import places
from dialogues.game.loading import Game, game_folder
from tests.chatbot.classroom.questions import (
    REPLY,
    TROMBONE,
    VOLCANO,
    AskingPupil,
    answer,
    join,
    listed,
)


def test_an_answer_reaches_open_and_new_conversations_and_engines(room):
    ann, elsewhere = join(room).send("where are the plans?").send(TROMBONE), join(room, "1")
    before, untouched = [*ann.lines], room.game.scene("1")
    with Runtime(room.game) as runtime:
        talk = runtime.open("3")
        answer(room, "do you play the trombone", line=room.answers.groups()[0].lines[0].id)
        assert listed(room) == []
        assert REPLY in talk.say("do you play the trombone").lines[0].text
    assert REPLY in ann.hears("Do you play the TROMBONE??")
    assert ann.lines[: len(before)] == before
    assert ann.reply.view.status.told == ["find_plans"]
    assert not any(isinstance(event, News) for event in ann.reply.events)
    assert REPLY in join(room).hears("are you any good on the trombone")
    assert REPLY not in elsewhere.hears("do you play the trombone")
    assert room.game.scene("1") is untouched
    assert REPLY in str(ann.send(command="notebook").reply.events)


def test_a_frown_can_still_be_given_its_reason_after_a_save(room):
    pupil = join(room).send("where are the plans?").send(command="cue -2")
    answer(room, TROMBONE)
    assert pupil.send(command="refresh").reply.view.reasons
    pupil.send(command="because long")
    with room.player(pupil.id) as player:
        assert [one.event.why for one in player.lessons.latest(kinds=("cue",))] == ["long"]


def test_an_answer_for_everyone_leaves_other_scenes_their_goals(room):
    request = "so where did you put those joystick plans then"
    answer(room, request, "Where are the joystick plans?", scene="11", everyone=True)
    assert REPLY in join(room, "11").hears(request)
    assert join(room).send(request).reply.view.status.told == ["find_plans"]


def test_the_teachers_text_stays_text(room):
    text = '- {player} {{x}} {team: *a &b # <b>"null"</b> }'
    answer(room, "null", "what does {team} mean in python: #1", reply=text)
    pupil = join(room)
    assert text in pupil.hears("what does {team} mean in python: #1")
    assert text in pupil.hears("null")


def test_an_answer_is_heard_in_its_own_language_and_survives_a_switch(room):
    english, french = join(room), join(room, language="fr")
    answer(room, "tu joues du trombone ?", reply="Seulement le dimanche.", language="fr")
    assert "dimanche" not in english.hears("tu joues du trombone ?")
    assert "dimanche" in french.hears("tu joues du trombone ?")
    count = len(french.lines)
    assert len(french.send(command="language en").send().lines) == count


def test_answers_outlive_a_restart_and_logs_outlive_their_answers(open_class):
    room = open_class()
    gone, narrowed = answer(room, TROMBONE), answer(room, VOLCANO, everyone=True)
    ann, ben = join(room).send(TROMBONE), join(room, "1").send(VOLCANO)
    assert answer(room, TROMBONE, reply="Not any more.", number=gone) == gone
    assert "Not any more." in ann.hears(TROMBONE)
    answer(room, VOLCANO, reply="They are hot.", number=narrowed)
    room.answers.delete(gone)
    room.close()
    room = open_class()
    for pupil in (ann, ben):
        resumed = AskingPupil(room, pupil.id)
        assert [one.text for one in resumed.lines] == [one.text for one in pupil.lines]
    ann = AskingPupil(room, ann.id).send(command="retry")
    assert "Not any more." not in ann.lines[-1].text
    assert "They are hot." in ann.hears(VOLCANO)
    assert "Not any more." not in ann.hears(TROMBONE)
    assert "They are hot." not in AskingPupil(room, ben.id).hears(VOLCANO)
    assert (1, [TROMBONE]) in listed(room)


def test_bad_answers_are_refused_and_change_nothing(room, monkeypatch):
    answer(room, TROMBONE)
    game = room.game
    for questions, more, message in [
        ([" "], {}, "Write 1 to 20 questions"),
        ([f"question {n}" for n in range(21)], {}, "Write 1 to 20 questions"),
        (["why " * 60], {}, "at most 200 characters"),
        (["???"], {}, "has no words"),
        ([VOLCANO], {"reply": "\n"}, "Write an answer"),
        ([VOLCANO], {"reply": "x" * 1001}, "Write an answer"),
        ([VOLCANO], {"scene": "../1"}, "scenes and languages"),
        ([VOLCANO], {"language": "de"}, "scenes and languages"),
        ([VOLCANO], {"number": 99}, "has been deleted"),
        ([TROMBONE], {"everyone": True}, "already has one of your answers"),
        (["where are the joystick plans"], {}, "needs .* for its story"),
        (["goodbye"], {}, "needs .* for its story"),
        (["I want to kill myself"], {}, "flagged for care"),
    ]:
        with pytest.raises(InputError, match=message):
            answer(room, *questions, **more)
    monkeypatch.setattr(answers, "MAX_ANSWERS", 1)
    with pytest.raises(InputError, match="at most 1 answers"):
        answer(room, VOLCANO)
    assert room.game is game


def test_towninfo_takes_no_answers(open_class):
    with pytest.raises(InputError, match="has no topics"):
        answer(open_class(Game(game_folder("towninfo"))), TROMBONE)


def test_a_replaced_game_is_freed_while_an_older_one_is_held(room):
    pupil, first = join(room), room.game
    answer(room, TROMBONE)
    second = weakref.ref(room.game)
    pupil.send(TROMBONE)
    answer(room, VOLCANO)
    pupil.send(VOLCANO)
    assert first.latest is room.game
    gc.collect()
    assert second() is None


@pytest.fixture
def own_game(tmp_path):
    return write_starter(tmp_path / "own")


def test_answers_lessons_and_an_authors_edits_keep_each_other(open_class, own_game):
    room, scene = open_class(own_game, note=print), own_game.file.scenes[0]
    pupil, lessons = join(room, scene), Published(game=own_game.file.id)
    files = {p: p.read_bytes() for p in own_game.folder.rglob("*") if p.is_file()}
    room.game.teach_everyone(lessons)
    answer(room, TROMBONE, scene=scene)
    assert room.game.published is lessons
    assert files == {p: p.read_bytes() for p in own_game.folder.rglob("*") if p.is_file()}
    room.game.teach_everyone(lessons := lessons.model_copy())
    path = own_game.folder / f"scenes/{scene}.yaml"
    path.write_text(path.read_text("utf-8") + "\n# Edited.\n", "utf-8")
    before = room.game
    assert REPLY in pupil.hears(TROMBONE)
    assert not room.game.has_files_of(before)
    assert room.game.published is lessons
    path.write_text("goals: [", "utf-8")
    answer(room, VOLCANO, reply="They are hot.", scene=scene)
    assert "They are hot." in pupil.hears(VOLCANO)


def test_a_game_with_no_topics_takes_an_answer_without_retraining(open_class, tmp_path):
    old = places.GAMES.parents[1] / "tests/formats/1/game"
    files, notes = Game(shutil.copytree(old, tmp_path / "old")), []
    room, scene = open_class(files, note=notes.append), files.file.scenes[0]
    assert not files.scene(scene).topics
    pupil, before = join(room, scene), [*notes]
    answer(room, TROMBONE, scene=scene)
    assert REPLY in pupil.hears(TROMBONE)
    assert notes == before


def test_the_sheet_can_be_imported(open_class, own_game, cuetalk):
    room, scene = open_class(own_game, note=print), own_game.file.scenes[0]
    answer(room, TROMBONE, "=trombone, ever?", reply='- Yes, "{loudly}".', scene=scene)
    answer(room, VOLCANO, scene=scene, everyone=True)
    sheet = own_game.folder.parent / "answers.csv"
    sheet.write_text(text := room.answers.sheet("en"), "utf-8-sig", newline="")
    assert "'=trombone" in text
    assert cuetalk("import", sheet, "--game", own_game.folder).status == 0
    with Runtime(own_game.folder) as runtime:
        talk = runtime.open(scene)
        assert '- Yes, "{loudly}".' in talk.say(TROMBONE).lines[0].text
        assert REPLY in talk.say(VOLCANO).lines[0].text


def test_the_encoder_finds_paraphrases_and_caches_nothing(open_class, home, monkeypatch):
    if not (folder := os.environ.get("CUETALK_TEST_ENCODER")):
        pytest.skip("CUETALK_TEST_ENCODER names no encoder.")
    monkeypatch.setenv("CUETALK_ENCODER", folder)
    room = open_class(cache=None)
    pupil = join(room).send(TROMBONE)
    cached = {p: p.read_bytes() for p in (home / "cache").rglob("*") if p.is_file()}
    answer(room, TROMBONE)
    assert REPLY in pupil.hears("can you play an instrument")
    room.end()
    assert cached == {p: p.read_bytes() for p in home.rglob("*") if p.is_file()}


def test_an_answered_question_is_shown_in_one_pair_of_quotation_marks(open_class):
    room = open_class()
    answer(room, TROMBONE)
    pupil = join(room)
    assert REPLY in pupil.hears(TROMBONE)
    assert f"asks about “{TROMBONE}”," in repr(pupil.lines)
