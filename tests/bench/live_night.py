"""Fifteen minutes of Switch and Snap in a real X window, with troublesome phones and a chattering line."""

from tests.bench.play import x_desktop
from tests.bench.rows import Row
from tests.soak.live import run_live


def measure(quick):
    minutes = 2 if quick else 15
    with x_desktop() as display:
        night = run_live(60 * minutes, "night", display.env)
    counts, phones = night["counts"], night["phones"]
    return [
        Row(
            f"{counts['end']} games in {minutes} min beside a line chattering at 10 kHz, with "
            f"{phones['connections']} phone connections and {phones['stalls']} stalls",
            f"{counts['mistimed']} of {counts['slaps']} slaps mistimed, {counts['void']} void, "
            f"{counts['failures']} failures; the line was {'named' if counts['named'] else 'not named'}",
        )
    ]
