import json

import pytest

from dialogues.domain.acts import Guess, Heard
from dialogues.understanding.scoring import HeardLine, LabelledLine, report

TRAIN = """text,act
play some music,music
put a song on,music
play my songs,music
will it rain today,weather
is it sunny outside,weather
weather for today,weather
"""


@pytest.fixture
def evaluate(cuetalk, tmp_path):
    def call(*options, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
            options += (f"--{name}", tmp_path / f"{name}.csv")
        return cuetalk("evaluate", "understanding", *options)

    return call


def test_any_labelled_lines(evaluate):
    test = "Act;Text\nmusic;play a song\nWeather;will it be sunny\nweather;play music\n"
    scores = json.loads(evaluate("--json", train=TRAIN, test=test).out)
    assert scores["accuracy"] == scores["in_scope_accuracy"] == pytest.approx(2 / 3)
    assert scores["out_of_scope_recall"] is None
    assert scores["confusions"] == [
        {"act": "weather", "heard": "music", "lines": 1, "example": "play music"}
    ]


@pytest.mark.parametrize("train", ["text,act\nhi,greet\n", "text,act\nhi,other\nhi,greet\n"])
def test_the_smallest_training_files(evaluate, train):
    scores = json.loads(evaluate("--json", train=train, test="text,act\nhi,greet\n").out)
    assert scores["accuracy"] == 1


def test_a_game_on_a_test_file(evaluate):
    test = "scene,text,act\n3,où sont les plans,find_plans\n3,[/] salut,bye\n3,j'aime le foot,other"
    status, out, _ = evaluate("--lang", "fr", "--words-only", test=test)
    assert status == 0
    assert all(part in out for part in ("3 lines", "66.7%", "Calibration", "[/] salut"))


def test_cross_validation_holds_each_example_out(evaluate, tmp_path):
    (tmp_path / "characters").mkdir()
    (tmp_path / "scenes").mkdir()
    (tmp_path / "game.yaml").write_text("id: g\ntitle: G\nscenes: [a]\n")
    (tmp_path / "characters/b.yaml").write_text("name: Bo\n")
    goal = "{title: Key, topic: the key, replies: [Here.], examples: [the key pls, my key, zorp]}"
    (tmp_path / "scenes/a.yaml").write_text(f"title: A\ncharacter: b\ngoals:\n  key: {goal}\n")
    scores = json.loads(evaluate("--game", tmp_path, "--json").out)
    assert scores["lines"] == 3
    assert [row["example"] for row in scores["confusions"]] == ["zorp"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"train": TRAIN}, "Give --train with --test"),
        ({"train": TRAIN, "test": "text,act\n"}, "test.csv: There are no lines"),
        ({"train": TRAIN, "test": "text,act\nhello,\n"}, "test.csv:2: This row needs"),
        ({"train": TRAIN, "test": f"text,act\n{'x' * 2001},a\n"}, "test.csv:2: This text is over"),
        ({"test": "text,act\nhi,greet\n"}, "columns scene, text, act"),
        ({"test": "scene,text,act\n3,hi,gret\n"}, "test.csv:2: Unknown act 'gret'. Did you mean"),
        ({"test": "scene,text,act\n99,hi,greet\n"}, "test.csv:2: Unknown scene"),
    ],
)
def test_bad_input(evaluate, files, message):
    status, out, err = evaluate("--json", **files)
    assert (status, out) == (2, "")
    assert message in err


def test_unsure_lines_and_extra_acts_count_as_wrong():
    guesses = (Guess("job", 0.75),)
    heard = [
        Heard(("job",), guesses),
        Heard(("job",), guesses, True),
        Heard(("job", "bye"), guesses),
    ]
    outcomes = [HeardLine(LabelledLine("x", "job"), each, True) for each in heard]
    scores = report([*outcomes, HeardLine(LabelledLine("y", "other"), heard[0], True)])
    assert (scores["accuracy"], scores["best_guess_accuracy"]) == (0.25, 0.75)
    assert (scores["out_of_scope_as_goal"], scores["calibration_error"]) == (1, 0)
