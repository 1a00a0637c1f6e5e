"""Whether the calls drift from their cards, over a long game of Snap in a real X window."""

from statistics import median

from tests.bench.play import x_desktop
from tests.bench.rows import Row
from tests.soak.live import run_live


def measure(quick):
    minutes = 1 if quick else 15
    with x_desktop() as display:
        ms = run_live(60 * minutes, "snap", display.env)["ms"]["call"]
    tenth = len(ms) // 10
    drift_ms = median(ms[-tenth:]) - median(ms[:tenth])
    return [Row(f"Drift of {len(ms):,} calls from their cards, over {minutes} min", f"{drift_ms:+.2f} ms")]
