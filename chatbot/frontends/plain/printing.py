"""Views and events as plain lines of text."""

from collections.abc import Sequence

from chatbot.engine import events
from chatbot.engine.views import CardView, ChecklistItem, PlayerIdea, SceneView
from dialogues.files.text import printable
from dialogues.wording.interface import Translator


def show(*paragraphs: str) -> None:
    for paragraph in filter(None, paragraphs):
        print(printable(paragraph), flush=True)


def show_items(items: Sequence[ChecklistItem], t: Translator) -> None:
    for item in items:
        status = t("done") if item.done else t("optional") if item.optional else t("to do")
        show(f"- {item.label} ({status if item.p is None else format(item.p, '.0%')})")


def show_beliefs(view: SceneView, t: Translator) -> None:
    show_items([item for item in view.checklist if item.p is not None], t)


def show_task_card(view: SceneView, t: Translator) -> None:
    if view.workbench and (tasks := view.workbench.task_card):
        show(t("Task card:"), *(f"- {t('The player {does}', does=task)}" for task in tasks))


def show_card(card: CardView, t: Translator) -> None:
    recap, end = card.recap, card.end
    show(f"== {end.title} ==" if end and end.title else "", recap.narration)
    show(recap.part and t("You now have: {part}", part=recap.part))
    if debrief := recap.debrief:
        show(*(f"+ {entry}" for entry in debrief.found))
        show(*(f"- {t('missed: {goals}', goals=entry)}" for entry in debrief.missed))
    if end:
        _show_ideas(end.ideas_heading, end.ideas)
        show(t("What you found:"))
        for finding in end.findings:
            show(f"- {finding.title}: {', '.join(finding.found) or finding.outcome}")
        show(t("How you changed the characters") if end.characters else "")
        show(*(f"- {' '.join(one.changes)}" for one in end.characters))


def _show_ideas(heading: str, ideas: Sequence[PlayerIdea]) -> None:
    show(heading, *(f"+ {idea.title}: {idea.sentence}" for idea in ideas))


def show_event(event: events.Event, view: SceneView, t: Translator) -> None:
    match event:
        case events.Notice(text) | events.LessonsChanged(text):
            show(text)
        case events.CareNotice(text):
            show(*(f"** {row}" for row in text.splitlines()))
        case events.Listing(_, rows):
            show(*rows)
        case events.NotebookOpened(entries, ideas):
            show(t("Notebook"))
            _show_ideas(t("Ideas you grasped") if ideas else "", ideas)
            show(t("What you were told") if ideas and entries else "")
            for title, speaker, text in entries:
                show(f"- {' · '.join(filter(None, (title, speaker)))}: {text}")
        case events.Choose(title, options, details):
            show(title, *details)
            for one in options:
                show(f"- {one.label} ({one.command})", *(f"    {row}" for row in one.preview))
        case events.Suggested(lines):
            show(t("You could say:"), *(f"- {line}" for line in lines))
        case events.ChecklistAsked():
            show_items(view.checklist, t)
            show("" if view.checklist else t("This scene has no checklist."))
        case events.HelpAsked():
            _show_help(view, t)
        case events.ValuesShown(values, _, rewards):
            for value in values:
                parts = {"shown": f"{value.demonstrated:+.1f}", "taught": f"{value.taught:+.1f}"}
                split = t("demonstrations {shown}, teaching {taught}", **parts)
                spread = "" if value.deviation is None else f" ± {value.deviation:.1f}"
                show(f"{value.act}: {value.total:+.1f}{spread} ({split})")
            show(rewards)
        case events.ChangesShown(changes):
            rows = [t("Scene {scene}, {when}: {before} → {after}", **c._asdict()) for c in changes]
            show(*(rows or [t("Teaching has changed no decision yet.")]))


def _show_help(view: SceneView, t: Translator) -> None:
    for name, summary, arguments in view.commands:
        show(f"{f'/{name} {arguments}'.rstrip()}: {summary}")
    show(t("N is the number in brackets beside a line. Without it, the newest line is meant."))
