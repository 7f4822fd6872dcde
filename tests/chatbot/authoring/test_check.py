import re
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chatbot.authoring.checks.game import check_game
from dialogues.game.loading import game_folder

SCENE, NELL, DEMOS = "scenes/harbour.yaml", "characters/nell.yaml", "demos/harbour.txt"


@pytest.fixture
def check(cuetalk, game):
    def run():
        ran = cuetalk("check", game)
        assert not ran.err
        assert ran.status == (": error: " in ran.out)
        return ran.out.replace(f"{game}/", "")

    return run


@pytest.mark.parametrize("name", ["mission", "detective", "towninfo"])
def test_the_shipped_games_check_clean(cuetalk, name):
    out = cuetalk("check", name).out
    assert out.endswith("Found no problems.\n") and "neutral" not in out and "This shows" not in out


def test_problems_in_every_file_are_reported_at_once(check, edit):
    edits = [
        ("game.yaml", "tagline:", "taglin:", "Did you mean 'tagline'?"),
        ("game.yaml", "  - harbour", "  - cellar\n  - harbour", "Write scenes/cellar.yaml"),
        (NELL, '"#7cc4ff"', "#7cc4ff", "quote it"),
        (NELL, "  ask_task:", "  ask_tusk:", "Did you mean 'ask_task'?"),
        (NELL, "about {topics}", "about {topix}", "Did you mean 'topics'?"),
        (SCENE, "place: Quay", "title: Quay", "Duplicate key"),
        (SCENE, "Six sharp, end", "{player} six", "quote it"),
        (SCENE, "- how much is it", "- TIMETABLE!", "also under 'departure'"),
        (SCENE, "optional: true", "optional: maybe", "true or false"),
        (DEMOS, "{inform(ticket)}", "{inform(tiket)}", "'inform(ticket)'?"),
        (DEMOS, "Sam: no time", "Sma: no time", "Unknown speaker"),
        (DEMOS, "{greet}\nNell: Going", "{greet\nNell: Going", "braces"),
    ]
    expected = [(name, edit(name, old, new), remedy) for name, old, new, remedy in edits]
    out = check()
    for name, line, remedy in expected:
        assert re.search(f"{name}:{line}: error: .*{re.escape(remedy)}", out), (name, line, out)
    assert f"Found {len(edits)} errors." in out, out


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        (SCENE, "character: nell", "character: nel", "error: .*Did you mean 'nell'"),
        (SCENE, "    topic: tickets\n", "", "error: The key 'topic' is missing"),
        (SCENE, "", "bonus:\n  offr: 2\n", "error: .*Did you mean 'offer'"),
        (SCENE, "  seagull:", "  help:", "error: .*every scene has"),
        (SCENE, "- timetable", "- goodbye", "warning: .*also means {bye}"),
        (SCENE, "", f"picture: {'x' * 21}\n", "warning: .*20 columns"),
        ("game.yaml", "format: 1", "format: 2", "error: .*newer cuetalk"),
        ("game.yaml", "", "featured: [harbor]\n", "error: .*Did you mean 'harbour'"),
        ("game.yaml", "language: en", "language: de", "warning: .*interface.json or acts"),
        (
            "game.yaml",
            "language: en",
            "language: de",
            "nell.yaml:.*Replies are missing.*quit_early",
        ),
        ("scenes/attic.yaml", "", "title: x\n", "attic.yaml:1: warning: .*unreachable"),
        ("scenes/attic.yml", "", "title: x\n", "warning: .*must end in `.yaml`"),
        ("characters/bo.yaml", "", "name: Bo\n", "warning: No scene has"),
        ("demos/harbor.txt", "", "Sam: {bye}\n", "warning: .*Did you mean 'harbour'"),
        ("replays/a.txt", "", "Sam: {tiket}\n@sucess\n", "(?s)a.txt:1: error.*a.txt:2: error"),
        (DEMOS, "", "---\nSam: {bye}\nNell: {help}\n", "harbour.json:1: error: .*stale.*train"),
        ("model/harbour.json", "{", "[", "harbour.json:1: error: .*damaged"),
    ],
    ids=lambda value: value[:14],
)
def test_one_problem(check, edit, name, old, new, expected):
    edit(name, old, new)
    assert re.search(expected, check())


def test_too_few_demonstrations(check, game, cuetalk):
    text = (game / DEMOS).read_text()
    (game / DEMOS).write_text(text[: text.index("--- lost")])
    cuetalk("train", "--game", game)
    assert "Too few demonstrations: 1 of the 5" in check()
    assert "No demonstration tells the goal 'seagull'" in check()
    assert cuetalk("check", game).status == 0
    assert cuetalk("check", game, "--strict").status == 1
    (game / DEMOS).unlink()
    assert "error: This scene has no demonstrations" in check()


def test_a_goal_that_the_character_will_not_tell(check, edit, cuetalk, game):
    edit(SCENE, "", "bonus:\n  inform(ticket): -50\n")
    cuetalk("train", "--game", game)
    assert "error: The goal 'ticket' is unreachable" in check()


@pytest.mark.parametrize(
    ("turns", "contradiction"),
    [
        ("Sam: {ticket}|Nell: {inform(seagull)}", "tells 'seagull' instead here, but answers"),
        ("Sam: {ticket}|Sam: {help}|Nell: {help}", "does not answer here"),
        (
            "Sam: {bye}|Nell: {help}|---|Sam: {bye}|Nell: {quit}",
            "leaves here, but stays at harbour.txt:",
        ),
        (
            "Sam: {help}|Nell: {help}|---|Sam: {help}|Nell: {inform(seagull)}",
            "tells 'seagull' here, but helps",
        ),
        ("Sam: {ticket}|Nell: {ack}|Nell: {inform(ticket)}|Nell: {offer}", None),
        ("Sam: {help}|Nell: {inform(departure)}|Sam: {other}|Nell: {ack}", None),
        ("Sam: {bye}|Nell: {help}|Sam: {bye}|Nell: {quit}", None),
    ],
)
def test_contradictions_are_told_from_variety(check, edit, turns, contradiction):
    edit(DEMOS, "", "--- extra\n" + turns.replace("|", "\n"))
    assert contradiction in check() if contradiction else "each other" not in check()


def test_missing_and_wrong_translations(check, edit):
    text = "title: Le port\ngoals:\n  ticket:\n    title: Billet\n    optional: true\n  tiket: {}\n"
    edit(f"translations/fr/{SCENE}", "", text)
    edit(f"translations/fr/{NELL}", "", "role: Capitaine\nreplies:\n  greet: [Ohé]\n")
    edit("translations/fr/scenes/old.yaml", "", "title: Vieux\n")
    out = check()
    for expected in (
        "game.yaml:.*The fr translation is missing",
        "harbour.yaml:1: warning: The translation of place, intro, outro is missing",
        "harbour.yaml:2: warning: .*departure, seagull under `goals`",
        "harbour.yaml:3: warning: .*topic, hints, replies, examples",
        "harbour.yaml:5: error: 'optional' is not text",
        "harbour.yaml:6: error: Unknown goal",
        "nell.yaml:2: warning: .*ask_task, offer",
        "old.yaml:1: warning",
    ):
        assert re.search(expected, out), expected


def test_a_tourist_office_has_its_venues_checked(cuetalk, tmp_path):
    folder = shutil.copytree(game_folder("towninfo"), tmp_path / "town")
    (folder / "venues.csv").write_text('name,type\n"Open,bar\n')
    ran = cuetalk("check", folder)
    assert ran.status == 1 and "venues.csv:2: error" in ran.out
    assert "demonstrations" not in ran.out


def test_a_folder_that_is_no_game(cuetalk, tmp_path):
    ran = cuetalk("check", tmp_path)
    assert ran.status == 2 and "cuetalk new" in ran.err


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(
    st.sampled_from(["game.yaml", SCENE, NELL, DEMOS, "replays/harbour.txt"]),
    st.integers(0, 90),
    st.sampled_from(["", "{key}: []", "{key}: {{a: b}}", "{key}: ../x", "{key}:", "- {row}", "["]),
)
def test_no_damaged_line_stops_a_check(game, name, number, damage):
    text = (game / name).read_text()
    rows = text.splitlines()
    row = rows[at := number % len(rows)]
    rows[at] = damage.format(key=row.partition(":")[0], row=row)
    (game / name).write_text("\n".join(rows))
    try:
        assert all(
            re.match(r".+:\d+: (error|warning|note): ", one) for one in check_game(game).lines()
        )
    finally:
        (game / name).write_text(text)
