"""How many slaps a minute Irish Snap gives as a round of a match."""

from statistics import mean

from tests.bench.rows import Row
from tests.games.snap.test_enough_matches import KIDS, round_of_a_match, slaps_a_minute

STYLES = {"Classic": {}, "Kids": KIDS, "Pub": {"pairs": True, "rising_tempo": True}}
PLAYERS = (2, 3, 5, 8, 16)


def measure(quick):
    rows, seeds = [], range(2 if quick else 100)
    for style, rules in STYLES.items():
        rates = [slaps_a_minute(round_of_a_match(count, seed, rules)) for count in PLAYERS for seed in seeds]
        figures = f"mean {mean(rates):.1f}; fewest {min(rates):.1f}, of {len(rates)} games for 2 to 16"
        rows.append(Row(f"Slaps a minute in a match's Irish Snap, {style}", figures))
    return rows
