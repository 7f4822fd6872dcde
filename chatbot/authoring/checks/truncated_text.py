"""Lines of text that YAML cuts short at a `#`, or splits in two at a comma."""

import re

from chatbot.authoring.checks.findings import Findings
from chatbot.authoring.checks.text import is_narrated, is_spoken
from dialogues.errors import InputError
from dialogues.files.schema_errors import QUOTE_IT
from dialogues.files.yamlfile import Cut, Document
from dialogues.game.translations import UNTRANSLATED_KEYS

_SENTENCE_END = re.compile(r"[.!?…。！？][\"'”’»)\s]*$")
_COMMENT = re.compile(r"(?P<gap>\s+)#+\s*(?P<first>.?)")


def check_truncated_text(document: Document, findings: Findings) -> None:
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
    comment = _COMMENT.match(cut.rest)
    if key in UNTRANSLATED_KEYS or under_settings or not comment:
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
