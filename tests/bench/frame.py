"""What drawing costs, in CPU time on SDL's dummy display, which leaves out handing a frame to a real one."""

import os
import time
from dataclasses import replace
from random import Random
from statistics import median, quantiles

from rig.api.cards import RANKS, shuffled_pack
from rig.party.inputs import SECOND
from rig.party.view import SnapScene
from rig.screen.window import open_window
from tests.bench.rows import Row
from tests.screen import gallery

SAMPLES = gallery.samples(gallery.NAMES)


def snap_game(packs):
    """Eight players' views, with a photo finish never seen before after every thirteenth card."""
    rng, under = Random(1), None
    for flip, card in enumerate(shuffled_pack(packs, rng)):
        seats = tuple(
            replace(seat, active=seat.seat == flip % 8 + 1, cards=(flip // 8 + seat.seat) % 20)
            for seat in SAMPLES["snap"].seats
        )
        scene = SnapScene(flip, card, RANKS[flip % 13], flip % 13 + 1, under)
        yield "card", replace(SAMPLES["snap"], scene=scene, seats=seats, racing=True)
        under = card
        if flip % 13 == 12:
            finish = gallery.finish(gallery.NAMES, sorted(rng.sample(range(300_000), 8)))
            yield "verdict", replace(SAMPLES["snap"], scene=replace(scene, finish=finish), seats=seats)
    yield "scores", SAMPLES["scores"]


def frame_costs(size, packs):
    """Milliseconds for the first frame of each kind of view, and for every frame that was painted."""
    screen = open_window(None, (), "", fullscreen=False, size=size)
    screen.draw(SAMPLES["snap-ready"], 0)
    costs, at_ns = {"all": []}, 0
    while at_ns < 3 * SECOND:  # the pause before the first card
        screen.draw(SAMPLES["snap-ready"], at_ns := screen.due_ns(at_ns))
    for kind, view in snap_game(packs):
        frames = []
        while not frames or screen.due_ns(at_ns) < at_ns + 20_000_000:
            at_ns = screen.due_ns(at_ns)
            start = time.thread_time()
            screen.draw(view, at_ns)
            frames.append((time.thread_time() - start) * 1000)
        costs.setdefault(kind, []).append(frames[0])
        costs["all"] += frames
    screen.close()
    return costs


def measure(quick):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    rows = []
    for size in gallery.SIZES:
        costs, at = frame_costs(size, 1 if quick else 6), f"{size[0]}x{size[1]}"
        for name, kind in (
            ("Frame cost", "all"),
            ("First frame of a card", "card"),
            ("First frame of a verdict", "verdict"),
        ):
            typical, slow = median(costs[kind]), quantiles(costs[kind], n=20, method="inclusive")[-1]
            target = (
                ("", "at most 3 ms", slow <= 3, ("Frame cost", slow / 3))
                if size == (800, 480) and kind == "all"
                else ()
            )
            rows.append(Row(f"{name} at {at}", f"median {typical:.1f} ms, p95 {slow:.1f} ms", *target))
    return rows
