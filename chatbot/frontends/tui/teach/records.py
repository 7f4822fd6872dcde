"""The tools that work on what has been taught: list, remove, compare and save it."""

from functools import partial
from typing import TYPE_CHECKING

from rich.console import Group
from rich.text import Text

from chatbot.frontends.tui.dialog import Dialog
from chatbot.frontends.tui.look import BAD, GOOD, MUTED, bullets, label, prose
from chatbot.frontends.tui.page import Command
from chatbot.frontends.tui.widgets.menu import Choice
from chatbot.store.events import Entry
from chatbot.teaching import export
from chatbot.teaching.lessons import Change, changes, describe_lesson
from dialogues.errors import InputError, unknown
from dialogues.wording.interface import t

if TYPE_CHECKING:
    from chatbot.frontends.tui.teach.bench import BenchPage

LESSONS_A_PAGE = 50


class Records:
    def __init__(self, page: "BenchPage") -> None:
        self._page, self._world = page, page.world

    def commands(self) -> list[Command]:
        demo, script = t("save as a demonstration"), t("save as a replay script")
        changed = t("list what teaching has changed")
        return [
            Command("redo", "ctrl+y", self._redo, t("put back what was undone")),
            Command("lessons", "ctrl+l", self._list, t("list the lessons"), t("lessons")),
            Command("changes", "ctrl+f", self._compare, changed, t("changes")),
            Command("", "ctrl+d", partial(self._save, "demo"), demo),
            Command("", "ctrl+s", partial(self._save, "script"), script),
            Command("save", "", self._save, t("save this conversation"), arguments="demo|script"),
        ]

    async def _redo(self) -> None:
        world = self._world
        lesson = await self._page.host.work(lambda: describe_lesson(world, world.redo()))
        self._page.show_lessons_changed(t("Put back: {lesson}.", lesson=lesson))

    async def _list(self, pages: tuple[int | None, ...] = (None,), highlighted: int = 0) -> None:
        """`pages` holds, for each page turned so far, the id that its lessons come before."""
        world, host = self._world, self._page.host
        entries = await host.work(world.lessons, LESSONS_A_PAGE + 1, pages[-1])
        shown = entries[:LESSONS_A_PAGE]
        words = await host.work(lambda: [describe_lesson(world, entry) for entry in shown])
        choices = [
            Choice(prose(f"{entry.id}. {text}"), partial(self._remove, entry, text, pages, row))
            for row, (entry, text) in enumerate(zip(shown, words, strict=True))
        ]
        if len(entries) > len(shown):
            older = partial(self._list, (*pages, shown[-1].id))
            choices.append(Choice(label(t("Older lessons…"), "bold"), older))
        if pages[:-1]:
            newer = partial(self._list, pages[:-1])
            choices.append(Choice(label(t("Newer lessons…"), "bold"), newer))
        advice = (
            t("Enter removes a lesson, and ^Y puts it back.") if shown else t("No lessons yet.")
        )
        row = min(highlighted, len(choices) - 1)
        await host.overlay(
            Dialog(t("Lessons"), prose(advice, MUTED), choices=choices, highlighted=row)
        )

    async def _remove(
        self, entry: Entry, lesson: str, pages: tuple[int | None, ...], row: int
    ) -> None:
        await self._page.host.work(self._world.remove, entry)
        self._page.show_lessons_changed(t("Undone: {lesson}.", lesson=lesson))
        await self._list(pages, row)

    async def _compare(self) -> None:
        found = await self._page.host.work(changes, self._page.talk)
        swaps: dict[tuple[str, str], list[Change]] = {}
        for change in found:
            swaps.setdefault((change.before, change.after), []).append(change)
        groups = [_swap(*swap, where) for swap, where in swaps.items()]
        nothing = t("Teaching has changed no decision yet.")
        await self._page.host.overlay(
            Dialog(t("Before and after"), *groups, *[nothing] * (not groups))
        )

    async def _save(self, kind: str) -> None:
        page = self._page
        if kind == "script":
            path = await page.host.work(export.save_script, page.talk)
        elif kind == "demo":
            path = await page.host.work(export.save_demonstration, page.talk, page.coach.simulated)
        else:
            raise InputError(unknown("kind", kind, ("demo", "script")))
        page.tell(t("Saved as {path}", path=path), GOOD)


def _swap(before: str, after: str, where: list[Change]) -> Group:
    heading = Text.assemble(label(before, f"bold {BAD}"), " → ", label(after, f"bold {GOOD}"))
    places = (t("Scene {scene}, {when}", scene=one.scene, when=one.when) for one in where)
    return Group(heading, bullets(places))
