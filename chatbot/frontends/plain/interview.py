"""`wizard --ask --plain`: line by line, for screen readers and pipes."""

from collections.abc import Iterable

from chatbot.authoring.interview import Interview
from chatbot.frontends.plain.printing import show
from dialogues.errors import InputError
from dialogues.transcripts.notation import format_turn
from dialogues.wording.describe import describe_act


def run_interview(interview: Interview, source: Iterable[str], patient: bool) -> None:
    """Unless `patient`, a bad line ends the run: the lines piped after it would be misread."""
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
            if error.path:
                raise
            if not patient:
                raise InputError(f"Line {number} of the input: {error}") from None
            show(str(error))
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
