import csv
import json
from functools import partial

import pytest

from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.corpus import format_corpus
from learning.offline.training import METHODS
from learning.research import birl_runs
from learning.research.birl_corpus import simulated_corpus
from learning.tasks import towninfo_training
from learning.towninfo import model as towninfo_model

GOOD = (
    '{"scene": "3", "turns": [{"by": "player", "act": "help"}, {"by": "character", "act": "ack"}]}'
)


@pytest.fixture
def corpus(tmp_path):
    dialogues = simulated_corpus(Game(game_folder(None)), "6", 0, 6)
    path = tmp_path / "corpus.jsonl"
    path.write_text(format_corpus(one.demonstration.transcript for one in dialogues))
    return path


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


@pytest.mark.parametrize("method", METHODS)
def test_every_method_trains_and_can_be_played(cuetalk, tmp_path, method):
    assert cuetalk("train", "--scene", 2, "--method", method, "--out", tmp_path).status == 0
    assert json.loads((tmp_path / "2.json").read_text())["method"] == method
    ran = cuetalk("play", "--jsonl", "--scene", 2, "--model", tmp_path, stdin='{"cue": -2}\n')
    opening, cued = map(json.loads, ran.out.splitlines())
    assert (ran.status, opening["lines"][0]["act"], cued["cues"]) == (0, "greet", 1)


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("", "bad.jsonl:1: This file holds no dialogue"),
        (f"{GOOD}\n{GOOD[:30]}", "bad.jsonl:2: Invalid JSON"),
        (f"\n\n{GOOD.replace('ack', 'dance')}", "bad.jsonl:3: Unknown character act 'dance'"),
    ],
)
def test_a_bad_corpus_is_named_and_nothing_is_saved(cuetalk, tmp_path, text, where):
    (tmp_path / "bad.jsonl").write_text(text)
    ran = cuetalk("train", "--demos", tmp_path / "bad.jsonl", "--out", tmp_path / "model")
    assert ran.status == 2
    assert where in ran.err
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train --method mbril", "Did you mean 'mbirl'"),
        ("train --venues a.csv", "--venues is for TownInfo"),
        ("train --game towninfo --method mbirl", "takes no --demos, --players or --method"),
        ("inspect --game towninfo", "learns from demonstrations"),
        ("inspect --scene 99", "Unknown scene"),
        ("experiment birl --game towninfo --out x", "learns from demonstrations"),
        ("experiment birl --step nan --out x", "--step"),
    ],
)
def test_bad_usage_names_its_cause(cuetalk, monkeypatch, tmp_path, arguments, cause):
    monkeypatch.chdir(tmp_path)
    ran = cuetalk(*arguments.split())
    assert ran.status == 2
    assert cause in ran.err


def test_towninfo_trains_on_the_venues_given(cuetalk, monkeypatch, tmp_path):
    monkeypatch.setattr(towninfo_training, "train", partial(towninfo_training.train, dialogues=20))
    venues = tmp_path / "venues.csv"
    venues.write_text("name,type,area,phone\nAda's,bar,north,1\nBo's,hotel,south,2\n")
    assert cuetalk("train", "--game", "towninfo", "--venues", venues, "--out", tmp_path).status == 0
    assert towninfo_model.load(tmp_path).weights.any()


def test_inspect_reports_rules_doubts_and_a_graph(cuetalk, tmp_path):
    ran = cuetalk("inspect", "--scene", 6, "--json", "--graph", tmp_path / "policy.dot")
    report = json.loads(ran.out)
    opening = next(one for one in report["rules"] if "ask_task" in one["chances"])
    assert "ask what the player wants" in opening["meaning"]
    assert any(not one["guess"] and one["shown"] > 5 for one in report["rules"])
    assert report["unsure"][0]["doubt"] > report["unsure"][-1]["doubt"]
    assert '"Goals unmet" -> "Goals met' in (tmp_path / "policy.dot").read_text(encoding="utf-8")


def test_inspect_speaks_plainly(cuetalk):
    out = " ".join(cuetalk("inspect", "--scene", 1, "--draws", 2, "--all").out.split())
    assert "(the first rule that holds) 1. " in out
    assert "→ [End" in out
    assert "What to demonstrate next" in out
    assert "still a guess" in out


def test_train_names_a_decision_that_is_not_reproduced(cuetalk, tmp_path):
    demos = tmp_path / "demos.jsonl"
    demos.write_text("\n".join([GOOD, GOOD, GOOD.replace("ack", "other")]))
    ran = cuetalk("train", "--demos", demos, "--out", tmp_path / "model")
    assert "demos.jsonl:3: This shows {other}, but the trained character chooses {ack}" in ran.out


def test_evaluate_policy_scores_every_method(cuetalk, corpus):
    ran = cuetalk("evaluate", "policy", "--train", corpus, "--test", corpus, "--json")
    methods = json.loads(ran.out)["methods"]
    assert set(methods) == {*METHODS, "rules"}
    assert set(methods["mbirl"]) == {"policy_loss", "reply_loss", "nll", "seconds"}
    assert methods["rules"]["policy_loss"] < methods["local"]["policy_loss"]
    assert methods["default"]["policy_loss"] < methods["random"]["policy_loss"]


def test_the_experiment_writes_its_tables_and_figures(cuetalk, monkeypatch, tmp_path):
    monkeypatch.setattr(birl_runs, "FEW_DEMONSTRATIONS", (2,))
    monkeypatch.setattr(birl_runs, "BONUSES", (12,))
    out = tmp_path / "birl"
    options = ("--scene", 5, "--runs", 1, "--jobs", 1, "--iterations", 300, "--out", out)
    ran = cuetalk("experiment", "birl", *options)
    assert "simulated corpus" in ran.out
    rows = {row["method"]: row for row in rows_of(out / "results.csv")}
    assert list(rows) == list(METHODS)
    facts = [
        rows["mbirl"][key] for key in ("source", "dialogues", "states", "actions", "iterations")
    ]
    assert facts == ["simulated", "107", "108", "8", "300"]
    assert float(rows["default"]["held_out_loss"]) < float(rows["mbirl"]["held_out_loss"])
    for name in ("figure1", "figure2", "demonstrations", "success", "bonus"):
        assert (out / f"{name}.png").read_bytes().startswith(b"\x89PNG")


def test_the_experiment_takes_a_users_corpus(cuetalk, corpus, tmp_path):
    options = ("--demos", corpus, "--runs", 1, "--jobs", 1, "--iterations", 50)
    assert cuetalk("experiment", "birl", *options, "--out", tmp_path / "out").status == 0
    rows = rows_of(tmp_path / "out" / "results.csv")
    assert {(row["scene"], row["dialogues"], row["best_possible_loss"]) for row in rows} == {
        ("6", "6", "")
    }
    corpus.write_text(GOOD)
    ran = cuetalk("experiment", "birl", *options, "--out", tmp_path / "other")
    assert "at least 2 dialogues" in ran.err
