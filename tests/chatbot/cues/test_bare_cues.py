"""A cue with no reason, at no line, is read from its situation."""

import json

import pytest

from chatbot.engine.changes import changed_characters
from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import give_reason, take_cue
from chatbot.engine.cues.typed import say_or_cue
from dialogues.domain.acts import Guess, Heard


def acts(lines):
    return [line.said for line in lines if not line.by_player]


def typed(talk, text, act, p=1.0, **more):
    return talk.hear(Heard((act,), (Guess(act, p),), **more), text, typed=True)


def answer(talk, joke):
    """A turn whose answer is a joke, or is not."""
    while True:
        talk.restart()
        if bool((lines := talk.act("key"))[1].move.tags) == joke:
            return lines


@pytest.mark.parametrize(
    ("text", "act", "p", "more"),
    [
        ("is it gluten free", "other", 0.9, {"shade": "unknown"}),
        ("are you joking?", "other", 0.9, {"shade": "joke"}),
        ("my gran bakes", "other", 0.9, {}),
        ("white stuff", "flour", 0.4, {"unsure": True, "doubts": ("flour",)}),
        ("white stuff", "flour", 0.7, {}),
    ],
)
def test_a_frown_after_a_miss_means_misunderstood_though_no_reading_is_left(
    bea, text, act, p, more
):
    talk = bea()
    typed(talk, text, act, p, **more)
    outcome = take_cue(talk, -2)
    assert outcome.why == "misunderstood" and acts(outcome.lines) == ["clarify"]
    assert not talk.told and not talk.learner.policy.cues.taught


def test_an_unlikely_second_reading_is_asked_about_and_not_answered(bea):
    talk = bea()
    talk.hear(Heard(("other",), (Guess("sugar", 0.04),), shade="unknown"), "is it nice", True)
    assert acts(take_cue(talk, -2).lines) == ["clarify"] and talk.state.options == ("sugar",)


def test_asking_again_in_other_words_and_getting_the_same_answer_is_a_miss(bea):
    talk = bea()
    typed(talk, "how much flour", "flour")
    typed(talk, "no, what amount of flour", "flour")
    assert take_cue(talk, -2).why == "misunderstood"


def test_a_frown_at_an_offer_after_a_sure_answer_stops_the_offers(bea):
    talk = bea()
    offer = typed(talk, "where is the key", "key")[-1]
    outcome = take_cue(talk, -2)
    assert (outcome.why, outcome.line) == ("act", offer)
    assert acts(talk.act("flour")) == ["inform(flour)"]


def test_a_frown_at_a_refusal_is_at_the_act(bea):
    talk = bea()
    assert acts(typed(talk, "what is the recipe", "recipe", 0.8)) == ["deflect"]
    assert take_cue(talk, -2).why == "act"


def test_a_frown_at_a_line_said_twice_is_at_its_words(bea):
    talk = bea()
    assert talk.act("recipe")[1].text == talk.act("recipe")[1].text
    assert take_cue(talk, -2).why == "wording"


def test_a_frown_after_a_wall_of_text_means_too_long(bea):
    talk = bea()
    lines = talk.act("key", "flour", "sugar")
    assert acts(lines)[-1] == "offer" and take_cue(talk, -2).why == "long"


def test_a_pointed_frown_stays_on_its_line_and_a_reason_finds_its_own(bea):
    talk = bea()
    _, told, offer = typed(talk, "white stuff", "flour", 0.6)
    assert take_cue(talk, -2, offer).why == "act"
    assert give_reason(talk, "long", None).line is offer
    talk.lessons.undo(talk.t)
    _, told, offer = typed(talk, "where is the key", "key")
    take_cue(talk, -2)
    assert give_reason(talk, "long", None).line is told
    assert give_reason(talk, "act", None).line is offer


def test_a_smile_after_a_joke_and_an_offer_brings_jokes_and_no_detail(bea):
    talk = bea()
    for _ in range(3):
        answer(talk, joke=True)
        assert take_cue(talk, 2).message.endswith("Bea will joke more.")
    assert changed_characters(talk.player)[0].changes == ["Bea jokes more."]


def test_it_takes_two_smiles_at_plain_answers_to_add_details_and_the_first_says_so(bea):
    talk = bea()
    answer(talk, joke=False)
    assert "A little more of that" in take_cue(talk, 2).message
    assert "elaborate" not in acts(answer(talk, joke=False))
    assert "will add more detail, where" in take_cue(talk, 2).message
    assert "elaborate" in acts(talk.act("flour"))


@pytest.mark.parametrize(
    "text", ["You can talk more now", "ok u can give longer answers again", "that's too short"]
)
def test_brevity_is_undone_by_asking(bea, text):
    talk = bea()
    take_cue(talk, -2, talk.act("key")[1], "long")
    assert "full length again" in say_or_cue(talk, text, None)[0].message
    lines = talk.act("flour")
    assert len(lines[1].text) > 80 and "elaborate" not in acts(lines)
    talk.lessons.undo(talk.t)
    assert talk.act("sugar")[1].text == "The sugar is in the tin."


def test_the_json_reply_to_a_frown_says_why(cuetalk, bakery):
    requests = [{"act": "key"}, {"cue": -2}, {"cue": -2, "why": "long"}, {"cue": 2}]
    stdin = "".join(json.dumps(request) + "\n" for request in requests)
    out = cuetalk("play", "--jsonl", "--game", bakery.folder, stdin=stdin).out
    assert [json.loads(line)["why"] for line in out.splitlines()] == ["", "", "act", "long", ""]


def test_smiles_at_short_plain_answers_bring_brevity_and_no_detail(open_world):
    talk = Conversation(open_world(), "5")
    talk.act("about(setter)")
    assert "A little more of that, and Melissa will be briefer." in take_cue(talk, 2).message
    talk.act("about(plastic_path)", "about(hoist)")
    assert "briefer, in every scene" in take_cue(talk, 2).message
    assert "elaborate" not in acts(talk.act("find_mould"))


def test_a_smile_at_an_answer_does_not_weaken_a_later_frown_at_offers(open_world):
    talk = Conversation(open_world(), "3")
    assert acts(talk.act("job"))[-1] == "offer"
    take_cue(talk, 2)
    take_cue(talk, -2, talk.act("security")[-1], "act")
    assert "offer" not in acts(talk.act("find_plans"))


def lesson_question(talk):
    talk.act("find_mould")
    return talk.act("hoist.right")[-1]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "i dont want to do a quiz"),
        ("en", "no more questions"),
        ("en", "stop quizzing me"),
        ("fr", "je ne veux pas faire de quiz"),
        ("fr", "arrête de me poser des questions"),
    ],
)
def test_refusing_questions_is_a_frown_at_the_open_one(open_world, language, text):
    talk = Conversation(open_world(), "5", language)
    question = lesson_question(talk)
    outcome, lines = say_or_cue(talk, text, None)
    assert question.said.startswith("ask(") and not lines
    assert (outcome.line, outcome.why, outcome.value) == (question, "act", -2)


def test_a_taste_for_detail_does_not_give_a_hint_away(open_world):
    talk = Conversation(open_world(), "5")
    say_or_cue(talk, "talk more", None)
    assert lesson_question(talk).said.startswith("ask(")
    assert acts(talk.act("more"))[0] == "elaborate"
