"""Runs the benchmarks, one process each, and keeps their results in build/bench."""

import argparse
import json
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

from tests.bench.page import table, write_page
from tests.bench.rows import Missing, Row

NAMES = (
    "gpio_order", "firmware", "play", "calls", "frame", "launch", "switch_engine", "switch_bots", "handicap",
    "history", "analyser", "live_night", "virtual_night",
)  # fmt: skip
RESULTS = Path(__file__).parents[2] / "build" / "bench"


def main():
    parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}; default: all")
    parser.add_argument("--quick", action="store_true", help="small samples, which are not kept")
    parser.add_argument("--write", action="store_true", help="only put the kept results in the docs")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)}. Choose from {', '.join(NAMES)}")
    if asked.write:
        write_page([Row(*row) for name in NAMES for row in json.loads((RESULTS / name).read_text())])
        return 0
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    RESULTS.mkdir(parents=True, exist_ok=True)
    status = 0
    for name in asked.names or NAMES:
        try:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                rows = process.submit(import_module(f"tests.bench.{name}").measure, asked.quick).result()
        except (Missing, ModuleNotFoundError) as lack:
            print(f"{name} was not run. It needs: {lack}", file=sys.stderr)
            status = 1
            continue
        print(table(rows), end="\n\n", flush=True)
        if not asked.quick:
            (RESULTS / name).write_text(json.dumps(rows))
    return status


if __name__ == "__main__":
    sys.exit(main())
