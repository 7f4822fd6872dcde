import pytest

from dialogues.game.loading import Game, game_folder
from dialogues.towninfo.acts import SYSTEM_KINDS, USER_KINDS, Act, parse
from dialogues.towninfo.phrasebook import Phrasebook
from dialogues.towninfo.understanding import Understanding
from dialogues.towninfo.venues import shipped_town
from dialogues.towninfo.wording import Guide, TownPhrases, visitor_words
from dialogues.towninfo.words import Words
from dialogues.wording.rotation import Rotation

GAME = Game(game_folder("towninfo"))
WORDS = GAME.translated("words.yaml", Words)
PHRASES = TownPhrases(shipped_town(), GAME.translated("wording.yaml", Phrasebook), WORDS)
MUST_SAY = {
    "hello()": [],
    "repeat()": [],
    "request(area)": ["?"],
    "request(parking)": ["parking"],
    "request(view)": ["view"],
    "confirm(drinks=beer,type=bar)": ["a bar serving beer", "?"],
    "confirm(area=dontcare)": ["any area"],
    "confreq(food=indian,area)": ["n Indian place", "?"],
    "select(food=thai,food=european)": ["a Thai place or a European place"],
    "offer(name=The Halcyon,stars=4,parking=no)": ["The Halcyon", "4-star hotel without parking"],
    "offer(name=The Halcyon,phone=123,website)": ["The Halcyon", "123", "website"],
    "inform(name=acorn house,address=1 mill road,postcode=cb1)": ["1 Mill Road", "CB1"],
    "inform(name=Rosa,view=the sea)": ["view", "the sea"],
    "inform(name=Rosa,phone)": ["Rosa", "the phone number"],
    "nomatch(food=martian,pricerange=moderate)": ["a moderately priced martian place"],
    "nomatch(name=Blue Moon)": ["a place called Blue Moon"],
    "nomatch(area=east,name=Rosa,type=bar,area=west)": ["the east", "Rosa", "a bar in the west"],
    "nomore(type=swimmingpool)": ["a swimming pool"],
    "reqmore()": ["?"],
    "bye()": [],
}


def test_every_kind_of_system_act_is_covered():
    assert {parse(act, SYSTEM_KINDS).kind for act in MUST_SAY} == set(SYSTEM_KINDS)


@pytest.mark.parametrize(("act", "facts"), MUST_SAY.items())
def test_an_act_has_three_wordings_and_each_holds_its_facts(act, facts):
    guide = Guide(PHRASES, Rotation(0).among)
    lines = {guide.words(parse(act, SYSTEM_KINDS)) for _ in range(3)}
    assert len(lines) == 3
    for line in lines:
        assert "{" not in line and line[0].isupper()
        assert all(fact in line for fact in facts), line


def test_a_venue_that_the_guide_did_not_bring_up_is_named():
    guide, act = (
        Guide(PHRASES, Rotation(0).among),
        Act("inform", (("name", "Rosa"), ("phone", "123"))),
    )
    assert all("Rosa" in guide.words(act, introduce=True) for _ in range(3))


def test_braces_in_a_venue_file_stay_as_they_are():
    line = Guide(PHRASES, Rotation(0).among).words(
        Act("inform", (("name", "X"), ("phone", "{name}")))
    )
    assert "{name}" in line


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{kind}()"
            for kind in USER_KINDS
            if kind not in ("inform", "request", "confirm", "deny")
        ),
        "inform(pricerange=moderate,stars=3,type=hotel,area=north,parking=yes)",
        "inform(food=dontcare)",
        "inform(name=The Halcyon)",
        "request(address,phone)",
        "request(area)",
        "confirm(area=north)",
        "deny(food=thai,food=indian)",
        "reqalts(area=west)",
    ],
)
def test_a_visitors_words_are_understood_as_the_same_act(text):
    act = parse(text)
    line = visitor_words(act, PHRASES)
    assert Understanding(shipped_town(), WORDS).read(line, Act("reqmore"))[0].act == act, line
