"""A class stored in format 1. Every later release must open it whole."""

import shutil
from pathlib import Path

from chatbot.classroom.care_flags import flagged_lines
from chatbot.classroom.classroom import Classroom
from chatbot.classroom.overview import class_overview
from chatbot.classroom.pooling.pool import CuePool
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from dialogues.files import places
from dialogues.game.loading import Game

SAMPLES = Path(__file__).parent / "1"


def test_a_class_has_its_pupil_care_line_answer_and_accepted_change():
    shutil.copytree(SAMPLES / "class", places.classes() / "game/class")
    with Classroom(LoadedGame(Game(SAMPLES / "game")), Options(), in_class=True) as classroom:
        (ann,) = class_overview(classroom, None, 0)
        (accepted,) = CuePool(classroom).report().accepted
        assert (ann.nickname, "offer" in accepted.sentence) == ("Ann", True)
        assert "900123" in flagged_lines(classroom.records, ann.id)[0].text
        page = classroom.play(ann.id, PupilRequest())
        assert page.view.status.told == ["departure", "ticket"]
        reply = classroom.play(
            ann.id, PupilRequest("can you play the trombone", None, page.revision)
        )
        assert "town band" in reply.events[0].lines[1].text
