"""The examples of the general acts, which every game inherits from its language."""

from collections import Counter
from pathlib import Path

from dialogues.domain.acts import BYE, GREET, HELP, MORE, NO, OTHER, REPEAT, THANKS, YES
from dialogues.files.text import read_text
from dialogues.language_names import SOURCE, language_file
from dialogues.language_packs import cached_per_pack, excludes_english, pack_of
from dialogues.understanding.text import tokens

POOLED_ACTS = (GREET, BYE, HELP, YES, NO, THANKS, REPEAT, OTHER, MORE)
"""The player acts that each language has examples of."""
COMMON = 3
_SIGNS = {GREET: "🙋", BYE: "👋", HELP: "❓", YES: "👍", NO: "👎", THANKS: "🙏", REPEAT: "🔁"}
_SIGNS |= {MORE: "➕", OTHER: "💬", "joke": "😂", "compliment": "💐", "insult": "😠", "sorry": "🙇"}
_SIGNS |= {"pleased": "😀", "bored": "🥱", "uneasy": "😨", "disbelief": "🤨", "agreement": "🤝"}
_SIGNS |= {"personal": "🏠", "long": "📜", "misunderstood": "🤦"}
"""The one example of an act that a game's pack has not translated."""


def lines_of(path: Path) -> list[str]:
    """A language file's lines, without blanks and comments. A missing file has none."""
    lines = read_text(path).splitlines() if path.is_file() else []
    return [text for line in lines if (text := line.strip()) and not text.startswith("#")]


def written_examples(language: str, act: str) -> tuple[str, ...]:
    """Those of the game's own pack, and then cuetalk's."""
    shipped = lines_of(language_file(language, f"acts/{act}.txt"))
    return (*pack_of(language).lists.get(f"acts/{act}", ()), *shipped)


@cached_per_pack
def pool(language: str, act: str) -> tuple[str, ...]:
    """Ways to say a general act, a clean one first.

    Without any, a sign or the English ones serve, so that a player can always leave.
    """
    if examples := written_examples(language, act):
        return examples
    if excludes_english(language):
        return (_SIGNS[act],) if act in _SIGNS else ()
    return written_examples(SOURCE, act)


def is_common(language: str, word: str) -> bool:
    """Whether many general acts use a word, such as "the", so that alone it means nothing."""
    return _pools_using(language)[word] > COMMON


@cached_per_pack
def _pools_using(language: str) -> Counter[str]:
    each = (set(tokens(" ".join(pool(language, act)))) for act in POOLED_ACTS)
    return Counter(word for words in each for word in words)
