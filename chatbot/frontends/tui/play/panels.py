"""The project and the ending's summary, as text."""

from collections.abc import Sequence

from rich.text import Text

from chatbot.engine.views import ChangedCharacter, Finding, Project
from chatbot.frontends.tui.look import ACCENT, GOOD, MUTED, label, picture, prose, stacked
from dialogues.wording.interface import Translator

PART_WIDTH = 21


def project(view: Project) -> Text:
    heading = label(view.name, f"bold {ACCENT}")
    if heading and view.progress:
        heading += label(f"  {view.progress}", MUTED)
    parts = (label(f"+ {part}", MUTED) for part in reversed(view.parts))
    return stacked(heading, picture(view.picture, view.tint), *parts)


def changed_ways(characters: Sequence[ChangedCharacter], t: Translator) -> Text:
    sentences = [prose(" ".join(one.changes)) for one in characters]
    heading = label(t("How you changed the characters") * bool(sentences), f"bold {ACCENT}")
    return stacked(heading, *sentences)


def findings(found: Sequence[Finding], t: Translator) -> Text:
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
