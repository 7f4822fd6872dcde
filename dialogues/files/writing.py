"""The one way to write a file, and the lock for reading one in order to change it."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dialogues.errors import Failure
from dialogues.files import places

LOCK_SECONDS = 60


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """A file's new content. It takes the old one's place in one step, once it is on disk.

    A link is followed and a file keeps its mode. A pipe or a device is written to as it is.
    """
    try:
        target = Path(os.path.realpath(path))
        if path.exists() and not target.is_file():  # /dev/stdout may lead to a file with no name.
            with path.open("wb") as file:
                yield file
            return
        make_folder(path.parent)
        draft = _draft_of(target)
        mode = 0o600 if target.exists() or _private_folder(path) else 0o666
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                _keep_access(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(target.parent)
    except OSError as error:
        raise _cannot_write(path, error) from None


def write_all(contents: Mapping[Path, bytes]) -> None:
    """Write several files, or none. All are on disk before any takes an old one's place."""
    targets = {Path(os.path.realpath(path)): content for path, content in contents.items()}
    new, old, replaced = dict[Path, Path](), dict[Path, Path](), list[Path]()
    try:
        for target, content in targets.items():
            make_folder(target.parent)
            with new.setdefault(target, _draft_of(target)).open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                # Putting a copy back needs no room on the disk.
                shutil.copy2(target, old.setdefault(target, _draft_of(target)))
                _keep_access(target, new[target])
        for target in targets:
            new[target].replace(target)
            replaced.append(target)
            _sync_folder(target.parent)
    except BaseException as error:
        for path in replaced:
            old[path].replace(path) if path in old else path.unlink()
        if isinstance(error, OSError):
            raise _cannot_write(target, error) from None
        raise
    finally:
        for draft in (*new.values(), *old.values()):
            with suppress(OSError):
                draft.unlink()


def _draft_of(path: Path) -> Path:
    return path.with_name(f".cuetalk-{os.urandom(8).hex()}.tmp")


def _cannot_write(path: Path, error: OSError) -> Failure:
    return Failure(f"{path}: Cannot write this file: {error.strerror}.")


def make_folder(folder: Path) -> None:
    """Folders that may hold a player's words are made private, even if they already exist."""
    folder.mkdir(parents=True, exist_ok=True)
    if private := _private_folder(folder):
        with suppress(OSError):  # Some disks have no modes.
            private.chmod(0o700)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other processes from changing a folder's files. It can be taken again from within."""
    from filelock import FileLock, Timeout  # Slow to import, and playing never needs it.

    # The lock lies outside the folder, so that nothing is left among an author's files.
    name = hashlib.sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:24]
    file = Path(tempfile.gettempdir(), f"cuetalk-{name}.lock")
    try:
        with FileLock(file, timeout=LOCK_SECONDS, mode=0o666, is_singleton=True):
            yield
    except Timeout:
        raise Failure(f"{folder}: Another cuetalk is changing this. Try again later.") from None


def _private_folder(path: Path) -> Path | None:
    folders = (places.profiles(), places.cache(), places.saved(), places.classes())
    return next(filter(path.is_relative_to, folders), None)


def _keep_access(old: Path, new: Path) -> None:
    status = old.stat()
    with suppress(OSError, AttributeError):  # Not every user may, and Windows has no owners.
        os.chown(new, status.st_uid, status.st_gid)
    with suppress(OSError):
        shutil.copymode(old, new)


def _sync_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder is synced, which Windows does itself."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
