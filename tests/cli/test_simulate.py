"""`rig simulate` and `rig replay`."""

import json
import re

import pytest

from rig.cli import run
from rig.finding import find_games
from tests.party.harness import replayed
from tests.store.mutations import mutants


@pytest.fixture
def rig(capsys):
    return lambda *arguments: (run(list(map(str, arguments))), *capsys.readouterr())


def records(rig, folder, *arguments):
    assert rig("simulate", *arguments, "--records", folder)[0] == 0
    return [list(map(json.loads, path.read_text().splitlines())) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize(("game", "players"), [("snap", 2), ("snap", 16), ("switch", 2), ("switch", 8)])
def test_a_seed_fixes_the_games_the_deal_rotates_and_each_record_replays(rig, tmp_path, game, players):
    options = game, "--players", players, "--games", 3, "--seed"
    games = records(rig, tmp_path / "a", *options, 5)
    assert games == records(rig, tmp_path / "b", *options, 5) != records(rig, tmp_path / "c", *options, 6)
    first = games[0][0]["dealer"]
    assert [record[0]["dealer"] for record in games] == [(first + n - 1) % players + 1 for n in range(3)]
    for path in (tmp_path / "a").iterdir():
        status, story, _ = rig("replay", path)
        assert (status, story.splitlines()[-1]) == (0, "The record keeps to the rules.")


def test_normal_players_sometimes_slap_falsely_and_a_slow_one_misses_the_window(rig):
    assert "false_slap" in rig("simulate", "snap", "--games", 5)[1]
    assert re.search(r"pickups: no_slap \d+\n", rig("simulate", "snap", "--bots", "300,5000")[1])


def test_a_player_250_ms_slower_nearly_always_loses_with_no_handicap(rig):
    summary = rig("simulate", "snap", "--bots", "400,400,400,650", "--games", 40)[1]
    assert float(re.search(r"4 +650 +\d+ +([\d.]+)%", summary)[1]) >= 90


@pytest.mark.parametrize("bots", ["400,420,520,750,1200", "400,400,400,650", "350,1500,1600", "450,2000"])
def test_with_the_automatic_handicap_nobody_loses_over_one_and_a_half_times_their_share(rig, bots):
    summary = rig("simulate", "snap", "--bots", bots, "--games", 150, "--rule", "handicap=auto")[1]
    shares = [float(share) for share in re.findall(r"([\d.]+)%", summary)]
    assert len(shares) == len(bots.split(",")) and max(shares) <= 150 / len(shares)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("poker", "The commands are play, games, demo"),
        ("simulate poker", "snap, switch"),
        ("simulate buzzer", "not a game that computers play"),
        ("simulate snap --players 17", "from 2 to 16"),
        ("simulate switch --players 9", "from 2 to 8"),
        ("simulate switch --players 8 --rule decks=1", "deck"),
        ("demo switch --players 8 --rule decks=1", "deck"),
        ("simulate snap --games 0", "--games"),
        ("simulate snap --bots easy,wizard", "random, easy, normal, hard"),
        ("simulate switch --bots 300,300", "random, easy, normal, hard"),
        ("simulate snap --bots nan,300", "'nan' is no player"),
        ("simulate snap --players 3 --bots easy,hard", "one for each seat"),
        ("simulate snap --rule pears=true", "pairs"),
        ("simulate switch --rule twos=treble", '"add", "double"'),
        ("simulate snap --sede 3", "--seed"),
        ("play --panel midi", "'sim', 'gpio', 'serial', 'usb'"),
        ("play --panel sim --port COM3", "--panel serial"),
        ("replay missing.jsonl", "missing.jsonl"),
        ("doctor --buttons --panel sim", "--panel gpio"),
    ],
)
def test_a_mistake_gets_its_cause_and_the_valid_choices(rig, arguments, told):
    status, printed, complaint = rig(*arguments.split())
    assert (status > 0, printed, len(complaint.splitlines()) <= 2) == (True, "", True)
    assert told in complaint


def first(record, name):
    return next(event for event in record if event["event"] == name)


@pytest.mark.parametrize(
    ("forge", "told"),
    [
        (lambda r: r[0]["hands"]["1"].pop(), "whole deck"),
        (lambda r: r[0].update(format=2), "format"),
        (lambda r: r[0].update(game="poker"), "snap, stop_clock, switch"),
        (lambda r: first(r, "flip").update(call="K"), "the call was A"),
        (lambda r: r.pop(1), "turn"),
        (
            lambda r: first(r, "pickup").update(seat=first(r, "pickup")["seat"] % 4 + 1),
            "these slaps make it seat",
        ),
        (lambda r: first(r, "pickup").update(reason="dead_heat"), "not 'dead_heat'"),
        (lambda r: first(r, "pickup")["cards"].reverse(), "as it was played"),
        (lambda r: r[-1].update(loser=r[-1]["loser"] % 4 + 1), "the loser should be"),
        (lambda r: r[-1]["places"].reverse(), "the places should be"),
        (lambda r: first(r, "pickup").update(event="forgiven"), "forgiv"),
        (lambda r: first(r, "pickup")["slaps"][0].update(credit_us=1), "credit was 0"),
        (lambda r: r.pop(), "stops before the game's end"),
    ],
)
def test_a_forged_record_of_snap_is_refused(rig, tmp_path, forge, told):
    (record,) = records(rig, tmp_path / "games", "snap")
    forge(record)
    (tmp_path / "forged").write_text("\n".join(map(json.dumps, record)))
    status, _, complaint = rig("replay", tmp_path / "forged")
    assert (status, len(complaint.splitlines())) == (1, 1)
    assert told in complaint


def test_a_record_needs_only_the_fixed_fields_and_may_hold_others(rig, tmp_path):
    (record,) = records(rig, tmp_path / "games", "snap")
    for event in record:
        for optional in ("players", "credits_us", "among"):
            event.pop(optional, None)
        event["slaps"] = [{"seat": slap["seat"], "us": slap["us"]} for slap in event.get("slaps", ())]
    record.insert(3, {"event": "toast", "to": "absent friends"})
    assert replayed(record).finished


@pytest.mark.parametrize("game", [game.key for game in find_games().games() if game.computers])
def test_a_damaged_record_is_told_or_refused(rig, tmp_path, game):
    records(rig, tmp_path / "games", game, "--players", 2)
    valid = next((tmp_path / "games").iterdir()).read_bytes()
    statuses = set()
    for mutant in mutants(valid, ("null", "[]", "{}", "-1", "1e999", '"x"', "true", "9" * 30), 80):
        (tmp_path / "mutant").write_bytes(mutant)
        status, _, complaint = rig("replay", tmp_path / "mutant")
        assert len(complaint.splitlines()) == status
        statuses.add(status)
    assert statuses == {0, 1}


def test_a_game_that_will_not_end_is_given_up(rig, monkeypatch):
    monkeypatch.setattr("rig.cli.simulate.MAX_EVENTS", 2000)
    options = "--players", 16, "--rule", "decks=4", "--rule", "out_players_slap=true"
    status, _, complaint = rig("simulate", "snap", *options)
    assert (status, "had not ended after 2,000 moves" in complaint) == (1, True)


@pytest.mark.parametrize(
    ("option", "told"), [("-h", "doctor"), ("--help", "doctor"), ("--version", "Slapbox 0.")]
)
def test_help_and_version(rig, option, told):
    status, printed, _ = rig(option)
    assert (status, told in printed) == (0, True)
