"""What a job needs on another machine: the same code, and the files that it reads."""

import hashlib
import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("chatbot", "dialogues", "learning")

Archive = tuple[str, bytes]
"""The name of a file or folder, and a zip archive that holds it."""


@cache
def code_fingerprint() -> str:
    """Of the installed source and data. Two commits often share a version number."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        for path in _files(_ROOT / package):
            digest.update(path.relative_to(_ROOT).as_posix().encode())
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def packed(path: Path) -> Archive:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in _files(path) if path.is_dir() else [path]:
            archive.write(file, file.relative_to(path.parent))
    return path.name, buffer.getvalue()


@contextmanager
def unpacked(archives: Mapping[str, Archive]) -> Iterator[dict[str, str]]:
    """Each parcel's path on this machine, for as long as the job runs."""
    with TemporaryDirectory() as folder:
        for key, (_, content) in archives.items():
            zipfile.ZipFile(io.BytesIO(content)).extractall(Path(folder, key))
        yield {key: str(Path(folder, key, name)) for key, (name, _) in archives.items()}


def _files(folder: Path) -> list[Path]:
    """Hidden files and compiled code decide no result."""
    return [
        path
        for path in sorted(folder.rglob("*"), key=Path.as_posix)
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    ]
