"""Scripts that give and assert facts, events and endings."""

import re

import pytest

WIN = "Player: {way}|Player: {bye}|"


@pytest.fixture
def replay(cuetalk, keep):
    def run(text, *options):
        (path := keep / "a.txt").write_text(text.replace("|", "\n"))
        ran = cuetalk("replay", path, *options)
        return ran.status, ran.out + ran.err, path.read_text().replace("\n", "|")

    return run


@pytest.mark.parametrize(
    "text",
    [
        "@scene gate|@given coins = 1, knocks = 2|Player: {pay}|@facts coins = 0, knocks = 2",
        "@scene gate|Player: {way}|@event give_pass, not clink|@set coins = 7|@facts coins = 7",
        "@scene gate|Player: {knock}|Bea: {shrug}|@event shrugged|@scene hall|@facts knocks = 0",
        "@scene gate|@given coins = 5|Player: {pay}|@restart|@facts coins = 5",
        f"@scene gate|Player: {{pay}}|{WIN}@next yard|{WIN}@next hall|@facts coins = 2",
        "@scene gate|@given coins = 1|Player: {bye}|@next cell|Player: {bye}|@ending jailed",
        f"@scene hall|@given coins = 0|{WIN}@ending poor",
    ],
)
def test_a_script_that_holds(replay, text):
    assert replay(text)[:2] == (0, "1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("text", "difference"),
    [
        ("@scene gate|Player: {pay}|@facts coins = 3", ":3: The facts are: coins = 2."),
        ("@scene gate|Player: {pay}|Player: {way}|@event clink", ":4: The events .* give_pass."),
        ("@scene gate|Player: {pay}|@event not clink", ":3: The events"),
        (f"@scene gate|{WIN}@next cell", ":4: The story goes to @next yard."),
        ("@scene gate|Player: {bye}|@next yard", ":3: The story stays in this scene"),
        (f"@scene hall|{WIN}@ending poor", ":4: The story goes to @ending end."),
    ],
)
def test_an_outcome_that_fails_is_never_updated(replay, text, difference):
    status, out, after = replay(text, "--update")
    assert (status, after) == (1, text) and re.search(difference, out)


@pytest.mark.parametrize("line", ["@given coin", "@facts coins = 99", "@event boom", "@ending x"])
def test_what_the_game_lacks_is_named_at_its_line(replay, line):
    status, out, _ = replay(f"@scene gate|Player: {{pay}}|{line}")
    assert status == 2 and "a.txt:3: " in out


def test_own_acts_are_updated_and_covered(replay):
    text = f"@scene cell|Player: {{knock}}|Bea: {{ack}}|{WIN}@ending jailed"
    status, out, after = replay(text, "--update", "--coverage")
    assert status == 0 and "Bea: {shrug}" in after and "Endings never reached: poor\n" in out
    assert re.search("never played: .*pay", out) and not re.search("never said: .*shrug", out)
