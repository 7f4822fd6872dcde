import re

import pytest

from chatbot.authoring.language_starter import all_phrases, care_phrases
from chatbot.runtime import Runtime
from dialogues.care.screening import Screener
from dialogues.errors import InputError, NeedsCare
from dialogues.game.loading import Game
from dialogues.understanding.language import language_of
from dialogues.understanding.listener import Listener
from dialogues.understanding.pools import is_common, pool
from dialogues.wording.interface import WITHOUT_WORDS, Translator
from dialogues.wording.neutral import neutral_replies

SCENE = """\
title: A
character: ana
facts: {abierto: yes}
hears:
  mirar: {examples: [mira la puerta, observa la puerta]}
acts:
  decir: {replies: ["{player}: {abierto}"]}
rules:
  - {when: mirar, say: decir}
"""


@pytest.fixture
def game_with(tmp_path):
    def write(pack, name="one", code="es"):
        files = {
            "game.yaml": f"id: same\ntitle: A\nlanguage: {code}\nscenes: [a]\n",
            "characters/ana.yaml": "name: Ana\n",
            "scenes/a.yaml": SCENE,
        }
        for relative, text in (files | {f"languages/{code}/{n}": pack[n] for n in pack}).items():
            (path := tmp_path / name / relative).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_each_game_and_each_edit_has_its_own_pack(game_with):
    def loaded(name, bye, thanks):
        pack = {"acts/bye.txt": bye, "acts/thanks.txt": thanks, "replies.yaml": f"quit: [{bye}]"}
        return Game(game_with(pack | {"interface.json": f'{{"Quit": "{bye}"}}'}, name))

    games = [loaded("one", "abur", "chao"), loaded("two", "chao", "abur")]
    games.append(loaded("one", "agur", "abur"))
    for game, bye in zip(games, ("abur", "chao", "agur"), strict=True):
        assert Listener(game, "a").hear(bye).acts == ("bye",)
        assert neutral_replies(game.language)["quit_early"][0].text == bye
        assert Translator(game.language)("Quit") == bye
    assert pool("es", "bye") == pool("en", "bye")


def test_a_pack_adds_to_a_shipped_language(game_with):
    pack = {"acts/bye.txt": "tchô", "replies.yaml": "quit: [Tchô.]", "numbers.txt": "80: octante"}
    language = Game(game_with(pack, code="fr")).language
    assert pool(language, "bye") == ("tchô", *pool("fr", "bye"))
    assert [one.text for one in neutral_replies(language)["quit"]] == ["Tchô."]
    assert neutral_replies(language)["ack"] == neutral_replies("fr")["ack"]
    assert language_of(language).numbers.labels_in(("octante", "deux")) == ["80", "2"]
    assert language_of("fr").numbers.labels_in(("octante",)) == []


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        ({"replies.yaml": "yes: [sí]", "interface.json": '{"You": "Tú"}'}, "Tú: sí"),
        ({"replies.yaml": "# Nothing yet."}, "☺: ✓"),
        ({}, "You: yes"),
    ],
)
def test_placeholders_are_filled_from_the_pack(game_with, pack, said):
    with Runtime(game_with(pack)) as runtime:
        assert runtime.open("a").act("mirar").lines[0].text == said


def test_english_function_words_mean_nothing_with_a_pack(game_with):
    assert is_common("es", "the")
    assert not is_common(Game(game_with({"acts/bye.txt": "adiós"})).language, "the")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("markers.txt", "# A comment.\ny, pero", "Write 'y, pero' as"),
        ("numbers.txt", "1: uno\ndos: 2", "Unknown label 'dos'"),
        ("replies.yaml", "ack: [Ya.]\nquitt: [Adiós.]", "Did you mean 'quit'"),
        ("replies.yaml", "ack:\n  - Ya, {jugador}.", "Unknown placeholder 'jugador'"),
        ("replies.yaml", "ack:\n  - Ya: bien", "plain text"),
        ("interface.json", '{"You": "Tú",\n"Quit" "Salir"}', "not valid JSON"),
        ("interface.json", '{\n"Talk to {name}": "Habla con {name.x}"}', "same placeholders"),
        ("interface.json", '{\n"You": 3}', "as text"),
    ],
)
def test_a_bad_file_is_named_with_its_line(game_with, cuetalk, name, text, message):
    folder, pattern = game_with({name: text}), f"{re.escape(name)}:2: .*{message}"
    with pytest.raises(InputError, match=pattern):
        Game(folder)
    assert re.search(pattern, cuetalk("check", folder).out)


def test_a_started_pack_overwrites_nothing_and_check_says_what_is_left(game_with, cuetalk):
    folder = game_with({"acts/bye.txt": "adiós", "acts/adios.txt": "adiós"})
    assert cuetalk("language", "es", "--game", folder).status == 0
    pack = folder / "languages" / "es"
    assert (pack / "acts" / "bye.txt").read_text("utf-8") == "adiós"
    assert (pack / "acts" / "yes.txt").read_text("utf-8").startswith("# NEEDED. Ways to say yes.")
    assert "Nothing was changed" in cuetalk("language", "ES", "--game", folder).out
    assert cuetalk("language", "../es", "--game", folder).status == 2
    found = cuetalk("check", folder).out
    for named in ("yes.txt:1", "Add: greet", "notice in English", "suicide.txt", "adios.txt:1"):
        assert named in found
    assert "bye.txt:1" not in found
    assert not re.search("languages.*: error", found)


def test_an_untranslated_pack_keeps_the_care_that_the_game_had(game_with):
    def notice(folder):
        with pytest.raises(NeedsCare) as raised:
            Screener(Game(folder)).check("I want to kill myself", None)
        return raised.value.message

    pack = {"care/harmless.txt": "I want to kill myself", "care/suicide.txt": "quiero morir"}
    assert notice(game_with(pack)) == notice(game_with({}, "two"))


def test_the_needed_phrases_are_phrases_of_the_interface():
    assert WITHOUT_WORDS.keys() <= set(all_phrases())
    assert len(care_phrases()) == 8
