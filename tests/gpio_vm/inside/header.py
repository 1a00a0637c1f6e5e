"""The outside of the guest's simulated header: fingers on its switches, and an eye on its lamps."""

import ctypes
import gc
import multiprocessing
import os
import re
import subprocess
import time
from pathlib import Path

from rig.clock import now_ns
from rig.panel.pin_panel import button_pins
from rig.party.inputs import MS, SECOND
from rig.pins import HEADER_POSITION, GpioPins
from tests.panel.signals import to_ns

PIN_OF = button_pins(GpioPins())
CHIP = "gpiochip4"
LINES = Path("/sys/bus/gpio/devices", CHIP)
TRACING = Path("/sys/kernel/tracing")
FINGERS_PRIORITY = 40  # above Python, below the kernel's interrupt threads (50)


def real_time(priority, thread=0):
    policy = os.SCHED_FIFO if priority else os.SCHED_OTHER
    os.sched_setscheduler(thread, policy, os.sched_param(priority))


def lock_memory():
    """A page fetched from the host takes no time that the guest's clock can count, so it skips ahead."""
    ctypes.CDLL(None).mlockall(1)


class Header:
    def __init__(self):
        self._pulls = {pin: os.open(LINES / f"sim_gpio{pin}/pull", os.O_WRONLY) for pin in HEADER_POSITION}
        self._scripts, theirs = multiprocessing.Pipe()
        multiprocessing.get_context("fork").Process(target=self._fingers, args=[theirs], daemon=True).start()
        lock_memory()
        subprocess.run(["mount", "-t", "tracefs", "tracing", TRACING], check=True)
        (TRACING / "events/gpio/gpio_value/filter").write_text("get == 0")
        (TRACING / "events/gpio/gpio_value/enable").write_text("1")
        self._first_line = int(next(LINES.resolve().parent.glob("gpio/gpiochip*/base")).read_text())

    def reset(self):
        self.wire(GpioPins())

    def wire(self, pins):
        """Puts open switches and dark lamps on these pins."""
        self._pin_of, self._lamps = button_pins(pins), pins.lamps
        for seat in self._pin_of:
            self.move(seat, False)
        (TRACING / "trace").write_text("")

    def move(self, seat, closed):
        self._pull(self._pin_of[seat], closed)

    def _pull(self, pin, closed):
        os.pwrite(self._pulls[pin], b"pull-down" if closed else b"pull-up", 0)

    def start(self, signal):
        """Has another process play the signal. Returns when its time 0 will be."""
        self._scripts.send([(to_ns(at_us), self._pin_of[seat], closed) for at_us, seat, closed in signal])
        return self._scripts.recv()

    @property
    def finished(self):
        return self._scripts.poll()

    def finish(self):
        """For each edge played, two times between which it really happened."""
        return self._scripts.recv()

    def lit(self):
        """The lamps last driven high. A Pi leaves a freed pin so, though the simulated chip resets it."""
        driven = dict(re.findall(r"gpio_value: (\d+) set (\d)", (TRACING / "trace").read_text()))
        lamps = enumerate(self._lamps, start=1)
        return {seat for seat, pin in lamps if driven.get(str(self._first_line + pin)) == "1"}

    def _fingers(self, scripts):
        lock_memory()
        gc.disable()
        real_time(FINGERS_PRIORITY)
        while True:
            script = scripts.recv()
            zero_ns = now_ns() + 20 * MS
            scripts.send(zero_ns)
            spans = []
            for at_ns, pin, closed in script:
                if (wait_ns := zero_ns + at_ns - now_ns()) > 0:
                    time.sleep(wait_ns / SECOND)
                began_ns = now_ns()
                self._pull(pin, closed)
                spans.append((began_ns, now_ns()))
            time.sleep(0.1)  # sending takes a while, and the last edges deserve their turn
            scripts.send(spans)
