"""`wizard --ask --plain`: line by line, for screen readers and pipes."""

from collections.abc import Iterable

from chatbot.authoring.interview import Interview
from chatbot.frontends.plain.printing import show
from chatbot.frontends.plain.wizard import report_bad_line
from dialogues.errors import InputError
from dialogues.transcripts.notation import format_turn
from dialogues.wording.describe import describe_act


def run_interview(interview: Interview, source: Iterable[str], interactive: bool) -> None:
    _ask(interview, listing=True)
    for number, line in enumerate(map(str.strip, source if interview.question else ()), 1):
        if line.lower() == "/quit":
            break
        if line.lower() in ("", "/help"):
            _list_acts(interview)
            continue
        try:
            interview.enter(line)
        except InputError as error:
            report_bad_line(error, number, interactive)
            continue
        _ask(interview, listing=False)
        if not interview.question:
            break


def _ask(interview: Interview, listing: bool) -> None:
    show(f"== {interview.progress} ==")
    if interview.question:
        if listing:
            _list_acts(interview)
        show(*(format_turn(turn, interview.names) for turn in interview.dialogue.turns))
        show(interview.wording)


def _list_acts(interview: Interview) -> None:
    show("Type her whole turn, as acts or their numbers. `wait` is silence, and /quit leaves.")
    possible = interview.dialogue.possible
    show(*(f"{n:>3} {act}: {describe_act(interview.scene, act)}" for n, act in possible))
