"""A scene's goals, or the character's beliefs, as text."""

from collections.abc import Sequence

from rich.text import Text

from chatbot.engine.views import ChecklistItem, SceneView
from chatbot.frontends.tui.look import ACCENT, BAD, GOOD, INK, MUTED, gauge, label, prose, stacked
from dialogues.wording.interface import Translator

NOTICEABLE_DROP = 0.01


def checklist(view: SceneView, t: Translator, before_cue: Sequence[ChecklistItem] = ()) -> Text:
    """Goals with those needed first, or else beliefs, with how far a cue has lowered each."""
    items = view.checklist
    if any(item.p is not None for item in items):
        was = {item.label: item.p or 0.0 for item in before_cue}
        beliefs = (_belief(item, was.get(item.label, 0.0)) for item in items)
        return stacked(label(t("Beliefs"), f"bold {ACCENT}"), *beliefs)
    needed = [_goal(item) for item in items if not item.optional]
    extras = [_goal(item) for item in items if item.optional]
    heading = label(t("Goals") if items else "", f"bold {ACCENT}")
    legend = label(f"  ○ {t('optional')}" if extras else "", MUTED)
    advice = prose(view.advice, f"italic {MUTED}")
    return stacked(heading + legend, *needed, *extras, advice)


def _goal(item: ChecklistItem) -> Text:
    if item.done:
        return label(f"✓ {item.label}", GOOD)
    return label(f"○ {item.label}", MUTED) if item.optional else label(f"□ {item.label}", INK)


def _belief(item: ChecklistItem, was: float) -> Text:
    p = item.p or 0.0
    if was - p >= NOTICEABLE_DROP:
        share = Text.assemble(gauge(p, BAD), (f" {was:.0%} → {p:.0%}", f"bold {BAD}"))
    else:
        share = Text.assemble(gauge(p, GOOD if item.done else ACCENT), (f" {p:.0%}", MUTED))
    return stacked(share, label(item.label))
