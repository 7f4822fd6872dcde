"""The checklist, the project and the ending's summary, as text."""

from rich.text import Text

from chatbot.engine.scene import Item
from chatbot.engine.story import Finding
from chatbot.frontends.tui.look import ACCENT, GOOD, INK, MUTED, gauge, label, prose, stacked
from dialogues.wording.interface import Translator

PART_WIDTH = 21


def checklist(items: list[Item], t: Translator) -> Text:
    """Goals with those needed first, or else beliefs with their probabilities."""
    if not items:
        return Text()
    if any(item.p is not None for item in items):
        return stacked(label(t("Beliefs"), f"bold {ACCENT}"), *map(_belief, items))
    needed = [_goal(item) for item in items if not item.optional]
    extras = [_goal(item) for item in items if item.optional]
    heading = label(t("Goals"), f"bold {ACCENT}")
    legend = label(f"  ○ {t('optional')}" * bool(extras), MUTED)
    return stacked(heading + legend, *needed, *extras)


def _goal(item: Item) -> Text:
    if item.done:
        return label(f"✓ {item.label}", GOOD)
    return label(f"○ {item.label}", MUTED) if item.optional else label(f"□ {item.label}", INK)


def _belief(item: Item) -> Text:
    p = item.p or 0.0
    colour = GOOD if item.done else ACCENT
    return Text.assemble(gauge(p, colour), (f" {p:.0%}\n", MUTED), label(item.label))


def picture(drawing: str, tint: str = "") -> Text:
    return prose(drawing.rstrip("\n"), tint or ACCENT)


def part_list(parts: list[str]) -> Text:
    return stacked(*(label(f"+ {part}", MUTED) for part in reversed(parts)))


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
