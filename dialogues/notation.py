"""Transcripts as plain text, in the first paper's notation.

    @scene 3
    --- a name for this dialogue
    Julie: where are the plans? {find_plans}
    Samir: In the blue cabinet. {inform(find_plans)}

Directions above the first `---` apply to every dialogue of the file.
"""

import re
from collections.abc import Callable
from pathlib import Path

from dialogues.errors import InputError, unknown
from dialogues.files import printable, read_text
from dialogues.transcript import SOURCES, Comment, Direction, Side, Transcript, Turn

Cast = Callable[[str], tuple[str, str]]
"""From a scene's id, the names of its character and its player."""

_ACTS = re.compile(r"\{([^{}]*)\}$")
_ONE_ACT = re.compile(r"(?:[^,(]|\([^)]*\)+)+")


def read_notation(path: Path, cast: Cast, scene: str = "") -> list[Transcript]:
    return parse_notation(read_text(path), path, cast, scene)


def parse_notation(text: str, path: Path, cast: Cast, scene: str = "") -> list[Transcript]:
    """`scene` serves until an `@scene` line names another."""
    head = current = Transcript(path.stem, scene, path=path, line=1)
    transcripts: list[Transcript] = []
    for number, raw in enumerate(text.split("\n"), 1):
        row = printable(raw).strip()
        if not row or row.startswith("#"):
            continue
        if row.startswith("---"):
            name = row.strip("- ") or f"{path.stem}-{len(transcripts) + 1}"
            shared = [] if head.turns else list(head.entries)
            current = Transcript(name, head.scene, head.source, shared, path, number)
            transcripts.append(current)
            scene = head.scene
        elif row.startswith("@"):
            name, argument = [*row[1:].split(None, 1), "", ""][:2]
            direction = Direction(name.lower().rstrip(":"), argument, number)
            scene = argument if direction.name == "scene" else scene
            _direct(current, direction)
        else:
            current.entries.append(_turn(row, number, scene, cast, path))
    return [head, *transcripts] if head.turns or (head.entries and not transcripts) else transcripts


def _direct(transcript: Transcript, direction: Direction) -> None:
    if direction.name == "source":
        transcript.source = direction.argument.lower()
        if transcript.source not in SOURCES:
            raise transcript.error(unknown("source", direction.argument, SOURCES), direction)
    elif direction.name == "scene" and not transcript.turns:
        transcript.scene = direction.argument
    else:
        transcript.entries.append(direction)


def _turn(row: str, number: int, scene: str, cast: Cast, path: Path) -> Turn:
    speaker, colon, said = (part.strip() for part in row.partition(":"))
    if not colon:
        message = "Write `Name: words {act}`, an @direction, or a # comment."
        raise InputError(message, path, number)
    try:
        side = _side(speaker, scene, cast)
    except InputError as error:
        raise (error if error.path else InputError(error.message, path, number)) from None
    if not (braces := _ACTS.search(said)):
        if "{" in said or "}" in said:
            message = "Acts go in one pair of braces at the end of the line, as in {help}."
            raise InputError(message, path, number)
        return Turn(side, (), said, line=number)
    acts = tuple(act.strip(" ?") for act in _ONE_ACT.findall(braces[1]) if act.strip(" ?"))
    return Turn(side, acts, said[: braces.start()].strip(), "?" in braces[1], number)


def _side(speaker: str, scene: str, cast: Cast) -> Side:
    sides: dict[str, Side] = {"character": "character", "player": "player"}
    if speaker.lower() not in sides:
        if not scene:
            raise InputError("Name the scene first, with a line such as `@scene 3`.")
        character, player = cast(scene)
        sides |= {character.lower(): "character", player.lower(): "player"}
        if speaker.lower() not in sides:
            raise InputError(unknown("speaker", speaker, (character, player)))
    return sides[speaker.lower()]


def format_turn(turn: Turn, names: tuple[str, str]) -> str:
    character, player = names
    readable = character.lower() != player.lower() and not re.search(
        r"^[-#@]|:", character + player
    )
    name = (character if turn.by == "character" else player) if readable else turn.by.title()
    text = " ".join(turn.text.split()).replace("{", "(").replace("}", ")")
    acts = "{" + ", ".join(turn.acts) + "?" * turn.unsure + "}" if turn.acts else ""
    return " ".join(filter(None, (f"{name}:", text, acts)))


def format_notation(transcript: Transcript, cast: Cast) -> str:
    scene = transcript.scene
    rows = [f"--- {' '.join(transcript.id.split())}", f"@scene {scene}"]
    rows.append(f"@source {transcript.source}")
    for entry in transcript.entries:
        match entry:
            case Turn():
                rows.append(format_turn(entry, cast(scene)))
            case Comment(text):
                rows.append(f"# {' '.join(text.split())}")
            case Direction(name, argument):
                scene = argument if name == "scene" else scene
                rows.append(f"@{name} {argument}".rstrip())
    return "\n".join(rows) + "\n"
