"""What release 0.2.0 stored opens whole, as the players see it. Never edit or regenerate `v0_2_0/`.

That release wrote all of it. `home/` has two evenings, with two matches and a tournament. Oisin was renamed
Oisín, Nev was merged into Niamh, and Sam was deleted. `home.json` has what the box then showed, with the
phones' tokens, and `printed/` has the commands' output. Each folder in `cut/` goes on top of `home/`, and is
a later power cut. The JSON beside it has what the release held after Carry on.
"""

import csv
import json
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from rig.api import Name, Ranking
from rig.cli import run
from rig.party.catalogue import Catalogue
from rig.phones.tokens import Tokens
from rig.store.json_files import PhoneTokens
from tests.party.crowds import play_on
from tests.party.harness import Evening
from tests.party.test_phones import Phone
from tests.release.frozen import released_part
from tests.store.evenings import HOUR, Moment, resumable, running

FROZEN = Path(__file__).parent / "v0_2_0"
PROJECT = Path(__file__).parents[2]
WEEK = 7 * 24 * HOUR

MATCHES = ["match-in-a-game", "teams-between-rounds", "match-round-uncounted"]
TOURNAMENTS = ["tournament-in-a-heat", "tournament-second-round"]
SELECTIONS = [(), ("--evening",), ("--games",), ("--league",)]
REPLAYED = [path.stem.removeprefix("replay-") for path in sorted(FROZEN.glob("printed/replay-0*.txt"))]


def frozen(name):
    return (FROZEN / name).read_text(encoding="utf-8-sig")


SHOWN = json.loads(frozen("home.json"))
LEAGUE = json.loads(frozen("printed/stats-league.json"))["league"]


def restore(home, cut=None):
    """Returns what the release showed. Its `at_s` is a few minutes after the last thing was stored."""
    shutil.copytree(FROZEN / "home", home, dirs_exist_ok=True)
    if cut:
        shutil.copytree(FROZEN / "cut" / cut, home, dirs_exist_ok=True)
    released = json.loads(frozen(f"cut/{cut}.json")) if cut else SHOWN
    for path in home.rglob("*"):
        os.utime(path, (released["at_s"], released["at_s"]))  # git gives them the day of the checkout
    return released


@contextmanager
def switched_on(at_s, buttons=8):
    """The box, with the home's settings. What it does is stored, and the store must have no complaint."""
    with running(resumable=resumable, now=lambda: Moment(at_s)) as store:
        written = tomllib.loads(Path(os.environ["RIG_HOME"], "config.toml").read_text(encoding="utf-8"))
        del written["format"]
        written["party"]["without"] = tuple(written["party"]["without"])
        table = Evening(memory=store.memory, buttons=buttons, **written)
        assert table.view.notice == ""
        yield table
        for effect in table.effects:
            store.handle(effect)
    assert store.notices == []


@pytest.fixture(params=["as released", "after a start"])
def home(request, rig_home):
    restore(rig_home)
    if request.param == "after a start":
        with switched_on(SHOWN["at_s"]):
            pass
    return rig_home


@pytest.fixture
def table(home):
    with switched_on(SHOWN["at_s"]) as table:
        yield table


@pytest.fixture
def output(capsys):
    def of(*arguments):
        status = run(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert not status
        assert "rig:" not in printed.err  # which begins a notice
        return printed.out.removeprefix("\ufeff")

    return of


def ranking(table):
    return next((piece for piece in getattr(table.scene, "pieces", ()) if isinstance(piece, Ranking)), None)


def names_shown(table):
    return [row.name for row in ranking(table).rows]


def seated(table):
    return {seat.seat: seat.name for seat in table.view.seats if seat.kind != "empty"}


def more(table, *labels):
    table.host()
    table.choose(*labels)


def stats_file(selection, extension):
    return frozen("printed/stats" + "".join(option[1:] for option in selection) + extension)


def left_out(story, released):
    """A replay may now say more, but nothing less or in another order."""
    told = iter(story.splitlines())
    return [line for line in released.splitlines() if line not in told]


# The commands


def test_the_configuration_has_the_same_values_and_is_left_alone(home, output):
    released = tomllib.loads(frozen("printed/config.toml"))
    assert released_part(tomllib.loads(output("config")), released) == released
    assert (home / "config.toml").read_bytes() == (FROZEN / "home" / "config.toml").read_bytes()


@pytest.mark.parametrize("selection", SELECTIONS, ids=" ".join)
def test_the_scores_as_json(home, output, selection):
    released = json.loads(stats_file(selection, ".json"))
    assert released_part(json.loads(output("stats", "--json", *selection)), released) == released


@pytest.mark.parametrize("selection", SELECTIONS, ids=" ".join)
def test_the_scores_as_csv_keep_their_columns_in_place(home, output, selection):
    released = list(csv.reader(stats_file(selection, ".csv").splitlines()))
    now = csv.reader(output("stats", "--csv", *selection).splitlines())
    assert [row[: len(released[0])] for row in now] == released


@pytest.mark.parametrize("record", REPLAYED)
def test_a_record_replays_as_it_did(output, record):
    story = output("replay", FROZEN / "home" / "records" / f"{record}.jsonl")
    assert left_out(story, frozen(f"printed/replay-{record}.txt")) == []


# The box


def test_the_same_people_are_known(table):
    more(table, "Options", "People")
    assert sorted(table.labels()) == sorted([*SHOWN["people"], "Back"])


def test_a_name_is_still_said_as_it_was_spelt(table):
    table.tap(5)
    table.choose("Names", "Niamh")
    words = [word for effect in table.effects for word in getattr(effect, "words", ())]
    assert {word.say_as for word in words if isinstance(word, Name) and word.text == "Niamh"} == {"Neeve"}


def test_the_league_is_on_the_box(table):
    more(table, "League")
    assert [[row.name, *row.cells[:4]] for row in ranking(table).rows] == SHOWN["league"]


@pytest.mark.parametrize("name", SHOWN["rungs"])
def test_each_ladder_is_at_the_same_rung(table, name):
    table.tap(5)
    table.choose("Names", name)
    for game, rung in SHOWN["rungs"][name].items():
        table.choose("All games", game)
        assert [item.value for item in table.scene.choices.items if item.label == "Ladder"] == [rung]
        table.choose("Back", "Back")


def test_the_evening_goes_on_with_the_same_seats_and_head_starts(table):
    for seat in (1, 2, 3):
        table.tap(seat)
    assert list(seated(table).values()) == SHOWN["seated"]
    table.choose("All games", "Snap Blitz", "Start")
    table.wait_until(lambda: table.record)
    assert table.record[0]["credits_us"] == SHOWN["credits_us"]


def test_a_fixed_head_start_lasts_beyond_the_evening(home):
    with switched_on(SHOWN["at_s"] + WEEK) as table:
        table.tap(1)
        table.choose("Names", "Niamh")
        more(table, "Head starts")
        assert ranking(table).rows[0].cells == (SHOWN["head_starts"]["Niamh"],)


def test_a_phone_gets_back_in_with_its_token_and_takes_its_seat(table):
    notices = []
    tokens = Tokens(PhoneTokens(notices.append), lambda: SHOWN["at_s"])
    for token in SHOWN["tokens"].values():
        Phone(table, id=tokens.holder_of(token).id)
    assert {seat.seat: seat.name for seat in table.view.seats if seat.phone} == {1: "Aoife", 3: "Niamh"}
    assert (tokens.port, tokens.holder_of("another token"), notices) == (8080, None, [])


# Power cuts


@contextmanager
def carried_on(released, later_s=0):
    with switched_on(released["at_s"] + later_s, released["buttons"]) as table:
        assert table.scene.title == released["offer"]
        table.choose("Carry on")
        yield table


def league_after_restarts(released, output, later_s=0):
    """It must be the same before and after the next start, which has nothing left to carry on with."""
    league = json.loads(output("stats", "--league", "--json"))["league"]
    with switched_on(released["at_s"] + later_s + HOUR, released["buttons"]) as table:
        table.tap(1)
        assert "Party" in table.labels()
    assert json.loads(output("stats", "--league", "--json"))["league"] == league
    return league


def by_seat(seat):
    return 230 + 45 * seat


def as_now_shown(released):
    """The screen calls the guest in seat 3 after their character. What is stored is as it was."""
    return json.loads(json.dumps(released).replace("Player 3", "Twinkle"))


def by_name(table, released):
    return lambda seat: released["pace_ms"][seated(table)[seat]]


def standings_before_the_next_round(table, rounds):
    """The points that the next standings show, less what that round gave."""
    play_on(table, by_seat, lambda: getattr(table.scene, "title", "") == f"After round {rounds + 1}")
    return {row.name: round(float(row.cells[1]) - float(row.cells[2]), 1) for row in ranking(table).rows}


def league_with(places):
    """The released league and one more result: from 10 points down to 1, and a tie shares its places."""
    league = {row["name"]: (row["points"], row["won"], row["played"]) for row in LEAGUE}
    for name, place in places.items():
        if name in league:
            ahead = sum(other < place for other in places.values())
            behind = sum(other > place for other in places.values())
            last = len(places) - 1
            gain = 1 + round(9 * (behind + (last - ahead - behind) / 2) / last)
            points, won, played = league[name]
            league[name] = points + gain, won + (ahead == 0), played + 1
    return league


@pytest.mark.parametrize("cut", [*MATCHES, *TOURNAMENTS])
def test_starting_afresh_keeps_the_league_as_it_was(rig_home, output, cut):
    released = restore(rig_home, cut)
    assert released_part(json.loads(output("stats", "--league", "--json"))["league"], LEAGUE) == LEAGUE
    with switched_on(released["at_s"], released["buttons"]) as table:
        table.choose("Start afresh")
    assert released_part(league_after_restarts(released, output), LEAGUE) == LEAGUE


@pytest.mark.parametrize(
    ("cut", "later_s"),
    [*((cut, 0) for cut in MATCHES), ("match-in-a-game", WEEK), ("teams-between-rounds", WEEK)],
)
def test_a_match_carries_on_from_its_standings_and_counts_once(rig_home, output, cut, later_s):
    released = as_now_shown(restore(rig_home, cut))
    with carried_on(released, later_s) as table:
        play_on(table, by_seat, lambda: table.game)
        assert seated(table) == {int(seat): name for seat, name in released["seats"].items()}
        assert standings_before_the_next_round(table, released["rounds"]) == released["standings"]
        play_on(table, by_seat)
        places = {row.name: row.place for row in table.scene.rows}
    assert places.keys() == released["standings"].keys()
    if "teams" in released:
        places = {name: places[team] for team, names in released["teams"].items() for name in names}
    league = league_after_restarts(released, output, later_s)
    assert {row["name"]: (row["points"], row["won"], row["played"]) for row in league} == league_with(places)


def test_a_round_whose_end_alone_was_stored_is_counted_and_not_played_again(rig_home, output):
    released = as_now_shown(restore(rig_home, "match-round-uncounted"))
    games = output("stats", "--games", "--json")
    with carried_on(released) as table:
        assert table.scene.title == f"After round {released['rounds']}"
        assert {row.name: int(row.cells[1]) for row in ranking(table).rows} == released["standings"]
    assert output("stats", "--games", "--json") == games
    with carried_on(released) as table:
        assert standings_before_the_next_round(table, released["rounds"]) == released["standings"]


@pytest.mark.parametrize("cut", ["match-in-a-game", "tournament-in-a-heat"])
def test_the_game_that_was_cut_short_keeps_its_moves(rig_home, cut):
    released = restore(rig_home, cut)
    [journal] = (FROZEN / "cut" / cut).glob("playing/*/*.jsonl")
    moves = list(map(json.loads, journal.read_text(encoding="utf-8").splitlines()))[1:]
    with carried_on(released) as table:
        play_on(table, by_seat, lambda: not table.game)
    finished = (rig_home / "records").glob(f"*{journal.stem}*.jsonl")
    [events] = [list(map(json.loads, path.read_text(encoding="utf-8").splitlines())) for path in finished]
    assert (events[1 : len(moves) + 1], events[-1]["event"]) == (moves, "end")


def heats_to_the_podium(table, released):
    """Who played each heat, seat by seat."""
    heats = []
    while True:
        play_on(table, by_name(table, released), lambda: table.game)
        if not table.game:
            return heats
        heats.append(list(seated(table).values()))
        play_on(table, by_name(table, released), lambda: not table.game)


@pytest.mark.parametrize("later_s", [0, WEEK])
@pytest.mark.parametrize("cut", TOURNAMENTS)
def test_a_tournament_carries_on_with_its_heats_and_counts_once(rig_home, output, cut, later_s):
    released = restore(rig_home, cut)
    with carried_on(released, later_s) as table:
        *heats, final = heats_to_the_podium(table, released)
        assert [row.name for row in table.scene.rows] == released["podium"]
    assert heats == released["heats"]
    assert set(final) >= set(released["through"])
    assert set(final).isdisjoint(name for names in released["out"] for name in names)
    league = league_after_restarts(released, output, later_s)
    assert released_part(league, released["league_after"]) == released["league_after"]


def test_a_tournaments_last_result_can_still_be_undone(rig_home, output):
    released = restore(rig_home, "tournament-second-round")
    with carried_on(released) as table:
        assert names_shown(table) == released["heats"][0]
        more(table, "Undo the last result")
        assert heats_to_the_podium(table, released)[:-1] == released["heats_after_undo"]
    league = league_after_restarts(released, output)
    assert released_part(league, released["league_after"]) == released["league_after"]


# The example game


@pytest.fixture
def with_duel(tmp_path):
    """Runs a command with the released example game installed."""
    shutil.copy(FROZEN / "example-game" / "duel.py", tmp_path)
    project = tomllib.loads(frozen("example-game/pyproject.toml"))["project"]
    [(group, points)] = project["entry-points"].items()
    (info := tmp_path / "slapbox_duel-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(f"[{group}]\nduel = {points['duel']}\n")
    environment = os.environ | {"PYTHONPATH": f"{PROJECT}{os.pathsep}{tmp_path}", "PYTHONUTF8": "1"}

    def output(*arguments):
        command = [sys.executable, "-m", "rig", *arguments]
        done = subprocess.run(command, env=environment, cwd=PROJECT, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return output


def test_the_example_game_conforms(with_duel):
    assert "Duel conforms." in with_duel("games", "--check", "duel")


def test_the_example_games_record_replays(with_duel):
    assert left_out(with_duel("replay", FROZEN / "duel.jsonl"), frozen("printed/replay-duel.txt")) == []


def test_the_example_game_plays():
    game = runpy.run_path(str(FROZEN / "example-game" / "duel.py"), run_name="duel")["GAME"]
    table = Evening([1, 2], games=Catalogue({"duel": lambda: game}), names={1: "Aoife", 2: "Bo"})
    table.choose("Duel", "Start")
    play_on(table, lambda seat: 500 - 100 * seat, lambda: hasattr(table.scene, "headline"))
    assert [(row.name, row.place) for row in table.scene.rows] == [("Bo", 1), ("Aoife", 2)]
