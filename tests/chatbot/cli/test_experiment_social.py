from dialogues.files.tables import read_csv

SMALL = ("--dialogues", 3, "--jobs", 1)


def table(path, *columns):
    return [row for _, row in read_csv(path, columns)]


def test_social_writes_a_row_for_each_training_dialogue(cuetalk, tmp_path):
    ran = cuetalk("experiment", "social", "--out", tmp_path / "s", "--runs", 2, *SMALL)
    rows = table(tmp_path / "s/results.csv", "condition", "run", "dialogue", "reward", "success")
    assert ran.status == 0
    assert "12/12" in ran.err
    assert [(row["condition"], row["run"], row["dialogue"]) for row in rows] == [
        (condition, run, dialogue)
        for run in "12"
        for condition in (
            "baseline",
            "social",
            "social-neg",
            "social-pos",
            "social-random",
            "default",
        )
        for dialogue in "123"
    ]
    assert {row["success"] for row in rows} <= {"0", "1"}
    assert (tmp_path / "s/figure2.png").read_bytes().startswith(b"\x89PNG")


def test_noise_and_cue_noise_share_their_identical_runs(cuetalk, tmp_path):
    noise, cues, small = tmp_path / "n", tmp_path / "c", ("--runs", 1, "--test", 4, *SMALL)
    assert cuetalk("experiment", "noise", "--out", noise, "--cer", 20, *small).status == 0
    assert cuetalk("experiment", "cue-noise", "--out", cues, "--reuse", noise, *small).status == 0
    assert len(table(noise / "results.csv", "condition", "cer", "reward")) == 11
    summary = table(cues / "summary.csv", "condition", "reward", "paper")
    assert [row["paper"][:5] for row in summary[:2]] == ["10.24", "11.77"]
    assert (len(summary), len(list((cues / "runs").iterdir()))) == (7, 4)
    assert (noise / "figure3.png").exists()
    assert (cues / "table3.png").exists()


def test_a_file_as_out_is_bad_usage(cuetalk, tmp_path):
    (tmp_path / "notes").write_text("mine")
    ran = cuetalk("experiment", "social", "--out", tmp_path / "notes")
    assert (ran.status, (tmp_path / "notes").read_text()) == (2, "mine")
    assert "needs a folder" in ran.err


def test_cue_trust_pairs_each_condition_with_no_cues(cuetalk, tmp_path):
    ran = cuetalk("experiment", "cue-trust", "--out", tmp_path, "--runs", 1, "--test", 2, *SMALL)
    assert ran.status == 0, ran.err
    rows = table(tmp_path / "summary.csv", "condition", "gain on default-no-cues")
    unpaired = {row["condition"] for row in rows if not row["gain on default-no-cues"]}
    assert (len(rows), unpaired) == (22, {"default-no-cues"})


def test_noise_runs_only_the_conditions_named(cuetalk, tmp_path):
    small = ("--out", tmp_path, "--cer", 20, "--runs", 1, "--test", 2, *SMALL)
    assert cuetalk("experiment", "noise", "--condition", "social-psi", *small).status == 0
    assert [row["condition"] for row in table(tmp_path / "results.csv")] == ["social-psi"]
    assert "'social-psi'" in cuetalk("experiment", "noise", "--condition", "socialpsi", *small).err
