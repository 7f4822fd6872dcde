"""How a click joins the queue of input."""

from typing import TYPE_CHECKING, cast

from textual.widget import Widget

if TYPE_CHECKING:
    from chatbot.frontends.tui.page import Job, Page


def in_turn(widget: Widget, job: "Job") -> None:
    cast("Page", widget.screen).enqueue(job)
