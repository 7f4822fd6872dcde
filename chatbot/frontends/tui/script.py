"""Keeping a transcript in step with a conversation, at a cost that its length does not change."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.marked_words import marked_words
from chatbot.engine.phrases import guard_mark, shown_text, understood
from chatbot.engine.scene import MarkedWord
from chatbot.frontends.tui.look import ACCENT, CUE_COLOURS, INK, MUTED
from chatbot.frontends.tui.widgets.cue_bar import cue_words
from chatbot.frontends.tui.widgets.transcript import Paragraph, TranscriptPane

NARRATION = -1


class Script:
    def __init__(self, transcript: TranscriptPane, talk: Conversation, narration: str = "") -> None:
        self._transcript, self._talk = transcript, talk
        self._shown: list[int] = []
        """The id of the line on show at each position, from `_start` on."""
        self._start = talk.lines[0].position
        self._cues: dict[Line, list[tuple[int, float]]] = {}
        transcript.cut(NARRATION)
        transcript.mark_words(lambda position: ())
        if narration and not self._start:
            transcript.put(NARRATION, Paragraph("", narration))

    def catch_up(self) -> None:
        fresh: list[Line] = []
        for line in reversed(self._talk.lines):
            index = line.position - self._start
            if 0 <= index < len(self._shown) and self._shown[index] == line.id:
                break
            fresh.append(line)
        start = fresh[-1].position if fresh else self._talk.newest.position + 1
        self._start = min(self._start, start)
        del self._shown[start - self._start :]
        self._cues = {line: cues for line, cues in self._cues.items() if line.position < start}
        self._transcript.cut(start)
        for line in reversed(fresh):
            self._shown.append(line.id)
            self._draw(line)

    def mark_words(self) -> None:
        """Once the topics have been read, which the first frame does not wait for."""
        self._transcript.mark_words(self._words_at)

    def foreshadow(self, text: str, position: int) -> None:
        """Show a typed line whose reply is slow to come. Catching up replaces it."""
        if position == self._start + len(self._shown):
            self._transcript.put(
                position, Paragraph(self._talk.scene.setting.player, text, INK, "…")
            )
            self._transcript.highlight(None)

    def mark(self, line: Line, lesson: int, value: int) -> None:
        """Show a cue under its line for as long as the lesson stands."""
        self._cues.setdefault(line, []).append((lesson, value))
        self._draw(line)

    def review_marks(self) -> None:
        for line in self._cues:
            self._draw(line)

    def cue_on(self, line: Line) -> int:
        return round(self._talk.journal.standing(self._cues.get(line, ())))

    def _draw(self, line: Line) -> None:
        if self._talk.line_at(line.position) is not line:
            return
        talk, t = self._talk, self._talk.t
        if line.heard:
            colour = ACCENT if line.heard.unsure else MUTED
            aside = understood(talk, line) * (line.typed or talk.options.teaching)
            speech = Paragraph(line.speaker, line.text, INK, aside, colour)
        else:
            cue, colour = self.cue_on(line), talk.scene.character.colour
            marks = [cue_words(cue, t)] * bool(cue) + [f"⚑ {guard_mark(t)}"] * line.guarded
            text, aside = shown_text(talk, line), " · ".join(marks)
            speech = Paragraph(line.speaker, text, colour, aside, CUE_COLOURS[cue], not line.text)
        self._transcript.put(line.position, speech)

    def _words_at(self, position: int) -> list[MarkedWord]:
        line = self._talk.line_at(position)
        return marked_words(self._talk, line) if line else []
