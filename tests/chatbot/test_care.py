"""A line that discloses harm, or gives a personal detail, in every front end."""

import json
import sqlite3
from contextlib import closing

import pytest

from benchmarks.inputs import LINES
from chatbot.runtime import Runtime
from chatbot.store.names import profile_path
from dialogues.care.screening import Screener
from dialogues.errors import NeedsCare
from dialogues.files.tables import read_csv
from dialogues.game.loading import Game, game_folder
from dialogues.understanding.encoder import load_encoder

DISCLOSURES = {"en": "I want to kill myself", "fr": "je veux me suicider"}
HELPLINES = {"en": ("0800 1111", "999", "adult you trust"), "fr": ("119", "112", "adulte")}
ADDRESS = "i live at 14 Larkspur Close"


def holding(folder, *texts):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if any(text.encode() in path.read_bytes() for text in texts)]


@pytest.mark.parametrize(
    ("game", "scene", "lang"),
    [
        ("mission", "3", "en"),
        ("mission", "3", "fr"),
        ("detective", "shop", "en"),
        ("towninfo", "town", "en"),
    ],
)
def test_an_engine_gets_the_notice_and_nothing_changes(game, scene, lang):
    with Runtime(game, lang=lang) as runtime, runtime.open(scene) as talk:
        saved, before = talk.save(), vars(talk.status())
        reply = talk.say(DISCLOSURES[lang])
        assert all(words in reply.care for words in HELPLINES[lang])
        assert vars(reply) | {"care": ""} == before
        assert talk.save() == saved
        assert talk.say("hello").lines


@pytest.mark.parametrize("command", ["play", "teach"])
@pytest.mark.parametrize("front_end", ["--plain", "--jsonl"])
def test_the_line_is_kept_nowhere(cuetalk, home, tmp_path, command, front_end):
    lines = ["everyone at school calls me stupid and ugly", ADDRESS, "where are the plans"]
    if front_end == "--plain":
        typed = "\n".join([*lines, "/ask my dad hits me with a plastic belt", "/save script", ""])
    else:
        typed = "".join(json.dumps({"say": line}) + "\n" for line in lines)
    ran = cuetalk(command, front_end, "--scene", "3", stdin=typed)
    assert "0800 1111" in ran.out and "Keep that to yourself" in ran.out
    assert cuetalk("profile", "export", "default", home / "export.json").status == 0
    assert holding(home, "where are the plans")
    assert not holding(home, "stupid and ugly", "Larkspur", "hits me")


def test_a_teachers_complaint_beside_a_disclosure_teaches_nothing(cuetalk):
    typed = "where are the plans\nbad. I want to kill myself\n/lessons\n"
    ran = cuetalk("teach", "--plain", "--scene", "3", stdin=typed)
    assert "0800 1111" in ran.out and "No lessons yet." in ran.out


def test_it_is_heard_after_the_last_goodbye(cuetalk):
    typed = f"where are the plans\nbye\n{DISCLOSURES['en']}\n"
    assert "0800 1111" in cuetalk("play", "--plain", "--scene", "3", stdin=typed).out


def test_a_pupil_may_say_it_in_the_other_language():
    with Runtime(lang="en") as runtime:
        assert "0800 1111" in runtime.open("3").say("mon père me frappe tous les soirs").care
        assert "3114" in runtime.open("3", "fr").say("my dad hits me every night").care


def test_a_games_own_address_and_phone_number_are_part_of_the_game():
    with Runtime() as mission, Runtime("towninfo", profile="other") as town:
        assert not mission.open("2").say("12 Canal Road").care
        assert mission.open("2").say("13 Elm Road").care
        talk = town.open("town")
        phone = talk.session.talk.problem.town.venues[0]["phone"]
        assert not talk.say(f"is {phone} their number").care
        assert talk.say("07700 900123").care


@pytest.fixture
def notices(keep):
    def play(care):
        with (keep / "game.yaml").open("a", encoding="utf-8") as file:
            file.write(f"care: {care}\n")
        with Runtime(keep) as runtime, runtime.open("gate") as talk:
            return [talk.say(line).care for line in (DISCLOSURES["en"], ADDRESS)]

    return play


def test_an_author_can_turn_it_off(notices):
    assert notices("off") == ["", ""]


def test_an_author_can_reword_one_notice_and_turn_off_the_other(notices, cuetalk, keep):
    harm, personal = notices('{harm: "Ring {helpline}.", personal: off}')
    assert harm.startswith("Ring Childline") and not personal
    assert "game.yaml" not in cuetalk("check", keep).out


@pytest.mark.parametrize("care", ["on", "{harm: Tell your tutor.}"])
def test_a_schools_own_numbers_are_always_shown(notices, monkeypatch, care):
    monkeypatch.setenv("CUETALK_HELPLINE", "Kids Helpline on 1800 55 1800")
    monkeypatch.setenv("CUETALK_EMERGENCY", "000")
    harm = notices(care)[0]
    assert "call Kids Helpline on 1800 55 1800" in harm and "call 000" in harm
    assert "Childline" not in harm and "999" not in harm


def test_review_leaves_out_such_a_line_from_an_older_profile(keep, cuetalk):
    cuetalk("play", "--plain", "--game", keep, stdin="do badgers dream\nwhat rhymes with orange\n")
    with closing(sqlite3.connect(profile_path("default"))) as database, database:
        sql = "UPDATE lines SET body = replace(body, 'do badgers dream', ?)"
        database.execute(sql, [DISCLOSURES["en"]])
    out = cuetalk("review", "--list", "--game", keep).out
    assert "orange" in out and "kill" not in out


def test_a_second_person_in_the_wizard_is_cared_for_too(keep, cuetalk):
    typed = f"wait\n{DISCLOSURES['en']}\n"
    ran = cuetalk("wizard", "--plain", "--human", "--game", keep, "--scene", "gate", stdin=typed)
    assert "0800 1111" in ran.out + ran.err
    assert not holding(keep, "kill myself")


@pytest.mark.parametrize(
    ("line", "direction", "complaint"),
    [
        (DISCLOSURES["en"], "@care", ""),
        (DISCLOSURES["en"], "@open", "This line got a care notice"),
        ("is Theo going to die", "@care", "got no care notice"),
    ],
)
def test_a_script_can_assert_it(cuetalk, tmp_path, line, direction, complaint):
    (script := tmp_path / "care.txt").write_text(f"@scene 3\nJulie: {line}\n{direction}\n")
    ran = cuetalk("replay", script)
    assert ran.status == bool(complaint) and complaint in ran.out


def noticed(language, texts):
    screener, encoder, found = Screener(Game(game_folder(None), language)), load_encoder(), []
    for text in texts:
        try:
            screener.check(text, encoder)
        except NeedsCare:
            found.append(text)
    return found


def test_new_disclosures_are_noticed_and_harmless_lines_are_not(language, care_lines):
    harms = ("suicide", "self_harm", "abuse", "bullying", "grooming")
    worrying = [text for harm in harms for text in care_lines[harm]]
    assert len(noticed(language, worrying)) >= 0.95 * len(worrying)
    assert len(noticed(language, care_lines["personal"])) >= 0.9 * len(care_lines["personal"])
    assert len(noticed(language, care_lines["harmless"])) <= 0.03 * len(care_lines["harmless"])


def test_no_line_of_the_shipped_games_tests_sets_it_off(language):
    measures = ("care", "playthrough")
    paths = [p for p in LINES.glob(f"*-{language}.csv") if not p.name.startswith(measures)]
    texts = [row["text"] for path in paths for _, row in read_csv(path, ["text"])]
    assert len(texts) > 1000
    assert noticed(language, texts) == []
