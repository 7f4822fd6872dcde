"""What an author can declare, from the files to the state and the words."""

import pickle
import re

import pytest

from dialogues.domain.acts import Heard
from dialogues.errors import InputError
from dialogues.files.problems import listed
from dialogues.transcripts.demonstrations import own_demonstrations
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Voice

STORY = """
    facts:
      has_pass: no
      colour: {start: grey, values: [grey, red], words: {red: tomato red}}
    endings:
      bright: {if: colour == red, title: Bright, text: "{player} sees {colour}."}
      dull: {text: Grey.}
"""
HALL = """
    facts: {trust: {start: 1, min: 0, max: 3}, price: 10}
    goals:
      way: {title: Way, topic: the way, replies: [Left.], again: [Still left.], more: [One., Two.], examples: [where]}
      secret: {hidden: yes, only_if: trust >= 2, sets: {has_pass: yes}, replies: [Psst.], examples: [tell me]}
    acts:
      cut: {in_order: yes, sets: {price: -2}, replies: ["Say {price}.", "{ price }, {{last}}."]}
      mood: {replies: [Hm., {text: Friend!, if: trust == 3}]}
      nod: {event: nod}
      throw_out: {replies: [Out!], ends: yes}
    hears:
      insult: {examples: [crook], sets: {trust: -1}}
      show_pass: {only_if: has_pass}
      thanks: {sets: {trust: +1}}
    questions:
      paint:
        asks: [Which colour?]
        answers:
          red: {examples: [red], sets: {colour: red}}
          wrong: {otherwise: yes}
    topics:
      hall: {names: [hall], replies: [It is big.]}
    next:
      - {if: won, go: yard}
      - {if: colour == red, go: bright}
"""  # noqa: E501


class Play:
    def __init__(self, scene):
        self.scene, self.domain, self.rotation = scene, scene.domain, Rotation(0)
        self.state = self.domain.opening()

    def hears(self, *acts, unsure=False):
        waiting = self.domain.after_character(self.state, "wait")
        self.state = self.domain.after_player(waiting, Heard.exactly(*acts, unsure=unsure))
        return self

    def says(self, action):
        assert self.domain.allows(self.state, action)
        said = Voice(self.scene).say(self.state, action, self.rotation.choose)
        self.state = self.domain.after_character(self.state, action)
        return said.text

    @property
    def facts(self):
        return self.domain.facts.named(self.state.facts)


@pytest.fixture
def play(make_game):
    return Play(make_game(HALL, STORY).scene("hall"))


def test_effects_stay_within_bounds_and_a_courtesy_beside_a_request_counts(play):
    assert play.hears("insult").hears("insult").facts["trust"] == 0
    assert play.hears("thanks", "way").facts["trust"] == 1
    assert play.hears("insult", unsure=True).facts["trust"] == 1


def test_only_if_binds_both_sides(play):
    assert not play.domain.allows(play.hears("way", "secret").state, "inform(secret)")
    assert play.hears("show_pass").state.pending == ("other",)
    play.hears("thanks").says("inform(secret)")
    assert play.hears("show_pass").state.pending == ("show_pass",)


def test_an_answer_counts_only_while_its_question_is_open(play):
    assert play.hears("paint.red").facts["colour"] == "grey"
    play.says("ask(paint)")
    assert play.hears("paint.wrong").hears("help").hears("paint.red").facts["colour"] == "red"
    assert play.hears("paint.red").state.pending == ("other",)


def test_a_hidden_goal_is_named_nowhere(play):
    play.hears("thanks").says("inform(way)")
    assert play.domain.offers(play.state) == ()
    play.hears("secret", unsure=True).says("clarify")
    assert play.state.options == ()
    hint = play.hears("help").says("help")
    assert "tell me" not in hint and "goodbye" not in hint


def test_wordings_in_order_on_a_condition_and_for_a_repeat(play):
    assert [play.says("cut") for _ in range(3)] == ["Say 8.", "6, {last}.", "4, {last}."]
    assert [play.says("inform(way)") for _ in range(2)] == ["Left.", "Still left."]
    assert play.says("mood") == "Hm."
    assert play.hears("thanks").hears("thanks").says("mood") == "Friend!"
    assert play.says("nod") == ""


def test_details_come_in_order_until_none_is_left(play):
    assert not play.domain.allows(play.state, "elaborate")
    play.hears("way").says("inform(way)")
    assert [play.hears("more").says("elaborate") for _ in range(2)] == ["One.", "Two."]
    assert not play.domain.allows(play.state, "elaborate")
    assert play.hears("more").says("elaborate") not in ("One.", "Two.", "")


def test_all_topics_share_one_action(play):
    assert not play.domain.allows(play.state, "explain(*)")
    assert play.hears("about(hall)").says("explain(*)") == "It is big."
    assert (play.state.last, play.state.pending) == ("explain(hall)", ())
    assert pickle.loads(pickle.dumps(play.domain)).spec("explain(hall)").subject == "hall"


def test_branches_and_endings(make_game):
    game = make_game(HALL, STORY)
    play = Play(game.scene("hall"))
    assert play.scene.next(play.state) is None
    play.says("ask(paint)")
    play.hears("paint.red").says("throw_out")
    assert (play.state.done, play.domain.succeeded(play.state)) == (True, False)
    assert play.scene.next(play.state) == "bright"
    assert game.plot.ending(play.facts)[:3] == ("bright", "Bright", "Sam sees tomato red.")
    assert game.plot.ending({}).id == game.plot.ending(play.facts, "dull").id == "dull"


def test_a_later_file_changes_only_the_keys_that_it_gives(make_game):
    game = make_game(
        "acts: {shrug: {event: shrug}}",
        "acts: {shrug: {replies: [Eh.], ends: yes}}",
        "acts: {shrug: {replies: [Pff.]}}",
        **{
            "topics/all.yaml": "tea: {names: [tea], replies: [Hot.]}\npay: {examples: [wage]}",
            "topics/ada.yaml": "character: ada\ntopics: {tea: {replies: [Mine.]}}",
        },
    )
    play = Play(game.scene("hall"))
    assert list(play.scene.topics) == ["tea"]
    assert play.hears("about(tea)").says("explain(*)") == "Mine."
    assert (play.says("shrug"), play.state.done) == ("Pff.", True)
    assert play.domain.spec("shrug").event == "shrug"


def test_a_translation_keeps_the_conditions_of_the_original(make_game):
    french = {"translations/fr/scenes/hall.yaml": "acts: {mood: {replies: [Bof., Mon ami !]}}"}
    play = Play(make_game(HALL, STORY, language="fr", **french).scene("hall"))
    assert play.says("mood") == "Bof."
    assert play.hears("thanks").hears("thanks").says("mood") == "Mon ami !"


def test_a_wordings_key_stays_when_others_are_added(make_game):
    def keys(replies):
        scene = make_game(f"acts: {{hum: {{replies: {replies}}}}}").scene("hall")
        return {wording.text: wording.key for wording in scene.speech("hum").replies}

    assert keys("[A., B.]")["B."] == keys("[C., B., A.]")["B."] != keys("[A.]")["A."]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("only_if: trust >= 2", "only_if: trust >=", "needs a fact"),
        ("{trust: -1}", "{trost: -1}", "Did you mean 'trust'"),
        ("{colour: red}", "{colour: blue}", "Unknown value of colour"),
        ("{has_pass: yes}", "{has_pass: 7}", "is yes or no"),
        ("if: trust == 3", "if: luck", "Unknown fact 'luck'"),
        ("Say {price}", "Say {prize}", "Did you mean 'price'"),
        ("go: yard", "go: yart", "Did you mean 'yard'"),
        ("start: 1, min: 0", "start: 9, min: 0", "from 0 to 3"),
        ("price: 10}", "price: ten}", "list its values"),
        ("price: 10}", "has_pass: no, price: 1}", "also in game.yaml"),
        ("nod: {event: nod}", "nod: {evnt: nod}", "Did you mean 'event'"),
        ("text: Friend!, if:", "text: Friend!, iff:", "Did you mean 'if'"),
        ("show_pass: {only_if: has_pass}", "show_pass: {answered_by: nodd}", "mean 'nod'"),
        ("hall: {names: [hall], ", "hall: {", "needs `names` or `examples`"),
    ],
)
def test_a_mistake_is_named_at_its_line(make_game, old, new, cause):
    line = 4 + HALL[: HALL.index(old)].count("\n")
    with pytest.raises(InputError) as raised:
        make_game(HALL.replace(old, new), STORY).scene("hall").topics.keys()
    assert re.search(f"hall.yaml:{line}: .*{cause}", listed(raised.value))


def test_demonstrations_give_facts_and_can_be_only_context(make_game):
    shown = """
        ---
        @given has_pass, trust = 2
        Sam: {show_pass}
        Ada: {nod}
        @learn
        Sam: {secret}
        Ada: {inform(secret)}
        Ada: {wait}
    """
    (one,) = own_demonstrations(make_game(HALL, STORY, **{"demos/hall.txt": shown}), "hall")
    assert [decision.act for decision in one.decisions] == ["inform(secret)", "wait"]
    assert one.decisions[0].state.before == "nod"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ada: {inform(secret)}", "`only_if` is false"),
        ("Sam: {paint.red}", "question is not open"),
        ("@given luck", "Unknown fact"),
    ],
)
def test_an_impossible_demonstration_is_named_at_its_line(make_game, line, cause):
    game = make_game(HALL, STORY, **{"demos/hall.txt": f"Sam: {{way}}\n{line}\n"})
    with pytest.raises(InputError, match=f"hall.txt:2: .*{cause}"):
        own_demonstrations(game, "hall")


def test_ids_can_be_in_any_script(make_game):
    scene = make_game("goals: {टिकट_कहाँ: {title: t, topic: t, replies: [r], examples: [e]}}")
    assert scene.scene("hall").domain.goals == ("टिकट_कहाँ",)


def test_placeholders_are_filled_in_narration_and_with_spaces(make_game):
    game = make_game('intro: "{player}, { player }, {{player}}"', "intro: Hello {player}")
    scene = game.scene("hall")
    assert scene.narration("intro", scene.domain.opening()) == "Sam, Sam, {player}"
    assert game.plot.narration("intro") == "Hello Sam"
