"""Which drawings there are, and their file names."""

from collections.abc import Iterator
from importlib.util import find_spec

from rig.errors import UserError
from rig.kit.builds import arduino_build, pi_build
from rig.kit.drawings.header import draw_header
from rig.kit.drawings.lid import SEAT_COUNTS, ButtonSize, draw_lid
from rig.kit.drawings.usb import draw_usb
from rig.kit.drawings.wires import wire_table
from rig.party.settings.values import SEATS
from rig.pins import GpioPins


def drawings(gpio: GpioPins, size: ButtonSize) -> Iterator[tuple[str, str | None]]:
    """Each file's name and text, or None if this box has no such part.

    The schematics come last, so that the rest can be had without schemdraw.
    """
    builds = (pi_build(gpio), arduino_build())
    for build in builds:
        yield f"{build.key}-pins.svg", draw_header(build)
        yield f"{build.key}-wires.md", wire_table(build)
    yield "usb.svg", draw_usb()
    for seats in SEAT_COUNTS:
        yield f"lid-{seats}.svg", draw_lid(seats, size)
    for seats in range(SEAT_COUNTS.stop, SEATS + 1):
        yield f"lid-{seats}.svg", draw_lid(seats, size) if seats == len(gpio.buttons) else None

    if not find_spec("schemdraw"):
        raise UserError(
            "the schematics need schemdraw, which is not installed; the other drawings were written.\n"
            "In Slapbox's folder, run: pip install '.[drawings]'"
        )
    from rig.kit.drawings import schematics

    for build in builds:
        yield f"{build.key}-button.svg", schematics.draw_button(build)
        yield f"{build.key}-lamps.svg", schematics.draw_lamps(build) if build.lamps else None
        has_two_drivers = bool(build.driver_lamps(second=True))
        yield (
            f"{build.key}-lamps-2.svg",
            schematics.draw_lamps(build, second=True) if has_two_drivers else None,
        )
        yield f"{build.key}-amplifier.svg", schematics.draw_amplifier(build) if build.amplifier else None
