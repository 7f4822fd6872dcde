import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from benchmarks.scripted_habits import HABITS, new_scene, scripted
from dialogues.domain.acts import Heard
from dialogues.errors import InputError
from dialogues.game.domains import plain_domain
from dialogues.game.loading import Game, game_folder
from dialogues.transcripts.demonstrations import own_demonstrations
from learning.irl import rule_chain, rule_lists, rule_space
from learning.offline import training
from learning.offline.model_to_play import find_model
from learning.offline.models import SceneModel, own_model_path
from learning.offline.plain_scene import plain_scene
from learning.offline.playtest import playtest
from learning.offline.policy_graph import exchanges, reply
from learning.offline.training import METHODS, policy_loss, train_scene
from learning.research.birl_corpus import best_possible_loss, simulated_corpus
from learning.research.birl_runs import bonus_effect
from learning.research.paper_mdp import paper_scene

GAME = Game(game_folder(None))
SAMIR = plain_scene(GAME.scene("3").domain)
SMALL_CORPORA = {
    "one exchange": ["help"],
    "one dialogue": ["help find_plans bye"],
    "only once the plans are found": ["find_plans help bye", "find_plans bye"],
    "once among others": ["help find_plans bye", "staff find_plans bye", "other find_plans bye"],
}


def decisions(demonstrations):
    return [decision for one in demonstrations for decision in one.decisions]


def learned(domain, shown, method="default"):
    return METHODS[method](domain, shown, np.random.default_rng(0))


@pytest.mark.parametrize("scene", GAME.file.scenes)
def test_the_shipped_model_matches_the_shipped_data(scene):
    game = Game(GAME.folder)
    shipped = SceneModel.load(own_model_path(game, scene))
    assert shipped.is_fresh(game, scene)
    assert "topics" not in vars(game.scene(scene)), "freshness must not load the topics"
    behaviour = shipped.policy.bind(game.scene(scene).domain)
    assert len(training.unreproduced(behaviour, own_demonstrations(game, scene))) <= 1


def test_training_does_not_depend_on_the_process(tmp_path):
    for hashing in "12":
        command = [
            sys.executable,
            "-m",
            "chatbot",
            "train",
            "--scene",
            "1",
            "--out",
            tmp_path / hashing,
        ]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": hashing})
    assert (tmp_path / "1/1.json").read_text() == (tmp_path / "2/1.json").read_text()


def test_a_version_1_model_is_stale_in_a_scene_that_has_gained_acts(tmp_path):
    game = shutil.copytree(Path(__file__).parents[1] / "formats/1/game", tmp_path / "game")
    with (game / "scenes/harbour.yaml").open("a") as scene:
        scene.write("acts: {wink: {}}\nhears: {wave: {label: Wave}}\n")
        scene.write("topics: {tide: {names: [tide], replies: [It turns.]}}\n")
    domain = Game(game).scene("harbour").domain
    old = (game / "model", Path(__file__).parents[1] / "formats/1/mbirl")
    for folder in (None, *old):
        notes = []
        her = find_model(Game(game), "harbour", folder, notes.append).policy.bind(domain)
        assert "stale" in notes[0]
        said = reply(her, domain.opening(), (Heard.exactly("about(tide)"),)).acts
        assert ("explain(*)" in said) == (folder is None), "Only the game's own is retrained."
        assert "wink" not in reply(her, domain.opening(), (Heard.exactly("wave"),)).acts


@pytest.mark.parametrize("scene", GAME.file.scenes)
def test_shipped_characters_serve_100_simulated_players(scene):
    domain = GAME.scene(scene).domain
    q = SceneModel.load(own_model_path(GAME, scene)).policy.bind(domain)
    played = playtest(q, 100, np.random.default_rng(9_001))
    assert played.success_rate >= 0.99
    assert played.answer_rate >= 0.99
    assert (played.unasked_repeats, played.capped_turns) == (0, 0)


@pytest.mark.parametrize(
    ("habit", "corpus"), [*zip(HABITS * 2, [*SMALL_CORPORA] * 3, strict=False)]
)
def test_help_is_answered_as_a_few_demonstrations_answer_it(corpus, habit):
    scripts = [script.split() for script in SMALL_CORPORA[corpus]]
    if habit == "quits when done":
        scripts = [sorted(lines, key=lambda line: line != "help") for lines in scripts]
    asks_task = habit != "never offers"
    shown = [d for s in scripts for d in scripted(SAMIR, s, habit, asks_task, "inform(security)")]
    policy = learned(SAMIR, shown)
    q = policy.bind(SAMIR)
    first = reply(q, reply(q, SAMIR.opening()).after, (Heard.exactly("help"),))
    assert policy_loss(policy, SAMIR, shown) == 0
    assert "inform(security)" in first.acts
    assert "inform(security)" in reply(q, first.after, first.lines).acts


@pytest.mark.parametrize("habit", HABITS)
def test_five_short_demonstrations_make_a_new_scene_work(habit):
    rng = np.random.default_rng([9_002, HABITS.index(habit)])
    domain, shown = new_scene(habit, rng)
    played = playtest(learned(domain, shown).bind(domain), 100, rng)
    assert played.success_rate >= 0.95
    assert played.answer_rate >= 0.95


def test_twenty_noisy_demonstrations_come_near_the_best_possible_and_far_below_mbirl(monkeypatch):
    domain, corpus = plain_scene(GAME.scene("5").domain), simulated_corpus(GAME, "5", 9_003, 220)
    shown, held_out = (decisions(d.demonstration for d in c) for c in (corpus[:20], corpus[20:]))
    alike = paper_scene(domain, shown).action_of
    best = best_possible_loss(corpus[20:], alike)
    ours, theirs = (
        policy_loss(learned(domain, shown, method), domain, held_out, alike)
        for method in ("default", "mbirl")
    )
    assert best >= 0.2
    assert ours < best + 0.03
    assert ours <= theirs / 2
    for module in (rule_chain, rule_lists, rule_space):
        monkeypatch.setattr(module, "NOISES", {min(module.NOISES): 1.0})
    assert policy_loss(learned(domain, shown), domain, held_out, alike) > ours + 0.01


def test_a_bonus_makes_samir_mention_safety_and_the_scene_stays_winnable(monkeypatch):
    monkeypatch.setattr("learning.research.birl_runs.BONUS_PLAYERS", 100)
    shown = decisions(own_demonstrations(GAME, "3"))
    domain = GAME.scene("3").domain
    plain, keen = (bonus_effect(domain, shown, "default", "security", b, 9_004) for b in (0, 12))
    assert plain["told"] < 0.5
    assert keen["told"] > 0.95
    assert keen["success"] >= 0.99


def test_a_bonus_changes_no_decision_under_cloning():
    shown = decisions(own_demonstrations(GAME, "3"))
    plain = GAME.scene("3").domain
    keen = replace(plain, bonus=(("offer", -12.0),))
    plain_q, keen_q = (learned(domain, shown, "cloning").bind(domain) for domain in (plain, keen))
    for exchange in exchanges(plain_q):
        for state in exchange.states:
            assert keen_q(state) == pytest.approx(plain_q(state), abs=0.02)


@pytest.mark.parametrize("bonus", [("offer", 8.0), ("ack", 10.0), ("wait", 3.0)])
def test_a_bonus_on_a_general_act_cannot_be_farmed(bonus):
    domain = replace(GAME.scene("4").domain, bonus=(bonus,))
    q = learned(domain, decisions(own_demonstrations(GAME, "4"))).bind(domain)
    played = playtest(q, 100, np.random.default_rng(9_005))
    assert played.success_rate >= 0.99
    assert not played.capped_turns


def test_twelve_goals_train_and_play():
    domain = plain_domain(tuple(f"g{n}" for n in range(12)), frozenset({"g0", "g1"}))
    scripts = (["help", f"g{n}", "g0", "g1", "bye"] for n in range(2, 7))
    shown = [d for lines in scripts for d in scripted(domain, lines, "never offers", True)]
    played = playtest(learned(domain, shown).bind(domain), 30, np.random.default_rng(9_006))
    assert played.success_rate >= 0.95


def test_too_large_a_corpus_is_refused(monkeypatch):
    monkeypatch.setattr(training, "MAX_DECISIONS", 100)
    with pytest.raises(InputError, match=r"3\.txt: Scene 3 has [\d,]+ demonstrated decisions"):
        train_scene(GAME, "3")


def test_a_stale_model_of_an_unknown_method_is_named(tmp_path):
    game = Game(shutil.copytree(GAME.folder, tmp_path / "game"))
    path = own_model_path(game, "1")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"method": "magic", "acts": "old"}))
    with pytest.raises(InputError, match=r"1\.json: Unknown method 'magic'.*cuetalk train"):
        find_model(game, "1", None, print)


def test_training_and_playing_need_no_scipy():
    check = "import sys, learning.offline.training; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_table_with_rewards_missing_is_refused():
    policy = train_scene(GAME, "3", "local").policy
    policy.reward.pop()
    with pytest.raises(InputError, match="does not fit"):
        policy.bind(SAMIR)
