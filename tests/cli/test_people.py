"""`rig people`."""

import json

import pytest

from rig.cli import run
from rig.party.people.known import person_id
from tests.lists.messy import NAMES, messy_workbook
from tests.store.evenings import play, short_game


@pytest.fixture
def people(capsys):
    def printed(*options):
        assert run(["people", *map(str, options)]) == 0
        text = capsys.readouterr().out
        return json.loads(text) if "--json" in options else text

    return printed


def test_a_dry_run_saves_nothing_and_adding_twice_adds_once(people, tmp_path, rig_home):
    (path := tmp_path / "sign-ups.xlsx").write_bytes(messy_workbook())
    tried = people("--add", path, "--dry-run", "--json")
    assert (tried["format"], tried["names"], tried["new"]) == (1, NAMES, NAMES)
    assert {"text": "Total", "reason": "a title or a heading"} in tried["left_out"]
    assert (people("--json"), list(rig_home.iterdir())) == ({"format": 1, "people": []}, [])
    assert people("--add", path, "--json") == tried
    assert "Found 40, of whom 0 new. Nothing was saved." in people("--add", path)
    assert sorted(people().splitlines()) == sorted(NAMES)


def test_somebody_who_is_only_in_the_history_is_known(people, tmp_path):
    play(short_game())
    (path := tmp_path / "list.txt").write_text("AOIFE and Zed")
    assert people("--add", path, "--json")["new"] == ["Zed"]
    assert {"Aoife", "Zed"} <= {each["name"] for each in people("--json")["people"]}


def test_stored_people_who_are_spelt_alike_are_pointed_out(people, rig_home):
    stored = [{"id": person_id(name), "name": name} for name in ("O'Dea", "O\u2019Dea")]
    (rig_home / "people.json").write_text(json.dumps({"format": 1, "people": stored}))
    assert [each["spelt_like"] for each in people("--json")["people"]] == [None, stored[0]["id"]]
    assert "merge them" in people()


def test_a_file_that_cannot_be_used_is_one_line(tmp_path, rig_home, capsys):
    (large := tmp_path / "large.csv").write_bytes(b"Al\n" * 400_000)
    (good := tmp_path / "good.csv").write_text("Al")
    (rig_home / "people.json").write_text('{"format": 2}')
    for path, reason in (
        (large, "limit of 1 MB"),
        (tmp_path / "none", "not exist"),
        (good, "nobody was added"),
    ):
        assert run(["people", "--add", str(path)]) == 1
        assert reason in capsys.readouterr().err.splitlines()[-1]
    assert (rig_home / "people.json").read_text() == '{"format": 2}'
