"""Tutors with three ideas to get across, in the shapes in which authors write such scenes."""

import random
from statistics import fmean

import pytest

from benchmarks.authors.commands import trained, write_demonstrations, write_game
from chatbot.cli.main import run
from dialogues.game.loading import Game
from tests.learning.offline.tutors import (
    IDEAS,
    SHAPES,
    STORY,
    Pupil,
    Tutor,
    aimless,
    lesson,
    scene,
    trained_tutor,
)

AIMS = [f"knows_{idea}" for idea in IDEAS]


def shown(folder, shape, author=None, **more):
    rng = random.Random(20)
    domain = Game(write_game(folder, STORY, {"s": scene(shape) | more})).scene("s").domain
    authors = (
        aimless(author, shape, domain, rng) if author else Tutor(shape, rng) for _ in range(10)
    )
    write_demonstrations(folder, "s", [lesson(one, Pupil(shape, rng)) for one in authors])
    return folder


def reached(shape, tutor, known=()):
    shares = []
    for seed in range(30):
        pupil = Pupil(shape, random.Random(seed), known=set(known))
        lesson(tutor(random.Random(seed)), pupil)
        shares.append((len(pupil.known) - len(known)) / (len(IDEAS) - len(known)))
    return fmean(shares)


@pytest.mark.parametrize("name", SHAPES)
def test_her_aims_are_found_in_order_and_reached_where_no_demonstration_has_been(tmp_path, name):
    shape = SHAPES[name]
    her = trained(shown(tmp_path, shape), "s")
    assert [want.fact for want in her.policy.wants] == (["points"] if shape.score else AIMS)
    for given, barred, known in (
        ({}, (), ()),
        ({"no_paper": True}, ("sketch",), ()),
        ({"knows_draft": True}, (), ("draft",)),
    ):
        author = reached(shape, lambda rng, b=barred, k=known: Tutor(shape, rng, b, k), known)
        assert reached(shape, lambda _, g=given: trained_tutor(her, g), known) >= author - 0.07


def test_a_clone_is_lost_once_her_favourite_means_is_barred(tmp_path):
    shape, barred = SHAPES["gated"], {"no_paper": True}
    her, clone = (trained(shown(tmp_path, shape), "s", m) for m in ("default", "cloning"))
    shares = [reached(shape, lambda _, b=one: trained_tutor(b, barred)) for one in (her, clone)]
    assert shares[0] >= shares[1] + 0.2


@pytest.mark.parametrize("author", ["random", "react", "list"])
@pytest.mark.parametrize("name", ["gated", "bare", "questions"])
def test_an_author_who_ignores_what_the_pupil_knows_has_no_aim(tmp_path, name, author):
    assert not trained(shown(tmp_path, SHAPES[name], author), "s").policy.wants


def test_she_gives_up_when_her_author_does(tmp_path):
    for name, tries in (("impatient", 2), ("questions", 3)):
        teach = trained_tutor(trained(shown(tmp_path / name, SHAPES[name]), "s"))
        acts, asked = teach("okay"), []
        while acts[-1].startswith("ask("):
            asked.append(acts[-1])
            acts = teach(acts[-1][4:-1] + ".wrong")
        assert len(asked) == len(set(asked)) == tries * len(IDEAS)


@pytest.mark.parametrize("name", ["gated", "questions"])
def test_stated_wants_need_no_demonstrations_and_go_by_their_worth(tmp_path, name):
    shape, wants = SHAPES[name], {"knows_draft": 5, "knows_clamp": 10}
    her = trained(write_game(tmp_path, STORY, {"s": scene(shape) | {"wants": wants}}), "s")
    pupil = Pupil(shape, random.Random(1), {"sketch": 1, "sample": 1, "story": 1})
    said = [one["act"] for one in lesson(trained_tutor(her), pupil)["turns"]]
    assert pupil.known == {"draft", "clamp"}
    assert "clamp" in next(act for act in said if "draft" in act or "clamp" in act)


def test_a_stated_want_goes_beside_the_demonstrated_ones(tmp_path):
    her = trained(shown(tmp_path, SHAPES["bare"], wants={"knows_cooling": 10}), "s")
    assert [(want.fact, want.stated) for want in her.policy.wants] == [
        ("knows_draft", False),
        ("knows_cooling", True),
        ("knows_clamp", False),
    ]


def test_a_stated_dislike_keeps_her_off_a_shortcut(taught):
    acts = {
        "mug": {"sets": {"jewel": "yes", "hurt": "yes"}},
        "charm": {"sets": {"charmed": "yes"}},
        "borrow": {"only_if": "charmed", "sets": {"jewel": "yes"}},
    }
    facts = dict.fromkeys(("jewel", "hurt", "charmed"), "no")
    for wants, said in (({}, ["ack mug", "ack"]), ({"hurt": -5}, ["ack charm", "ack borrow"])):
        her = taught([], facts=facts, acts=acts, wants={"jewel": 10} | wants).train()
        assert her.talk("thanks; thanks") == said


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("knows_darft", "knows_draft"),
        ("mood", "mood == glad"),
        ("mood == cross", "Unknown value of mood"),
        ("knows_draft == yes", "Write just `knows_draft`"),
        ("name", "cannot want"),
    ],
)
def test_a_bad_want_is_named_at_its_line(tmp_path, key, cause):
    facts = {"mood": {"values": ["sad", "glad"]}, "name": {"text": "yes"}}
    write_game(tmp_path, STORY | facts, {"s": {"wants": {key: 10}}})
    with pytest.raises(Exception, match=r"s\.yaml:\d+: .*" + cause):
        Game(tmp_path).scene("s")


def test_check_names_a_want_that_nothing_leads_to(tmp_path, capsys):
    trained(write_game(tmp_path, STORY, {"s": {"wants": {"knows_draft": 10}}}), "s")
    run(["check", str(tmp_path)])
    assert "The want 'knows_draft' does nothing" in capsys.readouterr().out


def test_inspect_says_what_she_wants_and_by_which_ways(tmp_path, capsys):
    trained(shown(tmp_path, SHAPES["gated"]), "s")
    assert run(["inspect", "--game", str(tmp_path)]) == 0
    out = capsys.readouterr().out
    assert "1. Wants “knows draft” to be true." in out
    assert "Ways: sketch draft (costs 1.0); sample draft" in out
