"""Facts with an `idea`: the notice, the notebook, the ending and the check."""

import pytest

from chatbot.authoring.checks.game import check_game
from chatbot.engine.commands import playing
from chatbot.engine.events import Notice
from chatbot.engine.ideas import ideas_of
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from chatbot.store.profile import Profile
from dialogues.game.loading import Game

SCENE = """
title: The {id}
character: ada
facts:
  gets_it: {{start: no, title: The {id} rule, idea: Mind the {id}.}}
hears:
  push: {{label: Push, examples: [push the lever], sets: {{levers: yes}}}}
  look: {{label: Look, examples: [look around], sets: {{gets_it: yes}}}}
acts:
  nod: {{replies: [Just so.]}}
rules:
  - {{when: [push, look], say: nod}}
  - {{when: bye, say: quit}}
"""
FILES = {
    "game.yaml": """
id: mill
title: The mill
scenes: [yard, loft]
ending: The wheel turns.
facts:
  levers: {start: no, title: "Levers [b]", idea: A long arm lifts more.}
  gears: {start: no, title: Gears, idea: A small gear turns faster.}
""",
    "characters/ada.yaml": "name: Ada\n",
    "scenes/yard.yaml": SCENE.format(id="yard"),
    "scenes/loft.yaml": SCENE.format(id="loft"),
    "translations/fr/game.yaml": "facts:\n  levers: {title: Leviers, idea: Un long bras aide.}\n"
    "  gears: {title: Engrenages}\n",
}


@pytest.fixture
def mill(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "mill" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mill" / name).write_text(text, encoding="utf-8")
    return tmp_path / "mill"


def opened(mill, profile):
    session = playing(Player(LoadedGame(Game(mill)), profile))
    session.run("continue")
    session.run("talk")
    return session


def notices(session, line):
    return [one.text for one in session.enter(line) if isinstance(one, Notice) and one.good]


def noted(session):
    return [idea.id for one in session.enter("/notebook") for idea in getattr(one, "ideas", ())]


def test_an_idea_is_announced_once_and_leaves_the_notebook_with_its_fact(mill):
    with Profile("pupil") as profile:
        session = opened(mill, profile)
        assert notices(session, "push the lever") == ["New in your notebook: Levers [b]"]
        assert noted(session) == ["levers"]
        session.enter("/restart")
        assert noted(session) == []
        assert notices(session, "push the lever") == []
    with Profile("pupil") as profile:
        session = opened(mill, profile)
        assert notices(session, "look around") == ["New in your notebook: The yard rule"]
        assert noted(session) == ["levers", "yard.gets_it"]


def test_a_players_ideas_are_listed_from_the_profile_in_any_language(mill):
    with Profile("pupil") as profile:
        session = opened(mill, profile)
        for line in ("push the lever", "look around", "bye", ""):
            session.enter(line)
        assert noted(session) == ["levers", "yard.gets_it"]
    with Profile("pupil") as profile:
        assert ideas_of(Player(LoadedGame(Game(mill)), profile), "fr") == [
            ("levers", "Leviers", "Un long bras aide.", True),
            ("gears", "Engrenages", "A small gear turns faster.", False),
            ("yard.gets_it", "The yard rule", "Mind the yard.", True),
            ("loft.gets_it", "The loft rule", "Mind the loft.", False),
        ]


def test_plain_mode_shows_them_in_the_notebook_and_counts_them_at_the_end(mill, cuetalk):
    lines = "push the lever\n/notebook\nbye\n\nlook around\nbye\n\n"
    out = cuetalk("--plain", "--game", mill, stdin=lines).out
    levers = "+ Levers [b]: A long arm lifts more.\n"
    assert f"Notebook\nIdeas you grasped\n{levers}" in out
    assert f"Ideas you grasped: 2 of 4\n{levers}+ The loft rule: Mind the loft.\n" in out


def test_check_names_an_unfit_idea_and_a_missing_translation(mill):
    extra = "  score: {start: 0, title: Score, idea: More.}\n  bare: {start: no, idea: Bare.}\n"
    (mill / "game.yaml").write_text(FILES["game.yaml"] + extra, encoding="utf-8")
    found = "\n".join(check_game(mill).lines())
    assert found.count("game.yaml:9: warning: The fact 'score' is not yes or no") == 1
    assert found.count("game.yaml:10: warning: The fact 'bare' has an `idea` but no `title`") == 1
    assert "The translation of idea under `facts.gears` is missing" in found
    assert "score" not in [idea.id for idea in opened_ideas(mill)]


def opened_ideas(mill):
    with Profile("pupil") as profile:
        return ideas_of(Player(LoadedGame(Game(mill)), profile))
