"""Transcripts as plain text, in the first paper's notation.

    @scene 3
    --- a name for this dialogue
    Julie: where are the plans? {find_plans}
    Samir: In the blue cabinet. {inform(find_plans)}

Directions above the first `---` apply to every dialogue of the file.
"""

import re
from functools import cache, lru_cache
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.problems import Problems
from dialogues.files.text import printable
from dialogues.transcripts.act_values import without_values
from dialogues.transcripts.speakers import Cast, Characters, folded, speaker_named
from dialogues.transcripts.transcript import (
    GIVEN_TURN,
    SCENE_CHANGES,
    TURN_MARK,
    Comment,
    Direction,
    Entry,
    Side,
    Transcript,
    Turn,
    checked_source,
    scene_after,
)

MAX_TURN_LENGTH = 10_000
MAX_SHARED = 1_000_000
"""The limit on copies of shared directions: those above the first `---` go into each dialogue."""
NAME_THE_SCENE = "Name the scene first, with a line such as `@scene 3`."
_COLON = re.compile("[:：]")
_BETWEEN_ACTS = re.compile(r",(?![^()]*\))")


def parse_notation(
    text: str,
    path: Path,
    cast: Cast,
    scene: str = "",
    problems: Problems | None = None,
    characters: Characters = dict,
) -> list[Transcript]:
    """`scene` applies until an `@scene` line names another.

    Bad lines are all raised at the end, or left out and added to `problems` if that is given.
    """
    parser, found = _Parser(path, cast, scene, cache(characters)), Problems()
    for number, raw in enumerate(text.split("\n"), 1):
        try:
            parser.take(printable(raw).strip(), number)
        except InputError as error:
            found.add(error if error.path else InputError(error.message, path, number))
            if found.overflowing:
                break
    if problems is None:
        found.raise_any()
    else:
        problems += found
    return parser.transcripts()


class _Parser:
    def __init__(self, path: Path, cast: Cast, scene: str, characters: Characters) -> None:
        self._characters = characters
        self._path, self._cast, self._scene = path, cache(cast), scene
        self._head = self._current = Transcript(path.stem, scene, path=path, line=1)
        self._named: list[Transcript] = []
        self._head_speaks = self._spoken = self._scene_given = False
        self._bad_scenes: set[str] = set()

    def transcripts(self) -> list[Transcript]:
        alone = self._head_speaks or (self._head.entries and not self._named)
        return [self._head, *self._named] if alone else self._named

    def take(self, row: str, number: int) -> None:
        if row.startswith("---"):
            self._begin(row.strip("- \t"), number)
        elif row.startswith("@"):
            name, argument = [*row[1:].split(None, 1), "", ""][:2]
            direction = Direction(name.lower().rstrip(":"), argument, number)
            if f"@{direction.name}" != TURN_MARK:
                self._direct(direction)
            elif argument:
                raise InputError(f"Write {TURN_MARK} alone on its line.")
            else:
                self._note_speech()
                self._current.entries.append(GIVEN_TURN._replace(line=number))
        elif row and not row.startswith("#"):
            self._note_speech()
            self._speak(row, number)

    def _note_speech(self) -> None:
        self._spoken = True
        self._head_speaks |= self._current is self._head

    def _begin(self, name: str, number: int) -> None:
        head = self._head
        if len(self._named) * len(head.entries) > MAX_SHARED and not self._head_speaks:
            raise InputError("Too many directions are shared. Split this file.")
        shared = [] if self._head_speaks else list(head.entries)
        name = name or f"{self._path.stem}-{len(self._named) + 1}"
        self._current = Transcript(name, head.scene, head.source, shared, self._path, number)
        self._named.append(self._current)
        self._scene, self._spoken, self._scene_given = head.scene, False, False

    def _direct(self, direction: Direction) -> None:
        name, argument, _ = direction
        if name == "source":
            if self._spoken:
                raise InputError("Put @source below its dialogue's `---`, before the first line.")
            self._current.source = checked_source(argument)
        elif name == "scene" and not (self._spoken or self._scene_given):
            self._current.scene, self._scene_given = argument, True
        else:
            self._current.entries.append(direction)
        if name == "next" and not argument:
            raise InputError("Name the scene that should come next, as in `@next 4`.")
        if name in SCENE_CHANGES:
            self._scene = argument
            self._names()

    def _names(self) -> tuple[str, str] | None:
        """The speakers' names, or None if the scene's problem has been reported already."""
        if self._scene in self._bad_scenes:
            return None
        try:
            if not self._scene:
                raise InputError(NAME_THE_SCENE)
            return self._cast(self._scene)
        except InputError:
            self._bad_scenes.add(self._scene)
            raise

    def _speak(self, row: str, number: int) -> None:
        if len(row) > MAX_TURN_LENGTH:
            raise InputError(f"This line is over the limit of {MAX_TURN_LENGTH:,} characters.")
        if not _COLON.search(row):
            raise InputError("Write `Name: words {act}`, an @direction, or a # comment.")
        if names := self._names():
            speaker, said = _speaker_and_words(row, names)
            side, other = speaker_named(speaker, names, self._characters)
            turn = parse_turn(side, said, number)
            self._current.entries.append(turn._replace(speaker=other) if other else turn)


def _speaker_and_words(row: str, names: tuple[str, str]) -> tuple[str, str]:
    """A name may hold a colon itself, as `Unit 7: Nell` does."""
    for name in filter(_COLON.search, names):
        *parts, said = _COLON.split(row, len(_COLON.findall(name)) + 1)
        if folded(":".join(parts)) == folded(name):
            return name, said.strip()
    speaker, said = _COLON.split(row, 1)
    return speaker.strip(), said.strip()


def parse_turn(by: Side, said: str, line: int = 0) -> Turn:
    """Words, acts in braces, or both."""
    words, brace, rest = said.partition("{")
    acts = rest.removesuffix("}")
    marks = without_values(acts)
    if "}" in words + marks or "{" in marks or (brace and acts == rest):
        raise InputError("Acts go in one pair of braces at the end of the line, as in {help}.")
    return Turn(by, split_acts(acts), words.strip(), marked_unsure(acts), line)


def marked_unsure(acts: str) -> bool:
    return "?" in without_values(acts)


@lru_cache(256)
def split_acts(text: str, other_separators: str = "") -> tuple[str, ...]:
    marks = without_values(text)
    for separator in other_separators:
        marks = marks.replace(separator, ",")
    acts, start = [], 0
    for part in _BETWEEN_ACTS.split(marks):
        acts.append(text[start : start + len(part)].strip().strip("? "))
        start += len(part) + 1
    return tuple(filter(None, acts))


def format_turn(turn: Turn, names: tuple[str, str]) -> str:
    if turn.gives_turn:
        return TURN_MARK
    everyone = (*names, turn.speaker.name) if turn.speaker else names
    distinct = len({*map(folded, everyone), "character", "player"}) == len(everyone) + 2
    readable = distinct and not any(re.search(r"^[-#@]|[:：\n]", name) for name in everyone)
    if turn.speaker:
        name = turn.speaker.name if readable else turn.speaker.id
    else:
        name = names[turn.by == "player"] if readable else turn.by.title()
    text = " ".join(turn.text.split()).replace("{", "(").replace("}", ")")
    doubt = "?" if turn.unsure else ""
    acts = "{" + ", ".join(turn.acts) + doubt + "}" if turn.acts else ""
    return " ".join(filter(None, (f"{name}:", text, acts)))


def format_entry(entry: Entry, names: tuple[str, str]) -> str:
    match entry:
        case Turn():
            return format_turn(entry, names)
        case Comment(text):
            return f"# {' '.join(text.split())}"
    return f"@{entry.name} {entry.argument}".rstrip()


def format_notation(transcript: Transcript, cast: Cast) -> str:
    scene = transcript.scene
    rows = [f"--- {' '.join(transcript.id.split())}", f"@scene {scene}"]
    rows.append(f"@source {transcript.source}")
    for entry in transcript.entries:
        scene = scene_after(entry, scene)
        rows.append(format_entry(entry, cast(scene)))
    return "\n".join(rows) + "\n"
