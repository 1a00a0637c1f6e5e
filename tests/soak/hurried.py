"""`tests.soak.players` on a clock that jumps ahead while nothing is being timed."""

import sys
import time

import rig.clock

STEP_NS = 40_000_000
BEFORE_A_SLAP_NS = 8_000_000

skipped_ns = 0


def now_ns():
    return time.perf_counter_ns() + skipped_ns


def skip_towards(next_ns):
    global skipped_ns
    skipped_ns += max(0, min(STEP_NS, next_ns - BEFORE_A_SLAP_NS - now_ns()))


if __name__ == "__main__":
    rig.clock.now_ns = now_ns  # before the modules that take it by name
    from tests.soak.players import main

    main(*sys.argv[1:], skip_towards)
