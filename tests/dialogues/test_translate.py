import ast
import re
from pathlib import Path

import pytest

from chatbot.frontends.web.pages import page_phrases
from dialogues.files import places
from dialogues.game.domains import general_pack
from dialogues.wording.interface import Translator, catalogue

ROOT = Path(__file__).parents[2]
LANGUAGES = sorted(path.name for path in places.LANGUAGES.iterdir() if path.name != "en")


def interface_phrases():
    """The literal first argument of each `t()` and `later()` in the source."""
    sources = (
        p for name in ("chatbot", "dialogues", "learning") for p in (ROOT / name).rglob("*.py")
    )
    pack = general_pack().file
    return {entry.does for entry in (*pack.acts.values(), *pack.hears.values())} | {
        node.args[0].value
        for source in sorted(sources)
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", "")) in ("t", "later")
        and isinstance(node.args[0], ast.Constant)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_phrase_and_no_other(language):
    phrases, translated = interface_phrases() | page_phrases(), set(catalogue(language))
    assert {"missing": phrases - translated, "unused": translated - phrases} == {
        "missing": set(),
        "unused": set(),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders(language):
    for phrase, translation in catalogue(language).items():
        assert set(re.findall(r"\{\w*\}", translation)) == set(re.findall(r"\{\w*\}", phrase))


def test_users_text_is_not_read_as_a_placeholder():
    t = Translator("en")
    assert t("Saved as {path}", path="{x}") == "Saved as {x}"
