"""What a long history costs to open and to export, beside that of one evening.

A year is a party a week, of 30 games, for six of the same 40 people. Both histories end with an evening that
is still going, which the box must read in full. Times are medians of CPU time, with the files in the
system's cache, taken turn about. The longest history has 2,000 people.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from rig.finding import find_games
from rig.party.scores.results import GameResult, SeatResult
from rig.store.config.loading import Config
from rig.store.history import tables
from rig.store.moments import Moment
from rig.store.stats.sheets import open_sheet
from rig.store.store import Store
from tests.bench.rows import Row
from tests.tools import RIG

GAMES_A_PARTY = 30
CROWD = 2000
WEEK_S = 7 * 24 * 3600
# A process inherits its parent's peak memory, so the parent must be a small one.
MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print([usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024])
"""


def names(people):
    return [f"{('Person', 'Róisín', '李')[number % 3]} {number}" for number in range(people)]


def fill(home, parties, people=40, games=("snap",)):
    rng, now = Random(1), time.time()
    everybody = names(people)
    home.mkdir(exist_ok=True)
    with tables.opened(home / tables.FILE_NAME, writing=True, create=True) as past:
        for weeks_ago in reversed(range(parties)):
            guests = rng.sample(everybody, 6)
            for game in range(GAMES_A_PARTY):
                loser = rng.choice(guests)
                seats = tuple(
                    SeatResult(seat, name, False, name != loser, reactions(rng), rng.randrange(2))
                    for seat, name in enumerate(guests, 1)
                )
                ended = Moment(now - weeks_ago * WEEK_S)
                past.add(f"{weeks_ago}-{game}", GameResult(games[game % len(games)], seats), ended)


def reactions(rng):
    return tuple(int(400_000 * rng.lognormvariate(0, 0.25)) for _ in range(12))


def start_the_box():
    store = Store(Config(), print, lambda events: True)
    assert len(store.recall().evening) == GAMES_A_PARTY
    store.close()


def read_the_totals():
    with open_sheet(each_game=False, last_evening=False, tell=print) as sheet:
        assert list(sheet)


def cpu_ms(work, home):
    with patch.dict(os.environ, RIG_HOME=str(home)):
        began = time.process_time()
        work()
        return (time.process_time() - began) * 1000


def usage_of_stats(home, *options):
    """Its seconds of CPU time, and its peak megabytes."""
    command = [sys.executable, "-c", MEASURED, *RIG, "stats", *options]
    return json.loads(subprocess.check_output(command, env=os.environ | {"RIG_HOME": str(home)}))


def export_mb(home):
    return usage_of_stats(home, "--games", "--csv")[1]


def table_beside_json(home, size, options, rounds):
    def seconds(*more):
        return usage_of_stats(home, *options, *more)[0]

    table, exported = map(median, zip(*((seconds(), seconds("--json")) for _ in range(rounds)), strict=True))
    return Row(
        f"`{' '.join(('rig stats', *options))}` for {size}",
        f"{table:.1f} s, which is {table / exported:.1f} times as long",
        f"with `--json`: {exported:.1f} s",
    )


def measure(quick):
    parties = 52 if quick else 520
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        fill(small, 1)
        fill(large, parties)
        size_mb = (large / tables.FILE_NAME).stat().st_size / 1e6
        for what, work in (("start", start_the_box), ("rig stats", read_the_totals)):
            pairs = [(cpu_ms(work, small), cpu_ms(work, large)) for _ in range(51)]
            small_ms, large_ms = map(median, zip(*pairs, strict=True))
            rows.append(
                Row(
                    measure=f"History of {parties * GAMES_A_PARTY:,} games ({size_mb:.0f} MB), {what}",
                    ours=f"{large_ms:.2f} ms",
                    peer=f"{GAMES_A_PARTY} games: {small_ms:.2f} ms",
                )
            )
        fill(huge := Path(scratch, "huge"), 10 * parties, CROWD, find_games().keys)
        what = f"Peak memory to export {10 * parties * GAMES_A_PARTY:,} games as CSV"
        rows.append(
            Row(what, f"{export_mb(huge):.0f} MB", f"{GAMES_A_PARTY} games: {export_mb(small):.0f} MB")
        )
        size = f"{10 * parties * GAMES_A_PARTY:,} games and {CROWD:,} people"
        rows.append(table_beside_json(huge, size, (), rounds=5))
        size = f"{parties * GAMES_A_PARTY:,} games"
        rows.append(table_beside_json(large, size, ("--games",), rounds=3))
    return rows
