import os
import stat
import tempfile
from pathlib import Path

import pytest

from dialogues.errors import InputError
from dialogues.files import places
from dialogues.files.text import read_text, rewrite_lines, write_text

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")


@posix
@pytest.mark.parametrize("mode", [0o600, 0o755])
def test_a_link_and_a_mode_are_kept_and_the_file_is_synced(tmp_path, monkeypatch, mode):
    (real := tmp_path / "real.txt").write_text("old")
    real.chmod(mode)
    (link := tmp_path / "link.txt").symlink_to(real)
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    write_text(link, "new")
    assert link.is_symlink() and real.read_text() == "new"
    assert stat.S_IMODE(real.stat().st_mode) == mode
    assert synced == [real.stat().st_ino, tmp_path.stat().st_ino]


@posix
def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_text(pipe, "through")
        assert reader.read() == "through" and pipe.is_fifo()


@posix
def test_the_cache_is_closed_to_other_users():
    places.cache().mkdir(parents=True, mode=0o755)
    write_text(path := places.cache() / "a" / "b", "words")
    assert [one.stat().st_mode & 0o077 for one in (places.cache(), path)] == [0, 0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line", ["é", "Café “vert” – £4.", "Où ça ? À l’été…", "it’s", "€5 ½"])
def test_text_is_read_and_edited_as_windows_saves_it(tmp_path, encoding, line):
    (path := tmp_path / "a.txt").write_bytes(f"Sam: {line}\r\nb\r\n".encode(encoding))
    rewrite_lines(path, {2: ["茶"]})
    assert read_text(path) == f"Sam: {line}\n茶\n"


@pytest.mark.parametrize("start", [b"PK\x03\x04\x14\x00", b"\xd0\xcf\x11\xe0\xa1"])
def test_a_workbook_is_named_whatever_its_extension(tmp_path, start):
    (path := tmp_path / "a.csv").write_bytes(start)
    with pytest.raises(InputError, match="workbook"):
        read_text(path)


@posix
def test_an_open_file_with_no_name_is_written_to(tmp_path):
    (folder := tmp_path / "open").mkdir()
    with tempfile.TemporaryFile(dir=folder) as file:
        write_text(Path(f"/dev/fd/{file.fileno()}"), "through")
        file.seek(0)
        assert file.read() == b"through" and not any(folder.iterdir())
