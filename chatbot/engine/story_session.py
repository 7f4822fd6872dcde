"""A session over a whole game: its title, its map, the cards between scenes, and the scenes."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues.scale import REASONS
from chatbot.engine.cues.taking import latest_frown
from chatbot.engine.events import Event, LessonsChanged, Notice, PageChanged
from chatbot.engine.ideas import grasped_in
from chatbot.engine.lines import MISUNDERSTOOD, Line
from chatbot.engine.marked_words import words_to_ask
from chatbot.engine.player import Player
from chatbot.engine.session import Session
from chatbot.engine.shown_lines import shown, standing_cue
from chatbot.engine.story import Story
from chatbot.engine.unknown_command import unknown_command
from chatbot.engine.views import (
    MAX_LINES,
    CardView,
    CommandHelp,
    MapView,
    Mood,
    PageView,
    Portrait,
    Project,
    SceneView,
    ShownLine,
    TitleView,
)
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.wording.interface import Translator

SAY, GO_ON = "say", "enter"
"""The commands that a line with no slash, and an empty one, stand for."""


class Command(NamedTuple):
    run: Callable[[Any, str], Iterable[Event] | None]
    """It is given the session, and what follows the command's name."""
    summary: str = ""
    """Untranslated. A command without one is not listed, and cannot be typed."""
    arguments: str = ""
    listed: Callable[[Any], bool] = lambda session: True
    anywhere: bool = False
    """It needs no conversation."""


class StorySession(Session):
    def __init__(
        self, player: Player, commands: Mapping[str, Command], names_keys: bool = True
    ) -> None:
        """Without `names_keys`, the tip and the guidance suit a screen with buttons."""
        super().__init__(player)
        self.story, self._commands, self._names_keys = Story(player), commands, names_keys
        self.players = {player.game.id: player}
        """Each game that has been open keeps what the command line gave it, such as `--model`."""
        self.page: TitleView | MapView | CardView | None = None
        """None on a scene's page."""
        self.back = "title"
        """The command that leaves the scene."""
        self.visited: str | None = None
        """The scene last played outside the story, where the map opens."""
        self._page_changed = self._introduced = False
        self._project: tuple[Progress, Conversation, Project] | None = None

    @property
    def t(self) -> Translator:
        return Translator(self.story.files.language)

    @property
    def in_story(self) -> bool:
        return self.talking and self.talk.in_story

    @property
    def listed(self) -> dict[str, Command]:
        """The commands to offer now, by name."""
        return {name: c for name, c in self._commands.items() if c.summary and c.listed(self)}

    def offers(self, command: str) -> bool:
        """Whether the `command` of an option is in this session's table."""
        return command.removeprefix("/").partition(" ")[0] in self._commands

    def enter(self, text: str) -> list[Event]:
        """Take a line as typed: words, a slash and a command, or nothing."""
        if not text.startswith("/"):
            return self.run(SAY if text else GO_ON, text)
        if (name := text[1:].partition(" ")[0]).lower() not in self.listed:
            raise unknown_command(name, self.t)
        return self.choose(text)

    def choose(self, command: str) -> list[Event]:
        """Take the `command` of an option."""
        name, _, argument = command.removeprefix("/").partition(" ")
        return self.run(name.lower(), argument.strip())

    def run(self, name: str, argument: str = "") -> list[Event]:
        command = self._commands.get(name)
        if not command or not (command.anywhere or self.talking):
            raise unknown_command(name, self.t)
        events = self.perform(partial(command.run, self, argument))
        if self._page_changed:
            self._page_changed = False
            events.insert(0, PageChanged([] if self.page else self.transcript()))
        return events

    def view(self) -> PageView:
        with self.player.lock:
            return self.page or self._scene_view()

    def transcript(self, latest: int = MAX_LINES) -> list[ShownLine]:
        with self.player.lock:
            lines = self.talk.lines_from(self.talk.newest.position + 1 - latest)
            return [shown(self.talk, line, self.marks_words) for line in lines]

    # The rest is for commands.

    def show(self, page: TitleView | MapView | CardView) -> None:
        """Leave the conversation, if there is one."""
        self.close()
        self.page, self.talking, self._page_changed = page, False, True

    def take_up(self, talk: Conversation) -> None:
        self.close()
        super().take_up(talk)
        self._ideas_seen = {idea.id for idea in grasped_in(talk)}
        self.show_scene(introduced=False)

    def show_scene(self, introduced: bool) -> None:
        self.page, self._page_changed, self._introduced = None, True, introduced

    def line(self, number: str = "") -> Line:
        """The line with a number, counted from 1, or else the selected one."""
        if not number:
            return self.selected_line
        if not (line := self.talk.line_at(whole_number(number) - 1)):
            raise InputError(self.t("No line has the number {number}.", number=number[:20]))
        return line

    def lessons_changed(self, message: str) -> list[Event]:
        self.reaction = None
        cued = [line for line in self.talk.lines if line.cues] if self.talking else []
        return [
            LessonsChanged(message, {one.position: standing_cue(self.talk, one) for one in cued})
        ]

    def _after_command(self, own: list[Event]) -> list[Event]:
        if self.in_story:
            self.story.follow(self.talk)
        events = super()._after_command(own)
        return [] if self._page_changed else [*events, *self._new_ideas()]

    def _new_ideas(self) -> list[Event]:
        """An idea that is taken back and grasped again in the same visit is not news."""
        if self.player.options.teaching:
            return []
        new = [idea for idea in grasped_in(self.talk) if idea.id not in self._ideas_seen]
        if not new:
            return []
        self._ideas_seen.update(idea.id for idea in new)
        titles = ", ".join(idea.title for idea in new)
        return [Notice(self.t("New in your notebook: {ideas}", ideas=titles), good=True)]

    def _scene_view(self) -> SceneView:
        talk, t, setting = self.talk, self.t, self.talk.scene.setting
        frown = latest_frown(talk)
        reasons: dict[str, str] = {}
        if frown and (
            frown.outcome.unconfirmed or (frown.outcome.guessed and talk.learner.policy.cues)
        ):
            reasons = {why: t(words) for why, words in REASONS.items()}
            reasons |= {MISUNDERSTOOD: t("go back there")} if frown.outcome.unconfirmed else {}
        return SceneView(
            status=self.status(),
            title=setting.title,
            place=setting.place,
            player=setting.player,
            character=Portrait.of(talk.scene.character),
            face=Portrait.of(talk.scene.speaker(self.selected_line.said)),
            mood=self._mood(),
            intro=self.intro(),
            introduced=self._introduced,
            checklist=talk.scene.prompts.checklist(talk.state),
            advice=talk.scene.prompts.advice(talk.state),
            words=words_to_ask(talk) if self.marks_words else (),
            selected=shown(talk, self.selected_line),
            reasons=reasons,
            assumed_reason=(frown and frown.outcome.why) or "",
            guidance=self._guidance(),
            tip=self._tip(),
            skippable=self.in_story and setting.optional and not talk.success,
            editable=not talk.game.files().shipped,
            commands=[CommandHelp(n, t(c.summary), c.arguments) for n, c in self.listed.items()],
            project=None if talk.options.teaching else self._project_now(),
            may_leave=talk.done and self.story.may_leave(talk),
        )

    def intro(self) -> str:
        plot = self.talk.scene.plot
        return plot.narration("intro", plot.opening(self.talk.opened.facts))

    def _mood(self) -> Mood:
        if self.reaction is not None:
            return self.reaction
        return "puzzled" if self.talk.misunderstandings else "calm"

    def _guidance(self) -> str:
        talk, t = self.talk, self.t
        if not talk.done:
            return ""
        if not self._names_keys:
            if talk.success:
                return t("Scene complete. You can still give a cue.")
            if self.story.may_leave(talk):
                return t("That did not go your way, but the story goes on.")
            return t("The scene ended with something still to find.")
        if talk.success:
            return t("Scene complete. You can still give a cue; press Enter to move on.")
        if self.story.may_leave(talk):
            return t("That did not go your way, but the story goes on. Press Enter.")
        return t("The scene ended with something still to find. Press Enter to try again.")

    def _tip(self) -> str:
        """The story's first scene says what cues are, until the player has given one there."""
        talk = self.talk
        first = self.in_story and talk.scene.id == talk.game.scene_ids[0] and not talk.done
        if not first or self.selected_line.is_greeting or talk.options.frozen:
            return ""
        # The journal also has the cues at lines that a retry or a restart took away.
        cued = self.reaction is not None or any(line.cues for line in talk.lines)
        if cued or talk.journal.has_cue(talk.learner.id, talk.scene.id):
            return ""
        if not self._names_keys:
            return self.t(
                "{name} learned to say that, and goes on learning from your face. "
                "Try it: pick a face below.",
                name=talk.scene.character.name,
            )
        return self.t(
            "{name} learned to say that, and goes on learning from your face. "
            "Try it: F1 or :( frowns at the highlighted line, and F5 or :) smiles.",
            name=talk.scene.character.name,
        )

    def _project_now(self) -> Project:
        story, kept = self.story, self._project
        if not kept or kept[0] is not story.progress or kept[1] is not self.talk:
            progress = story.place_of(self.talk.scene.id) if self.in_story else ""
            drawn = story.picture(), story.tint(), story.parts()
            kept = story.progress, self.talk, Project(story.files.file.project, progress, *drawn)
            self._project = kept
        return kept[2]


def whole_number(typed: str) -> int:
    """A number as typed, or 0, which numbers no line and no lesson."""
    return int(typed) if typed.isdecimal() and len(typed) < 16 else 0
