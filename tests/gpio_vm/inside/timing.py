"""Trials of the GPIO panel's timing, in the guest."""

import multiprocessing
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from rig.clock import now_ns
from rig.panel.gpio.panel import GpioPanel
from rig.party.inputs import MS, SECOND, PanelBack, PanelLost, Press
from rig.pins import GpioPins
from tests.gpio_vm.inside.header import real_time
from tests.panel.signals import inputs, to_ns

HELD_OFF, ABOVE_THEM = 10, 20  # real-time priorities


def open_panel(wake=lambda: None, **pins):
    return closing(GpioPanel(GpioPins(**pins), wake))


def poll_until(panel, done, every_s=0.002):
    """Each report, with the time at which it was made."""
    polls = []
    while not (polls and done()):
        time.sleep(every_s)
        polls.append((panel.poll(), now_ns()))
    return polls


def poll_for(panel, length_ns, every_s=0.002):
    end_ns = now_ns() + length_ns
    return [report for report, _ in poll_until(panel, lambda: now_ns() >= end_ns, every_s)]


@contextmanager
def busy_python():
    stop = threading.Event()

    def spin():
        while not stop.is_set():
            sum(range(1000))

    thread = threading.Thread(target=spin)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def lower_interrupt_threads():
    """They end with the panel, so there is nothing to put back."""
    threads = [comm.parent.name for comm in Path("/proc").glob("[0-9]*/comm") if "slapbox" in _read(comm)]
    assert len(threads) == 9
    for thread in threads:
        real_time(HELD_OFF, int(thread))


def _read(comm):
    try:
        return comm.read_text()
    except OSError:  # it has just ended
        return ""


@contextmanager
def interrupt_threads_held_off(every_ms):
    """A task above them takes the only processor for 1 to 4 ms at a time."""

    def hog():
        real_time(ABOVE_THEM)
        random = Random(2)
        while True:
            until_ns = now_ns() + random.uniform(1, 4) * MS
            while now_ns() < until_ns:
                pass
            time.sleep(random.uniform(0.5, 1.5) * every_ms / 1000)

    lower_interrupt_threads()
    process = multiprocessing.get_context("fork").Process(target=hog)
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


def scene(header, signal, end_us, closed_at_start, lamps):
    # Asking for a pull-up opens a simulated switch, as it would not a real one. So these are closed again
    # while the panel waits for its pull-ups to charge.
    def close_them(_):
        for seat in closed_at_start:
            header.move(seat, True)

    with patch("rig.panel.gpio.reader.time", sleep=close_them):
        opened = open_panel()
    with opened as panel:
        zero_ns = header.start(signal)
        reports = poll_for(panel, zero_ns + to_ns(end_us) - now_ns())
        header.finish()
        lit = []
        for seats in lamps:
            panel.set_lamps(frozenset(seats))
            lit.append(header.lit())
    return panel.seats, reports, zero_ns, [*lit, header.lit()]


def active_high(header, signal, end_us):
    """Plays a signal on switches that close to 3.3 V. A simulated line rests low only if pulled down."""
    with open_panel(active_high=True) as panel:
        zero_ns = header.start([(at_us, seat, not closed) for at_us, seat, closed in signal])
        reports = poll_for(panel, zero_ns + to_ns(end_us) - now_ns())
        return reports, header.finish()


def pairs(header, signal, held_off_every_ms=None):
    """The presses found in a signal, while Python is busy, and when its edges really were."""
    with open_panel(uncertainty_us=50) as panel, ExitStack() as load:
        header.start(signal)
        load.enter_context(busy_python())
        if held_off_every_ms:
            load.enter_context(interrupt_threads_held_off(held_off_every_ms))
        polls = poll_until(panel, lambda: header.finished, every_s=0.016)
        reports = [report for report, _ in polls] + poll_for(panel, 50 * MS)
        return inputs(reports), header.finish()


def promptness(header, signal):
    """Polls as the loop does: when woken, and often while the panel is settling."""
    woken, polls = threading.Event(), []
    with open_panel(woken.set) as panel:
        header.start(signal)
        while not header.finished:
            woken.wait(0.002 if polls and polls[-1][0].settling else 0.1)
            woken.clear()
            polls.append((panel.poll(), now_ns()))
        return polls, header.finish()


def undelivered(header, held_ns):
    """Closes seat 1, then keeps the kernel from delivering the edge, while polling."""
    with open_panel() as panel:
        lower_interrupt_threads()
        real_time(ABOVE_THEM)
        try:
            closed_ns = now_ns()
            header.move(1, True)
            during = []
            while now_ns() < closed_ns + held_ns:
                during.append(panel.poll())
        finally:
            real_time(0)
        return closed_ns, during[-1], inputs(during), inputs(poll_for(panel, 50 * MS))


def overflow(header):
    """Seat 1's whole press is pushed out of the kernel's queue while the program is stalled."""
    with open_panel() as panel:
        real_time(ABOVE_THEM)
        try:
            closed_ns = now_ns()
            header.move(1, True)
            for turn in range(1200):
                header.move(2, turn % 2 == 0)
        finally:
            real_time(0)
        return closed_ns, inputs(poll_for(panel, SECOND), Press | PanelLost | PanelBack)
