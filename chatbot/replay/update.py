"""`replay --update`: the lines of a script file that would have to change for it to pass."""

from collections.abc import Iterator, Sequence
from difflib import unified_diff
from pathlib import Path

from chatbot.replay.report import Report
from dialogues.files.text import printable, read_text
from dialogues.transcripts.notation import format_entry
from dialogues.transcripts.transcript import Comment, scene_after

Edits = dict[int, list[str]]
"""The lines that replace each numbered line."""


def edits_for(path: Path, reports: Sequence[Report]) -> Edits:
    """Comments, and the lines that still hold, stay as the author wrote them.

    So do prohibitions and outcomes: a character who breaks one has a fault, not a new habit.
    """
    rows, edits = read_text(path).split("\n"), {}
    for report in reports:
        scene = report.script.scene
        for index, old in enumerate(report.script.entries):
            scene = scene_after(old, scene)
            # A line above the first `---` belongs to the other scripts too.
            if isinstance(old, Comment) or old.line < report.script.line:
                continue
            if index in report.edits and index not in report.firm:
                edits[old.line] = [
                    rows[kept - 1]
                    if (kept := getattr(new, "line", 0))
                    else format_entry(new, report.game.cast(scene))
                    for new in report.edits[index]
                ]
    return edits


def shown(path: Path, edits: Edits) -> Iterator[str]:
    """The edits as a diff."""
    old = read_text(path).removesuffix("\n").split("\n")
    new = [row for number, was in enumerate(old, 1) for row in edits.get(number, [was])]
    return map(printable, unified_diff(old, new, str(path), str(path), n=2, lineterm=""))
