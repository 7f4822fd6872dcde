"""Lines that name an act, an answer or a topic, and mean something else."""
# ruff: noqa: E501

from functools import cache

import pytest

from chatbot.runtime import Runtime
from dialogues.domain.acts import explain
from dialogues.understanding import classifier
from dialogues.understanding.listener import Listener

FERRY = """
facts: {coins: 3, seat: {values: [none, deck, cabin]}}
goals:
  sailing: {title: Next boat, topic: the next boat, replies: [At six.], examples: [when is the next boat, what time do we sail, when does the ferry leave]}
hears:
  pay: {label: Pay the fare, sets: {coins: -1}, examples: [i'll pay, here is a coin, take my money, i pay the fare, let me pay]}
  buy: {examples: [deal, i'll take it, it's a deal, sold, i'll buy it]}
  haggle: {examples: [how about 6, i'll give you 4, lower the price, too expensive, would you take 7]}
  praise: {examples: [nice shot, that was a nice shot, well played, great throw, good one]}
topics:
  out: {title: the trip out, examples: [how long from Skerry to Holm, how long does it take from Skerry to Holm], replies: [An hour.]}
  back: {title: the trip back, examples: [how long is the crossing from Holm to Skerry, time from Holm to Skerry], replies: [Two hours.]}
  dogs: {title: dogs, examples: [are dogs allowed, can i bring my dog], replies: [Yes.]}
  boat: {names: [the Puffin], examples: [tell me about the boat, what kind of boat is it], replies: [An old steamer with a red funnel.], more: [Her bell came from a wreck., Forty passengers fit aboard.]}
  love: {title: my love life, examples: [are you married, do you have a wife], replies: [The sea.]}
questions:
  sign:
    asks: [Will you sign?]
    answers: {yes: {examples: [yes, i'll sign, sure], sets: {coins: +1}}, no: {examples: [no, never]}}
  cold:
    asks: [How cold?]
    answers: {right: {examples: ["-18"]}, wrong: {otherwise: yes}}
  half:
    asks: [Half of five?]
    answers: {right: {examples: ["2.5"]}, wrong: {otherwise: yes}}
  code:
    asks: [Which language?]
    answers: {right: {examples: [C++]}, wrong: {otherwise: yes}}
  name:
    asks: [Your name?]
    answers: {ann: {examples: [Ann, call me Ann, my name is Ann]}, bob: {examples: [Bob, call me Bob]}, own: {otherwise: yes}}
  heat:
    asks: ["170, 230 or 320?"]
    answers: {cold: {examples: [170]}, right: {examples: [230]}, hot: {examples: [320]}}
  seat:
    anytime: yes
    asks: [Deck or cabin?]
    answers: {deck: {examples: [deck], sets: {seat: deck}}, cabin: {examples: [cabin], sets: {seat: cabin}}}
"""
SHOWN = """@scene a
--- a passenger
You: when {sailing}
Bo: {inform(sailing)}
You: the boat {about(boat)}
Bo: {explain(boat)}
You: go on {more}
Bo: {elaborate}
You: bye {bye}
Bo: {quit}
"""


@pytest.fixture(scope="module")
def ferry(game_of):
    return game_of(FERRY, files={"demos/a.txt": SHOWN})


@pytest.fixture(scope="module", params=["words", "encoder"])
def hear(ferry, request):
    encoder = request.getfixturevalue("encoder") if request.param == "encoder" else None
    listener, opening = Listener(ferry, "a", encoder), ferry.scene("a").domain.opening()
    return lambda text, said="", **state: listener.hear(text, opening._replace(**state), said)


def done(heard):
    return () if heard.unsure else heard.acts


@pytest.mark.parametrize(
    ("question", "text", "act"),
    [
        ("sign", "not sure", "sign.yes"),
        ("sign", "I'd rather die than sign", "sign.yes"),
        ("sign", "what if i sign", "sign.yes"),
        ("", "do I have to pay?", "pay"),
        ("", "he told me to pay but I refuse", "pay"),
        ("", "i might pay later", "pay"),
        ("", "my brother paid the fare", "pay"),
        ("", "That was not a nice shot", "praise"),
        ("", "do i have to leave", "bye"),
        ("", "hes gonna run off to france!! what should i do", "bye"),
        ("", "im not saying goodbye", "bye"),
        ("", "5 and its a deal", "buy"),
        ("heat", "320 is too hot", "heat.hot"),
        ("cold", "i use tinkercad at school", "cold.wrong"),
        ("cold", "is it toxic?", "cold.wrong"),
        ("cold", "thanks, you're great", "cold.wrong"),
        ("", "is the cabin warm", "seat.cabin"),
        ("seat", "and the cabin?", "seat.cabin"),
        ("seat", "why not the cabin", "seat.cabin"),
        ("", "are cats allowed?", "about(dogs)"),
    ],
)
def test_a_line_that_only_mentions_an_act_does_not_do_it(hear, question, text, act):
    assert act not in done(hear(text, open_question=question))


@pytest.mark.parametrize(
    ("question", "text", "act"),
    [
        ("sign", "fine, i'll sign it", "sign.yes"),
        ("sign", "I'd rather die than sign", "sign.no"),
        ("", "ok i will pay you", "pay"),
        ("", "Pay the fare", "pay"),
        ("", "ill take it", "buy"),
        ("seat", "the deck sounds fun but ill take the cabin", "seat.cabin"),
        ("cold", "minus 18", "cold.right"),
        ("cold", "about -18 degrees", "cold.right"),
        ("cold", "18", "cold.wrong"),
        ("half", "2,5", "half.right"),
        ("half", "2", "half.wrong"),
        ("code", "i think c++", "code.right"),
        ("code", "C#", "code.wrong"),
        ("code", "C", "code.wrong"),
        ("name", "Call me Thessaly", "name.own"),
        ("name", "just call me bob", "name.bob"),
        ("", "can i have a cabin", "seat.cabin"),
        ("", "actually i want the deck instead", "seat.deck"),
        ("", "actually no go with the deck", "seat.deck"),
        ("", "can we change our place to the cabin", "seat.cabin"),
        ("seat", "hmm ok no lets go with the deck then", "seat.deck"),
        ("", "right gotta go catch my boat, cya", "bye"),
        ("", "how long from Holm to Skerry", "about(back)"),
        ("", "tell me about ur love life", "about(love)"),
        ("", "sorry?", "repeat"),
        ("", "alright im off, u can have ur bench back", "bye"),
        ("", "k lets go", "bye"),
        ("", "thats all for now miss", "bye"),
        ("", "what should i do next", "help"),
    ],
)
def test_what_was_meant(hear, question, text, act):
    assert done(hear(text, open_question=question)) == (act,)


@pytest.mark.parametrize(
    ("text", "shades"),
    [
        ("i believe you", {"agreement"}),
        ("my aunt keeps bees", {"personal", "remark"}),
        ("the harbour smells of fish", {"remark", "uneasy"}),
        ("who owns the lighthouse", {"unknown"}),
        ("can i borrow your hat", {"request"}),
    ],
)
def test_only_a_question_is_told_that_she_does_not_know(hear, text, shades):
    heard = hear(text)
    assert heard.acts == ("other",) and heard.shade in shades


def test_asking_again_in_other_words_does_not_get_the_same_reply(hear):
    line = "so what kind of a boat is the Puffin"
    assert hear(line).acts == ("about(boat)",)
    assert hear(line, subject=explain("boat"), heard="about(boat)").shade == "unknown"


def test_the_very_same_words_get_the_topic_again(ferry):
    with Runtime(ferry.folder) as runtime, runtime.open("a") as talk:
        replies = [talk.say("so what kind of a boat is the Puffin") for _ in range(2)]
        assert [reply.lines[0].act for reply in replies] == ["explain(boat)"] * 2


def test_a_detail_answers_and_is_not_said_twice(ferry):
    with Runtime(ferry.folder) as runtime, runtime.open("a") as talk:
        assert "Forty passengers" in talk.say("how many passengers fit on the Puffin").lines[0].text
        assert "bell" in talk.say("tell me more").lines[0].text
        assert "Forty" not in talk.say("tell me more").lines[0].text


def test_a_doubtful_action_is_asked_about_and_yes_does_it(ferry):
    with Runtime(ferry.folder) as runtime, runtime.open("a") as talk:
        lines = talk.session.talk.act("pay", unsure=True)
        assert "“Pay the fare”" in lines[1].text and talk.status().facts["coins"] == 3
        assert talk.say("yes").facts["coins"] == 2


def test_a_doubtful_answer_is_asked_about_and_yes_gives_it(ferry):
    with Runtime(ferry.folder) as runtime, runtime.open("a") as talk:
        lines = talk.session.talk.act("seat.cabin", unsure=True)
        assert "Yes or no?" in lines[1].text and talk.status().facts["seat"] == "none"
        assert talk.say("yes").facts["seat"] == "cabin"


def test_it_is_what_she_has_just_told_of_and_not_what_is_for_sale():
    with Runtime("detective") as runtime, runtime.open("shop") as talk:
        talk.act("about(pike)")
        assert talk.say("can i buy it").understood[0].act == "about(pike_sale)"
        talk.act("knife")
        assert talk.say("can i buy it").understood[0].act == "buy"


def test_a_deal_at_another_price_is_a_haggle(ferry, encoder):
    listener = Listener(ferry, "a", encoder)
    assert done(listener.hear("5 and its a deal", said="It is 9 coins.")) == ("haggle",)
    assert done(listener.hear("ok 9, its a deal", said="It is 9 coins.")) == ("buy",)


def test_it_is_the_words_that_differ_which_tell_twins_apart(hear, monkeypatch):
    def twins():
        return done(hear("are cats allowed?")), done(hear("how long from Holm to Skerry"))

    assert twins() == (("other",), ("about(back)",))
    contrast = classifier.contrast
    monkeypatch.setattr(classifier, "contrast", lambda *terms: [0.0] * len(contrast(*terms)))
    assert twins() != (("other",), ("about(back)",))


def test_a_choice_is_made_early_and_changed(ferry):
    with Runtime(ferry.folder) as runtime, runtime.open("a") as talk:
        assert talk.say("i'd like a cabin please").facts["seat"] == "cabin"
        assert talk.say("actually make it the deck").facts["seat"] == "deck"


def test_a_denial_in_a_language_with_no_files(game_of):
    scene = "hears: {order: {examples: [quiero churros, unos churros por favor, ponme churros]}}"
    listener = Listener(game_of(scene, language="es"), "a")
    assert done(listener.hear("yo quiero churros")) == ("order",)
    assert "order" not in done(listener.hear("No quiero churros"))


def test_accents_tell_two_known_words_apart(game_of, goals):
    answers = "{dough: {examples: [pâte]}, meat: {examples: [pâté]}}"
    scene = goals(dough="pâte, de la pâte", meat="pâté, du pâté")
    game = game_of(f"{scene}questions: {{q: {{asks: [Quoi], answers: {answers}}}}}", language="fr")
    listener, asked = (
        Listener(game, "a"),
        game.scene("a").domain.opening()._replace(open_question="q"),
    )
    assert [listener.hear(text).acts for text in ("une pâte", "un pâté")] == [("dough",), ("meat",)]
    assert listener.hear("une pâte", asked).acts == ("q.dough",)


@pytest.mark.parametrize("reading", ["words", "encoder"])
def test_lines_of_the_mission(mission, request, reading):
    encoder = request.getfixturevalue("encoder") if reading == "encoder" else None
    listener = cache(lambda scene: Listener(mission(), scene, encoder))
    assert listener("5").hear("hi! samir sent us").acts == ("greet",)
    scene = mission().scene("3")
    state = scene.domain.after_character(scene.domain.opening(), explain("melissa"))
    said = scene.topics["melissa"].speech.replies[0].text
    assert listener("3").hear("where is she?", state, said).acts[0] in ("about(melissa)", "more")
