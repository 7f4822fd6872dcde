"""Lines that were once misheard, each with others of its kind."""

import pytest

from dialogues.domain.state import State
from dialogues.game.loading import Game
from dialogues.language_names import matching
from dialogues.understanding.listener import Listener
from dialogues.wording.interface import Translator
from dialogues.wording.voice import neutral_replies

TICKET = {"ticket": "i want a ticket, one ticket please, how do i pay", "time": "when do we sail"}


@pytest.mark.parametrize(
    ("name", "text", "act"),
    [
        ("Ticket Seller", "i need the ticket", "ticket"),
        ("Ticket", "i need the ticket", "ticket"),
        ("Ticket Seller", "hello ticket seller", "greet"),
        ("Doctor No", "no please", "no"),
        ("Doctor No", "yes doctor no", "yes"),
        ("The Help Desk", "i need help", "help"),
        ("Mr Bye", "ok bye", "bye"),
    ],
)
def test_a_name_that_is_also_a_word(game_of, goals, name, text, act):
    heard = Listener(game_of(goals(**TICKET), name=name), "a").hear(text)
    assert (heard.acts, heard.unsure) == ((act,), False)


@pytest.mark.parametrize("text", ["2", "two", "number 2 please", "pier 2"])
def test_a_number_names_an_option_before_it_counts_one(game_of, goals, text):
    game = game_of(goals(two="where is pier 2, 2", three="where is pier 3"))
    offer = State(question="offer", options=("two", "three"))
    assert Listener(game, "a").hear(text, offer).acts == ("two",)
    assert Listener(game, "a").hear("the second one", offer).acts == ("three",)


@pytest.mark.parametrize(
    ("language", "refusal", "pick"),
    [
        ("en-GB", "i dont want a ticket", "the last one"),
        ("fr_CA", "je veux pas de ticket", "le 2e"),
    ],
)
def test_a_region_falls_back_on_its_language(game_of, goals, language, refusal, pick):
    game = game_of(goals(**TICKET), language=language)
    listener, base = Listener(game, "a"), language[:2]
    assert listener.hear(refusal).acts == ("no",)
    assert listener.hear(pick, State(options=("ticket", "time"))).acts == ("time",)
    assert neutral_replies(game.language) == neutral_replies(base)
    assert Translator(language)("That line is no longer part of this conversation.") == (
        Translator(base)("That line is no longer part of this conversation.")
    )


def test_a_region_is_laid_over_its_languages_translation(game_of, goals):
    files = {
        "translations/fr/scenes/a.yaml": "title: Le quai\nplace: Port",
        "translations/fr/characters/a.yaml": "name: Beau",
        "translations/fr_CA/scenes/a.yaml": "place: Havre",
    }
    folder = game_of(goals(**TICKET), files=files).folder
    scene = Game(folder, "FR-ca").scene("a")
    assert (scene.file.title, scene.file.place, scene.character.name) == (
        "Le quai",
        "Havre",
        "Beau",
    )
    assert Game(folder, "fr_BE").scene("a").file.place == "Port"
    assert Game(folder, "en-US").language == "en"
    assert matching("pt", ["en", "pt-BR"]) == ["pt-BR"]


@pytest.mark.parametrize(
    ("language", "examples", "text"),
    [
        ("th", {"key": "กุญแจอยู่ที่ไหน, ขอกุญแจหน่อย", "door": "เปิดประตู"}, "กุญแจอยู่ที่ไหนครับ"),
        ("lo", {"key": "ກະແຈຢູ່ໃສ", "door": "ເປີດປະຕູ"}, "ກະແຈຢູ່ໃສເດີ"),
        ("zh", {"key": "钥匙在哪里, 我要钥匙, 给我钥匙", "door": "开门, 门在哪里"}, "你有钥匙吗"),
        (
            "de",
            {"key": "wo ist der Schlüssel, ich suche den Schlüssel", "door": "die Tür"},
            "schlussel bitte",
        ),
        ("vi", {"key": "bàn, cái bàn ở đâu", "door": "bán, bạn bán gì"}, "bàn"),
        ("vi", {"door": "bàn, cái bàn ở đâu", "key": "bán, bạn bán gì"}, "bán gì"),
        ("en", {"key": "bàn", "door": "bán"}, "Bàn!"),
        ("en", {"door": "bàn", "key": "bán"}, "bán"),
    ],
)
def test_other_scripts_and_accents(game_of, goals, language, examples, text):
    listener = Listener(game_of(goals(**examples), language=language), "a")
    assert listener.hear(text).acts == ("key",)
    assert listener.hear("bye").acts == ("bye",)


def test_lines_of_the_mission(mission):
    operator, melissa = Listener(mission(), "8"), Listener(mission(), "5")
    assert operator.hear("see ya mr operator").acts == ("bye",)
    assert operator.hear("thanks operator").acts == ("thanks",)
    assert operator.hear("that was too long, say it simpler").complaint == "long"
    assert operator.hear("tell me more").acts == ("more",)
    for text in ("cool", "nice", "ok cool", "wow"):
        assert "bye" not in melissa.hear(text).acts


def test_a_taught_line_leaves_nothing_in_a_private_cache(game_of, goals, home, encoder):
    game = game_of(goals(ticket="a ticket for the private cache"))
    Listener(game, "a", encoder)
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    listener = Listener(game, "a", encoder).with_corrections({"ring me on 555 0199": "ticket"})
    assert listener.hear("please ring me on 555 0199").acts == ("ticket",)
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before
    assert before
    assert not (home / "cache").stat().st_mode & 0o077
