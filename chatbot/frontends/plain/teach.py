"""`teach --plain`: the workbench, line by line."""

from chatbot.engine.conversation import Conversation
from chatbot.frontends.plain.console import Command, Console, show
from chatbot.teaching import explain, export, lessons
from chatbot.teaching.coach import Coach, dialogue_count
from dialogues.errors import InputError, unknown
from dialogues.wording.interface import later, t


class TeachConsole(Console):
    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk)
        self._coach = Coach(talk)
        self.commands |= {
            "act": Command(self._act, "[ACT]", later("say a player act, or list them")),
            "why": Command(self._why, "[N]", later("explain a line")),
            "values": Command(self._values, "[N]", later("show what each act is worth")),
            "instead": Command(self._instead, "ACT [always] [N]", later("teach another act")),
            "add": Command(self._add, "ACT [always] [N]", later("teach an act that was missing")),
            "meant": Command(self._meant, "ACT", later("correct what your last line meant")),
            "redo": Command(self._redo, "", later("put back what was undone")),
            "lessons": Command(self._lessons, "", later("list the lessons")),
            "remove": Command(self._remove, "ID", later("remove one lesson")),
            "changes": Command(self._changes, "", later("list what teaching has changed")),
            "auto": Command(self._auto, "N", later("let a simulated teacher run N dialogues")),
            "success": Command(lambda _: self._restart("", True), "", later("it went well")),
            "failure": Command(lambda _: self._restart("", False), "", later("it went badly")),
            "save": Command(self._save, "demo|script", later("save this conversation")),
        }
        show(
            t("Type what you want to say. /cue -2 frowns at a line, and /help lists the commands.")
        )
        self._show_card()
        self.enter(talk)

    @property
    def coach(self) -> Coach:
        self._coach.talk = self.talk
        return self._coach

    def say(self, text: str) -> None:
        effect, lines = lessons.say_or_praise(self.talk, text, self.line(""))
        show(effect.message if effect else "")
        if lines:
            self.report(lines)

    def ended(self) -> None:
        if self.coach.awaits_verdict:
            show(t("Was the task card met? Type /success or /failure."))
        else:
            show(t("The scene has ended. Restart it to talk again."))

    def _show_card(self) -> None:
        if self.talk.world.options.blank:
            show(t("Task card:"), *(f"- {task}" for task in self.coach.card))

    def _restart(self, _: str, success: bool | None = None) -> None:
        lines = self.coach.next_dialogue(success)
        self._show_card()
        self.report(lines)

    def _act(self, act: str) -> None:
        if act:
            self.report(self.talk.act(act), echo=True)
        else:
            show(", ".join(self.talk.stage.player_acts(self.talk.state)))

    def _why(self, number: str) -> None:
        show(*explain.why(self.talk, self.line(number)))

    def _values(self, number: str) -> None:
        line = self.line(number)
        if line.by_player:
            raise InputError(t("Point at one of the character's lines."))
        for value in explain.act_values(self.talk, line):
            parts = {"shown": f"{value.demonstrated:+.1f}", "taught": f"{value.taught:+.1f}"}
            split = t("demonstrations {shown}, teaching {taught}", **parts)
            show(f"{value.act}: {value.total:+.1f} ± {value.deviation:.1f} ({split})")
        psi, reward = explain.social_reward(self.talk)
        show(t("ψ {psi}, social reward {reward}", psi=f"{psi:+.1f}", reward=f"{reward:+.1f}"))

    def _instead(self, argument: str, missing: bool = False) -> None:
        act, *rest = argument.split() or [""]
        line = self.line(next((word for word in rest if word != "always"), ""))
        line = lessons.moment_after(line) if missing else line
        self.report(lessons.say_instead(self.talk, line, act, "always" in rest))

    def _add(self, argument: str) -> None:
        self._instead(argument, missing=True)

    def _meant(self, act: str) -> None:
        last = next(
            (line for line in reversed(self.talk.lines) if line.by_player), self.talk.newest
        )
        self.report(lessons.not_what_i_meant(self.talk, last, act))

    def _redo(self, _: str) -> None:
        world = self.talk.world
        show(t("Put back: {lesson}.", lesson=lessons.describe_lesson(world, world.redo())))

    def _lessons(self, _: str) -> None:
        world = self.talk.world
        rows = [f"{one.id}. {lessons.describe_lesson(world, one)}" for one in world.lessons()]
        show(*(rows or [t("No lessons yet.")]))

    def _remove(self, number: str) -> None:
        world = self.talk.world
        found = (
            world.lessons(1, before=int(number) + 1)
            if number.isdecimal() and len(number) < 16
            else []
        )
        if not found or found[0].id != int(number):
            raise InputError(t("No lesson has the number {number}.", number=number[:20]))
        world.remove(found[0])
        show(t("Undone: {lesson}.", lesson=lessons.describe_lesson(world, found[0])))

    def _changes(self, _: str) -> None:
        rows = [
            t("Scene {scene}, {when}: {before} → {after}", **change._asdict())
            for change in lessons.changes(self.talk)
        ]
        show(*(rows or [t("Teaching has changed no decision yet.")]))

    def _auto(self, number: str) -> None:
        for _ in range(dialogue_count(number)):
            for _ in self.coach.simulate(1):
                pass
            verdict = t("success") if self.coach.outcomes[-1] else t("failure")
            show(t("Dialogue {n}: {verdict}", n=self.coach.dialogues, verdict=verdict))
        self._restart("")

    def _save(self, kind: str) -> None:
        if kind not in ("demo", "script"):
            raise InputError(unknown("kind", kind, ("demo", "script")))
        save = export.save_script if kind == "script" else export.save_demonstration
        show(t("Saved as {path}", path=save(self.talk)))
