import pytest

from dialogues.game.loading import Game


def whole_story(game, skipped=()):
    typed = []
    for scene in map(game.scene, game.file.scenes):
        wanted = [goal.examples[0] for goal in scene.file.goals.values() if not goal.optional]
        goodbye = "bye" if game.language == "en" else "au revoir"
        typed += ["/next"] if scene.id in skipped else [*wanted, goodbye, ""]
    return [f"{line}\n" for line in typed]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_whole_story_is_played_over_two_runs(cuetalk, mission, language):
    game = Game(mission.folder, language)
    typed = whole_story(game, skipped={"10"})
    first = cuetalk("--plain", "--lang", language, stdin="".join(typed[:7]))
    second = cuetalk("--plain", "--lang", language, stdin="".join(typed[7:]))
    assert game.file.intro in first.out and game.file.intro not in second.out
    assert game.file.ending in second.out
    summary = second.out.partition(game.file.ending)[2]
    assert game.scene("12").file.goals["finishing"].title in summary
    assert game.scene("10").file.goals["broken_items"].title not in summary


def test_a_mandatory_scene_cannot_be_skipped(cuetalk):
    assert "cannot be skipped" in cuetalk("--plain", stdin="/next\n").out


def test_a_single_scene_leaves_the_story_where_it_was(cuetalk, mission):
    cuetalk("--plain", stdin="".join(whole_story(mission)[:3]))
    cuetalk("--plain", "--scene", "5", stdin="we need the mould\nbye\n\n")
    assert mission.scene("2").file.title in cuetalk("--plain").out


def test_cue_retry_and_undo(cuetalk):
    typed = "where are the plans?\n/cue frown\n/retry\n/undo\n/undo\n/cue 9\n/nope\n/help\n"
    out = cuetalk("--plain", "--scene", "3", stdin=typed).out
    for expected in ("Next time: wait", "Undone: Samir", "nothing to undo", "from -2", "/restart"):
        assert expected in out


def test_suggestions_come_unasked_after_two_misunderstandings(cuetalk):
    assert "You could say" not in cuetalk("--plain", "--scene", "3", stdin="qzxv\n").out
    assert "You could say" in cuetalk("--plain", "--scene", "3", stdin="qzxv\nqzxv\n").out


def test_the_workbench_line_by_line(cuetalk):
    commands = [
        "/act find_plans", "/why", "/values", "/instead wait always", "/add help", "/lessons",
        "/changes", "/remove 1", "/redo", "purple", "/meant job", "/save demo", "/save script",
    ]  # fmt: skip
    ran = cuetalk("teach", "--plain", "--scene", "3", stdin="\n".join(commands))
    shown = (
        "chose to offer",
        "carried back",
        "always wait",
        "→ give a hint",
        "Put back",
        "Saved as",
    )
    for expected in shown:
        assert expected in ran.out


def test_a_simulated_teacher_takes_over_from_blank(cuetalk):
    out = cuetalk("teach", "--plain", "--blank", "--scene", "1", stdin="/auto 15\n").out
    assert "Task card" in out and "Dialogue 15: success" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--scene", "13"], "Unknown scene"),
        (["--lang", "de"], "Unknown language"),
        (["--game", "nowhere"], "no game.yaml"),
        (["--model", "nowhere"], "no model"),
        (["--profile", "../x"], "cannot name a profile"),
        (["--plain", "--jsonl"], "Choose one"),
        (["--venues", "v.csv"], "TownInfo"),
        (["--seed", "x"], "--seed"),
    ],
)
def test_a_bad_option_gets_one_clear_message(cuetalk, arguments, cause):
    ran = cuetalk("play", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err and "Traceback" not in ran.err
