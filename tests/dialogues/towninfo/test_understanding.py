import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogues.game.loading import Game, game_folder
from dialogues.towninfo.acts import SYSTEM_KINDS, Act, parse
from dialogues.towninfo.understanding import Understanding
from dialogues.towninfo.venues import Town, shipped_town
from dialogues.towninfo.words import Words

WORDS = Game(game_folder("towninfo")).translated("words.yaml", Words)
SHIPPED = Understanding(shipped_town(), WORDS)
LINES = {
    "hello()": {
        "I'm looking for a nice bar serving beer": "inform(type=bar,drinks=beer)",
        "an INEXPENSIVE pub downtown": "inform(pricerange=cheap,type=bar,area=centre)",
        "chineese resturant in the norht": "inform(food=chinese,type=restaurant,area=north)",
        "a chep restaraunt, italiam": "inform(pricerange=cheap,type=restaurant,food=italian)",
        "helloooo": "hello()",
        "a 4-star hotel with parking": "inform(stars=4,type=hotel,parking=yes)",
        "hotel without parking": "inform(type=hotel,parking=no)",
        "I don't need parking": "inform(parking=dontcare)",
        "a room for two": "inform(type=hotel)",
        "thai food in any part of town": "inform(food=thai,area=dontcare)",
        "are there any bars in the area?": "inform(type=bar)",
        "price doesn't matter but I want sushi": "inform(food=japanese,pricerange=dontcare)",
        "anything but thai": "deny(food=thai)",
        "a bar, not a hotel": "deny(type=hotel,type=bar)",
        "I don't want a restaurant in the north": "deny(area=north,type=restaurant)",
        "south african food": "inform(food=south african)",
        "Martian food": "inform(food=martian)",
        "some good food": "request(food)",
        "a place called blue moon please": "inform(name=blue moon)",
        "the address of the Kings Shilling": "request(name=the Kings Shilling,address)",
        "number for tipsy herron?": "request(name=The Tipsy Heron,phone)",
        "where is the otters rest": "request(name=The Otter's Rest,address)",
        "what do they serve at the Tipsy Heron?": "request(name=The Tipsy Heron,drinks)",
        "what do they serve at Kitsune?": "request(name=Kitsune,food)",
        "two bars": "inform(type=bar)",
        "hi there": "hello()",
        "at least I can hear you": "null()",
        "qzxv": "null()",
        "j": "null()",
        "": "null()",
    },
    "confreq(drinks=wine,area)": {
        "No, beer please !": "negate(drinks=beer)",
        "no beer please": "negate(drinks=beer)",
        "no wine": "deny(drinks=wine)",
        "Yes, something in the east": "affirm(area=east)",
        "I don't mind": "inform(area=dontcare)",
        "that's not right": "negate()",
    },
    "request(stars)": {
        "three": "inform(stars=3)",
        "any one": "inform(stars=dontcare)",
        "no": "inform(stars=dontcare)",
        "I don't care about the price": "inform(pricerange=dontcare)",
    },
    "request(parking)": {"yes please": "inform(parking=yes)", "nope": "inform(parking=dontcare)"},
    "select(food=thai,food=indian)": {
        "the second one": "inform(food=indian)",
        "either": "inform(food=dontcare)",
        "neither": "negate()",
    },
    "offer(name=The Halcyon,type=hotel)": {
        "OK. What's the phone number and price range?": "request(phone,pricerange)",
        "I don't need the number, just the address. Thanks, bye": "request(address)",
        "is it in the centre?": "confirm(area=centre)",
        "does it have wifi": "request(internet)",
        "is there parking?": "request(parking)",
        "is there one with parking?": "inform(parking=yes)",
        "anything else in the west?": "reqalts(area=west)",
        "that's too expensive": "deny(pricerange=expensive)",
        "sorry?": "repeat()",
        "let's start over": "restart()",
        "thank you": "thanks()",
        "no thanks, that's all": "bye()",
    },
}


def best(understanding, text, last="hello()"):
    return str(understanding.read(text, parse(last, SYSTEM_KINDS))[0].act)


@pytest.mark.parametrize(
    ("last", "text", "act"),
    [(last, text, act) for last, lines in LINES.items() for text, act in lines.items()],
)
def test_lines(last, text, act):
    assert best(SHIPPED, text, last) == act


def test_a_choice_of_values_is_a_choice_of_readings():
    first, second = SHIPPED.read("cheap thai or indian", Act("hello"))
    assert str(first.act) == "inform(pricerange=cheap,food=thai)"
    assert str(second.act) == "inform(pricerange=cheap,food=indian)"
    assert first.p > second.p


def test_a_corrected_word_lowers_the_confidence():
    (plain,), (slipped,) = (SHIPPED.read(text, Act("hello")) for text in ("italian", "itallian"))
    assert plain.act == slipped.act
    assert plain.p > slipped.p


def test_every_value_and_name_of_the_town_is_understood():
    town = shipped_town()
    for slot, values in town.values.items():
        for value in values if not town.is_amenity(slot) else ():
            assert best(SHIPPED, value, f"request({slot})") == f"inform({slot}={value})"
    for venue in town.venues:
        assert best(SHIPPED, f"tell me about {venue['name']}") == f"inform(name={venue['name']})"


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("somewhere in montreal", "inform(area=montréal)"),
        ("a central one", "inform(area=center)"),
        ("with a sea view", "inform(view=sea)"),
        ("any view, but dogs allowed", "inform(dogs_allowed=yes,view=dontcare)"),
        ("who is the owner of St. Anne's?", "request(name=St. Anne's,owner)"),
        ("a free museum", "inform(pricerange=free,type=museum)"),
        ("feel free to choose", "null()"),
        ("thai food", "request(food)"),
        ("what is the place like", "null()"),
        ("a bar called the place", "inform(type=bar,name=The Place)"),
    ],
)
def test_another_town_brings_its_own_words(text, act):
    names = ["St. Anne's", "The Place", "Zed", "Quux"]
    venues = [
        {
            "name": name,
            "area": ("Montréal", "center")[i % 2],
            "view": ("sea", "garden")[i % 2],
            "pricerange": "free",
            "dogs_allowed": "yes",
            "owner": name[::-1],
        }
        for i, name in enumerate(names)
    ]
    assert best(Understanding(Town(venues), WORDS), text) == act


PIECES = [word for lines in LINES.values() for text in lines for word in text.split()]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join), st.sampled_from(list(LINES)))
def test_any_text_gives_a_well_formed_list(text, last):
    readings = SHIPPED.read(text, parse(last, SYSTEM_KINDS))
    confidences = [reading.p for reading in readings]
    assert confidences == sorted(confidences, reverse=True)
    assert 0 < sum(confidences) <= 1
    assert all(parse(str(reading.act)) == reading.act for reading in readings)
