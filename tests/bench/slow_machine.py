"""A whole match, and hard computers at Switch, with the process stopped for four fifths of every 10 ms."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Thread

import psutil

from tests.bench.play import latency, x_desktop
from tests.bench.rows import Row
from tests.soak.live import run_live

RUNS_S, WAITS_S = 0.002, 0.008


def hold_back(pid):
    process = psutil.Process(pid)
    process.cpu_affinity(process.cpu_affinity()[-1:])

    def stop_and_go():
        with suppress(psutil.NoSuchProcess):
            while True:
                time.sleep(RUNS_S)
                process.suspend()
                time.sleep(WAITS_S)
                process.resume()

    Thread(target=stop_and_go, daemon=True).start()


def slowly(seconds, script):
    with x_desktop() as display:
        return run_live(seconds, script, display.env, started=hold_back)


def measure(quick):
    with ThreadPoolExecutor() as side_by_side:
        thinking = side_by_side.submit(slowly, 30 if quick else 180, "thinking")
        match, thinking = slowly(60 * quick, "snap" if quick else "party"), thinking.result()["ms"]
    counts, ms = match["counts"], match["ms"]
    return [
        Row(f"Wrong verdicts in {counts['end']} rounds", f"{counts['wrong']} of {counts['verdicts']}"),
        Row("Slaps mistimed by over 1 µs", f"{counts['mistimed']} of {counts['slaps']}"),
        Row("Calls made over the wrong card", f"{counts['calls astray']} of {len(ms['call'])}"),
        latency("Card on screen to its call reaching the mixer", ms["call"]),
        latency("Last slap to verdict on screen", ms["verdict"]),
        latency("A hard computer's move at Switch", thinking["thought"]),
        latency("Between two turns of the screen's loop while it thinks", thinking["gap"]),
    ]
