"""One pupil's game, across reloads and tabs."""

import gc

import pytest

from chatbot.classroom.care_flags import care_flags
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.classroom.transcripts import whole_transcript
from chatbot.engine.events import CareNotice
from chatbot.engine.lines import Line
from dialogues.understanding.scorer import Scorer
from tests.chatbot.classroom.pupils import WAY_IN, WORRYING, PlayingPupil, classroom_of


@pytest.fixture
def ada(keep):
    with classroom_of(keep) as classroom:
        yield PlayingPupil(classroom, "Ada")


@pytest.mark.parametrize("lines", [[":)"], [":|"], [":(", "/retry"], [":(", "/restart", WAY_IN]])
def test_the_tip_about_cues_does_not_return_after_a_cue(ada, lines):
    ada.say(WAY_IN)
    ada.classroom.close_idle(0)
    ada.reload()
    assert "learned to say that" in ada.reply.view.tip
    ada.say(*lines)
    ada.classroom.close_idle(0)
    ada.reload()
    assert ada.reply.view.tip == ""


@pytest.mark.parametrize(("text", "flags"), [(WORRYING, 1), ("goodbye", 0), (" ", 0)])
@pytest.mark.parametrize("commands", [[], ["title"]])
def test_a_line_from_a_tab_that_is_behind_is_not_said_but_gets_care(ada, text, flags, commands):
    behind = ada.reply.revision
    ada.say(WAY_IN)
    ada.choose(*commands)
    reply = ada.classroom.play(ada.id, PupilRequest(text, revision=behind))
    assert reply.stale and reply.revision == ada.reply.revision
    assert sum(isinstance(event, CareNotice) for event in reply.events) == flags
    assert len(care_flags(ada.classroom.records)) == flags
    (visit,) = whole_transcript(ada.classroom, ada.id)
    assert (visit.lines[-1].text == WORRYING) == bool(flags)


def test_a_finished_scene_is_freed_without_the_collector_which_a_server_seldom_runs(ada):
    def count():
        return sum(type(one) in (Line, Scorer) for one in gc.get_objects())

    ada.say("/restart")
    gc.collect()
    gc.disable()
    try:
        before = count()
        ada.say("nice weather today", "what is a keep", WAY_IN)
        ada.choose("title", "visit " + ada.classroom.game.scene_ids[0])
        assert count() == before
    finally:
        gc.enable()
