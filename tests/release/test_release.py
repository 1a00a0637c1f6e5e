"""What release 0.1.0 stored opens whole. Fields may be added to an export, but none may change."""

import csv
import json
import sys
import tomllib

import pytest

from rig.cli import run
from rig.store.records.files import read_record
from tests.kit.scratch import BOOT, STOCK_BOOT, put, scratch_pi
from tests.party.harness import Evening
from tests.release.frozen import HERE, RECORDS, UNFINISHED, printed, released_part, restore
from tests.store.evenings import play, resumable

SELECTIONS = [(), ("--evening",), ("--games",), ("--games", "--evening")]


@pytest.fixture(params=["as released", "after a start"])
def home(request, rig_home):
    restore(rig_home)
    if request.param == "after a start":
        assert play(resumable=resumable).notices == []
    return rig_home


@pytest.fixture
def output(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")

    def of(*arguments, status=0):
        assert (run(list(map(str, arguments))) or 0) == status
        return capsys.readouterr().out.removeprefix("\ufeff")

    return of


def stats_file(selection, extension):
    return printed("stats" + "".join(option[1:] for option in selection) + extension)


def test_the_configuration_has_the_same_values_and_is_left_alone(home, output):
    released = tomllib.loads(printed("config.toml"))
    assert released_part(tomllib.loads(output("config")), released) == released
    assert (home / "config.toml").read_bytes() == (HERE / "home" / "config.toml").read_bytes()


def test_what_rig_config_printed_reads_back(output):
    released = tomllib.loads(printed("config.toml"))
    now = tomllib.loads(output("config", "--config", HERE / "printed" / "config.toml"))
    assert released_part(now, released) == released


@pytest.mark.parametrize("selection", SELECTIONS, ids=" ".join)
def test_the_scores_as_json(home, output, selection):
    released = json.loads(stats_file(selection, ".json"))
    assert released_part(json.loads(output("stats", "--json", *selection)), released) == released


@pytest.mark.parametrize("selection", SELECTIONS, ids=" ".join)
def test_the_scores_as_csv_keep_their_columns_in_place(home, output, selection):
    released = list(csv.reader(stats_file(selection, ".csv").splitlines()))
    now = csv.reader(output("stats", "--csv", *selection).splitlines())
    assert [row[: len(released[0])] for row in now] == released


@pytest.mark.parametrize("selection", SELECTIONS, ids=" ".join)
def test_the_scores_as_tables(home, output, selection):
    def rows(text):
        return [line.split() for line in text.splitlines() if any(map(str.isalnum, line))]

    released, now = rows(stats_file(selection, ".txt")), rows(output("stats", *selection))
    assert [row[: len(old)] for row, old in zip(now, released, strict=True)] == released


@pytest.mark.parametrize("record", [*RECORDS, *UNFINISHED], ids=lambda path: path.stem)
def test_a_record_replays_as_it_did(output, record):
    story = output("replay", record, status=int(record in UNFINISHED))
    told = iter(story.splitlines())  # it may now say more, but nothing less or in another order
    assert [line for line in printed(f"replay-{record.stem}.txt").splitlines()[1:] if line not in told] == []


def test_finished_records_are_left_alone(home):
    kept = {path.name: path.read_bytes() for path in home.glob("records/*.jsonl")}
    assert kept == {path.name: path.read_bytes() for path in RECORDS}


@pytest.mark.parametrize("record", UNFINISHED, ids=lambda path: path.stem)
def test_an_unfinished_game_carries_on(rig_home, record):
    restore(rig_home, record)
    box = play(resumable=resumable)
    assert (list(box.memory.unfinished), box.notices) == (read_record(record), [])
    table = Evening(memory=box.memory)
    table.choose("Carry on")
    assert table.game.stage.recorder.replay.events[: len(box.memory.unfinished)] == read_record(record)


@pytest.fixture
def installed_pi(tmp_path):
    root = scratch_pi(tmp_path / "pi")
    for name, content in json.loads((HERE / "installed.json").read_text()).items():
        if isinstance(content, str):
            put(root, {name: content})
        else:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).symlink_to(content["link"])
    return root


@pytest.mark.skipif(sys.platform != "linux", reason="installs on Linux")
def test_installing_again_keeps_the_choices_and_the_wifi_password(installed_pi, output):
    record = installed_pi / "var/lib/slapbox-install.json"
    released = json.loads(record.read_text())
    assert "hc48-x357-scfv" in output("install", "--root", installed_pi)
    now = json.loads(record.read_text())
    assert set(now.pop("joined")) >= set(released.pop("joined"))
    assert released_part(now, released) == released


@pytest.mark.skipif(sys.platform != "linux", reason="installs on Linux")
def test_the_released_install_is_undone(installed_pi, output):
    output("install", "--root", installed_pi, "--uninstall")
    assert (installed_pi / BOOT).read_text() == STOCK_BOOT
    assert [path for part in ("etc", "var") for path in (installed_pi / part).rglob("*slapbox*")] == []
