"""A game's own language pack, and how it travels with the language's code."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from dialogues.files import places
from dialogues.files.yamlfile import read_yaml
from dialogues.language_names import SOURCE, fallbacks

MAX_CACHED = 512
UNNAMED_PLAYER = "☺"
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class LanguagePack:
    """What a game's `languages/CODE/` held when it was read. Equal files make equal packs."""

    digest: str = ""
    lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    """The lines of each `.txt` file, under a name such as `acts/bye`."""
    replies: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    phrases: Mapping[str, str] = field(default_factory=dict, compare=False)

    def __bool__(self) -> bool:
        return bool(self.digest)


NO_PACK = LanguagePack()


class CodeWithPack(str):
    """A language's code as a game with its own pack gives it. It equals the plain code.

    So a cache of anything that a pack can change must be `cached_per_pack`.
    """

    pack = NO_PACK


def with_pack(code: str, pack: LanguagePack) -> str:
    if not pack:
        return code
    carrying = CodeWithPack(code)
    carrying.pack = pack
    return carrying


def pack_of(language: str) -> LanguagePack:
    return language.pack if isinstance(language, CodeWithPack) else NO_PACK


def excludes_english(language: str) -> bool:
    """A game without a pack borrows from English whatever its language lacks."""
    return bool(pack_of(language)) and SOURCE not in fallbacks(language)


def cached_per_pack(function: Function) -> Function:
    """Cache a function whose first argument is a language's code."""
    cached = lru_cache(MAX_CACHED)(lambda _, *arguments: function(*arguments))

    @wraps(function)
    def call(language: str, *rest: object) -> object:
        return cached(pack_of(language).digest, language, *rest)

    return cast(Function, call)


@cached_per_pack
def written_replies(language: str) -> dict[str, tuple[str, ...]]:
    """Each key of the language's replies.yaml files. The game's own wins, then the closest."""
    borrowed = [] if excludes_english(language) else [SOURCE]
    codes = dict.fromkeys([*borrowed, *reversed(fallbacks(language))])
    paths = (places.LANGUAGES / code / "replies.yaml" for code in codes)
    files = (read_yaml(path).data for path in paths if path.is_file())
    shipped = {key: tuple(texts) for file in files for key, texts in file.items()}
    return {**shipped, **pack_of(language).replies}


@cached_per_pack
def written_phrases(language: str) -> dict[str, str]:
    """The same for its interface.json files."""
    named = (places.LANGUAGES / code / "interface.json" for code in reversed(fallbacks(language)))
    files = (json.loads(path.read_text("utf-8")) for path in named if path.exists())
    shipped = {phrase: text for file in files for phrase, text in file.items()}
    return {**shipped, **pack_of(language).phrases}


def default_player(language: str) -> str:
    """What a player is called in a scene that gives no name."""
    untranslated = UNNAMED_PLAYER if excludes_english(language) else "You"
    return written_phrases(language).get("You", untranslated)


def yes_or_no(language: str, value: bool) -> str:
    key, sign = ("yes", "✓") if value else ("no", "✗")
    return written_replies(language).get(key, (sign,))[0]
