"""A pupil's transcript, and the two sheets."""

import csv
import io

import pytest

from chatbot.classroom.sheets import class_sheet, transcripts_sheet
from chatbot.classroom.transcripts import transcript_page, whole_transcript
from tests.chatbot.classroom.pupils import NONSENSE, WAY_IN, WORRYING, PlayingPupil, classroom_of


@pytest.fixture
def classroom(keep):
    with classroom_of(keep) as opened:
        yield opened


def rows_of(sheet, separator=","):
    assert sheet.startswith("\ufeff")
    return list(csv.reader(io.StringIO(sheet[1:]), delimiter=separator))


def flat(visits):
    return [(visit.visit, line) for visit in visits for line in visit.lines]


def test_a_transcript_has_readings_cues_and_care_lines_in_their_places(classroom):
    ada = PlayingPupil(classroom, "Ada")
    ada.say(NONSENSE, WORRYING, WAY_IN, ":)", "/undo", "/cue -2 long", "goodbye", "")
    ada.go_to_scene()
    gate, yard = whole_transcript(classroom, ada.id)
    assert (gate.scene, yard.scene, yard.lines[0].speaker) == ("The gate", "The yard", "Bea")
    own = [line for line in gate.lines if line.by != "character"]
    assert [(line.by, line.text, line.missed) for line in own] == [
        ("pupil", NONSENSE, True),
        ("care", WORRYING, False),
        ("pupil", WAY_IN, False),
        ("pupil", "goodbye", False),
    ]
    assert own[2].remark.startswith("understood: asks about “the way in”")
    cues = gate.lines[gate.lines.index(own[2]) + 1].cues
    assert (cues[0], cues[-1]) == ("smile (taken back)", "frown: too long")


@pytest.mark.parametrize("size", [1, 4, 200])
def test_the_pages_make_up_the_whole_transcript(classroom, size):
    ada = PlayingPupil(classroom, "Ada")
    ada.say(WORRYING)
    ada.win_scene()
    ada.win_scene()
    lines, before = [], None
    while not lines or before:
        visits, before = transcript_page(classroom, ada.id, before=before, size=size)
        assert 0 < len(flat(visits)) <= size
        lines[:0] = flat(visits)
    assert lines == flat(whole_transcript(classroom, ada.id))


def test_a_transcript_outlives_its_scene(keep):
    with classroom_of(keep) as classroom:
        ada = PlayingPupil(classroom, "Ada")
        ada.win_scene()
        ada.say(WAY_IN)
    game = keep / "game.yaml"
    game.write_text(game.read_text().replace("yard, ", ""))
    with classroom_of(keep) as classroom:
        yard = whole_transcript(classroom, ada.id)[-1]
        assert (yard.scene, yard.lines[1].text) == ("yard", WAY_IN)
        assert rows_of(class_sheet(classroom, None))[1][3] == "yard"


def test_the_class_sheet_has_a_column_for_each_idea(keep):
    game, idea = keep / "game.yaml", "has_pass: {start: no, title: Passes, idea: They open doors.}"
    game.write_text(game.read_text().replace("has_pass: no", idea))
    with classroom_of(keep) as classroom:
        ada, _ = PlayingPupil(classroom, "Ada"), PlayingPupil(classroom, "Zoé")
        ada.say(WAY_IN, "/restart")
        rows = rows_of(class_sheet(classroom, None, ";"), ";")
    assert [(row[0], row[-1]) for row in rows] == [("Pupil", "Passes"), ("Ada", "1"), ("Zoé", "0")]


@pytest.mark.parametrize("written", ",;")
def test_no_cell_is_a_formula_whichever_separator_the_reader_expects(classroom, written):
    PlayingPupil(classroom, "=1+1").say("@SUM(A1)", "-2", "a;=1+1", 'b,"+1')
    transcripts = "".join(transcripts_sheet(classroom, None, written))
    assert ["'=1+1", "'@SUM(A1)"] in [row[4:6] for row in rows_of(transcripts, written)]
    for sheet in (transcripts, class_sheet(classroom, None, written)):
        cells = [cell for read in ",;" for row in rows_of(sheet, read) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


def test_a_damaged_profile_costs_only_its_own_rows(classroom):
    ada, ben = PlayingPupil(classroom, "Ada"), PlayingPupil(classroom, "Ben")
    ben.say(WORRYING)
    classroom.close_idle(0)
    (classroom.folder / "pupils" / f"{ada.id}.db").write_text("")
    _, damaged, *_, last = rows_of("".join(transcripts_sheet(classroom, None)))
    assert "This profile is damaged" in damaged[5]
    assert (last[0], last[5], last[8][:6]) == ("Ben", WORRYING, "Urgent")
