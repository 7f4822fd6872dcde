"""Files of dialogues: which format one is in, which are a scene's, and how large they may be."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from dialogues.errors import InputError
from dialogues.files.litter import is_backup
from dialogues.files.problems import Problems
from dialogues.files.text import MEGABYTE, read_text
from dialogues.game.folder import GameFolder
from dialogues.transcripts.corpus import parse_corpus
from dialogues.transcripts.notation import Cast, parse_notation
from dialogues.transcripts.sheet import is_sheet, parse_sheet, spoken_sizes
from dialogues.transcripts.transcript import MAX_BYTES, Transcript

SUFFIXES = (".txt", ".jsonl")
MAX_SCENE_BYTES = 5 * MEGABYTE
_SHEETS, _TEXTS = (".csv", ".tsv", ".tab"), (".txt", ".md")
_AROUND_A_LINE = len("Al:  {}\n")


def read_transcripts(path: Path, cast: Cast, scene_id: str, problems: Problems) -> list[Transcript]:
    """A file of dialogues: the text notation (`.txt`), a spreadsheet's CSV, or JSON Lines.

    Bad lines are left out, and added to `problems`.
    """
    if path.suffix.lower() not in (*_SHEETS, *_TEXTS):
        return parse_corpus(read_text(path), path, problems)
    text = read_text(path, MAX_BYTES)
    parse = parse_sheet if _holds_a_sheet(path, text) else parse_notation
    return parse(text, path, cast, scene_id, problems)


def _holds_a_sheet(path: Path, text: str) -> bool:
    """Excel saves its "Unicode text", which is a table, as `.txt`."""
    return path.suffix.lower() in _SHEETS or ("\t" in text[:10_000] and is_sheet(text))


def demonstration_files(game: GameFolder, scene_id: str) -> list[Path]:
    """demos/ID.txt and demos/ID.jsonl, and any others named ID.something.txt or .jsonl."""
    folder = game.path("demos")
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (no Path for each file)
    own = sorted(name for name in names if name.startswith(f"{scene_id}.") and not is_backup(name))
    return [game.path(f"demos/{name}") for name in own if name.lower().endswith(SUFFIXES)]


def scene_transcripts(game: GameFolder, scene_id: str, problems: Problems) -> list[Transcript]:
    """The dialogues of a scene's files. One with the same name and lines in two files is one."""
    found: list[Transcript] = []
    first_in: dict[object, Path] = {}
    for path in demonstration_files(game, scene_id):
        # What `import` and `wizard` add was meant, even if the author's file has the like.
        added = frozenset(path.suffixes) & {".imported", ".wizard"}
        with problems.noted():
            for one in read_transcripts(path, game.cast, scene_id, problems):
                key = added, one.id.removeprefix(path.stem), *(entry[:-1] for entry in one.entries)
                found += [one] if one.turns and first_in.setdefault(key, path) == path else []
    return found


def require_room(game: GameFolder, scene_id: str, more: int = 0) -> None:
    """Refuse a scene whose demonstrations, with `more` bytes added, are past the limit."""
    paths = demonstration_files(game, scene_id)
    if more + sum(path.stat().st_size for path in paths if path.exists()) > MAX_SCENE_BYTES:
        raise _too_large(scene_id, game.path("demos"))


def require_file_fits(path: Path, game: GameFolder, scene_id: str) -> None:
    """Refuse a file that could never be imported, without the long work of tracing it."""
    if not path.is_file() or path.stat().st_size <= MAX_SCENE_BYTES:
        return
    default = scene_id or game.scene_ids[0]
    suffix = path.suffix.lower()
    text = read_text(path, MAX_BYTES) if suffix in (*_SHEETS, *_TEXTS) else ""
    sizes: Iterable[tuple[str, int]]
    if _holds_a_sheet(path, text):
        sizes = spoken_sizes(text, path, default)
    else:
        found = read_transcripts(path, game.cast, default, Problems())
        sizes = ((one.scene, len(t.text + "".join(t.acts))) for one in found for t in one.turns)
    totals = Counter[str]()
    for scene, size in sizes:
        totals[scene] += size + _AROUND_A_LINE
        if totals[scene] > MAX_SCENE_BYTES and scene_id in ("", scene):
            raise _too_large(scene, path)


def _too_large(scene_id: str, path: Path) -> InputError:
    limit = MAX_SCENE_BYTES // MEGABYTE
    message = f"The demonstrations of scene {scene_id} are limited to {limit} MB. Use fewer."
    return InputError(message, path)
