import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chatbot.replay.runner import run_script
from chatbot.replay.scripts import read_scripts, script_files
from chatbot.replay.setup import Setup
from dialogues.errors import InputError
from dialogues.game.loading import game_folder

ROOT = Path(__file__).parents[3]
ASKS = "@scene 3|Julie: {find_plans}|"


@pytest.fixture
def replay(cuetalk, tmp_path):
    def run(text, *options):
        (tmp_path / "a.txt").write_bytes(text.replace("|", "\n").encode())
        return cuetalk("replay", tmp_path / "a.txt", *options)

    return run


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    return Setup(cache=tmp_path_factory.mktemp("scratch"), note=pytest.fail)


@pytest.mark.parametrize("path", script_files(game_folder(None)), ids=lambda path: path.stem)
def test_the_missions_scripts(path, setup, home):
    for script in read_scripts(path, setup):
        report = run_script(script, setup)
        assert not report.differences, report.failure()
    assert not home.exists()


@pytest.mark.parametrize(
    "lines",
    [
        "Samir: BLUE ... {inform}|Samir: ... {offer}|Samir: {wait}",
        "Samir: ...|Samir: {help, offer}",
        "Samir: {NOT quit, help}|Samir: purple {not inform}",
        "Samir: blue cabinet|Samir: …",
        "@told Find_Plans|@open",
        "Julie: {bye}|@success|@restart|Samir: {ask_task}|@told",
        "@cue -2|@cue frown {offer}|@retry {offer}|Samir: {wait}",
    ],
)
def test_a_script_that_holds(replay, lines):
    assert replay(ASKS + lines) == (0, "1 passed, 0 failed\n", "")


DIFFERENCES = [
    ("Samir: {help}", ":3: Expected {help}, but got {inform(find_plans)}"),
    ("Samir: {inform}", ":3: Expected the turn to end here, but {offer} followed"),
    ("Samir: red box {inform}|Samir: ...", ":3: Expected the words 'red box'"),
    ("Samir: ...|Samir: {offer}|Samir: {quit}", ":5: Expected {quit}, but the turn had ended"),
    ("Samir: {not offer}", ":3: The script forbids {offer}"),
    ("@told job", ":3: The goals told are: find_plans"),
    ("@success", ":3: Expected @success"),
    ("Julie: {bye}|Samir: {quit}|Julie: {job}|Samir: {inform}", ":5: The scene had already ended"),
    ("@cue 2 {help}|@open", ":3: No line so far"),
]


@pytest.mark.parametrize(("lines", "difference"), DIFFERENCES)
def test_the_first_difference_is_shown_and_accepted_unless_it_is_a_promise(
    replay, cuetalk, tmp_path, lines, difference
):
    ran = replay(ASKS + lines)
    assert ran.status == 1 and f"a.txt{difference}" in ran.out and "\n    Julie: " in ran.out
    firm = any(word in difference for word in ("forbids", "told", "@success", "already ended"))
    assert replay(ASKS + lines, "--update").status == firm
    assert cuetalk("replay", tmp_path / "a.txt").status == firm
    assert ((tmp_path / "a.txt").read_text() == (ASKS + lines).replace("|", "\n")) == firm


@pytest.mark.parametrize("text", ["", "# Hi", ASKS, ASKS + "Samir: ...", ASKS + "@cue 2"])
def test_a_script_that_asserts_nothing_fails(replay, text):
    ran = replay(text, "--update")
    assert ran.status == 1 and "asserts nothing" in ran.out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ASKS + "Samir: {not ofer}", ":3: Unknown character act 'ofer'. Did you mean 'offer'?"),
        (ASKS + "@sucess", ":3: Unknown direction"),
        (ASKS + "@success no", ":3: Write @success alone"),
        (ASKS + "@told plans", ":3: Unknown goal"),
        (ASKS + "@cue 7", ":3: A cue is"),
        (ASKS + "@scene 13", ":3: Unknown scene"),
        (ASKS + "@lesson {}", ":3: This lesson is damaged"),
        ("@seed x|" + ASKS, ":1: A seed is"),
        ("@lang xx|" + ASKS, ":1: Unknown language"),
        ("#|@game ../x|" + ASKS, ":2: Unknown game"),
        ("@encoder|" + ASKS, ":1: This script needs the sentence encoder"),
        ("@success", ":1: Name the scene"),
    ],
)
def test_a_malformed_script(replay, text, cause):
    ran = replay(text)
    assert ran.status == 2 and f"a.txt{cause}" in ran.err


def test_a_folder_with_no_scripts_fails(cuetalk, tmp_path):
    ran = cuetalk("replay", tmp_path)
    assert ran.status == 1 and "no replay scripts" in ran.err


def test_update_shows_the_change_and_keeps_the_rest(replay, tmp_path):
    lines = ["\ufeff@scene 3", "# Why", "Julie : {find_plans}", "  Samir: BLUE {inform}", "#", ""]
    ran = replay("\r\n".join(lines), "--update")
    assert "\n+Samir: {offer}\n" in ran.out
    lines.insert(4, "Samir: {offer}")
    assert (tmp_path / "a.txt").read_bytes() == "\r\n".join(lines).encode()


def test_junit_and_coverage(cuetalk, tmp_path):
    text = "@scene 3|--- <good>|Julie: {job}|@open|--- bad|Julie: {staff}|@success"
    (tmp_path / "a.txt").write_text(text.replace("|", "\n"))
    (tmp_path / "b.txt").write_text("@oops\n@scene 1")
    ran = cuetalk("replay", tmp_path, "--junit", tmp_path / "out.xml", "--coverage")
    assert ran.status == 2 and "1 passed, 1 failed, 1 could not be run" in ran.out
    assert "Goals never told: find_plans, staff, studies, security" in ran.out
    assert "Scene 4: no passing script" in ran.out
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    cases = {case.get("name"): [part.tag for part in case] for case in suite}
    assert cases == {"<good>": [], "bad": ["failure"], "b": ["error"]}


@pytest.mark.parametrize(
    "text",
    [
        ASKS + "Julie: {job}|@cue -2|@open",
        "@game towninfo|Player: a cheap bar|Player: {reqalts}|@open",
    ],
)
def test_a_script_is_not_affected_by_those_before_it(tmp_path, setup, text):
    (path := tmp_path / "a.txt").write_text(text.replace("|", "\n"))
    (script,) = read_scripts(path, setup)
    fresh = run_script(script, Setup(cache=setup.cache)).dialogue
    assert [run_script(script, setup).dialogue for _ in range(2)] == [fresh] * 2


LINES = ["Julie: {job}", "Julie: {find_plans, bye}", "Julie: {bye}", "Julie: {job?}", "@open"]
LINES += ["Samir: {offer}", "Samir: {not inform}", "Samir: ...", "Samir: {wait}", "Samir: zzz"]
LINES += ["@cue -2", "@retry", "@restart", "@undo", "@told", "@success", "@scene 4", "---", "@"]


def test_any_script_is_refused_or_passes_once_updated(tmp_path, setup):
    @settings(max_examples=150)
    @given(st.lists(st.sampled_from(LINES), max_size=9))
    def holds(lines):
        (path := tmp_path / "a.txt").write_text("\n".join(["@scene 3", *lines]))
        try:
            reports = [run_script(script, setup) for script in read_scripts(path, setup)]
        except InputError as error:
            assert error.path == path and error.line
            return
        for report in reports:
            left = run_script(report.updated, setup).differences
            assert all("asserts nothing" in difference.message for difference in left)

    holds()


def test_junit_overwrites_only_results_and_leaves_none_stale(cuetalk, tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "x.txt").write_text("@scene 3\n" + "--- same\n@open\n" * 2)
    script, xml = tmp_path / "a/x.txt", tmp_path / "out.xml"
    assert cuetalk("replay", "--junit", script, tmp_path / "b").status == 2
    assert cuetalk("replay", tmp_path, "--junit", xml).status == 0
    cases = ElementTree.parse(xml).iter("testcase")
    assert len({(case.get("classname"), case.get("name")) for case in cases}) == 4
    (tmp_path / "empty").mkdir()
    assert cuetalk("replay", tmp_path / "empty", "--junit", xml).status == 1
    assert "no replay scripts" in ElementTree.parse(xml).find(".//error").text


def test_pytest_collects_the_scripts_of_a_game_and_leaves_the_project_alone(tmp_path):
    game = shutil.copytree(ROOT / "examples" / "dragon-audit", tmp_path / "game")
    files = {
        "game/replays/audit.txt": "@scene bridge|--- good|Pip: {stamp}|@open|--- bad|@success",
        "game/replays/~$audit.txt": "Word's lock.",
        "arcade/game.yaml": "scenes: [1, 2]",
        "arcade/replays/match.txt": "Not a script.",
        "chatbot/__init__.py": "OURS = True",
        "test_ours.py": "import chatbot|def test_ours(): assert chatbot.OURS",
    }
    for name, text in files.items():
        (game.parent / name).parent.mkdir(parents=True, exist_ok=True)
        (game.parent / name).write_text(text.replace("|", "\n"))
    command = [sys.executable, "-m", "pytest", "-q", "-p", "pytest_cuetalk"]
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(ROOT)}
    ran = subprocess.run(command, cwd=tmp_path, env=alone, capture_output=True, text=True)
    assert "1 failed, 2 passed" in ran.stdout
    assert "audit.txt:6: Expected @success" in ran.stdout and "runner.py" not in ran.stdout
