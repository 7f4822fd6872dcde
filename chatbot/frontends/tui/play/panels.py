"""The project and the ending's summary, as text."""

from rich.text import Text

from chatbot.engine.changes import ChangedCharacter
from chatbot.engine.story import Finding
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, label, prose, stacked
from dialogues.wording.interface import Translator

PART_WIDTH = 21


def part_list(parts: list[str]) -> Text:
    return stacked(*(label(f"+ {part}", MUTED) for part in reversed(parts)))


def changed_ways(characters: list[ChangedCharacter], t: Translator) -> Text:
    sentences = [prose(" ".join(one.changes)) for one in characters]
    heading = label(t("How you changed the characters") * bool(sentences), f"bold {ACCENT}")
    return stacked(heading, *sentences)


def findings(found: list[Finding], t: Translator) -> Text:
    rows = []
    for finding in found:
        if not finding.won:
            rows.append(label(f"○ {finding.title} ({finding.outcome})", MUTED))
            continue
        missed = t("missed: {goals}", goals=", ".join(finding.missed)) * bool(finding.missed)
        details = missed or ", ".join(finding.found)
        name = label(f"✓ {finding.part or finding.title}", GOOD, PART_WIDTH)
        rows.append(name + label(f" {details}", MUTED))
    told = sum(len(finding.found) for finding in found)
    score = f" {told}/{told + sum(len(finding.missed) for finding in found)}" * bool(told)
    return stacked(label(t("What you found:") + score, f"bold {ACCENT}"), *rows)
