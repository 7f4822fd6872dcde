"""Reading and checking a game's `languages/CODE/` folder."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.files.problems import Problems
from dialogues.files.text import decoded, printable, read_text
from dialogues.files.yamlfile import MAX_BYTES, Document, parse_yaml
from dialogues.game.folder import GameFolder
from dialogues.game.placeholders import placeholders
from dialogues.game.values import REPLIES
from dialogues.language_names import SOURCE, fallbacks
from dialogues.language_packs import NO_PACK, LanguagePack

FOLDER, REPLIES_FILE, PHRASES_FILE = "languages", "replies.yaml", "interface.json"
WORDS = {
    "or": "Stands before the last item of a list.",
    "yes": "A fact that is true, where a placeholder shows it.",
    "no": "A fact that is false, where a placeholder shows it.",
}
"""The keys of replies.yaml that are not whole replies."""
_FREE_LABELS = ("spelling", "meanings", "care/concepts")
_CARE_TABLES = ("care/concepts", "care/personal")
_MAX_DIGITS = 12


@cache
def list_names() -> list[str]:
    """The `.txt` files that a pack can have, which are those that English has."""
    english = places.LANGUAGES / SOURCE
    paths = (path for each in ("acts/", "", "care/") for path in english.glob(f"{each}*.txt"))
    return sorted(path.relative_to(english).as_posix().removesuffix(".txt") for path in paths)


def file_names() -> list[str]:
    return [REPLIES_FILE, PHRASES_FILE, *(f"{name}.txt" for name in list_names())]


def pack_folders(game: GameFolder, language: str) -> list[str]:
    """Those that serve a language, the closest last: `languages/pt`, `languages/pt-BR`."""
    found = sorted(path.name for path in game.path(FOLDER).glob("*") if path.is_dir())
    codes = reversed(fallbacks(language))
    return [f"{FOLDER}/{name}" for code in codes for name in found if fallbacks(name)[0] == code]


def read_pack(game: GameFolder, language: str) -> LanguagePack:
    """It raises every mistake, each with its file and line."""
    folders = pack_folders(game, language)
    files = [(at, name) for at in folders for name in file_names() if game.has(f"{at}/{name}")]
    if not files:
        return NO_PACK
    problems, digest = Problems(), hashlib.sha256()
    lists, replies = dict[str, tuple[str, ...]](), dict[str, tuple[str, ...]]()
    phrases: dict[str, str] = {}
    for folder, name in files:
        with problems.noted():
            path, content = game.folder / folder / name, game.content(f"{folder}/{name}")
            digest.update(ascii((name, len(content))).encode() + content)
            text = decoded(content, path)
            if not any(_rows(text)):
                continue
            if name == REPLIES_FILE:
                replies.update(_replies(parse_yaml(text, path, MAX_BYTES), problems))
            elif name == PHRASES_FILE:
                phrases.update(_phrases(text, path, problems))
            else:
                stem = name.removesuffix(".txt")
                lists[stem] = (*lists.get(stem, ()), *_lines(stem, text, path, problems))
    problems.raise_any()
    return LanguagePack(digest.hexdigest(), lists, replies, phrases)


def _rows(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, without blanks and comments."""
    rows = enumerate(map(str.strip, printable(text).split("\n")), 1)
    return ((number, row) for number, row in rows if row and not row.startswith("#"))


@cache
def _labels(name: str) -> list[str]:
    """The labels that the shipped languages use in a table. A plain list has none."""
    if name.startswith("acts/") or (name.startswith("care/") and name not in _CARE_TABLES):
        return []
    paths = sorted(places.LANGUAGES.glob(f"*/{name}.txt"))
    rows = [row.partition(":") for path in paths for _, row in _rows(read_text(path))]
    return list(dict.fromkeys(label.strip() for label, colon, _ in rows if colon))


def _lines(name: str, text: str, path: Path, problems: Problems) -> Iterator[str]:
    labels = _labels(name)
    numbered = any(map(str.isdecimal, labels))
    for number, row in _rows(text):
        label, colon, _ = map(str.strip, row.partition(":"))
        is_number = numbered and label.isdecimal() and len(label) <= _MAX_DIGITS
        is_free = name in _FREE_LABELS or label.startswith("plural of ")
        if labels and not (label and colon):
            problems.add(
                InputError(f"Write {row[:40]!r} as `label: phrase, phrase`.", path, number)
            )
        elif labels and not (is_free or label in labels or is_number):
            message = f"{unknown('label', label, labels)} Labels are not translated."
            problems.add(InputError(message, path, number))
        if problems.overflowing:
            return
        yield row


def _replies(document: Document, problems: Problems) -> Iterator[tuple[str, tuple[str, ...]]]:
    purposes = REPLIES | WORDS
    problems += document.problems
    for key, value in document.data.items():
        texts = value if isinstance(value, list) else [value]
        if key not in purposes:
            problems.add(document.error((key,), unknown("reply", key, purposes)))
            continue
        known = ["player", *(found[1] for found in placeholders(purposes[key]))]
        known += ["topic", "topics"] if {"topic", "topics"} & set(known) else []
        for index, text in enumerate(texts):
            if not isinstance(text, str):
                message = "A wording is plain text. Put it in quotes if it has `{` or `: `."
                problems.add(document.error((key, index), message))
                continue
            for name in (found[1] for found in placeholders(text) if found[1] not in known):
                message = unknown("placeholder", name, dict.fromkeys(known))
                problems.add(document.error((key, index), message))
        if written := tuple(text for text in texts if text):
            yield key, written


def _phrases(text: str, path: Path, problems: Problems) -> Iterator[tuple[str, str]]:
    """An empty translation is not written yet, and a key that opens with `#` is a comment."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        reason, line = getattr(error, "msg", "it is too large"), getattr(error, "lineno", 1)
        raise InputError(f"This is not valid JSON: {reason}.", path, line) from None
    if not isinstance(data, dict):
        raise InputError('This file should hold {"English phrase": "translation"}.', path, 1)
    for phrase, translation in data.items():
        if phrase.startswith("#") or (isinstance(translation, str) and not translation.strip()):
            continue
        fields = _fields(translation) if isinstance(translation, str) else None
        if fields is not None and fields == _fields(phrase):
            yield phrase, printable(translation)
        elif not problems.overflowing:
            spellings = (json.dumps(phrase, ensure_ascii=escaped) for escaped in (False, True))
            line = text.count("\n", 0, max(0, *map(text.find, spellings))) + 1
            message = f"Translate {phrase[:60]!r} as text with the same placeholders in braces."
            problems.add(InputError(message, path, line))


def _fields(text: str) -> set[tuple[str | None, ...]] | None:
    """What `str.format` would fill in, or None if a brace is unmatched."""
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None
