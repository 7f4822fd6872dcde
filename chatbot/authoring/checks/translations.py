"""Text that a player would get in the wrong language."""

from collections.abc import Iterator
from typing import Any

from chatbot.authoring.checks.findings import Findings
from chatbot.authoring.checks.text import own_language
from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.problems import MAX_LISTED
from dialogues.files.yamlfile import Document, Keys, Model
from dialogues.game.folder import GameFolder
from dialogues.game.schema import SWITCHES, Character
from dialogues.game.translations import UNTRANSLATED_KEYS, by_condition, holds_ids, overlaid
from dialogues.game.values import REPLIES
from dialogues.language_names import SOURCE, fallbacks, language_file

_NEEDS_NO_TRANSLATION = UNTRANSLATED_KEYS | {"name", "player", "hair", "picture"}


def check_languages(files: GameFolder, story: bool, findings: Findings) -> None:
    """Warn where cuetalk itself lacks files for one of the game's languages."""
    needs = {"interface.json": "the menus and messages will be in English"}
    if story:
        needs["acts"] = "hello, yes, goodbye and the like will be understood only in English"
    for language in dict.fromkeys([own_language(files), *files.translations]):
        lacking = {n: cost for n, cost in needs.items() if not language_file(language, n).exists()}
        if lacking and SOURCE not in fallbacks(language):
            message = (
                f"cuetalk has no {' or '.join(lacking)} for the language {language!r}, so "
                f"{', and '.join(lacking.values())}. Check the code, or add the language's files "
                f"under {places.LANGUAGES}."
            )
            findings.warnings.add(files.document("game.yaml").error(("language",), message))


def check_translations(
    files: GameFolder, relative: str, model: type[Model] | None, findings: Findings
) -> None:
    """`model` is None if the original has errors. Then a translation is read, but not compared."""
    if model is Character:
        _neutral_replies(files.document(relative), own_language(files), findings)
    for language in files.translations:
        translated = f"translations/{language}/{relative}"
        with findings.errors.noted():
            if not files.path(translated).is_file():
                if model and any(_missing(files.document(relative).data, {}, ())):
                    message = f"The {language} translation is missing. Write {translated}."
                    findings.warnings.add(files.document(relative).error((), message))
                continue
            translation = files.document(translated)
            findings.errors += translation.problems
            if model:
                original = files.document(relative)
                _warn_of_missing(original, translation, findings)
                findings.errors += _mismatched_conditions(original.data, translation, ())
                if model is Character:
                    _neutral_replies(translation, language, findings)
                overlaid(original, translation, model)


def _warn_of_missing(original: Document, translation: Document, findings: Findings) -> None:
    by_place: dict[Keys, list[str]] = {}
    for keys in _missing(original.data, translation.data, ()):
        by_place.setdefault(keys[:-1], []).append(str(keys[-1]))
    for place, names in by_place.items():
        under = f" under `{'.'.join(map(str, place))}`" if place else ""
        listed = ", ".join(names[:MAX_LISTED])
        message = f"The translation of {listed}{under} is missing. Add it here."
        findings.warnings.add(translation.error(place, message))


def _mismatched_conditions(
    original: Any, translation: Document, keys: Keys
) -> Iterator[InputError]:
    """Lists whose translated lines do not carry the original's conditions."""
    translated = translation.at(keys)
    if isinstance(original, dict) and isinstance(translated, dict):
        for key in (key for key in original if key in translated):
            yield from _mismatched_conditions(original[key], translation, (*keys, key))
    elif isinstance(original, list) and translated and keys[-1] not in UNTRANSLATED_KEYS:
        wanted = by_condition(original)
        given = by_condition(translated if isinstance(translated, list) else [translated])
        if wanted.keys() != given.keys() and any(wanted):
            listed = "; ".join(f"`if: {one}`" if one else "no `if`" for one in wanted)
            message = (
                "Give each translated line the condition of its original, as in "
                f'{{if: ..., text: "..."}}. The original has: {listed}.'
            )
            yield translation.error(keys, message)


def _missing(original: dict[str, Any], translation: Any, keys: Keys) -> Iterator[Keys]:
    for key, value in original.items() if isinstance(translation, dict) else ():
        if not _has_text(value, (*keys, key)):
            continue
        if key not in translation:
            yield (*keys, key)
        elif isinstance(value, dict):
            yield from _missing(value, translation[key], (*keys, key))


def _has_text(value: Any, keys: Keys) -> bool:
    if keys[0] == "facts" and keys[2:3] in (("values",), ("text",)):
        # Of a fact's things, only the names are text.
        if isinstance(value, dict):
            return any(_has_text(inner, (*keys, key)) for key, inner in value.items())
        return keys[4:] == ("names",) and bool(value)
    if not value or (not holds_ids(keys[:-1]) and keys[-1] in _NEEDS_NO_TRANSLATION):
        return False
    if isinstance(value, dict):
        return any(_has_text(inner, (*keys, key)) for key, inner in value.items())
    is_switch = keys[0] == "care" and str(value).lower() in SWITCHES
    return keys[:-1] != ("facts",) and not is_switch


def _neutral_replies(character: Document, language: str, findings: Findings) -> None:
    lacking = [key for key in REPLIES if key not in character.section("replies")]
    if lacking and not language_file(language, "replies.yaml").exists():
        message = (
            f"Replies are missing, and cuetalk has none in {language!r}, so English ones will "
            f"be used. Add: {', '.join(lacking)}."
        )
        findings.warnings.add(character.error(("replies",), message))
