"""The shipped firmware in emulated cycles: how close two presses can be, and what it costs the chip."""

from random import Random

from rig.panel.serial import FIRMWARE
from rig.party.inputs import US
from tests.bench.rows import Row
from tests.panel.serial.board import read_hex
from tests.panel.serial.direct import Direct
from tests.panel.serial.races import race

FLASH_BYTES = 30_720  # what the larger bootloader leaves
RAM_BYTES = 2048


def measure(quick):
    slaps = 150 if quick else 1500
    direct, random = Direct(), Random(4)
    spread = race(direct, random, slaps, lambda: random.uniform(0, 7))
    at_five = race(direct, random, slaps, lambda: 5)
    presses = spread.presses + at_five.presses
    tied_us = max(spread.tied_gaps_ns + at_five.tied_gaps_ns) / US
    wrong = sum(tally.reversed + tally.missing for tally in (spread, at_five))
    error_us = max(spread.worst_error_ns, at_five.worst_error_ns) / US
    flash = len(read_hex(FIRMWARE)[1])
    static, stack = direct.board.ram_used
    return [
        Row(
            f"Serial panel: gap above which all of {presses:,} bouncing presses were ordered",
            f"{tied_us:.2f} µs",
            "RTBox claims about 6 µs; Klipper polls every 2 ms",
        ),
        Row("Serial panel: presses reversed, lost or doubled", str(wrong)),
        Row("Serial panel: worst error in a margin", f"{error_us:.2f} µs"),
        Row("Firmware: flash", f"{flash:,} of {FLASH_BYTES:,} bytes"),
        Row("Firmware: RAM", f"{static:,} static + {stack} of stack, of {RAM_BYTES:,} bytes"),
    ]
