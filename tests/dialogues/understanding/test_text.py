import pytest

from dialogues.errors import InputError
from dialogues.files import places
from dialogues.understanding.language import Language, language_of
from dialogues.understanding.praise import spot
from dialogues.understanding.spelling import Speller
from dialogues.understanding.text import normalised


def test_normalised_ignores_case_and_punctuation():
    assert normalised("  Où   est l’USINE ?") == normalised("où est l'usine")
    assert normalised("bàn") != normalised("bán")
    assert normalised("?") != normalised("...")


@pytest.mark.parametrize(
    ("language", "text", "standard"),
    [
        ("en", "wats ur fav color lol", "what is your favourite colour"),
        ("en", "lol", "lol"),
        ("fr", "jsp, c koi", "je sais pas , c est quoi"),
        ("fr", "il y a", "il y a"),
        ("fr", "Je te dis ce que je me dis", "je te dis ce que je me dis"),
    ],
)
def test_slang_becomes_standard(language, text, standard):
    assert language_of(language).standard(text) == tuple(standard.split())


def test_other_forms_of_a_word_share_its_meaning():
    assert language_of("fr").glossed(("emballerez", "emballees", "zut"))[1:] == ("packaging", "zut")


def test_typos_are_mended_but_not_other_words():
    speller = Speller({"plans": 3, "machine": 2, "the": 9}, is_word=lambda word: word == "marine")
    typed = ("plnas", "machiine", "machne", "theplans", "plant", "marine")
    assert " ".join(speller.mended(typed)) == "plans machine machine the plans plant marine"


def test_keywords_are_reached_by_worse_typos():
    counts, typed = {"bread": 1, "potion": 1}, ("bred", "ptioen", "brad")
    is_word = {"brad"}.__contains__
    assert Speller(counts, is_word).mended(typed) == typed
    assert Speller(counts, is_word, keywords=counts).mended(typed) == ("bread", "potion", "brad")


def test_a_new_language_is_only_data(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "LANGUAGES", tmp_path)
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "spelling.txt").write_text("# Slang.\nporque: xq, pq\n")
    (tmp_path / "es" / "markers.txt").write_text("y, pero\n")
    assert Language("es").standard("¿XQ no?") == (",", "porque", "no", ",")
    with pytest.raises(InputError, match=r"markers\.txt: Write 'y, pero' as"):
        Language("es").markers.covering(())


@pytest.mark.parametrize(
    ("language", "text", "signs", "rest"),
    [
        ("en", "Good job!", [1], ""),
        ("en", "not good", [-1], ""),
        ("en", "not bad at all", [1], ""),
        ("en", "no, that's wrong", [-1], ""),
        ("en", "Well done where are the plans?", [1], "where are the plans?"),
        ("en", "great, but you talk too much", [1, -1], ""),
        ("fr", "c'est pas bien", [-1], ""),
        ("fr", "Bien joué, où sont les plans ?", [1], "où sont les plans ?"),
    ],
)
def test_praise_is_spotted(language, text, signs, rest):
    spotted = spot(text, language)
    assert ([sign for _, sign in spotted.keywords], spotted.rest) == (signs, rest)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "is this the right mould?"),
        ("en", "is this correct"),
        ("en", "good morning"),
        ("en", "do you have a good job"),
        ("en", "right, where are the plans"),
        ("en", "what about the bad parts"),
        ("fr", "c'est le bon moule"),
        ("fr", "est-ce que c'est bien"),
        ("xx", "good job"),
    ],
)
def test_requests_are_not_praise(language, text):
    assert spot(text, language) == ([], text)
