"""A title in tall letters."""

import unicodedata

from rich.color import Color, blend_rgb
from rich.text import Text
from textual.widget import Widget

from chatbot.frontends.tui.look import ACCENT, BAD, label

BAND = 4
"""The columns that share a colour."""
_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ '!-"
_ROWS = (
    "┏━┓|┏┓ |┏━╸|┳━┓|┏━╸|┏━╸|┏━╸|╻ ╻|╻|  ╻|╻┏╸|╻  |┏┳┓|┏┓╻|┏━┓|┏━┓|┏━┓|┏━┓|┏━┓|╺┳╸|╻ ╻|╻ ╻|╻ ╻|╻ ╻|╻ ╻|╺━┓| |╻|╻|  ",  # noqa: E501
    "┣━┫|┣┻┓|┃  |┃ ┃|┣╸ |┣╸ |┃╺┓|┣━┫|┃|  ┃|┣┻┓|┃  |┃┃┃|┃┗┫|┃ ┃|┣━┛|┃╻┃|┣┳┛|┗━┓| ┃ |┃ ┃|┃┏┛|┃╻┃|┏╋┛|┗┳┛|┏━┛| | |╹|╺╸",  # noqa: E501
    "╹ ╹|┗━┛|┗━╸|┻━┛|┗━╸|╹  |┗━┛|╹ ╹|╹|┗━┛|╹ ╹|┗━╸|╹ ╹|╹ ╹|┗━┛|╹  |┗╋┛|╹┗╸|┗━┛| ╹ |┗━┛|┗┛ |┗┻┛|╹╹ | ╹ |┗━╸| | |•|  ",  # noqa: E501
)
_LETTERS = [dict(zip(_NAMES, row.split("|"), strict=True)) for row in _ROWS]


class Banner(Widget):
    """Falls back on plain text for a title that is too wide, or has other letters."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title

    def render(self) -> Text:
        parts = unicodedata.normalize("NFD", self._title.upper().replace("’", "'"))
        names = [part for part in parts if not unicodedata.combining(part)]
        if set(names) <= set(_NAMES) and self.size.height >= len(_ROWS):
            for gap in (" ", ""):
                rows = [gap.join(row[name] for name in names) for row in _LETTERS]
                if len(rows[0]) <= self.size.width:
                    return Text("\n").join(self._glowing(row) for row in rows)
        title = label(self._title, f"bold {ACCENT}")
        title.align("center", self.size.width)
        return Text("\n" * (self.size.height // 2)) + title

    def _glowing(self, row: str) -> Text:
        start, end = (Color.parse(colour).get_truecolor() for colour in (ACCENT, BAD))
        bands = range(0, len(row), BAND)
        cells = ((row[x : x + BAND], blend_rgb(start, end, x / len(row)).hex) for x in bands)
        return Text.assemble(" " * ((self.size.width - len(row)) // 2), *cells)
