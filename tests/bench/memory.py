"""Resident memory through match after match, in a real X window, with sound and eight phones."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.bench.play import x_desktop
from tests.bench.rows import Row
from tests.soak.live import run_live


def matches_at(size, matches):
    with x_desktop(size) as display:
        night = run_live(0, "party", display.env, enough=matches, hurried=True)
    podiums = ", ".join(f"{mb:.0f}" for mb in night["podium_mb"])
    what = f"Memory through {matches} matches at {size.replace('x', '×')}, with sound and eight phones"
    return Row(
        what, f"peak {night['peak_mb']:.0f} MB; at each podium {podiums} MB", "a Pi Zero 2 W has 512 MB"
    )


def measure(quick):
    with ThreadPoolExecutor() as side_by_side:
        return list(
            side_by_side.map(partial(matches_at, matches=1 if quick else 4), ("800x480", "1920x1080"))
        )
