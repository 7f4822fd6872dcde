"""Frowns and smiles at a tutor's means, and refitting the model of her pupils."""

import random
from statistics import fmean

import pytest

from benchmarks.authors.commands import trained, turn, write_demonstrations, write_game
from chatbot.cli.main import run
from chatbot.runtime import Runtime
from tests.learning.offline.test_aims import shown
from tests.learning.offline.tutors import SHAPES, STORY, WAYS, Pupil, lesson, scene, trained_tutor


def tutor_game(folder, name, **more):
    trained(shown(folder, SHAPES[name], **more), "s")
    return folder


@pytest.fixture(scope="module", params=["gated", "bare", "questions"])
def game(request, tmp_path_factory):
    return tutor_game(tmp_path_factory.mktemp("tutor"), request.param)


def first_means(talk):
    """Her first step in a fresh visit, or None."""
    talk.restart()
    last = talk.act("okay").lines[-1]
    return last if any(way in last.act for way in WAYS) else None


def test_a_frown_reroutes_her_and_frowns_at_every_way_make_her_let_go(game):
    with Runtime(game) as runtime, runtime.open("s") as talk:
        said, messages = [], []
        while line := first_means(talk):
            said.append(line.act.removeprefix("ask(").rstrip(")"))
            messages.append(talk.cue(-2, line.id).effect)
        assert said == ["sketch_draft", "sample_draft", "story_draft"]
        assert "another way: " in messages[0] and "lets it go" in messages[-1]
        assert [line.act for line in talk.act("plans").lines] == ["inform(plans)"]
        talk.undo()
        assert "story_draft" in first_means(talk).act


def test_a_smile_keeps_her_to_that_way_for_the_next_idea_too(game):
    with Runtime(game) as runtime, runtime.open("s") as talk:
        talk.set({"no_paper": True})
        talk.cue(2, first_means(talk).id)
        talk.set({"no_paper": False})
        assert "sample_draft" in first_means(talk).act
        talk.set({"knows_draft": True})
        assert "sample_cooling" in first_means(talk).act


def test_she_does_not_wait_for_the_answer_to_a_question_that_got_a_frown(tmp_path):
    with Runtime(tutor_game(tmp_path, "questions")) as runtime, runtime.open("s") as talk:
        first_means(talk)
        assert talk.act("okay").lines[-1].act == "ack"
        talk.cue(-2, first_means(talk).id)
        assert talk.act("okay").lines[-1].act == "ask(sample_draft)"
        assert talk.act("okay").lines[-1].act == "ack"


def test_she_never_lets_go_of_what_the_scene_cannot_be_won_without(tmp_path):
    game = tutor_game(tmp_path, "questions", won_if="knows_draft")
    with Runtime(game) as runtime, runtime.open("s") as talk:
        for _ in range(8):
            talk.cue(-2, first_means(talk).id, "act")
        question = first_means(talk).act[4:-1]
        assert [line.act for line in talk.act(f"{question}.right").lines] == ["praise"]


@pytest.mark.parametrize(("later", "owed"), [({}, False), ({"won_if": "knows_draft"}, True)])
def test_she_owes_a_fact_only_if_some_scene_needs_it(tmp_path, later, owed):
    gift = {"gift": {"replies": ["Here."], "sets": {"knows_draft": "yes"}}}
    first = {"acts": gift, "rules": [{"after": "ack", "say": "gift"}]}
    second = later | {"rules": [{"when": "thanks", "say": "ack"}]}
    assert (
        run(["train", "--game", str(write_game(tmp_path, STORY, {"a": first, "b": second}))]) == 0
    )
    with Runtime(tmp_path) as runtime, runtime.open("a") as talk:
        talk.cue(-2, talk.act("thanks").lines[-1].id, "act")
        assert (talk.act("thanks").lines[-1].act == "gift") == owed


def test_a_stated_want_takes_cues_too(tmp_path):
    body = scene(SHAPES["gated"]) | {"wants": {"knows_draft": 10}}
    trained(write_game(tmp_path, STORY, {"s": body}), "s")
    with Runtime(tmp_path) as runtime, runtime.open("s") as talk:
        line = talk.act("thanks").lines[-1]
        talk.cue(-2, line.id)
        talk.restart()
        assert talk.act("thanks").lines[-1].act in {f"{way}_draft" for way in WAYS} - {line.act}


def ideas(behaviour, shape, chances):
    pupils = [Pupil(shape, random.Random(seed), chances) for seed in range(100, 200)]
    for pupil in pupils:
        lesson(trained_tutor(behaviour), pupil)
    return fmean(len(pupil.known) / 3 for pupil in pupils)


@pytest.mark.parametrize(
    ("chances", "gain"),
    [({"sketch": 0.1, "sample": 0.1, "story": 0.8}, 0.1), (dict.fromkeys(WAYS, 0.55), -0.02)],
)
def test_refitting_on_logs_gains_where_pupils_differ_and_keeps_the_reward(tmp_path, chances, gain):
    shape, game = SHAPES["gated"], tutor_game(tmp_path, "gated")
    before = trained(game, "s", None)
    for number in range(30):
        with Runtime(game, profile=f"pupil{number}") as runtime, runtime.open("s") as talk:
            pupil = Pupil(shape, random.Random(number), chances)
            lesson(lambda line, talk=talk: [one.act for one in talk.act(line).lines], pupil)
    assert run(["train", "--game", str(game), "--players", "pupil*"]) == 0
    after = trained(game, "s", None)
    assert after.policy.wants == before.policy.wants
    assert ideas(after, shape, chances) >= ideas(before, shape, chances) + gain


def test_refitting_needs_a_profile_that_has_played(tmp_path, capsys):
    game = tutor_game(tmp_path, "bare")
    assert run(["train", "--game", str(game), "--players", "nobody"]) == 2
    with Runtime(game, profile="idle") as runtime:
        runtime.open("s").close()
    assert run(["train", "--game", str(game), "--players", "idle"]) == 2
    assert "have not played" in capsys.readouterr().err


def test_skipping_an_act_never_makes_her_ask_one_question_twice_in_a_turn(tmp_path):
    acts = {"warn": {"replies": ["Mind."], "sets": {"warned": "yes"}}, "wink": {"replies": ["."]}}
    questions = {"q": {"asks": ["Well?"], "answers": {"a": {"examples": ["a"]}}}}
    body = {"facts": {"warned": "no"}, "acts": acts, "questions": questions}
    body["rules"] = [{"if": "asked(thanks) and not warned", "say": "warn"}]
    write_game(tmp_path, {}, {"s": body})
    said = [turn("character", act) for act in ("ack", "warn", "ask(q)", "wink", "wait")]
    write_demonstrations(tmp_path, "s", [{"turns": [turn("player", "thanks"), *said]}])
    trained(tmp_path, "s")
    with Runtime(tmp_path) as runtime, runtime.open("s") as talk:
        talk.cue(-2, talk.act("thanks").lines[1].id, "act")
        talk.restart()
        assert [line.act for line in talk.act("thanks").lines].count("ask(q)") == 1
