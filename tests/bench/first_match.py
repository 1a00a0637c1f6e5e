"""Who is champion of a household's first Kids match of 20 minutes."""

from tests.bench.rows import Row
from tests.games.household import fair_shares, last_matches

TUNED_ON = (400, 440, 480, 750, 1200)
FAMILIES = (
    TUNED_ON,
    (380, 1000),
    (420, 560, 1600),
    (350, 450, 620, 900),
    (330, 380, 420, 500, 600, 800, 1000, 1400),
)


def row(means_ms, results, label=""):
    shares = ", ".join(f"{share:.2f}" for share in fair_shares(results))
    who = ", ".join(map(str, means_ms))
    return Row(f"Titles as a multiple of a fair share, in {len(results)} matches: {who} ms{label}", shares)


def measure(quick):
    count = 8 if quick else 400
    rows = [row(means_ms, last_matches(means_ms, count)) for means_ms in FAMILIES]
    return [*rows, row(TUNED_ON, last_matches(TUNED_ON, count // 8, handicap="off"), ", head starts off")]
