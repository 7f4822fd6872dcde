"""`inspect` prints rules in the syntax of a scene's file, and `pin` writes one there."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from dialogues.errors import InputError
from dialogues.files.text import in_same_encoding
from dialogues.files.yaml_append import with_items
from dialogues.game.loading import Game, game_folder
from learning.offline.listed_rules import ListedRule
from learning.offline.models import SceneModel, own_model_path
from learning.offline.rule_fitting import random_states
from learning.offline.rule_syntax import NotStatableError, as_yaml, stated_form
from learning.offline.variables import Test as RuleTest

EXAMPLES = Path(__file__).parents[3] / "examples"
SCENE = """# The café, where Zoé has been déjà.
title: Café
character: nell
facts: {angry: no}
hears:
  poke: {examples: [poke]}
  kick: {examples: [kick], sets: {angry: yes}}
acts: {purr: {replies: [Prr.]}, growl: {replies: [Grr.]}, hiss: {replies: [Sss.]}}
"""
CALM = "Player: {poke}\nNell: {purr}\nPlayer: {thanks}\nNell: {ack}\n"
ANGRY = "".join(f"Player: {{{act}}}\nNell: {{growl}}\n" for act in ("kick", "poke", "thanks"))


@pytest.fixture
def game(tmp_path, cuetalk, monkeypatch):
    monkeypatch.setattr("chatbot.authoring.pinning.DIALOGUES", 50)
    monkeypatch.setattr("learning.inspection.RANDOM_DIALOGUES", 30)
    monkeypatch.setattr("learning.offline.uncertainty.TURNS", 100)
    files = {
        "game.yaml": "id: cat\ntitle: Cat\nscenes: [s]\n",
        "characters/nell.yaml": "name: Nell\n",
        "scenes/s.yaml": SCENE,
        "demos/s.txt": f"---\n{CALM}{CALM}{ANGRY}".replace("Player", "You") * 4,
    }
    for name, text in files.items():
        (tmp_path / "cat" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "cat" / name).write_text(text, encoding="utf-8")
    assert (ran := cuetalk("train", "--game", tmp_path / "cat")).status == 0, ran
    return tmp_path / "cat"


def number_of(cuetalk, game, act):
    rules = json.loads(cuetalk("inspect", "--game", game, "--json").out)["rules"]
    return next(rule["number"] for rule in rules if rule["does"] == act)


def played(folder):
    game = Game(folder)
    model = SceneModel.load(own_model_path(game, "s"))
    assert model.is_fresh(game, "s")
    return model.policy.bind(game.scene("s").domain)


def test_pinning_changes_no_decision_and_only_adds_to_the_file(cuetalk, game):
    path = game / "scenes/s.yaml"
    path.write_bytes(old := SCENE.replace("\n", "\r\n").encode("utf-16"))
    before = played(game)
    for act in ("purr", "growl"):
        ran = cuetalk("pin", "--game", game, "--scene", "s", number_of(cuetalk, game, act))
        assert ran.status == 0, ran
    after, new = played(game), path.read_bytes()
    assert new.startswith(old)
    assert new.decode("utf-16").count("\n") == new.decode("utf-16").count("\r\n")
    openings = [after.domain.opening({"angry": angry}) for angry in (True, False)] * 50
    states = list(random_states(after, openings, np.random.default_rng(7)))
    assert [*map(after.choose, states)] == [*map(before.choose, states)]
    assert {*map(after.domain.stated_action, states)} == {"", "purr", "growl"}
    assert "never fire" not in cuetalk("check", game).out


def test_a_pin_that_would_overrule_the_characters_rule_is_refused(cuetalk, game, edit, contents):
    edit("characters/nell.yaml", "", "rules: [{when: poke, if: said(ack), say: hiss}]\n")
    cuetalk("train", "--game", game)
    old = contents(game)
    ran = cuetalk("pin", "--game", game, number_of(cuetalk, game, "purr"))
    assert "says {hiss}, by a rule in the character's file" in ran.err
    assert "no learned rule 99" in cuetalk("pin", "--game", game, 99).err
    assert contents(game) == old


def test_inspect_lists_stated_rules_and_no_learned_copy_of_them(cuetalk, tmp_path):
    game = shutil.copytree(EXAMPLES / "companion", tmp_path / "companion")
    stated, _, learned = cuetalk("inspect", "--game", game).out.partition("How Wren replies")
    assert "- {when: ask_past, if: trust >= 3, say: confide}  # camp.yaml:" in stated
    assert "say: " not in learned


def reply(label, *tests):
    return ListedRule("reply", False, tuple(RuleTest(*test) for test in tests), None, label, {})


def test_earlier_rules_become_exclusions():
    scene = Game(game_folder("detective")).scene("lounge")
    rule = reply("waver", ("request", "in", ("plead", "sorry", "insult")))
    earlier = [
        reply("freeze", ("request", "in", ("insult",))),
        reply("clam_up", ("fact:offended", ">=", 1)),
        reply("urge", ("request", "in", ("plead",)), ("times", ">=", 2), ("told:truth", "<", 1)),
    ]
    assert [*map(as_yaml, stated_form(scene, rule, earlier))] == [
        "{when: sorry, if: not offended, say: waver}",
        "{when: plead, if: not offended and not (asked(plead) >= 2 and not told(truth)), "
        "say: waver}",
    ]
    declined = reply("urge", ("declined", ">=", 1))
    with pytest.raises(NotStatableError, match="cannot test that an offer has been refused"):
        stated_form(scene, declined)
    with pytest.raises(NotStatableError, match="an earlier rule tests"):
        stated_form(scene, rule, [declined])


@pytest.mark.parametrize(
    "marked",
    [
        "a: é # c«\nrules:\n  - {x: y}\n»",
        "a: |\n  b\n\n# end\n«rules:\n  - {x: y}\n»",
        "rules: # r\n-   a: b\n    c: [d]  # é\n«- {x: y}\n»\n# next\nz: 1\n",
        "rules:\r\n    - {a: b} # c\r\n«    - {x: y}\r\n»z: 1\r\n",
        "rules: [«{x: y}»] # none\n",
        "rules: [\n  {a: b}«, {x: y}», # c\n]\n",
        '{\n "a": {"b": "c"}«, "rules": [{x: y}]»\n}',
    ],
)
def test_an_item_is_inserted_in_the_files_own_layout(marked):
    old = marked[: marked.index("«")] + marked[marked.index("»") + 1 :]
    new = marked.replace("«", "").replace("»", "")
    assert with_items(old, Path("s.yaml"), "rules", ["{x: y}"]) == new


def test_a_list_that_is_shared_through_an_alias_is_left_alone():
    with pytest.raises(InputError, match="no safe place"):
        with_items("a: &r [b]\nrules: *r\n", Path("s.yaml"), "rules", ["c"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_the_encoding_is_kept(encoding):
    new = in_same_encoding(f"{SCENE}é", SCENE.encode(encoding), Path("s.yaml"))
    assert new == f"{SCENE}é".encode(encoding)
