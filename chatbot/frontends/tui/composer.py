"""Writing a line: the prompt, with the ideas or the commands that are listed above it."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from textual.events import Key, Paste

from chatbot.engine.listening import checked_line
from chatbot.frontends.tui.look import ASKABLE, MUTED, label
from chatbot.frontends.tui.page import Host, Shortcut
from chatbot.frontends.tui.widgets.ideas import Idea, Ideas
from chatbot.frontends.tui.widgets.prompt import InputLine
from chatbot.frontends.tui.widgets.search import Search
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.wording.interface import Translator

WORDS_OFFERED = 5
NAME_WIDTH = 12
_STEPS = {"down": 1, "up": -1, "shift+tab": -1}


class Talking(Protocol):
    """What it needs of its page."""

    prompt: InputLine

    @property
    def t(self) -> Translator: ...

    @property
    def host(self) -> Host: ...

    def commands(self) -> list[Shortcut]: ...

    async def run(self, name: str, argument: str = "") -> None: ...

    async def obey(self, line: str) -> None: ...

    async def say(self, text: str) -> None: ...


class Composer:
    def __init__(self, page: Talking) -> None:
        self._page, self._prompt, self.ideas = page, page.prompt, Ideas()

    @property
    def _lists_commands(self) -> bool:
        return any(idea.line.startswith("/") for idea in self.ideas.picks[:1])

    def offer(self, lines: Sequence[str], words: Sequence[str]) -> None:
        """Things to say, then marked words to ask about."""
        page, t = self._page, self._page.t
        ideas = [Idea(line, partial(page.say, line), label(line)) for line in lines]
        for word in words[:WORDS_OFFERED]:
            line = t("{word}?", word=word)
            ideas.append(Idea(line, partial(page.run, "ask", word), label(line, ASKABLE)))
        self.ideas.offer(t("You could say (Tab picks one):"), ideas)

    async def edit(self, event: Key | Paste) -> bool:
        if isinstance(event, Paste) and len(event.text) > MAX_LINE_LENGTH:
            await self._page.host.attempt(partial(self._check, event.text))
            return True
        taken = await self._prompt.edit(event)
        # A command that comes back from the history is whole, and ↑ must go on past it.
        if taken and not (isinstance(event, Key) and event.key in _STEPS):
            self._follow()
        return taken

    async def steer(self, key: str) -> bool:
        """Take a key that is for the list just now. The arrows wait until an idea is picked."""
        if key == "escape" and self._lists_commands:
            self._put("")
        elif key == "escape" and self.ideas.picks:
            self.ideas.close()
        elif key in _STEPS and self._lists_commands:
            self.ideas.step(_STEPS[key])
        elif key == "shift+tab" or (key in _STEPS and self.ideas.chosen):
            await self.suggest(_STEPS[key])
        else:
            return False
        return True

    async def suggest(self, step: int = 1) -> None:
        """Tab completes a command, or else shows things to say and then goes through them."""
        typed, chosen = self._prompt.value, self.ideas.chosen
        if typed.startswith("/"):
            self._put(f"{chosen.line} " if chosen and self._lists_commands else typed)
            return
        if not self.ideas.picks:
            await self._page.run("hint")
            if step > 0 or not self.ideas.picks:
                return
        if not (chosen and typed == chosen.line):
            self._prompt.take()  # What was typed stays in the history.
        self._prompt.put(self.ideas.step(step).line)

    async def list_commands(self) -> None:
        self._prompt.take()
        self._put("/")

    async def submit(self) -> None:
        page, chosen = self._page, self.ideas.chosen
        checked_line(self._prompt.value, page.t)
        if chosen and (self._lists_commands or chosen.line == self._prompt.value):
            if not self._lists_commands:
                self._prompt.take()
            await chosen.run()
        elif (text := self._prompt.take()).startswith("/"):
            await page.obey(text)
        else:
            await (page.say(text) if text else page.run("enter"))

    def _put(self, text: str) -> None:
        self._prompt.put(text)
        self._follow()

    def _follow(self) -> None:
        """While a command's name is being typed, list those that it could be."""
        typed, t = self._prompt.value, self._page.t
        if typed.startswith("/") and " " not in typed:
            ideas = [self._idea(command, typed) for command in self._matching(typed[1:].lower())]
            self.ideas.offer(t("Commands (↑ ↓ and Enter):"), ideas, chosen=0)
        elif self._lists_commands:
            self.ideas.close()

    def _matching(self, typed: str) -> list[Shortcut]:
        """By name, or else by a word of what it does, which is in the player's language."""
        named, search = [one for one in self._page.commands() if one.name], Search(typed)
        found = [one for one in named if one.name.startswith(typed)]
        found.sort(key=lambda one: one.name != typed)
        return found or [one for one in named if search.starts(f"{one.hint} {one.summary}")]

    def _idea(self, command: Shortcut, typed: str) -> Idea:
        """A command that needs more, or that was only guessed at, is put in the prompt to check."""
        line = f"/{command.name}"
        whole = command.arguments[:1] in ("", "[") and line.startswith(typed.lower())
        run = partial(self._obey, line) if whole else partial(self._begin, line)
        return Idea(line, run, label(line, width=NAME_WIDTH) + label(command.summary, MUTED))

    async def _obey(self, line: str) -> None:
        self._prompt.put(line)
        self._prompt.take()
        self.ideas.close()
        await self._page.obey(line)

    async def _begin(self, line: str) -> None:
        self._put(f"{line} ")

    async def _check(self, text: str) -> None:
        checked_line(text, self._page.t)
