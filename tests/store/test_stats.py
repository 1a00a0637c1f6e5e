"""`rig stats`, and its exports."""

import csv
import io
import json
import random
import statistics

import pytest
from rich.cells import cell_len

from rig.cli import run
from rig.party.people.known import person_id
from rig.store.moments import Moment
from tests.store.evenings import HOUR, play, scored_game, short_game
from tests.tools import rig


@pytest.fixture
def stats(capsysbinary):
    def printed(*options):
        assert run(["stats", *options]) == 0
        return capsysbinary.readouterr().out.decode("utf-8-sig")

    return printed


def test_an_empty_history_is_said_and_not_created(stats, rig_home):
    assert "Nobody has finished a game" in stats()
    assert json.loads(stats("--json")) == {"format": 1, "players": []}
    assert (
        stats("--csv")
        == "name,game,games,wins,losses,best_ms,typical_ms,"
        + "slaps,false_slaps,person,mean_place,lowest_score,highest_score\r\n"
    )
    assert list(rig_home.iterdir()) == []


def test_totals_are_those_of_the_games_played(stats):
    chance = random.Random(3)
    times = [chance.randrange(150_000, 900_000) for _ in range(21)]
    games = [short_game(loser=1 + (index % 3 > 0), us=(us, 300_000)) for index, us in enumerate(times)]
    games[0].insert(
        1, {"event": "pickup", "reason": "false_slap", "slaps": [{"seat": 1, "us": 9, "false": True}]}
    )
    play(*games)
    aoife, oisin = json.loads(stats("--json"))["players"]
    assert aoife == {
        "name": "Aoife",
        "game": "snap",
        "games": 21,
        "wins": 14,
        "losses": 7,
        "best_ms": min(times) / 1000,
        "typical_ms": round(statistics.median(times) / 1000),
        "slaps": 21,
        "false_slaps": 1,
        "person": person_id("Aoife"),
        "mean_place": 1.67,
        "lowest_score": None,
        "highest_score": None,
    }
    assert (oisin["name"], oisin["wins"], oisin["typical_ms"]) == ("Oisín", 7, 300)
    assert stats("--json", "--evening") == stats("--json")
    row = f"Aoife 21 14 7 {min(times) / 1000:.3f} {aoife['typical_ms']} 21 1"
    assert row in " ".join(stats().split())


def test_the_latest_evening_and_each_game(stats):
    play(short_game(), now=lambda: Moment(0))
    play(short_game(loser=1), now=lambda: Moment(24 * HOUR))
    assert [(row["name"], row["wins"]) for row in json.loads(stats("--json", "--evening"))["players"]] == [
        ("Oisín", 1),
        ("Aoife", 0),
    ]
    rows = list(csv.DictReader(io.StringIO(stats("--csv", "--games"))))
    assert [(row["name"], row["evening"], row["ended"], row["won"]) for row in rows[::3]] == [
        ("Aoife", "1", "1970-01-01T00:00:00Z", "True"),
        ("Aoife", "2", "1970-01-02T00:00:00Z", "False"),
    ]
    assert stats("--games", "--evening").count("Robot") == 1


RISKY = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "007", "1/2", "TRUE", "May 4", "€5", "'q", '"=1']
SAFE = ["Oisín", "李", "May", "Player 3", "a;=1+1", 'a,"b"', "🙂", "x'); DROP TABLE games", "A[red]:smile:"]


def test_names_stay_text_in_a_spreadsheet_in_json_and_in_a_terminal(stats):
    play(*(short_game(names=(name, "B")) for name in RISKY + SAFE))
    exported = stats("--csv")
    cells = {row[0] for row in csv.reader(io.StringIO(exported))}
    assert cells == {"name", "B", *SAFE, *(f"'{name}" for name in RISKY)}
    assert '"a;=1+1",' in exported
    assert {row["name"] for row in json.loads(stats("--json"))["players"]} == {"B", *RISKY, *SAFE}
    assert "[red]:smile:" in stats()


def test_wide_and_combining_characters_keep_the_columns_in_line(stats):
    play(*(short_game(names=(name, "B")) for name in ("李小龍李小龍", "🙂", "Q\u0301", "Oisín")))
    heading, _rule, *rows = stats().strip().splitlines()[2:]
    assert [cell_len(row) for row in rows] == [len(heading)] * 5


@pytest.mark.parametrize("columns", [80, 66, 56, 46])
def test_a_narrow_terminal_folds_names_and_headings_but_no_figure(stats, monkeypatch, columns):
    play(short_game(names=("Maximiliana李小龍", "B"), us=(123_456, 300_000)))
    monkeypatch.setenv("COLUMNS", str(columns))
    table = stats()
    assert max(map(cell_len, table.splitlines())) <= columns
    assert " 1 1 0 123.456 123 1 0 " in " ".join(table.split())
    rows = table.split("─")[-1]
    assert "".join(filter(str.isalpha, rows)) == "Maximiliana李小龍B"


def test_a_name_cannot_command_or_break_a_terminal():
    play(short_game(names=("\x1b[2JEve\u202e", "李")))
    done = rig("stats", env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "[2JEve " in done.stdout, "\x1b" in done.stdout) == (0, True, False)


def test_a_damaged_history_is_rebuilt_and_that_is_said(rig_home):
    play(short_game())
    before = rig("stats", "--games", "--json").stdout
    (rig_home / "history.sqlite3").write_bytes(b"rubbish" * 1000)
    done = rig("stats", "--games", "--json")
    assert (done.returncode, done.stdout, "rebuilt" in done.stderr) == (0, before, True)
    assert (rig_home / "history.sqlite3.damaged-1").read_bytes() == b"rubbish" * 1000


def test_a_game_that_is_not_installed_has_a_table_under_its_key(stats):
    play(scored_game([[2], [1, 3]], {"1": 4, "2": 9, "3": 4}))
    assert " ".join(stats().replace("─", "").split()).startswith(
        "darts Name Games Wins Losses Place Lowest Highest B 1 1 0 1.0 9 9"
    )
    assert stats("--json") == json.dumps(json.loads(stats("--json")), indent=2) + "\n"


def test_only_one_export_at_a_time(capsys):
    assert run(["stats", "--json", "--csv"]) == 1
    assert "Choose one" in capsys.readouterr().err
