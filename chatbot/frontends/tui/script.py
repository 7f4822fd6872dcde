"""A session's lines, as the paragraphs of the transcript."""

from collections.abc import Iterable, Mapping

from chatbot.engine.views import MAX_LINES, SceneView, ShownLine
from chatbot.frontends.tui.look import ACCENT, CUE_COLOURS, INK, MUTED
from chatbot.frontends.tui.widgets.cue_bar import cue_words
from chatbot.frontends.tui.widgets.transcript import Paragraph, TranscriptPane
from dialogues.wording.interface import Translator

NARRATION = -1


class Script:
    def __init__(self, pane: TranscriptPane, view: SceneView, t: Translator) -> None:
        self._pane, self._colour, self._player, self.t = pane, view.character.colour, view.player, t
        self._teaching = view.workbench is not None
        self._narration = "" if self._teaching or view.introduced else view.intro
        self._lines: dict[int, ShownLine] = {}
        self._end = 0
        pane.cut(NARRATION)

    def replace(self, start: int, lines: Iterable[ShownLine]) -> None:
        """Put lines in the place of those from a position on."""
        self._pane.cut(start or NARRATION)
        for position in range(start, self._end):
            self._lines.pop(position, None)
        if self._narration and not start:
            self._pane.put(NARRATION, Paragraph("", self._narration))
        self._end = start
        for line in lines:
            self._end = line.position + 1
            self._lines.pop(line.position - MAX_LINES, None)
            self._draw(line)

    def redraw(self, lines: Iterable[ShownLine]) -> None:
        """Lines that are on show, and now have another cue or marked words."""
        for line in lines:
            if (old := self._lines.get(line.position)) and old.id == line.id and old != line:
                self._draw(line)

    def mark_words(self, lines: Iterable[ShownLine]) -> None:
        shown = ((self._lines.get(line.position), line) for line in lines)
        self.redraw(
            [old._replace(marks=new.marks) for old, new in shown if old and old.id == new.id]
        )

    def show_cues(self, cues: Mapping[int, int]) -> None:
        self.redraw([self._lines[at]._replace(cue=cues[at]) for at in cues if at in self._lines])

    def show_pending(self, text: str) -> None:
        """Show a typed line whose reply is slow to come."""
        self._pane.put(self._end, Paragraph(self._player, text, INK, "…"))
        self._pane.highlight(None)

    def drop_pending(self) -> None:
        self._pane.cut(self._end)

    def _draw(self, line: ShownLine) -> None:
        self._lines[line.position] = line
        if line.by_player:
            aside = line.remark if line.typed or self._teaching else ""
            paragraph = Paragraph(
                line.speaker, line.text, INK, aside, ACCENT if line.unsure else MUTED
            )
        else:
            asides = [
                cue_words(line.cue, self.t) if line.cue else "",
                line.remark and f"⚑ {line.remark}",
            ]
            text, aside = line.text or line.action, " · ".join(filter(None, asides))
            look = line.guest.colour if line.guest else self._colour, aside, CUE_COLOURS[line.cue]
            paragraph = Paragraph(line.speaker, text, *look, acted=not line.text, marks=line.marks)
        self._pane.put(line.position, paragraph)
