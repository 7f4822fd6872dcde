"""What a cue has done, as it is shown under the conversation."""

from rich.text import Text

from chatbot.engine.cue_effects import Effect
from chatbot.frontends.tui.look import ACCENT, CUE_COLOURS, gauge, label, prose, stacked
from chatbot.frontends.tui.widgets.cue_bar import cue_words
from dialogues.wording.interface import Translator


def cue_notice(effect: Effect, t: Translator, can_retry: bool, headed: bool) -> Text:
    colour = CUE_COLOURS[effect.value]
    heading = label(cue_words(effect.value, t), f"bold {colour}")
    if effect.before != effect.after:
        before, after = gauge(effect.before, colour), gauge(effect.after, colour)
        heading = Text.assemble(heading, "  ", before, " → ", after)
    offer = t("F6 or /retry lets {name} choose again.", name=effect.line.speaker)
    offered = prose(offer * (can_retry and effect.changed), ACCENT)
    return stacked(heading if headed else None, prose(effect.message), offered)
