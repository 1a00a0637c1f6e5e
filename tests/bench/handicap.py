"""How often the slowest at a mixed table loses at Irish Snap, with and without the automatic head start."""

import re

from tests.bench.rows import Row
from tests.tools import rig

TABLES = ("400,420,520,750,1200", "400,400,400,650")


def shares_lost(bots, games, handicap):
    printed = rig(
        "simulate", "snap", "--bots", bots, "--games", games, "--rule", f"handicap={handicap}"
    ).stdout
    return [f"{float(share):.0f}%" for share in re.findall(r"([\d.]+)%", printed)]


def measure(quick):
    games = 40 if quick else 300
    return [
        Row(
            f"Share of {games} games lost by players who take {bots.replace(',', ', ')} ms",
            ", ".join(shares_lost(bots, games, "auto")),
            "with no head starts: " + ", ".join(shares_lost(bots, games, "off")),
        )
        for bots in TABLES
    ]
