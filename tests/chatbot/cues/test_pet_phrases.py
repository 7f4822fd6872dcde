"""Dropping a pet phrase, and reporting only the changes that a player could notice."""

import pytest

from chatbot.cli.main import run
from chatbot.engine.changes import changed_characters
from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.taking import take_cue
from chatbot.engine.cues.typed import say_or_cue
from dialogues.game.loading import Game
from dialogues.understanding.style_requests import style_request
from dialogues.wording.pet_phrases import without

SCENE = """title: Stall
place: Market
character: ada
player: Sam
intro: It is busy.
goals:
  pears:
    title: Pears
    topic: pears
    replies: ["Pears are two pence, my duck.", "Pears are just two pence."]
    examples: [how much are pears]
  plums:
    title: Plums
    topic: plums
    replies: ["Sorry, my duck, no plums."]
    examples: [how much are plums]
  figs:
    title: Figs
    topic: figs
    replies: ["My duck, figs are free."]
    examples: [how much are figs]
  nuts:
    title: Nuts
    topic: nuts
    replies: ["No nuts, my duck!"]
    examples: [how much are nuts]
  yams:
    title: Yams
    topic: yams
    replies: [{text: "I yam out of those.", tags: [joke]}]
    examples: [how much are yams]
  peas:
    title: Peas
    topic: peas
    replies: [Peas are a penny.]
    examples: [how much are peas]
rules:
""" + "".join(
    f"  - {{when: {goal}, say: inform({goal})}}\n"
    for goal in ("pears", "plums", "figs", "nuts", "yams", "peas")
)


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    folder = tmp_path_factory.mktemp("market")
    files = {
        "game.yaml": "format: 1\nid: market\ntitle: Market\nlanguage: en\nscenes: [stall, yard]\n",
        "characters/ada.yaml": "name: Ada\nrole: Grocer\n",
        "scenes/stall.yaml": SCENE,
        "scenes/yard.yaml": SCENE,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUETALK_HOME", str(tmp_path_factory.mktemp("home")))
        assert run(["train", "--game", str(folder)]) == 0
    return Game(folder)


@pytest.fixture
def ada(open_world, market):
    return lambda name=None, scene="stall": Conversation(open_world(name, market), scene)


def said(talk, *goals):
    return [talk.act(goal)[1].text for goal in goals]


@pytest.mark.parametrize(
    "text",
    [
        "stop calling me that",
        "ugh don't call me your duck",
        'stop saying "my duck", Zebedee',
        "im not ur duck",
        ":(",
    ],
)
def test_a_pet_name_is_dropped_in_every_scene_until_that_is_undone(ada, text):
    talk = ada("sam")
    talk.act("nuts")
    outcome, _ = say_or_cue(talk, text, None)
    assert "avoid saying “my duck”" in outcome.message
    assert "zebedee" not in outcome.lesson.event.model_dump_json().lower()
    talk = ada("sam", "yard")
    assert said(talk, "pears", "pears") == ["Pears are just two pence."] * 2
    assert said(talk, "plums", "figs") == ["Sorry, no plums.", "Figs are free."]
    assert changed_characters(talk.player)[0].changes == ["Ada avoids saying “my duck”."]
    talk.lessons.undo(talk.t)
    assert said(talk, "nuts") == ["No nuts, my duck!"]


def test_a_trimmed_line_does_not_have_the_key_of_its_recording(ada):
    talk = ada()
    whole = talk.act("nuts")[1]
    take_cue(talk, -2, whole, "wording")
    trimmed = talk.act("nuts")[1]
    assert (trimmed.text, trimmed.move.key) == ("No nuts!", f"{whole.move.key}.trimmed")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Entendu, mon chou !", "Entendu !"),
        ("Not rich, mon chou, but happy.", "Not rich, but happy."),
        ("Yes. Mon chou, listen.", "Yes. Listen."),
        ("You are mon chou.", "You are mon chou."),
        ("Mon chou!", "Mon chou!"),
    ],
)
def test_only_a_phrase_that_a_comma_attaches_is_left_out(text, left):
    assert without(text, "mon chou".__eq__) == left


@pytest.mark.parametrize("text", ["don't call me Sam", "talk more about pears", "tell me more"])
def test_other_lines_are_heard_as_usual(ada, text):
    talk = ada()
    talk.act("nuts")
    assert say_or_cue(talk, text, None)[1][0].text == text
    assert not talk.lessons.latest()


@pytest.mark.parametrize(
    ("text", "kind", "named"),
    [
        ("arrête de m'appeler comme ça", "stop calling", ()),
        ("ne m'appelle plus ton chou stp", "stop calling", ("chou",)),
        ("arrête de dire « mon chou »", "stop saying", ("chou",)),
        ("Tu peux parler plus maintenant", "longer", ()),
        ("c'est trop court", "longer", ()),
    ],
)
def test_requests_in_french(text, kind, named):
    assert style_request(text, "fr") == (kind, named)


def test_the_ending_claims_no_change_that_her_wordings_cannot_show(ada):
    talk = ada()
    assert "no more lines like that" in take_cue(talk, 2, talk.act("yams")[1]).message
    take_cue(talk, -2, talk.act("peas")[1], "wording")
    say_or_cue(talk, "talk more", None)
    same = ["Ada has noticed your cues, and is still the same."]
    assert changed_characters(talk.player)[0].changes == same
    take_cue(talk, -2, talk.act("peas")[1], "long")
    assert changed_characters(talk.player)[0].changes == same
