from functools import cache

import pytest

from benchmarks.value_practice import EXAMPLES, LINES, outcomes, written
from dialogues.domain.acts import Heard
from dialogues.domain.facts import MAX_TEXT
from dialogues.game.loading import Game
from dialogues.language_model.choices import heard_as
from dialogues.understanding.listener import Listener

SHOP = """
facts:
  count: {start: 1, min: 1, max: 20}
  age: {start: 0, min: 0, max: 120}
  floor: {start: 0, min: -5, max: 50}
  room: {start: 1, min: 1, max: 999}
  pet: {start: none, text: yes}
  size: {start: small, values: [small, large]}
  item:
    start: tea
    values: {tea: {names: [tea], price: 1}, iced: {names: [iced tea], price: 9},
             fish: {names: [fish and chips], price: 5}, berry: {price: 2}}
hears:
  buy:
    examples: ["I'll have {count} {size} {item}", "Give me the {item}", "I want a {item}"]
    only_if: item.price > 1
  sell: {examples: ["I want to sell my {item}", "Will you buy this {item}?", "I'm selling {item}"]}
  visit: {examples: ["Take me to room {room} on floor {floor}", "Floor {floor}, room {room}"]}
questions:
  years:
    asks: [How old are you?]
    answers: {told: {examples: ["I am {age}", "{age} years old"]}, never: {examples: [Pass]}}
  dog:
    asks: [What is your dog called?]
    answers: {told: {examples: ["{pet}", "He is called {pet}"]}}
"""


def talker(game, encoder=None):
    scene = game.scene(game.file.scenes[0])
    listener = Listener(game, scene.id, encoder)

    def hear(*lines, listener=listener, **changes):
        state = scene.domain.opening()._replace(**changes)
        for line in lines[:-1]:
            state = scene.domain.after_player(state, listener.hear(line, state).requests()[-1])
        return listener.hear(lines[-1], state)

    hear.scene, hear.listener = scene, listener
    return hear


@pytest.fixture(scope="module")
def example():
    return cache(lambda name: talker(Game(EXAMPLES / name)))


@pytest.fixture(scope="module")
def shop(game_of):
    return cache(lambda: talker(game_of(SHOP)))


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("three healing potions and a rope", "buy 3 potion; buy 1 rope"),
        ("2 torches, a map and 10 arrows please", "buy 2 torch; buy 1 map; buy 10 arrow"),
        ("a dozen arrows and a couple of knives", "buy 12 arrow; buy 2 dagger"),
        ("twenty-five arrows, potion x3, 2x sheild", "buy 25 arrow; buy 3 potion; buy 2 shield"),
        ("I'll give you 40 for the sword", "haggle 40 sword 1"),
        ("30 gold for two daggers", "haggle 30 dagger 2"),
        ("500 arrows", "buy arrow ?count"),
        (f"{'9' * 1500} arrows", "buy arrow ?count"),
        ("2.5 ropes", "buy rope ?count"),
        ("I'll take it", "buy 1 ?item"),
        ("got a bow? / how much is it? I'll take it", "ask_price bow 1; buy 1 bow"),
        ("how much are 3 potions / I'll take them", "buy 3 potion"),
        ("how much is the map / I'll take three lasers", "buy 3 ?item"),
        ("not the sword, the dagger", "buy 1 dagger"),
        ("a bow, actually a shield", "buy 1 shield"),
        ("I don't want the sword", "-"),
        ("is the sword sharp?", "-"),
        ("how much is the bow / 35 gold?! that's crazy", "-"),
        ("500 arrows / three", "buy 3 arrow"),
        ("I'll take 500 / the sword", "buy sword ?count"),
        ("how much is it / the sword", "ask_price sword 1"),
        ("how much is it / give me a rope", "buy 1 rope"),
    ],
    ids=lambda text: text[:30],
)
def test_orders(example, lines, wanted):
    assert written(example("merchant")(*lines.split(" / "))) == wanted


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("my name is Ana Lucia.", "introduce Ana Lucia"),
        ("hi, i'm bob", "introduce bob"),
        ("call me Zed please", "introduce Zed"),
        ("I'm Tom and I fight for my little sister!", "introduce Tom; declare my little sister"),
        (f"I fight for {'ab' * 300}", f"declare {'ab' * (MAX_TEXT // 2)}"),
        ("I'm scared", "-"),
        ("I'm not sure", "-"),
    ],
    ids=lambda text: text[:30],
)
def test_free_text(example, line, wanted):
    assert written(example("companion")(line)) == wanted


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("two large iced teas", "buy 2 large iced"),
        ("fish and chips and 3 berries", "buy 1 small fish; buy 3 small berry"),
        ("I'd like to sell some tea", "sell tea"),
        ("take me to floor 3, room 12", "visit 12 3"),
        ("take me to room 7 on floor -2", "visit 7 -2"),
    ],
)
def test_other_shapes_of_act(shop, line, wanted):
    assert written(shop()(line)) == wanted


def test_only_if_is_judged_once_the_values_are_known(shop):
    domain = shop().scene.domain
    assert not domain.can_hear(domain.opening(), "buy")
    assert domain.forbidden_in(domain.opening(), shop()("I want a berry")) == ()
    assert domain.forbidden_in(domain.opening(), shop()("I want a tea")) == ("buy",)


@pytest.mark.parametrize(
    ("question", "line", "wanted"),
    [
        ("years", "I'm thirty-two", "years.told 32"),
        ("years", "41", "years.told 41"),
        ("years", "900 years old", "years.told ?age"),
        ("dog", "Mr Biggles", "dog.told Mr Biggles"),
        ("dog", "he is called Rex!", "dog.told Rex"),
        ("", "41 years old", "-"),
    ],
)
def test_answers_have_values(shop, question, line, wanted):
    assert written(shop()(line, open_question=question)) == wanted


def test_a_corrected_line_keeps_its_values(example):
    hear = example("merchant")
    taught = hear.listener.with_corrections({"3 potions and a rope": "ask_price"})
    wanted = "ask_price potion 3; ask_price rope 1"
    assert written(hear("3 potions and a rope", listener=taught)) == wanted


def test_a_language_model_chooses_only_the_act(example):
    hear, line = example("merchant"), "those two daggers are calling my name"
    chosen = heard_as(hear.scene, "buy", hear(line))
    assert (
        written(hear.listener.filled(chosen, line, hear.scene.domain.opening())) == "buy 2 dagger"
    )


def test_an_act_without_placeholders_has_no_fillings(example):
    hear = example("merchant")
    assert (hear("what's for sale").acts, hear("what's for sale").fillings) == (("browse",), ())
    bye = Heard.exactly("bye")
    assert hear.listener.filled(bye, "a rope", hear.scene.domain.opening()) is bye


def test_french(game_of):
    scene = """
facts:
  n: {start: 1, min: 1, max: 99}
  nom: {start: inconnu, text: yes}
  objet: {start: corde, values: [corde, cheval], words: {corde: corde solide}}
hears:
  achat: {examples: ["Je prends {n} {objet}", "Donnez-moi une {objet}"]}
  prix: {examples: ["Combien coûte la {objet} ?"]}
  salut: {examples: ["Je m'appelle {nom}"]}
"""
    hear = talker(game_of(scene, language="fr"))
    assert written(hear("vingt et un chevaux et une corde")) == "achat 21 cheval; achat 1 corde"
    assert written(hear("c'est combien le cheval ? je le prends")) == "prix cheval; achat 1 cheval"
    assert written(hear("moi c'est Zoé")) == "salut Zoé"


def test_a_language_with_no_word_lists_goes_by_the_examples(game_of):
    scene = """
facts:
  n: {start: 1, min: 1, max: 99}
  naam: {start: gast, text: yes}
  ding: {start: touw, values: [touw, zwaard]}
hears:
  koop: {examples: ["Ik neem {n} {ding}", "Geef me {n} {ding}"]}
  prijs: {examples: ["Wat kost een {ding}?"]}
  groet: {examples: ["Ik heet {naam}"]}
"""
    hear = talker(game_of(scene, language="nl"))
    assert written(hear("ik neem 3 zwaard")) == "koop 3 zwaard"
    assert written(hear("wat kost een zwaard?")) == "prijs zwaard"
    # One example leaves a paraphrase in doubt, and its value is kept for the player's "yes".
    doubtful = hear("wat kost het zwaard?")
    assert (doubtful.doubts, doubtful.fillings[0].values) == (("prijs",), (("ding", "zwaard"),))
    assert written(hear("hoi, ik heet Jan")) == "groet Jan"


def test_the_practice_lines():
    found = list(outcomes(LINES / "values_practice.txt", None))
    assert sum(wanted == heard for _, wanted, heard in found) >= 0.97 * len(found)
