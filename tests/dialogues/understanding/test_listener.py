import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogues.domain.state import State
from dialogues.understanding.classifier import Odds
from dialogues.understanding.decision import Decider
from dialogues.understanding.kinds import LineKind
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import POOLED_ACTS, pool
from dialogues.understanding.text import normalised

OFFER = State(question="offer", options=("job", "staff", "studies"))


@pytest.mark.parametrize(
    ("language", "text", "acts"),
    [
        ("en", "YO WHERES TEH BLUPRINTS", "find_plans"),
        ("en", "wot do u do 4 a livin", "job"),
        ("en", "hiya samir", "greet"),
        ("en", "hello! could we see the drawings", "find_plans"),
        ("en", "thanks, and where did you study", "studies"),
        ("en", "thanks for the plans", "thanks"),
        ("en", "thanks so much, see you", "bye"),
        ("en", "where did you study and is it dangerous here", "studies security"),
        ("en", "your job, your colleagues and safety", "job staff security"),
        ("en", "where are the plans? bye", "find_plans bye"),
        ("en", "where are the plans, we need to go", "find_plans"),
        ("en", "we have the plans, what is your job", "job"),
        ("en", "I don't need help", "no"),
        ("en", "i really dont want any help", "no"),
        ("en", "why not", "yes"),
        ("en", "the plans instead of your job", "find_plans"),
        ("en", "i'd rather not hear about safety", "no"),
        ("en", "what if i dont want to learn the safety rules", "security"),
        ("en", "i dont want your life story just the plans", "find_plans"),
        ("en", "not your job, your studies", "studies"),
        ("en", "not your job your studies", "studies"),
        ("en", "your studies not your job", "studies"),
        ("en", "safety can wait, who do you work with", "staff"),
        ("en", "i dont care about safety, what did you study", "studies"),
        ("en", "dont tell me about safety", "no"),
        ("en", "i dont have the plans", "find_plans"),
        ("en", "penguins are birds", "other"),
        ("en", "my cat is fat, " * 120 + "where are the plans", "find_plans"),
        ("fr", "wsh c koi ton metier", "job"),
        ("fr", "jcherche lesplans", "find_plans"),
        ("fr", "pas ton métier, tes études", "studies"),
        ("fr", "je ne veux pas parler de la sécurité", "no"),
        ("fr", "la sécurité je m'en fiche, t'as quel diplôme", "studies"),
        ("fr", "bonjour, où sont les plans et quel est votre métier ?", "find_plans job"),
    ],
    ids=lambda value: value[:40],
)
def test_lines_are_understood(samir, language, text, acts):
    heard = samir(language).hear(text)
    assert (heard.acts, heard.unsure) == (tuple(acts.split()), False)


@pytest.mark.parametrize(
    ("language", "text", "acts"),
    [
        ("en", "sure", "yes"),
        ("en", "the second one", "staff"),
        ("en", "last one pls", "studies"),
        ("en", "both", "job staff"),
        ("en", "all but the first", "staff studies"),
        ("en", "not the first one, the third", "studies"),
        ("en", "your colleagues", "staff"),
        ("en", "not at all", "no"),
        ("en", "no that's all", "no"),
        ("en", "first, where are the plans", "find_plans"),
        ("fr", "le 2e stp", "staff"),
        ("fr", "les deux", "job staff"),
        ("fr", "non c'est tout", "no"),
    ],
)
def test_answers_to_an_offer(samir, language, text, acts):
    assert samir(language).hear(text, OFFER).acts == tuple(acts.split())


def test_a_pick_that_the_list_lacks_is_unsure(samir):
    heard = samir().hear("the third one", State(options=("job", "staff")))
    assert heard.unsure
    assert heard.doubts == ("job", "staff")


def test_a_short_answer_leans_to_the_options(samir):
    def chance(options):
        return dict(samir().hear("the training people", State(options=options)).guesses)["studies"]

    assert chance(("studies", "security")) > chance(())


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "text", ["qzxv", "j", "", "   ", "[/]", "x" * 2000, "plnzq", "on"], ids=len
)
def test_gibberish_is_never_a_goal(samir, language, text):
    heard = samir(language).hear(text, OFFER)
    assert set(heard.acts) <= set(POOLED_ACTS) - {"bye"}
    assert not heard.doubts


@pytest.mark.parametrize(
    ("odds", "unsure", "doubts"),
    [
        ({"job": 0.9, "staff": 0.1}, False, ()),
        ({"job": 0.45, "staff": 0.42}, True, ("job", "staff")),
        ({"job": 0.47, "other": 0.3}, True, ("job",)),
        ({"job": 0.3, "other:unknown": 0.7}, False, ()),
        ({"about(mould)": 0.47, "other:unknown": 0.53}, False, ()),
        ({"bye": 0.52, "thanks": 0.48}, True, ("bye",)),
        ({"thanks": 0.6, "bye": 0.4}, False, ()),
    ],
)
def test_doubt(mission, odds, unsure, doubts):
    scene = mission().scene("3")
    question = np.eye(len(LineKind))[LineKind.QUESTION]
    heard = Decider(scene, scene.domain.opening(), ()).decide(Odds(odds), question)
    assert (heard.unsure, heard.doubts) == (unsure, doubts)


@given(text=st.text(max_size=200) | st.from_regex(r"((not|no|and|but|job|,|hi|first|skip) ){0,9}"))
def test_any_text_gives_ranked_guesses(samir, text):
    heard = samir().hear(text, OFFER)
    chances = [guess.p for guess in heard.guesses]
    assert heard.acts
    assert 1 <= len(chances) <= 5
    assert chances == sorted(chances, reverse=True)
    assert all(0 <= p <= 1 + 1e-9 for p in chances)


def test_a_correction_wins_and_spreads(samir):
    corrections = {"Spill the beans!": "find_plans", "what do you do": "staff", "x": "gone"}
    listener = samir().with_corrections(corrections)
    assert listener.hear("spill the beans").acts == ("find_plans",)
    assert listener.hear("What do you do?").acts == ("staff",)
    assert listener.hear("come on spill the beans").acts == ("find_plans",)
    assert samir().hear("come on spill the beans").acts != ("find_plans",)


def test_three_examples_stand_up_to_the_pools(game_of, goals):
    examples = {
        "room": "do you have a room, i need a bed for the night, can we sleep here",
        "dragon": "where is the dragon, tell me about the dragon, how do i kill the beast",
    }
    listener = Listener(game_of(goals(**examples)), "a")
    expected = {"any rooms free": "room", "seen a dragon lately?": "dragon", "i like jazz": "other"}
    assert {text: listener.hear(text).acts[0] for text in expected} == expected


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_pools_are_large_and_no_line_has_two_acts(mission, language):
    acts = {}
    for act in POOLED_ACTS:
        assert len(pool(language, act)) >= (500 if act == "other" else 60)
        assert all(acts.setdefault(normalised(text), act) == act for text in pool(language, act))
    for goal in mission(language).scene("3").file.goals.values():
        assert not acts.keys() & set(map(normalised, goal.examples))


def test_another_process_with_its_own_cache_hears_the_same(samir, tmp_path):
    code = (
        "from dialogues.game.loading import *; from dialogues.understanding.listener import *;"
        "print(Listener(Game(game_folder(None)), '3').hear('wat abuot the poeple').guesses[0].p)"
    )
    settings = os.environ | {"PYTHONHASHSEED": "7", "CUETALK_HOME": str(tmp_path / "other")}
    printed = subprocess.check_output([sys.executable, "-c", code], env=settings)
    assert float(printed) == samir().hear("wat abuot the poeple").guesses[0].p
