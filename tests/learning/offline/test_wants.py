"""A thief who wants the jewel, and can pick the lock or charm the maid to get it."""

import pytest

from learning.offline.training import other_scenes

STORY = {"jewel": "no", "guarded": "no"}
HEIST = {
    "facts": {"picked": "no", "charmed": "no", "keyed": "no", "hurt": "no"},
    "acts": {
        "chat": {},
        "scold": {},
        "pick": {"only_if": "not guarded", "sets": {"picked": "yes"}},
        "grab": {"only_if": "picked", "sets": {"jewel": "yes"}},
        "charm": {"sets": {"charmed": "yes"}},
        "borrow": {"only_if": "charmed", "sets": {"keyed": "yes"}},
        "unlock": {"only_if": "keyed", "sets": {"jewel": "yes"}},
    },
    "hears": "smile muse insult",
}
SCRIPTS = [
    "smile > pick; muse > grab; smile > chat; insult > scold",
    "insult > scold; muse > pick; insult > scold; smile > grab; muse > chat",
    "muse > pick; muse > grab; muse > chat; smile > chat",
] * 2
VAULT = {
    "facts": {"bribed": "no"},
    "acts": {
        "chat": {},
        "scold": {},
        "sing": {},
        "bribe": {"sets": {"bribed": "yes"}},
        "collect": {"only_if": "bribed", "sets": {"jewel": "yes"}},
    },
    "hears": "smile wink insult",
}


def test_she_plans_round_a_blocked_route_and_a_clone_does_not(taught):
    her = taught(SCRIPTS, STORY, **HEIST).train()
    assert [want[:3] for want in her.model.policy.wants] == [("jewel", "", 30)]
    lines = "smile; insult; muse; smile; smile"
    assert her.talk(lines) == ["pick", "scold", "grab", "chat", "chat"]
    assert her.talk(lines, {"guarded": True}) == ["charm", "scold", "borrow", "unlock", "chat"]
    her.train("cloning").talk(lines + "; muse" * 10, {"guarded": True})
    assert not her.domain.facts.named(her.state.facts)["jewel"]


def test_her_wants_and_manner_carry_to_a_scene_with_no_demonstrations(taught):
    her = taught(SCRIPTS, STORY, {"vault": VAULT}, **HEIST).train(scene="vault")
    assert her.talk("wink; insult; smile; smile; bye") == [
        "bribe",
        "scold",
        "collect",
        "chat",
        "quit",
    ]
    assert her.model.is_fresh(her.game, "vault")
    assert "collect" not in her.train("cloning", "vault").talk("wink; smile; smile; smile")
    assert not other_scenes(her.game, "s", her.shown)
    demos = her.game.path("demos/s.jsonl")
    demos.write_text(demos.read_text().replace("scold", "chat"))
    assert not her.model.is_fresh(her.game, "vault")


def test_a_taboo_holds_once_a_demonstration_tests_it(taught):
    acts = HEIST["acts"] | {"mug": {"sets": {"jewel": "yes", "hurt": "yes"}}}
    her = taught(SCRIPTS, STORY, **HEIST | {"acts": acts}).train()
    assert ("hurt", "") in [want[:2] for want in her.model.policy.wants if want.worth < 0]
    assert "mug" not in her.talk("smile; muse; smile; smile", {"guarded": True})


@pytest.mark.parametrize("method", ["default", "cloning"])
def test_a_character_who_only_reacts_wants_nothing(taught, method):
    scripts = ["smile > chat; insult > charm; muse > chat; smile > chat; insult > charm"] * 5
    assert not taught(scripts, STORY, **HEIST).train(method).model.policy.wants


def test_the_end_of_a_chain_is_her_aim_even_when_she_takes_the_long_way(taught):
    acts = HEIST["acts"] | {"charm": {"only_if": "not guarded", "sets": {"charmed": "yes"}}}
    acts |= {"pick": {"sets": {"picked": "yes"}}, "unlock": acts["unlock"] | {"ends": True}}
    scripts = ["smile > charm; muse > borrow; smile > unlock"] * 6
    her = taught(scripts, STORY, **HEIST | {"acts": acts}).train()
    assert her.model.policy.wants[0][:3] == ("jewel", "", 30)
    assert her.talk("muse; smile; muse") == ["charm", "borrow", "unlock"]
    assert her.talk("muse; smile", {"guarded": True}) == ["pick", "grab"]
