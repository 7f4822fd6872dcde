"""Problems in a game's words and pictures that no schema can see."""

import re
from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

from chatbot.authoring.checks.findings import Findings
from dialogues.domain.acts import MORE, OTHER
from dialogues.errors import InputError, unknown
from dialogues.files.schema_errors import QUOTE_IT
from dialogues.files.yamlfile import Cut, Document, Keys
from dialogues.game.domains import general_pack
from dialogues.game.folder import GameFolder
from dialogues.game.pack_files import read_pack
from dialogues.game.placeholders import PLACEHOLDER, is_tight, placeholders
from dialogues.game.schema import MAX_EXAMPLES, PICTURE_COLUMNS, PICTURE_ROWS
from dialogues.game.translations import UNTRANSLATED_KEYS
from dialogues.game.values import REPLIES, is_id
from dialogues.language_packs import cached_per_pack, with_pack
from dialogues.understanding.pools import pool
from dialogues.understanding.text import normalised

FEW_EXAMPLES = 3
_SPOKEN = {"replies", "brief", "again", "more", "asks", "hints"}
_NARRATED = {"intro", "outro", "part", "ending", "endings"}
_AS_WRITTEN = {"examples", "picture", "hair", "names"}
_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’»)\s]*$")
_COMMENT = re.compile(r"(?P<gap>\s+)#+\s*(?P<first>.?)")


def own_language(files: GameFolder) -> str:
    language = files.document("game.yaml").text("language").lower()
    return language if is_id(language) else "en"


def texts(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, str]]:
    """Every text in a file's data, with the keys that lead to it."""
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts(inner, (*keys, key))


def is_spoken(keys: Keys) -> bool:
    return not _SPOKEN.isdisjoint(keys[::2]) and not {"if", "tags"}.intersection(keys[-2:])


def is_narrated(keys: Keys) -> bool:
    return keys[0] in _NARRATED and not {"if", "title", "picture"}.intersection(keys[-2:])


def with_its_pack(files: GameFolder, language: str) -> str:
    """A pack with mistakes is left out. `check_languages` reports them."""
    try:
        return with_pack(language, read_pack(files, language))
    except InputError:
        return language


def check_examples(files: GameFolder, relative: str, findings: Findings) -> None:
    """Check a scene's examples, in the game's language and in each translation."""
    _examples(files.document(relative), with_its_pack(files, own_language(files)), findings)
    for language in files.translations:
        with findings.errors.noted():
            if files.path(translated := f"translations/{language}/{relative}").is_file():
                _examples(files.document(translated), with_its_pack(files, language), findings)


def _examples(scene: Document, language: str, findings: Findings) -> None:
    """Look for clashes among the goals and `hears`, and among each question's answers."""
    groups: list[list[tuple[str, ...]]] = [
        [(kind, name) for kind in ("goals", "hears") for name in scene.section(kind)]
    ]
    for question in scene.section("questions"):
        at = ("questions", question, "answers")
        groups.append([(*at, name) for name in scene.section(*at)])
    for group in groups:
        first: dict[str, tuple[str, int]] = {}
        for entry in group:
            section, name = entry[:-1], entry[-1]
            examples = scene.texts(*entry, "examples")[:MAX_EXAMPLES]
            if 0 < len(examples) < FEW_EXAMPLES and section == ("goals",):
                advice = "Write ten or so different ones."
                message = f"Too few examples to understand {name!r}. {advice}"
                findings.warnings.add(scene.error((*entry, "examples"), message))
            for index, example in enumerate(examples):
                keys: Keys = (*entry, "examples", index)
                plain = normalised(example)
                other, line = first.setdefault(plain, (name, scene.lines[keys]))
                general = _general_acts(language).get(plain, name)
                quoted = f"The example {example[:80]!r}"
                if plain and other != name:
                    message = f"{quoted} is also under {other!r}, on line {line}."
                    findings.errors.add(scene.error(keys, f"{message} Keep it under one."))
                elif general != name and section == ("goals",):
                    message = f"{quoted} also means {{{general}}} in every game."
                    findings.warnings.add(scene.error(keys, f"{message} Reword or remove it."))


@cached_per_pack
def _general_acts(language: str) -> dict[str, str]:
    """Each example of a general act, with its act. A goal may reuse those of `other` and `more`."""
    acts = [act for act in general_pack().file.hears if act not in (OTHER, MORE)]
    return {normalised(line): act for act in acts for line in pool(language, act)}


def check_pictures(document: Document, findings: Findings) -> None:
    for keys, text in texts(document.data):
        rows = text.splitlines() if "picture" in keys and keys[-1] != "if" else []
        if len(rows) > PICTURE_ROWS or any(cell_len(row) > PICTURE_COLUMNS for row in rows):
            size = f"{PICTURE_COLUMNS} columns and {PICTURE_ROWS} rows"
            message = f"This picture would be cut off. Keep it within {size}."
            findings.warnings.add(document.error(keys, message))


def fact_placeholders(document: Document) -> Iterator[str]:
    """A file's facts, and their attributes such as `item.price`."""
    for name in document.section("facts"):
        yield name
        for thing in document.section("facts", name, "values"):
            attributes = document.section("facts", name, "values", thing)
            yield from (f"{name}.{key}" for key in attributes if key != "names")


def check_braces(document: Document, facts: set[str], findings: Findings) -> None:
    """Report braces that would be shown and not filled in. `facts` names all the game's facts."""
    reported = {error.line for error in findings.errors if error.path == document.path}
    for keys, text in texts(document.data):
        if not ("{" in text or "}" in text):
            continue
        if _AS_WRITTEN.intersection(keys[::2] + keys[-2:]):
            if keys[-2:-1] == ("examples",) and document.error(keys, "").line not in reported:
                findings.warnings += _unfilled_in_example(document, keys, text, facts)
            continue
        spoken, known = is_spoken(keys), _placeholders_allowed(keys, facts)
        error = document.error(keys, "")
        unfilled = next((one for one in placeholders(text) if _short(one[1]) not in known), None)
        if unfilled and known:
            message = unknown("placeholder", unfilled[1], known)
        elif unfilled:
            message = f"Nothing is filled in here, so {unfilled[0]} would be shown as it is."
        elif known and set("{}") & set(PLACEHOLDER.sub("", text)):
            message = "A brace here is no placeholder. Write {{ and }} if braces are meant."
        else:
            continue
        if error.line not in reported:
            refused = spoken and unfilled and is_tight(unfilled)
            problems = findings.errors if refused else findings.warnings
            problems.add(InputError(message, error.path, error.line))


def _short(placeholder: str) -> str:
    """`item.price` for `item.rope.price`."""
    return re.sub(r"\.[^.]+\.", ".", placeholder)


def _unfilled_in_example(
    document: Document, keys: Keys, text: str, facts: set[str]
) -> Iterator[InputError]:
    for found in placeholders(text):
        if "." in found[1] and found[1].partition(".")[0] in facts:
            message = f"A line can fill a fact, but not an attribute such as {found[0]}."
            yield document.error(keys, message)
        elif is_tight(found) and found[1] not in facts:
            yield document.error(keys, unknown("fact", found[1], sorted(map(_short, facts))))


def _placeholders_allowed(keys: Keys, facts: set[str]) -> list[str]:
    if keys == ("care", "harm"):
        return ["helpline", "emergency"]
    if keys[-1] == "topic":
        return ["player"]
    if not (is_spoken(keys) or keys[0] in _NARRATED or keys[::2] == ("goals", "debrief")):
        return []
    summary = REPLIES.get(str(keys[1]), "") if keys[0] == "replies" and len(keys) > 1 else ""
    return [*(found[1] for found in placeholders(summary)), "player", *sorted(facts)]


def check_truncated_text(document: Document, findings: Findings) -> None:
    """Report text that YAML cuts short at a `#`, or splits in two at a comma."""
    for cut in document.cuts:
        if cut.rest.startswith(","):
            _check_comma(cut, document, findings)
        elif _goes_on_after_hash(cut):
            message = (
                f"The text ends at `#`, and plays as {cut.text[-40:]!r}. {QUOTE_IT} "
                "If the rest is a comment, give it a line of its own."
            )
            findings.errors.add(InputError(message, document.path, cut.line))


def _is_prose(cut: Cut) -> bool:
    return is_spoken(cut.keys) or is_narrated(cut.keys)


def _goes_on_after_hash(cut: Cut) -> bool:
    """Whether the `#` seems part of the text. A real comment follows a sentence and two spaces."""
    key = next(key for key in reversed(cut.keys) if isinstance(key, str))
    under_settings = {"sets", "bonus", "facts"}.intersection(cut.keys[-2:-1])
    of_a_fact = cut.keys[0] == "facts" and {"asks", "names", "words"}.isdisjoint(cut.keys[2::2])
    is_logic = of_a_fact or cut.keys[0] in ("rules", "wants")
    comment = _COMMENT.match(cut.rest)
    if key in UNTRANSLATED_KEYS or under_settings or is_logic or not comment:
        return False
    unfinished = _is_prose(cut) and not _SENTENCE_END.search(cut.text)
    return unfinished or len(comment["gap"]) == 1 or comment["first"].isdigit()


def _check_comma(cut: Cut, document: Document, findings: Findings) -> None:
    following = cut.rest.removeprefix(", ")
    runs_on = not following[:1].isupper() and following[:1].isalnum()
    if not _is_prose(cut) or (_SENTENCE_END.search(cut.text) and not following[:1].islower()):
        return
    message = (
        f"The comma makes two lines of {cut.text[-40:]!r} and {following[:40]!r}. "
        "Put each line that you mean in double quotes."
    )
    # `[Aye, Yes]` is more likely two lines, and `[Well, Ben.]` one.
    problems = findings.errors if runs_on or _SENTENCE_END.search(following) else findings.warnings
    problems.add(InputError(message, document.path, cut.line))
