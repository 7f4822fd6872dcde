"""Transcripts from a spreadsheet: one row for each line of dialogue."""

import re
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.tables import read_csv
from dialogues.transcripts.notation import MAX_TURN_LENGTH, Cast, side_of, split_acts
from dialogues.transcripts.transcript import MAX_BYTES, Transcript, Turn, checked_source

COLUMNS = {
    "speaker": ("by", "who", "role", "side", "actor", "name"),
    "act": ("acts", "dialogue act", "dialog act", "intent", "label", "tag"),
    "text": ("utterance", "words", "message", "sentence", "says", "line"),
    "dialogue": (
        *("dialogue id", "dialog", "dialog id", "conversation", "conversation id"),
        *("session", "session id", "id"),
    ),
    "scene": ("scene id",),
    "turn": ("turn id", "turn number", "order", "step"),
    "source": (),
    "unsure": (),
}
"""Each column, with its other names. The first two are required."""
_ROLES = dict.fromkeys(("system", "bot", "npc", "wizard", "agent", "assistant"), "character")
_ROLES |= {"user": "player"}
_TICKS = dict.fromkeys(("true", "yes", "y", "1", "x", "?"), True)
_TICKS |= dict.fromkeys(("false", "no", "n", "0", ""), False)

Row = tuple[int, dict[str, str]]


def read_sheet(path: Path, cast: Cast, scene: str, problems: Problems) -> list[Transcript]:
    """`scene` serves where the sheet names none. Bad rows are left out, and added to `problems`."""
    rows = read_csv(path, ("speaker", "act"), COLUMNS, MAX_BYTES)
    transcripts = []
    for (scene_id, name), group in _dialogues(rows, scene).items():
        line = group[0][0]
        transcript = Transcript(name or f"row-{line}", scene_id, path=path, line=line)
        try:
            if not scene_id:
                raise InputError("Name the scene, in a `scene` column or with --scene.")
            names = cast(scene_id)
            for line, row in _in_order(group):
                _add_row(transcript, row, line, names, problems)
            if len(group) == len(transcript.turns) == 1:
                raise InputError(
                    "This row is a dialogue of its own. Give all the rows of a dialogue the same "
                    "name in a `dialogue` column."
                )
            transcripts.append(transcript)
        except InputError as error:
            problems.add(error if error.path else transcript.error(error.message))
        if problems.overflowing:
            break
    return transcripts


def _dialogues(rows: list[Row], scene: str) -> dict[tuple[str, str], list[Row]]:
    """An empty cell continues the one above, as merged cells do. With no `dialogue` column,
    a dialogue ends at `quit`, or where a greeting comes unprompted."""
    groups: dict[tuple[str, str], list[Row]] = {}
    name = last_act = ""
    for line, row in rows:
        scene, act = row.get("scene") or scene, row["act"].lower().strip("{ }")
        if "dialogue" in row:
            name = row["dialogue"] or name
        elif not name or last_act == "quit" or (act == "greet" and _opens(row, groups)):
            name = f"row-{line}"
        groups.setdefault((scene, name), []).append((line, row))
        last_act = act
    return groups


def _opens(row: dict[str, str], groups: dict[tuple[str, str], list[Row]]) -> bool:
    """Whether a greeting comes from the one who opened the last dialogue, and answers none."""
    last = next(reversed(groups.values()))
    same_speaker = row["speaker"].lower() == last[0][1]["speaker"].lower()
    return same_speaker and "greet" not in last[-1][1]["act"].lower()


def _in_order(rows: list[Row]) -> list[Row]:
    """By the `turn` column if it numbers every row, so that a sorted sheet reads the same."""
    if all(re.fullmatch(r"[0-9]{1,9}(\.0+)?", row.get("turn", "")) for _, row in rows):
        return sorted(rows, key=lambda numbered: float(numbered[1]["turn"]))
    return rows


def _add_row(
    transcript: Transcript, row: dict[str, str], line: int, names: tuple[str, str], found: Problems
) -> None:
    try:
        if row.get("source"):
            transcript.source = checked_source(row["source"])
        transcript.entries.append(_turn(row, line, names))
    except InputError as error:
        found.add(InputError(error.message, transcript.path, line))


def _turn(row: dict[str, str], line: int, names: tuple[str, str]) -> Turn:
    speaker, text = row["speaker"].removesuffix(":"), " ".join(row.get("text", "").split())
    if len(text) + len(row["act"]) > MAX_TURN_LENGTH // 2:
        raise InputError(f"This row is over the limit of {MAX_TURN_LENGTH // 2:,} characters.")
    if speaker.lower() not in map(str.lower, names):
        speaker = _ROLES.get(speaker.lower(), speaker)
    acts = split_acts(re.sub(r"[;+|\n]", ",", row["act"].strip("{}")))
    if not acts:
        raise InputError("This row has no act. Fill in its `act` cell.")
    unsure = _TICKS.get(row.get("unsure", "").lower())
    if unsure is None:
        raise InputError("The `unsure` cell should be yes, no or empty.")
    return Turn(side_of(speaker, names), acts, text, unsure or "?" in row["act"], line)
