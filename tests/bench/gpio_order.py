"""Who was last, on a real kernel's GPIO device with Python busy, beside gpiozero's `Button`.

Needs the guest that tests/gpio_vm/build makes, and lgpio (the `bench` extra) for the peers. Every reader gets
the same signal, on a clock that counts 4 ns an instruction.
"""

import tempfile
from importlib.util import find_spec
from pathlib import Path

from rig.party.inputs import US
from tests.bench.rows import Missing, Row, p99
from tests.gpio_vm.guest import built
from tests.gpio_vm.pairs import make_pairs, mark
from tests.gpio_vm.trials import run_trials, trial

PEERS = {"gpiozero with bounce_time=0.01": 0.01, "clock read in the callback": None}


def summary(marks):
    counts = {
        "dead heats": marks.dead_heats,
        "missed": marks.missed,
        "misplayed by the test rig": marks.misplayed,
        "extra presses": marks.extra,
    }
    return ", ".join(
        [f"{marks.wrong} wrong", *(f"{count} {name}" for name, count in counts.items() if count)]
    )


def measure(quick):
    if not (built() and find_spec("lgpio")):
        raise Missing("lgpio, and the guest that tests/gpio_vm/build makes")
    count = 100 if quick else 2000
    signal, firsts = make_pairs(count, least_gap_us=150)
    starved_signal, starved_firsts = make_pairs(count // 4, least_gap_us=500)
    trials = {
        "ours": trial("timing:pairs", signal=signal),
        "held off": trial("timing:pairs", signal=starved_signal, held_off_every_ms=1),
        **{name: trial("peers:buttons", signal=signal, bounce_time=time) for name, time in PEERS.items()},
    }
    results = {}
    for name, each in trials.items():  # a boot each, since lgpio hears nothing once it has been closed
        with tempfile.TemporaryDirectory() as scratch:
            results |= run_trials(Path(scratch), {name: each}, ns_per_instruction=4)
    for result in results.values():
        if isinstance(result, AssertionError):
            raise result
    marks = {name: mark(signal, firsts, *results[name]) for name in ("ours", *PEERS)}
    ours = marks["ours"]
    ours_us, peer_us = (
        p99(marks[name].margin_errors_ns) / US for name in ("ours", "clock read in the callback")
    )
    held = mark(starved_signal, starved_firsts, *results["held off"])
    return [
        Row(
            f"GPIO: order of {count:,} bouncy pairs 0.15–5 ms apart",
            f"{summary(ours)}; {ours.right / count:.1%} decided",
            "; ".join(f"{name}: {summary(marks[name])}" for name in PEERS),
        ),
        Row(
            "GPIO: error in the margin between two presses, p99",
            f"{ours_us:.1f} µs",
            f"clock read in the callback: {peer_us:,.0f} µs",
        ),
        Row(
            f"GPIO: {count // 4} pairs 0.5–5 ms apart, with the kernel's interrupt threads held off",
            f"{summary(held)}; {held.right / (count // 4):.1%} decided",
        ),
    ]
