"""Text files read the same whoever saved them, and what is no text file is refused at once."""

import os
import threading

import pytest

from rig.errors import UserError
from rig.text_files import read_text

TEXT = 'name = "Oisín’s €5"\nseat = 2\n'
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs devices and named pipes")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((mark, each) for mark in ("", "\ufeff") for each in ("utf-8", "utf-16-le", "utf-16-be")),
        ("\ufeff", "utf-32-le"),
        ("\ufeff", "utf-32-be"),
        ("", "cp1252"),
    ],
)
def test_every_encoding_and_line_ending_reads_the_same(tmp_path, mark, encoding, ending):
    path = tmp_path / "file"
    path.write_bytes((mark + TEXT.replace("\n", ending)).encode(encoding))
    assert read_text(path, "capture", 1000) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Róisín", "Seán", "Müller", "€5", "“Bob”", "§§ ±±", "coding: latin-1 é"])
def test_a_short_file_is_not_misread(tmp_path, name, encoding):
    for text in (f"# {name}", f'[players.1]\nname = "{name}"\n'):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        assert read_text(tmp_path / "file", "configuration", 1000) == text


def test_the_limit_is_exact(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"x" * 1024)
    assert len(read_text(path, "capture", 1024)) == 1024
    path.write_bytes(b"x" * 1025)
    with pytest.raises(UserError, match="larger than the limit of 1 KiB"):
        read_text(path, "capture", 1024)


@pytest.mark.parametrize(
    "data", [bytes(100), b"PK\x03\x04\x14\0\0\0\x08\0", b"\xff\xfea\0b", b"\x81\x8d\x90", b"a = \0 1\n"]
)
def test_binary_files_are_refused(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(UserError, match="not a text file"):
        read_text(tmp_path / "file", "capture", 1000)


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(UserError, match=r"the capture .*no\\x1bne does not exist"):
        read_text(tmp_path / "no\x1bne", "capture", 1000)
    with pytest.raises(UserError, match="is a folder"):
        read_text(tmp_path, "capture", 1000)


@posix_only
def test_an_unreadable_file_gives_the_cause(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(UserError, match=r"cannot read the capture .*symbolic links"):
        read_text(tmp_path / "loop", "capture", 1000)


@posix_only
def test_endless_devices_and_idle_pipes_do_not_hang(tmp_path):
    with pytest.raises(UserError, match="is a device"):
        read_text("/dev/zero", "capture", 1000)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="nothing wrote to"):
        read_text(tmp_path / "pipe", "capture", 1000)
    assert read_text(os.devnull, "configuration", 1000) == ""


@posix_only
def test_a_pipe_is_read_to_its_end():
    reader, writer = os.pipe()
    os.write(writer, b"one\n")
    late = threading.Timer(0.05, lambda: (os.write(writer, b"two\n"), os.close(writer)))
    late.start()
    assert read_text(f"/dev/fd/{reader}", "capture", 1000) == "one\ntwo\n"
    os.close(reader)
