"""10,000 games by an unruly crowd, in virtual time, on every core."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.bench.rows import Row
from tests.soak.virtual import GAMES_AN_EVENING, evening


def outcome(seed):
    try:
        return evening(seed)
    except Exception as error:
        print(f"tests.soak.virtual.evening({seed}) failed: {error!r:.200}", flush=True)
        return Counter(failures=1)


def measure(quick):
    seeds = range((500 if quick else 10_000) // GAMES_AN_EVENING)
    with ProcessPoolExecutor() as cores:
        tally = sum(cores.map(outcome, seeds, chunksize=20), Counter())
    mishaps = ", ".join(f"{tally[kind]:,} {kind}s" for kind in ("jam", "pause", "unplug", "power cut"))
    what = f"{tally['games']:,} games in virtual time, with {tally['presses']:,} presses, {mishaps}"
    found = f"{tally['failures']} crashes, hangs, lost cards or dead ends"
    return [Row(what, found)]
