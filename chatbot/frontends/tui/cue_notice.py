"""What a cue has done, as it is shown under the conversation."""

from rich.text import Text

from chatbot.engine.events import Cued
from chatbot.frontends.tui.look import ACCENT, CUE_COLOURS, gauge, label, prose, stacked
from chatbot.frontends.tui.widgets.cue_bar import cue_words
from dialogues.wording.interface import Translator


def cue_notice(cued: Cued, t: Translator, can_retry: bool, headed: bool) -> Text:
    colour = CUE_COLOURS[cued.value]
    heading = label(cue_words(cued.value, t), f"bold {colour}")
    if cued.before != cued.after:
        before, after = gauge(cued.before, colour), gauge(cued.after, colour)
        heading = Text.assemble(heading, "  ", before, " → ", after)
    offer = t("F6 or /retry lets {name} choose again.", name=cued.line.speaker)
    offered = prose(offer if can_retry and cued.changed else "", ACCENT)
    return stacked(heading if headed else None, prose(cued.message), offered)
