"""What `check` finds in games with stated rules and values."""

import operator
import re
import shutil
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.authoring.checks.solver import ConditionSolver, all_values
from dialogues.domain.conditions import Scope, parse_condition
from dialogues.domain.facts import Fact, Facts
from dialogues.domain.state import State

EXAMPLES = Path(__file__).parents[3] / "examples"
SCENE, MARA = "scenes/stall.yaml", "characters/mara.yaml"
ACTS = """\
  nod: {replies: [Mm.]}
  wink: {replies: [Eh.]}
  never: {only_if: count > 99, replies: [Never.]}
"""


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(EXAMPLES / "merchant", tmp_path / "merchant")


@pytest.fixture
def found(cuetalk, game):
    """The errors and warnings, without the game's folder."""

    def run(train=False):
        if train:
            assert cuetalk("train", "--game", game).status == 0
        lines = cuetalk("check", game).out.replace(str(game), "").replace("\\", "/").splitlines()
        return [one[1:] for one in lines if re.search(": (error|warning): ", one)]

    return run


@pytest.mark.parametrize("name", ["patient", "companion", "merchant"])
def test_the_examples_are_clean(cuetalk, name):
    assert cuetalk("check", EXAMPLES / name, "--strict").out.endswith("Found no problems.\n")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (["{if: count > 99, say: nod}"], "its `if` cannot hold"),
        (["{if: item.price > 50, say: nod}"], "its `if` cannot hold"),
        (["{if: cost > 5000, say: nod}"], "its `if` cannot hold"),
        (["{if: gold < cost and cost <= gold, say: nod}"], "its `if` cannot hold"),
        (["{if: said(wink), say: nod}"], "its `if` cannot hold"),
        (["{when: thanks, say: never}"], "`only_if` of {never}"),
        (["{when: buy, if: gold > 3, say: nod}"], "an earlier rule always wins (stall.yaml:"),
        (["{when: no, if: bid < gold, say: nod}", "{when: no, if: gold > bid, say: wink}"], "wins"),
        (["{after: sell, say: nod}", "{after: sell, if: bid > 1, say: wink}"], "wins"),
        (["{if: bid > 1, say: nod}", "{if: bid > 2, say: nod}"], "wins"),
        (["{after: wink, say: nod}"], "{wink} is never said"),
        (["{after: quit, say: nod}"], "ends the turn"),
        (["{if: gold == 77777 and item.stock < 0, say: nod}"], ""),
        (["{if: gold < bid and bid < count and count < cost, say: nod}"], ""),
        (["{if: bid > 1, say: nod}", "{if: bid > 2, say: wink}"], ""),
        (["{after: wink, say: nod}", "{when: turn, say: wink}"], ""),
        (["{when: no, say: elaborate}", "{when: no, say: nod}"], ""),
        (["{when: no, say: nod}", "{when: [no, yes], say: wink}"], ""),
    ],
)
def test_a_rule_that_can_never_fire(found, edit, rules, cause):
    edit(SCENE, "  list:\n", f"{ACTS}  list:\n")
    line = [edit(SCENE, "", f"  - {rule}\n") for rule in rules][-1]
    stale, *idle = found()
    assert "model is stale" in stale
    assert [one.partition(": ")[0] for one in idle] == ([f"{SCENE}:{line}"] if cause else [])
    assert all(cause in one for one in idle)


def test_a_rule_of_the_character_needs_to_fire_in_only_one_scene(found, edit):
    edit(MARA, "", "rules:\n  - {when: thanks, say: greet}\n")
    edit(SCENE, "", "  - {when: thanks, say: list}\n")
    assert any(one.startswith(MARA) and "never fire" in one for one in found())
    edit("game.yaml", "[stall]", "[stall, road]")
    edit("scenes/road.yaml", "", "title: Road\ncharacter: mara\n")
    assert found(train=True) == []


def test_a_demonstration_that_contradicts_a_rule(found, edit, game):
    edit("demos/stall.txt", "", "---\nTraveller: {browse}\nMara: {quote}\n")
    rule = (game / SCENE).read_text("utf-8").partition("{when: browse")[0].count("\n") + 1
    (warning,) = found(train=True)
    assert warning.startswith("demos/stall.txt:3: warning: This shows {quote}")
    assert f"stall.yaml:{rule} says {{list}}" in warning


def test_an_act_that_nothing_answers(found, edit):
    acts = "  wave: {examples: [Cooee]}\n  bow: {examples: [I bow], answered_by: ack}\n"
    line = edit(SCENE, "  browse:", f"{acts}  browse:")
    (warning,) = found(train=True)
    assert warning.startswith(f"{SCENE}:{line}: warning: Nothing answers {{wave}}.")


def test_what_only_values_and_rules_lead_to_is_reachable(found, edit):
    endings = "endings:\n  broke: {if: gold == 7, text: a}\n  fine: {text: b}\n"
    edit("game.yaml", "", endings)
    goal = 'debrief: "It cost {item.rope.price}.", examples: [Any secret?, Any news?, Any gossip?]'
    secret = f"{{hidden: yes, only_if: bid == 4321, replies: [Psst.], {goal}}}"
    edit(SCENE, "hears:", f"goals:\n  secret: {secret}\nhears:")
    edit(SCENE, "max: 9999}", 'max: 9999, asks: ["How much for the {item}?"]}')
    edit(SCENE, "", "  - when: thanks\n    say: list # once more\n")
    assert found(train=True) == []


def test_the_names_of_things_need_translating_and_their_attributes_do_not(found, edit):
    edit(SCENE, "  cost:", "  name: {start: friend, text: yes}\n  cost:")
    rope = "facts:\n  item:\n    values:\n      rope: {names: [corde]}\n"
    edit(f"translations/fr/{SCENE}", "", rope)
    (warning,) = [one for one in found() if "under `facts" in one]
    assert "of torch, bread" in warning


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("say: list}", "say: lsit}", "'lsit'"),
        ("when: browse", "when: brwose", "'brwose'"),
        ("when: browse, ", "", "A rule needs"),
        ("when: browse", "after: sel", "'sel'"),
        (", say: list", "", "say"),
        ("if: bid < lowest", "if: bid < < lowest", "needs a fact"),
        ("count * item.price", "count * ", "needs a fact"),
        ("count * item.price", "count * item.prise", "'prise'"),
        ("cost - cost / 5", "lowest + 1", "from itself"),
        ('"=gold - bid"', '"=gold - bdi"', "'bdi'"),
        ('item.stock: "=item.stock - count"', 'item.price: "+1"', "`changes`"),
        ("price: 15, ", "", "has no price"),
        ("price: 15", "price: dear", "'dear'"),
        ("quote: {", "quote: {by: nobody, ", "'nobody'"),
        ("I have {item.stock}", "I have {item.stok}", "'stok'"),
        ("{cost} gold.", "{cots} gold.", "'cots'"),
        ("Give me the {item}", "Give me the {itme}", "'itme'"),
        ("Give me the {item}", "Give me {cost}", "worked out"),
        ("Give me the {item}", "Give me {item.price}", "not an attribute"),
        ("leave with {gold}", "leave with {item.gold}", "'item.gold'"),
    ],
)
def test_a_mistake_is_named_once_at_its_line(found, edit, old, new, message):
    line = edit(SCENE, old, new)
    (problem,) = found()
    assert problem.startswith(f"{SCENE}:{line}: ")
    assert message in problem


FACTS = Facts([Fact(name, 0, -1, 2) for name in "abc"])
SIDES = st.sampled_from(["a", "b", "c", "0", "2", "3", "a + b", "a * c", "b / c", "c - 1"])
COMPARED = st.tuples(SIDES, st.sampled_from(["<", "<=", "==", "!=", ">"]), SIDES).map(" ".join)
JOINED = st.sampled_from(["({} and {})", "({} or {})", "({} and not {})"])
CONDITIONS = st.recursive(
    COMPARED, lambda inner: st.builds(str.format, JOINED, inner, inner), max_leaves=5
)


@given(st.lists(CONDITIONS, min_size=1, max_size=3))
def test_the_solver_never_denies_what_can_hold(texts):
    first, *earlier = (parse_condition(text, Scope(FACTS)) for text in texts)
    states = (State(facts=values) for values in product(range(-1, 3), repeat=3))
    holds = any(first.holds(s) and not any(one.holds(s) for one in earlier) for s in states)
    assert ConditionSolver(FACTS, all_values, operator.truth).can_hold(first, earlier) >= holds
