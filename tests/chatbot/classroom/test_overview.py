"""Who is where, who is stuck, and who needed care."""

import time

import pytest

from chatbot.classroom.care_flags import LISTED_A_PUPIL, care_flags, flagged_text, mark_seen
from chatbot.classroom.overview import STUCK_LINES, class_overview
from chatbot.classroom.standing import AWAY_SECONDS
from tests.chatbot.classroom.pupils import (
    NONSENSE,
    PERSONAL,
    WAY_IN,
    WORRYING,
    PlayingPupil,
    classroom_of,
)


@pytest.fixture
def classroom(keep):
    with classroom_of(keep) as opened:
        yield opened


def overview(classroom, later=0):
    return {one.nickname: one for one in class_overview(classroom, None, time.time() + later)}


def test_it_says_where_each_pupil_is_and_opens_no_profile(classroom, monkeypatch):
    ada, ben, cy = (PlayingPupil(classroom, name) for name in ("Ada", "Ben", "Cy"))
    ada.win_scene()
    ada.say(":)")
    ada.reload()
    ben.choose("/visit hall")
    cy.say("/do pay", "/do pay", "goodbye", "")
    cy.go_to_scene()
    cy.win_scene()
    classroom.close_idle(0)
    monkeypatch.delattr("sqlite3.connect")
    seen = overview(classroom)
    places = [(one.scene, one.in_story, one.finished, one.ending) for one in seen.values()]
    assert places == [
        ("The yard", True, False, ""),
        ("The hall", False, False, ""),
        ("", False, True, "Jailed"),
    ]
    assert (seen["Ada"].scenes_won, seen["Ada"].lines, seen["Ada"].cues) == (1, 2, 1)


def test_an_ending_outlasts_a_new_story(classroom):
    ada = PlayingPupil(classroom, "Ada")
    while not ada.at_end:
        ada.win_scene()
    ada.choose("/new")
    ada.go_to_scene()
    assert (overview(classroom)["Ada"].finished, ada.reply.view.title) == (True, "The gate")


def test_the_stuck_come_first_with_why_until_they_make_progress(classroom):
    ada, ben, cy, dev = (PlayingPupil(classroom, name) for name in ("Ada", "Ben", "Cy", "Dev"))
    ada.say(WAY_IN, NONSENSE, NONSENSE)  # She has all that she needs.
    ben.say(NONSENSE, NONSENSE)
    cy.say(*["/do knock"] * STUCK_LINES)
    for _ in range(2):
        dev.choose("/restart")
        dev.say("goodbye")
    assert [(name, one.stuck) for name, one in overview(classroom).items()] == [
        ("Ben", "The last 2 lines were not understood"),
        ("Cy", "8 lines without progress"),
        ("Dev", "Has ended this scene 2 times without winning it"),
        ("Ada", ""),
    ]
    cy.say("is there a tunnel")
    assert not overview(classroom)["Cy"].stuck


def test_someone_who_has_gone_is_not_stuck(classroom):
    ada, ben, cy = (PlayingPupil(classroom, name) for name in ("Ada", "Ben", "Cy"))
    for pupil in (ada, ben, cy):
        pupil.say(NONSENSE, NONSENSE)
    classroom.remove(ada.id)
    classroom.roster.drop_device(ben.device)
    seen = overview(classroom, later=AWAY_SECONDS).values()
    assert [(one.presence, one.stuck) for one in seen] == [
        ("left", ""),
        ("away", ""),
        ("removed", ""),
    ]


def test_only_minutes_of_play_count_towards_being_stuck(classroom, monkeypatch):
    ada, now = PlayingPupil(classroom, "Ada"), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    reasons = []
    for seconds in (24 * 3600, 150, 150):
        now += seconds
        ada.say("/do knock")
        reasons.append(overview(classroom)["Ada"].stuck)
    assert reasons == ["", "", "5 minutes of play without progress"]


def test_unseen_urgent_flags_come_first_and_no_pupil_crowds_out_another(classroom):
    ada, ben = PlayingPupil(classroom, "Ada"), PlayingPupil(classroom, "Ben")
    ada.say(WORRYING)
    ben.say(*[PERSONAL] * (LISTED_A_PUPIL + 5))
    first, *rest = care_flags(classroom.records)
    assert (first.nickname, first.scene, first.urgent, first.seen) == ("Ada", "gate", True, False)
    assert [(one.nickname, one.urgent) for one in rest] == [("Ben", False)] * LISTED_A_PUPIL
    mark_seen(classroom.records, [first.id])
    assert care_flags(classroom.records)[-1] == first._replace(seen=True)
    assert flagged_text(classroom.records, first.id) == WORRYING


def test_outside_a_class_no_line_is_flagged(keep):
    with classroom_of(keep, in_class=False) as alone:
        PlayingPupil(alone, None).say(WORRYING)
        assert care_flags(alone.records) == []
