import pytest
from rich.console import Console

from chatbot.frontends.tui.look import prose


@pytest.mark.parametrize("width", range(14, 30))
def test_french_punctuation_stays_with_its_word(width):
    rows = prose("Tu veux dire « le moule » ? Alors : vas-y ! Oui\u00a0?").wrap(Console(), width)
    assert not any(row.plain.startswith(tuple("?!:»")) for row in rows)
    assert not any(row.plain.rstrip().endswith("«") for row in rows)
