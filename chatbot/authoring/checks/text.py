"""Problems in a game's words and pictures that no schema can see."""

from functools import cache

from rich.cells import cell_len

from chatbot.authoring.checks.findings import Findings
from dialogues.domain.acts import PLAYER_ACTS
from dialogues.files.yamlfile import Document
from dialogues.game.folder import GameFolder
from dialogues.game.schema import MAX_EXAMPLES, PICTURE_COLUMNS, PICTURE_ROWS
from dialogues.game.values import is_id
from dialogues.understanding.pools import pool
from dialogues.understanding.text import normalised

FEW_EXAMPLES = 3


def own_language(files: GameFolder) -> str:
    language = files.document("game.yaml").text("language").lower()
    return language if is_id(language) else "en"


def check_examples(files: GameFolder, relative: str, findings: Findings) -> None:
    """In the game's language and each translation."""
    _examples(files.document(relative), own_language(files), findings)
    for language in files.translations:
        with findings.errors.noted():
            if files.path(translated := f"translations/{language}/{relative}").is_file():
                _examples(files.document(translated), language, findings)


def _examples(scene: Document, language: str, findings: Findings) -> None:
    first: dict[str, tuple[str, int]] = {}
    for goal in scene.section("goals"):
        examples = scene.texts("goals", goal, "examples")[:MAX_EXAMPLES]
        if 0 < len(examples) < FEW_EXAMPLES:
            message = f"Too few examples to understand {goal!r}. Write ten or so different ones."
            findings.warnings.add(scene.error(("goals", goal, "examples"), message))
        for index, example in enumerate(examples):
            keys, plain = ("goals", goal, "examples", index), normalised(example)
            other, line = first.setdefault(plain, (goal, scene.lines[keys]))
            if plain and other != goal:
                message = f"The example {example[:80]!r} is also under {other!r}, on line {line}."
                findings.errors.add(scene.error(keys, f"{message} Keep it under one goal."))
            elif act := _general_acts(language).get(plain):
                message = f"The example {example[:80]!r} also means {{{act}}} in every game."
                findings.warnings.add(scene.error(keys, f"{message} Reword or remove it."))


@cache
def _general_acts(language: str) -> dict[str, str]:
    """But for `other`: one game's small talk is rightly another's goal."""
    acts = [act for act in PLAYER_ACTS if act != "other"]
    return {normalised(line): act for act in acts for line in pool(language, act)}


def check_picture(document: Document, findings: Findings) -> None:
    rows = document.text("picture").splitlines()
    if len(rows) > PICTURE_ROWS or any(cell_len(row) > PICTURE_COLUMNS for row in rows):
        size = f"{PICTURE_COLUMNS} columns and {PICTURE_ROWS} rows"
        message = f"This picture would be cut off. Keep it within {size}."
        findings.warnings.add(document.error(("picture",), message))
