"""One conversation on screen: what playing and teaching have in common."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import cast

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from chatbot.engine.conversation import Conversation, checked_line
from chatbot.engine.cues import Effect, parse_cue
from chatbot.engine.lines import Line
from chatbot.engine.watch import Watcher
from chatbot.frontends.tui.base import NOTICEABLE_SECONDS
from chatbot.frontends.tui.dialog import Dialog, command_table
from chatbot.frontends.tui.look import ACCENT, BAD, CUE_COLOURS, gauge, label, prose, stacked
from chatbot.frontends.tui.page import Command, Job, Page
from chatbot.frontends.tui.script import Script
from chatbot.frontends.tui.widgets.cue_bar import CUE_KEYS, CueBar, cue_words
from chatbot.frontends.tui.widgets.face import Mood
from chatbot.frontends.tui.widgets.ideas import Ideas
from chatbot.frontends.tui.widgets.note import Note
from chatbot.frontends.tui.widgets.prompt import Prompt
from chatbot.frontends.tui.widgets.transcript import Transcript
from chatbot.frontends.tui.world_app import WorldApp
from chatbot.teaching.lessons import describe_lesson
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.errors import InputError
from dialogues.wording.interface import t

WATCH_SECONDS = 1.0


class TalkPage(Page):
    def __init__(self, app: WorldApp, talk: Conversation, back: Job, narrated: bool) -> None:
        """`narrated` puts the scene's introduction above the first line."""
        super().__init__()
        self.world, self._warm_up = app.world, app.warm_up
        self.talk, self.back, self._narrated = talk, back, narrated
        self.target = talk.newest
        self.reaction: int | None = None
        """The cue that shows on the character's face."""
        self.transcript, self.prompt = Transcript(self._point_at), Prompt(app.history)
        self.notice, self.guide = Note(id="notice"), Note(id="guide")
        self.ideas, self.cue_bar = Ideas(self.say), CueBar(self.cue)

    def body(self) -> ComposeResult:
        with Horizontal(id="middle"):
            yield Vertical(self.transcript, self.notice, self.guide, self.ideas, id="talk")
            yield Vertical(*self.side(), id="side")
        yield self.cue_bar
        yield Horizontal(Static("›", id="caret"), self.prompt, id="typing")

    def side(self) -> ComposeResult:
        raise NotImplementedError

    def show_surroundings(self) -> None:
        """Bring the heading, the side and the guide up to date."""
        raise NotImplementedError

    def manual(self) -> list[str]:
        raise NotImplementedError

    async def move_on(self) -> None:
        """Enter was pressed on an empty prompt after the scene's end."""
        raise NotImplementedError

    def own_commands(self) -> list[Command]:
        return []

    def commands(self) -> list[Command]:
        retry = t("go back and let the character choose again")
        undo = t("take back the last lesson")
        earlier, line = t("highlight an earlier line"), t("pick line") * self.world.options.guard
        later = t("highlight a later one")
        ideas = t("ideas") * (not self.talk.done and self.world.options.guard)
        return [
            Command("", "enter", self._submit),
            *(Command("", key, partial(self.cue, value)) for value, key in CUE_KEYS.items()),
            Command("cue", "F1–F5", self._typed_cue, t("frown or smile at a line"), "", "-2..2"),
            Command("hint", "tab", self._suggest, t("suggest things to say"), ideas),
            Command("retry", "f6", self._retry, retry, t("retry")),
            Command("undo", "f7 ctrl+z", self._undo, undo, t("undo")),
            *self.own_commands(),
            Command("up", "pageup ctrl+up", partial(self._step, -1), earlier, line),
            Command("down", "pagedown ctrl+down", partial(self._step, 1), later),
            Command("", "shift+up", partial(self._scroll, -1), t("scroll up")),
            Command("", "shift+down", partial(self._scroll, 1), t("scroll down")),
            Command("restart", "ctrl+r", self.restart, t("start the scene again")),
            Command("menu", "escape", self.back, t("leave the scene"), t("menu")),
            Command("help", "f9", self._help, t("show this help"), t("help")),
            Command("quit", "ctrl+q", self.host.leave, t("leave; everything is saved")),
        ]

    @property
    def mood(self) -> Mood:
        if self.reaction is not None:
            return self.reaction
        return "puzzled" if self.talk.misunderstandings else "calm"

    async def opened(self) -> None:
        self.take_up(self.talk)
        if not self.world.game.shipped:
            self.set_interval(WATCH_SECONDS, self._poll)

    async def leaving(self) -> None:
        await self.host.work(self.talk.conclude)

    def take_up(self, talk: Conversation) -> None:
        """Show a conversation from scratch, as after an edit or a change of language."""
        self.talk, self._watcher = talk, Watcher(talk)
        self.script = Script(self.transcript, talk, talk.stage.setting.intro * self._narrated)
        self._warm_up(talk.stage)
        self.show_turn()

    async def act(self, change: Callable[..., object], *arguments: object) -> None:
        """Move the conversation on, and show where it got to."""
        await self.host.work(change, *arguments)
        self.show_turn()
        await self.moved()

    async def moved(self) -> None:
        """The conversation may now be another visit to the scene."""

    def show_turn(self) -> None:
        talk = self.talk
        self.script.catch_up()
        self.target, self.reaction = talk.newest, None
        self.notice.show(None)
        self.ideas.offer(talk.stage.suggestions(talk.state) if talk.lost else [])
        self.show_state()

    def show_state(self) -> None:
        self.transcript.highlight(self.target.position)
        self.cue_bar.show(self.target.text, self.script.cue_on(self.target) or None)
        invitation = t("Say something to {name}", name=self.talk.stage.character.name)
        self.prompt.placeholder = t("Press Enter") if self.talk.done else label(invitation).plain
        self.show_surroundings()
        self.show_keys()

    def tell(self, message: str, colour: str = "") -> None:
        self.notice.show(prose(message, colour))

    def refuse(self, message: str) -> None:
        self.tell(message, BAD)

    async def edit(self, event: events.Key | events.Paste) -> bool:
        if isinstance(event, events.Paste) and len(event.text) > MAX_LINE_LENGTH:
            await self.host.attempt(partial(self._check, event.text))
            return True
        if isinstance(event, events.Key) and any(c.keys == event.key for c in self.own_commands()):
            return False
        return await self.prompt.edit(event)

    async def ready_for_text(self) -> None:
        await cast(WorldApp, self.host).await_ready(self.talk.stage)

    async def say(self, text: str) -> None:
        await self.ready_for_text()
        await self.act(self.talk.say, text)

    async def restart(self) -> None:
        await self.act(self.talk.restart)

    async def cue(self, value: int) -> None:
        head = self.world.journal.head
        self.show_effect(await self.host.work(self.talk.cue, value, self.target), head + 1)

    def show_effect(self, effect: Effect, lesson: int) -> None:
        """`lesson` is the id that the cue has in the journal, if it was stored."""
        self.reaction, colour = effect.value, CUE_COLOURS[effect.value]
        if not effect.line.given and lesson <= self.world.journal.head:
            self.script.mark(effect.line, lesson, effect.value)
        heading = label(cue_words(effect.value), f"bold {colour}")
        if effect.before != effect.after:
            before, after = gauge(effect.before, colour), gauge(effect.after, colour)
            heading = Text.assemble(heading, "  ", before, " → ", after)
        again = effect.changed and effect.line is self.target
        offer = t("Press F6 to go back and let {name} choose again.", name=effect.line.speaker)
        self.notice.show(stacked(heading, prose(effect.message), prose(offer * again, ACCENT)))
        self.show_state()

    def show_lessons_changed(self, message: str) -> None:
        self.reaction = None
        self.script.review_marks()
        self.tell(message)
        self.show_state()

    def point_at(self, line: Line) -> None:
        self.target = line
        self.show_state()

    def can_point_at(self, line: Line) -> bool:
        return not line.by_player

    async def _check(self, text: str) -> None:
        checked_line(text)

    async def _submit(self) -> None:
        checked_line(self.prompt.value)
        text = self.prompt.take()
        if text.startswith("/"):
            await self.obey(text)
        elif text:
            show = partial(self.script.foreshadow, text, self.talk.newest.position + 1)
            timer = asyncio.get_running_loop().call_later(NOTICEABLE_SECONDS, show)
            try:
                await self.say(text)
            finally:
                timer.cancel()
                self.script.catch_up()
        elif self.talk.done:
            await self.move_on()

    async def _typed_cue(self, word: str) -> None:
        await self.cue(parse_cue(word))

    async def _retry(self) -> None:
        line = self.target
        earlier = line.turn.decisions.index(line) if line in line.turn.decisions else None
        await self.act(self.talk.retry, line)
        if earlier is not None:
            choice = self.talk.turn.decisions[earlier]
            about = {"name": line.speaker, "act": self.talk.stage.describe_act(choice.act)}
            if choice.act == line.act:
                self.tell(t("{name} still chooses to {act}.", **about))
            else:
                self.tell(t("This time {name} chooses to {act}.", **about), CUE_COLOURS[2])

    async def _undo(self) -> None:
        lesson = await self.host.work(lambda: describe_lesson(self.world, self.world.undo()))
        self.show_lessons_changed(t("Undone: {lesson}.", lesson=lesson))

    async def _suggest(self) -> None:
        """Tab completes a command, or else shows things to say and then goes through them."""
        typed = self.prompt.value
        if typed.startswith("/"):
            names = (f"/{command.name} " for command in self.commands() if command.name)
            self.prompt.put(next((name for name in names if name.startswith(typed)), typed))
        elif self.talk.done:
            raise InputError(t("The scene has ended. Restart it to talk again."))
        elif not self.ideas.lines:
            self.ideas.offer(self.talk.stage.suggestions(self.talk.state))
        else:
            if typed not in self.ideas.lines:
                self.prompt.take()
            self.prompt.put(self.ideas.next())

    async def _step(self, step: int) -> None:
        position = self.target.position + step
        while (line := self.script.line_at(position)) and not self.can_point_at(line):
            position += step
        if line:
            self.point_at(line)
        else:
            self.transcript.scroll_rows(step * self.transcript.size.height)

    async def _scroll(self, rows: int) -> None:
        self.transcript.scroll_rows(rows)

    async def _point_at(self, position: int) -> None:
        if (line := self.script.line_at(position)) and self.can_point_at(line):
            self.point_at(line)

    async def _help(self) -> None:
        await self.host.overlay(Dialog(t("Help"), *self.manual(), command_table(self.commands())))

    def _poll(self) -> None:
        if self.host.idle and self._watcher.changed(self.talk):
            self.enqueue(self._reload)

    async def _reload(self) -> None:
        talk = await self.host.work(self._watcher.refreshed, self.talk)
        if talk is not self.talk:
            self.take_up(talk)
            await self.moved()
