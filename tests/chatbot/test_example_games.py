"""Each example does what its specification says, over random turns. The specification is here."""

import random
import re
from pathlib import Path

import pytest

from chatbot.runtime import Runtime

EXAMPLES = Path(__file__).parents[2] / "examples"
TURNS, TURNS_A_VISIT = 1_000, 25
WARES = {
    "rope": (3, 10), "torch": (1, 30), "bread": (2, 20), "arrow": (1, 99), "potion": (12, 6),
    "antidote": (9, 4), "lantern": (8, 3), "map": (15, 2), "dagger": (14, 3), "bow": (35, 2),
    "shield": (30, 2), "sword": (50, 1),
}  # fmt: skip


def visits(game, scene, facts):
    with Runtime(EXAMPLES / game) as runtime:
        for _ in range(TURNS // TURNS_A_VISIT):
            with runtime.open(scene) as talk:
                yield talk
                talk.set(facts)


def acts(reply):
    return [line.act for line in reply.lines]


def test_the_patient_confides_only_after_two_kind_remarks():
    dice, points = random.Random(1), {"onset": 2, "pain": 2, "medicines": 2, "bleeding": 4}
    scores = set()
    for talk in visits("patient", "consultation", {}):
        kindness, told = 0, set()
        for act in dice.choices([*points, "reassure", "hurry", "hurry"], k=TURNS_A_VISIT):
            if act == "reassure":
                kindness = min(kindness + 1, 2)
                expected = (
                    ["relax", "hint"] if kindness == 2 and "bleeding" not in told else ["relax"]
                )
            elif act == "hurry":
                kindness, expected = max(kindness - 1, 0), ["stiffen"]
            elif act == "bleeding" and kindness < 2:
                expected = ["evade"]
            else:
                told, expected = told | {act}, [f"inform({act})"]
            reply, score = talk.act(act), sum(points[goal] for goal in told)
            assert (acts(reply), reply.facts["score"]) == (expected, score)
        end = talk.act("bye")
        scores.add(score)
        assert end.done
        assert f"You scored {score} of 10" in end.outro
        assert (len(end.debrief.found), len(end.debrief.missed)) == (len(told), 4 - len(told))
    assert {6, 10} <= scores


def test_the_patients_logic_fits_in_36_lines():
    """Every line of the scene counts, but for those that hold nothing but words."""
    lines = (EXAMPLES / "patient/scenes/consultation.yaml").read_text("utf-8").splitlines()
    words = r"\s*(title|topic|examples|replies|debrief|intro|player):| {6}- |  \w+: \{replies:"
    assert sum(not re.match(words, line) for line in lines) <= 36


def test_the_companion_remembers_trusts_and_warns():
    dice = random.Random(2)
    start = {"name": "stranger", "cause": "nothing", "trust": 0, "dragon_seen": False}
    moves = [
        "introduce",
        "declare",
        "share",
        "share",
        "mock",
        "doubt",
        "ask_past",
        "turn",
        "dragon",
    ]
    for talk in visits("companion", "camp", start):
        name, cause, trust, seen, warned, confided = "stranger", "", 0, False, False, False
        for move in dice.choices(moves, k=TURNS_A_VISIT):
            values, events = {}, []
            if move == "introduce":
                name = values["name"] = dice.choice(["Ana", "{gold}", "[b]Zed", "=1+1"])
                expected = ["welcome"]
            elif move == "declare":
                trust = min(trust + (not cause), 5)
                cause = values["cause"] = dice.choice(["my sister", "gold, and glory"])
                expected = ["approve"]
            elif move == "share":
                trust, expected = min(trust + 1, 5), ["thank"]
            elif move == "mock":
                trust, expected = max(trust - 2, 0), ["bristle", "defend"]
            elif move == "doubt":
                expected = ["remind" if cause else "steady"]
            elif move == "ask_past":
                expected = ["confide" if trust >= 3 else "withhold"]
                events = ["confided"] if trust >= 3 and not confided else []
                confided |= trust >= 3
            else:
                seen, expected = seen or move == "dragon", []
                talk.set({"dragon_seen": seen})
            if seen and not warned:
                warned, expected = True, [*expected, "warn", "grumble"]
                events.append("take_cover")
            reply = talk.turn() if move in ("turn", "dragon") else talk.act(move, values)
            assert (acts(reply), reply.events, reply.facts["trust"]) == (expected, events, trust)
            for line in reply.lines:
                assert line.speaker == ("Brom" if line.act in ("grumble", "defend") else "Wren")
                assert name in line.text or line.act not in ("welcome", "thank", "remind", "warn")
                assert cause in line.text or line.act != "remind"


def test_the_merchant_keeps_her_prices_and_her_stock():
    dice, seen = random.Random(3), set()
    for talk in visits("merchant", "stall", {"gold": 200}):
        gold, stock = 200, {item: count for item, (_, count) in WARES.items()}
        for act in dice.choices(["buy", "haggle", "ask_price", "ask_stock"], k=TURNS_A_VISIT):
            item, count = dice.choice([*WARES]), dice.choice([1, 1, 2, 3, 7])
            cost = count * WARES[item][0]
            bid = dice.randint(cost // 2, cost + 3) if act == "haggle" else cost
            if act.startswith("ask"):
                expected = "quote" if act == "ask_price" else "count_stock"
            elif count > stock[item]:
                expected = "too_few"
            elif bid < cost - cost // 5:
                expected = "refuse"
            elif min(bid, cost) > gold:
                expected = "too_poor"
            else:
                expected = "settle" if bid < cost else "sell"
                gold, stock[item] = gold - min(bid, cost), stock[item] - count
            values = {"item": item} | ({} if act == "ask_stock" else {"count": count})
            reply = talk.act(act, values | ({"bid": bid} if act == "haggle" else {}))
            seen.add(expected)
            assert (acts(reply), reply.facts["gold"]) == ([expected], gold)
            assert reply.facts[f"item.{item}.stock"] == stock[item]
            if act.startswith("ask"):
                assert str(cost if act == "ask_price" else stock[item]) in reply.lines[0].text
    assert len(seen) == 7


@pytest.mark.parametrize("game", ["patient", "companion", "merchant"])
def test_an_example_passes_its_checks_and_its_replays(cuetalk, game):
    assert "warning" not in (checked := cuetalk("check", EXAMPLES / game)).out
    assert checked.status == cuetalk("replay", EXAMPLES / game).status == 0
