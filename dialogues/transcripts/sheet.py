"""Transcripts from a spreadsheet: one row for each line of dialogue."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.tables import TICKS, Sheet
from dialogues.transcripts.notation import MAX_TURN_LENGTH, marked_unsure, split_acts
from dialogues.transcripts.sheet_splitting import SheetRow, dialogues_of
from dialogues.transcripts.speakers import Cast, Characters, speaker_named
from dialogues.transcripts.transcript import (
    GIVEN,
    GIVEN_TURN,
    TURN_MARK,
    Direction,
    Transcript,
    Turn,
    checked_source,
)


def _numbered(*nouns: str) -> tuple[str, ...]:
    """As in `dialogue`, `Dialogue #`, `dialogue_idx` and `N° dialogue`."""
    endings = ("", "id", "no", "nr", "num", "number", "index", "idx", "name", "key")
    after = [f"{noun} {ending}" for noun in nouns for ending in endings]
    return (*after, *(f"{start} {noun}" for noun in nouns for start in ("id", "no")))


_DIALOGUE = (
    "dialogue",
    "dialog",
    "conversation",
    "conv",
    "convo",
    "session",
    "dial",
    "dlg",
    "chat",
)
COLUMNS = {
    "speaker": ("by", "who", "role", "side", "actor", "name", "speaker name", "character", "from"),
    "act": ("acts", "dialogue act", "dialog act", "intent", "label", "tag", "speech act"),
    "text": ("utterance", "words", "message", "sentence", "says", "line"),
    "dialogue": (*_numbered(*_DIALOGUE), "id"),
    "scene": _numbered("scene"),
    "turn": (*_numbered("turn"), "order", "step"),
    "source": (),
    "unsure": (),
    GIVEN: ("facts", "given facts"),
}
"""Each column, with its other names."""
REQUIRED = ("speaker", "act")
_ROLES = dict.fromkeys(("system", "bot", "npc", "wizard", "agent", "assistant"), "character")
_ROLES |= {"user": "player"}


def parse_sheet(
    sheet: Sheet, cast: Cast, scene: str, problems: Problems, characters: Characters = dict
) -> list[Transcript]:
    """`scene` is for rows that name none. Bad rows are left out, and added to `problems`."""
    known, path = len(problems), sheet.path
    rows = list(_rows(sheet, cast, scene, problems, characters))
    all_read, transcripts = len(problems) == known, []
    with problems.noted():
        for group in dialogues_of(rows, list(COLUMNS), path):
            transcripts.append(transcript := _transcript(group, path))
            if len(group) == 1 and all_read and not problems.overflowing:
                message = (
                    "This row is a dialogue of its own. Give all the rows of a dialogue the same "
                    "name in a `dialogue` column."
                )
                problems.add(transcript.error(message))
    return transcripts


def spoken_sizes(sheet: Sheet, scene: str) -> Iterator[tuple[str, int]]:
    """Each row's scene, and the length of its words and acts. This is far faster than parsing."""
    for _, cells in sheet.rows(REQUIRED, COLUMNS):
        if cells:
            scene = cells.get("scene") or scene
            yield scene, len(cells.get("text", "")) + len(cells["act"])


def _rows(
    sheet: Sheet, cast: Cast, scene: str, problems: Problems, characters: Characters
) -> Iterator[SheetRow]:
    """An empty `scene` or `dialogue` cell continues the one above, as merged cells do."""
    casts: dict[str, tuple[str, str] | None] = {}
    name, after_gap = "", False
    for line, cells in sheet.rows(REQUIRED, COLUMNS):
        if not cells:
            after_gap = True
            continue
        scene = cells.get("scene") or scene
        name = unicodedata.normalize("NFKC", cells.get("dialogue", "")) or name
        try:
            if scene not in casts:
                casts[scene] = None  # Its problem is reported once.
                if not scene:
                    raise InputError("Name the scene, in a `scene` column or with --scene.")
                casts[scene] = cast(scene)
            if names := casts[scene]:
                yield SheetRow(_turn(cells, line, names, characters), cells, scene, name, after_gap)
        except InputError as error:
            problems.add(error if error.path else InputError(error.message, sheet.path, line))
            if problems.overflowing:
                return
        after_gap = False


def _transcript(rows: list[SheetRow], path: Path) -> Transcript:
    line = min(row.turn.line for row in rows)
    transcript = Transcript(rows[0].name or f"row-{line}", rows[0].scene, path=path, line=line)
    given = ""
    for row in rows:
        transcript.source = row.cells.get("source", "").lower() or transcript.source
        # A cell that is filled down a dialogue gives its facts once.
        if row.cells.get(GIVEN, "") not in ("", given):
            given = row.cells[GIVEN]
            transcript.entries.append(Direction(GIVEN, given.replace("\n", ", "), row.turn.line))
        transcript.entries.append(row.turn)
    return transcript


def _turn(row: dict[str, str], line: int, names: tuple[str, str], characters: Characters) -> Turn:
    speaker, text = row["speaker"].removesuffix(":"), " ".join(row.get("text", "").split())
    if len(text) + len(row["act"]) > MAX_TURN_LENGTH // 2:
        raise InputError(f"This row is over the limit of {MAX_TURN_LENGTH // 2:,} characters.")
    if row.get("source"):
        checked_source(row["source"])
    if TURN_MARK in (row["act"].lower(), speaker.lower() + row["act"]):
        return GIVEN_TURN._replace(line=line)
    if speaker.lower() not in map(str.lower, names):
        speaker = _ROLES.get(speaker.lower(), speaker)
    acts = split_acts(row["act"].strip("{}"), ";+|\n")
    if not acts:
        raise InputError("This row has no act. Fill in its `act` cell.")
    unsure = row.get("unsure") == "?" or TICKS.get(row.get("unsure", "").lower())
    if unsure is None:
        raise InputError("The `unsure` cell should be yes, no or empty.")
    side, other = speaker_named(speaker, names, characters)
    return Turn(side, acts, text, unsure or marked_unsure(row["act"]), line, other)
