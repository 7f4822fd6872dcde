"""What the workbench shows beside the conversation."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from chatbot.engine.views import ActValue, ChecklistItem
from chatbot.frontends.tui.look import ACCENT, BAD, FAINT, GOOD, INK, MUTED, fitted, label, stacked
from chatbot.frontends.tui.widgets.host import Translated
from dialogues.wording.interface import Translator

ROOM_FOR_WORDS = 22
BELIEFS_SHOWN = 3
BLOCKS = " ▁▂▃▄▅▆▇█"


def value_rows(values: Sequence[ActValue], chosen: str, width: int, t: Translator) -> list[Text]:
    """A heading, then each act: by its name, or in plain words where there is room.

    Uncertainty decides something only while exploring, and from blank all of a value is taught.
    """
    explores = any(one.deviation is not None for one in values)
    split = not explores or any(one.demonstrated for one in values)
    parts = f"{t('demo'):>6.5}{t('taught'):>7.6}" if split else ""
    titles = f"{t('value'):>5.5}{' ±    ' if explores else ''}{parts}"
    room = width - len(titles)
    rows = [label(t("Act"), f"bold {ACCENT}", room) + label(titles, MUTED)]
    for value in values:
        name = value.label if room >= ROOM_FOR_WORDS else value.act
        ink = f"bold {ACCENT}" if value.act == chosen else INK
        taught = round(value.taught, 1)
        spread = "" if value.deviation is None else f" ±{value.deviation:<4.1f}"
        row = label(f"▸{name}" if value.act == chosen else name, ink, room)
        shown = f"{value.demonstrated:+z6.1f}" if split else ""
        row.append(f"{value.total:+z5.1f}", ink).append(spread + shown, MUTED)
        if split:
            row.append(f"{taught:+z7.1f}", GOOD if taught > 0 else BAD if taught < 0 else FAINT)
        rows.append(row)
    return rows


def beliefs(items: Sequence[ChecklistItem]) -> Text | None:
    """The top beliefs, in a game that has them."""
    rows = [label(f"{i.p:4.0%} ", ACCENT) + label(i.label) for i in items if i.p is not None]
    return stacked(*rows[:BELIEFS_SHOWN]) or None


class Values(Translated, Widget):
    def __init__(self) -> None:
        super().__init__()
        self.values: Sequence[ActValue] = ()
        self.chosen = ""

    def show(self, values: Sequence[ActValue], chosen: str) -> None:
        self.values, self.chosen = values, chosen
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.values) + 1

    def render(self) -> Text:
        width, height = self.size
        values, hidden = self.values, len(self.values) + 1 - height
        if hidden <= 0:
            return stacked(*value_rows(values, self.chosen, width, self.t))
        # A frown sends the chosen act to the bottom, which is just when it should stay in view.
        kept = sorted(values, key=lambda value: value.act != self.chosen)[: max(height - 2, 1)]
        more = label(self.t("{count} more: ^O shows all", count=hidden + 1), MUTED)
        return stacked(
            *value_rows([v for v in values if v in kept], self.chosen, width, self.t), more
        )


class Curve(Widget):
    """Shares from 0 to 1, from the first to the latest, as wide as there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = ""
        self.shares: Sequence[float] = ()

    def show(self, heading: str, shares: Sequence[float]) -> None:
        self.heading, self.shares = heading, shares
        self.refresh()

    def render(self) -> Text:
        width, height, shares = self.size.width - 1, self.size.height - 1, self.shares
        latest = label(f" {shares[-1]:.0%} ({len(shares)})" if shares else "")
        heading = label(self.heading, f"bold {ACCENT}", max(width - latest.cell_len, 1))
        columns = min(width, 2 * len(shares))
        drawn = [shares[((x + 1) * len(shares) - 1) // columns] for x in range(columns)]
        steps = len(BLOCKS) - 1
        levels = [max(round(share * height * steps), 1) for share in drawn]
        rows = (
            "".join(BLOCKS[min(max(level - row * steps, 0), steps)] for level in levels)
            for row in reversed(range(height))
        )
        plot = (Text.assemble(("▕", FAINT), (row, GOOD)) for row in rows)
        return stacked(fitted(heading + latest, self.size.width), *plot)
