"""Record files: what is written reads back, and anything else is refused with its line."""

import pytest

from rig.errors import UserError
from rig.store.records.files import LIMIT_BYTES, encode_events, read_record, write_record
from tests.store.evenings import short_game
from tests.store.mutations import is_fit_to_print, mutants

START = '{"event": "start", "format": 1}\n'


def test_a_record_reads_back_also_after_a_windows_editor(tmp_path):
    path = tmp_path / "new" / "game.jsonl"
    game = short_game(names=("Oisín", "李\u2028\x85"))
    write_record(path, game)
    assert read_record(path) == game
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n\r\n").encode("utf-16"))
    assert read_record(path) == game


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n", "is empty"),
        (START + '\n{"event": "fl', "line 3: not JSON"),
        (START + "[1]", "line 2: each line must be an object"),
        (START + '{"event": 3}', "line 2: each line must be an object"),
        (START + '{"event": "x", "us": NaN}', "line 2: .* number"),
        (START + '{"event": "\\ud800"}', "line 2: .* character"),
        (START + "[" * 50_000, "line 2: it nests too deeply"),
        (START + " " * 70_000 + "{}", "line 2: an event may be at most 65,536"),
        ('{"event": "flip"}', "line 1: a record begins with a `start`"),
        ('{"event": "start", "format": true}', "`format` must be 1"),
        ('{"event": "start", "format": 2}\nanything', "format 2 is from a newer Slapbox"),
    ],
    ids=range(11),
)
def test_a_flaw_is_named(tmp_path, text, said):
    (tmp_path / "game.jsonl").write_text(text)
    with pytest.raises(UserError, match=said):
        read_record(tmp_path / "game.jsonl")


def test_a_record_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "game.jsonl").open("wb") as file:
        file.truncate(LIMIT_BYTES + 1)
    with pytest.raises(UserError, match="16 MiB"):
        read_record(tmp_path / "game.jsonl")


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="cannot write the record"):
        write_record(tmp_path / "file" / "game.jsonl", short_game())


def test_fuzzed_records_are_read_or_refused(tmp_path):
    pieces = ("null", "NaN", "[" * 5000, "9" * 5000, '"\\ud800"', '"\\u001b"', "\x1b", "\n", "{}", "2")
    path = tmp_path / "game.jsonl"
    outcomes = set()
    for data in mutants(encode_events(short_game()), pieces, 2000):
        path.write_bytes(data)
        try:
            events = read_record(path)
        except UserError as error:
            assert is_fit_to_print(str(error))
            outcomes.add("refused")
        else:
            write_record(path, events)
            assert read_record(path) == events
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
