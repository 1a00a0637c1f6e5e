"""How much of a match is play, and whether it ends on time: `python -m tests.bench.pace [MATCHES]`.

Each is a new table's first match, so every lesson and warm-up is in it, and nobody skips anything. It is
timed from Start to the podium. Play is the time inside games that count, less their verdicts.
"""

import sys
from collections import Counter
from statistics import mean

from rig.party.hosting.host import GameHost
from rig.party.series.match.choosing import start_match
from rig.party.series.match.host import MatchHost
from rig.party.series.podium import Podium
from rig.party.settings.options import STYLES
from tests.party.harness import Evening

FAMILY_MS = (400, 1200, 440, 750, 480, 520, 900, 600)
ADULTS_MS = (400, 440, 480, 520)


def what_is_on(mode):
    if not isinstance(mode, GameHost) or mode.stage.practice:
        return "between"
    return "verdicts" if mode.scene().finish else "play"


def first_match(style, players, minutes, seed, play_offs=True):
    """The ms of each kind of time. A tie's play-offs come after the match's time is up."""
    evening = Evening(range(1, players + 1), seed, buttons=16, party={"minutes": minutes})
    table, spent = evening.table, Counter()
    chosen = next(each for each in STYLES if each.key == style)
    table.preferences.change(chosen.apply(table.preferences.settings, table.games))
    speeds = FAMILY_MS if style == "kids" else ADULTS_MS
    table.seating.simulate({seat: str(speeds[(seat - 1) % len(speeds)]) for seat in table.seating.people})
    start_match(table)
    host = table.ui.modes.find(MatchHost)
    while not isinstance(table.ui.modes.top, Podium) and (play_offs or not host.state.play_off):
        kind, since_ns = what_is_on(table.ui.modes.top), evening.now_ns
        assert evening.step(), evening.scene
        spent[kind] += (evening.now_ns - since_ns) / 1e6
    return spent


def main(matches=5):
    print(
        "| Style | Players | Minutes | Play | Least | With verdicts | Took, in minutes |\n" + "|---" * 7 + "|"
    )
    cases = [(players, 20) for players in (2, 5, 8, 16)] + [(5, 10), (5, 40)]
    for style in (each.key for each in STYLES):
        for players, minutes in cases:
            runs = [first_match(style, players, minutes, seed) for seed in range(matches)]
            play = [each["play"] / each.total() for each in runs]
            in_games = mean(1 - each["between"] / each.total() for each in runs)
            took = [each.total() / 60_000 for each in runs]
            figures = (
                f"{mean(play):.0%} | {min(play):.0%} | {in_games:.0%} | {min(took):.1f} to {max(took):.1f}"
            )
            print(f"| {style.capitalize()} | {players} | {minutes} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
