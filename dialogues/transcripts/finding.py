"""Files of dialogues: which format one is in, which are a scene's, and how large they may be."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.ignored import is_backup
from dialogues.files.problems import Problems
from dialogues.files.tables import TEXT_SUFFIXES, WORKBOOK_SUFFIXES, Sheet, no_header, read_sheets
from dialogues.files.text import MEGABYTE, read_text
from dialogues.game.folder import GameFolder
from dialogues.transcripts.corpus import parse_corpus
from dialogues.transcripts.notation import parse_notation
from dialogues.transcripts.sheet import parse_sheet, spoken_sizes
from dialogues.transcripts.sheet_kinds import DIALOGUES, kind_of
from dialogues.transcripts.speakers import Cast, Characters, speaker_named
from dialogues.transcripts.transcript import MAX_BYTES, Entry, OtherSpeaker, Transcript, Turn

SUFFIXES = (".txt", ".jsonl")
MAX_SCENE_BYTES = 5 * MEGABYTE
_TEXTS = (".txt", ".md")
# A line of the notation, as in `Sam: hello {greet}`.
_NOTATION = re.compile(r"^[^\t\n,;|]+: [^\t\n]*\{(?!player)[^{}\n]+\}$", re.MULTILINE)
_LINE_OVERHEAD = len("Al:  {}\n")


def read_transcripts(
    path: Path, cast: Cast, scene_id: str, problems: Problems, characters: Characters = dict
) -> list[Transcript]:
    """A file of dialogues: the text notation (`.txt`), a spreadsheet, or JSON Lines.

    Bad lines are left out, and added to `problems`.
    """

    def find_speaker(scene: str, name: str) -> OtherSpeaker | None:
        return speaker_named(name, cast(scene), characters)[1]

    if sheets := _dialogue_sheets(path):
        return [
            one
            for sheet in sheets
            for one in parse_sheet(sheet, cast, scene_id, problems, characters)
        ]
    if path.suffix.lower() in _TEXTS:
        return parse_notation(
            read_text(path, MAX_BYTES), path, cast, scene_id, problems, characters
        )
    return parse_corpus(read_text(path), path, problems, find_speaker)


def sheets_in(path: Path) -> list[Sheet] | None:
    """None for a file that is no spreadsheet. Excel saves its "Unicode text" as `.txt`."""
    if path.suffix.lower() in (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES):
        return read_sheets(path, MAX_BYTES)
    if path.suffix.lower() in _TEXTS and path.is_file():
        sheet = Sheet(path, read_text(path, MAX_BYTES))
        return [sheet] if not _NOTATION.search(sheet.text[:10_000]) and kind_of(sheet) else None
    return None


def _dialogue_sheets(path: Path) -> list[Sheet]:
    if (sheets := sheets_in(path)) is None:
        return []
    if path.suffix.lower() in TEXT_SUFFIXES and len(sheets) == 1:
        return sheets
    if not (found := [one for one in sheets if not one.hidden and kind_of(one) is DIALOGUES]):
        raise no_header(DIALOGUES.required, path)
    return found


def demonstration_files(game: GameFolder, scene_id: str) -> list[Path]:
    """demos/ID.txt and demos/ID.jsonl, and any others named ID.something.txt or .jsonl."""
    folder = game.path("demos")
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (no Path for each file)
    own = sorted(name for name in names if name.startswith(f"{scene_id}.") and not is_backup(name))
    return [game.path(f"demos/{name}") for name in own if name.lower().endswith(SUFFIXES)]


def scene_transcripts(game: GameFolder, scene_id: str, problems: Problems) -> list[Transcript]:
    """The dialogues of a scene's files. One that is repeated in a second file counts once."""
    found: list[Transcript] = []
    first_in: dict[object, Path] = {}
    for path in demonstration_files(game, scene_id):
        # What `import` and `wizard` add is never taken for a repeat of the author's own file.
        added = frozenset(path.suffixes) & {".imported", ".wizard"}
        with problems.noted():
            for one in read_transcripts(path, game.cast, scene_id, problems, game.character_names):
                key = added, one.id.removeprefix(path.stem), *map(_content, one.entries)
                if one.turns and first_in.setdefault(key, path) == path:
                    found.append(one)
    return found


def _content(entry: Entry) -> tuple[object, ...]:
    """Without its line number."""
    return entry[:4] if isinstance(entry, Turn) else entry[:2]


def require_room(game: GameFolder, scene_id: str, more: int = 0) -> None:
    """Refuse a scene whose demonstrations, with `more` bytes added, are past the limit."""
    paths = demonstration_files(game, scene_id)
    if more + sum(path.stat().st_size for path in paths if path.exists()) > MAX_SCENE_BYTES:
        raise _too_large(scene_id, game.path("demos"))


def require_file_fits(path: Path, game: GameFolder, scene_id: str) -> None:
    """Refuse a file that could never be imported, without the long work of replaying it."""
    packed = path.suffix.lower() in WORKBOOK_SUFFIXES
    if not path.is_file() or (path.stat().st_size <= MAX_SCENE_BYTES and not packed):
        return
    default = scene_id or game.scene_ids[0]
    sizes: Iterable[tuple[str, int]]
    if sheets := _dialogue_sheets(path):
        sizes = (size for sheet in sheets for size in spoken_sizes(sheet, default))
    else:
        found = read_transcripts(path, game.cast, default, Problems(), game.character_names)
        sizes = ((one.scene, len(t.text + "".join(t.acts))) for one in found for t in one.turns)
    totals = Counter[str]()
    for scene, size in sizes:
        totals[scene] += size + _LINE_OVERHEAD
        if totals[scene] > MAX_SCENE_BYTES and scene_id in ("", scene):
            raise _too_large(scene, path)


def _too_large(scene_id: str, path: Path) -> InputError:
    limit = MAX_SCENE_BYTES // MEGABYTE
    message = f"The demonstrations of scene {scene_id} are limited to {limit} MB. Use fewer."
    return InputError(message, path)
