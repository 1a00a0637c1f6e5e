"""The measurement across two USB devices."""

import pytest

from rig.errors import UserError
from rig.kit.doctor.usb_timing import UsbTwins
from rig.party.inputs import MS, SECOND, Press
from tests.panel.usb.sockets import encoder


def measured(first, second, margins_ms, allowance_ms=20):
    twins = UsbTwins(allowance_ms)
    for turn, margin_ms in enumerate(margins_ms, start=1):
        presses = [(first, Press(turn * SECOND, 1)), (second, Press(turn * SECOND + margin_ms * MS, 2))]
        for device, press in sorted(presses, key=lambda each: each[1].at_ns):
            twins.hear(device, press)
    return twins.timing()


def test_the_suggested_allowance_covers_every_press_in_either_order():
    devices, margins_ms = (encoder("1"), encoder("2")), (3, -8, 4, 20, 21)
    timing = measured(*devices, margins_ms)
    assert (timing.worst_error_us, timing.bias_us, timing.false_verdicts) == (21_000, 4000, 1)
    assert measured(*devices, margins_ms, timing.suggested_allowance_ms).false_verdicts == 0
    assert "allowance_ms = 28" in timing.story()[-1]


def test_one_device_has_no_allowance():
    timing = measured(device := encoder(), device, (0, 0, 8))
    assert (timing.false_verdicts, timing.claimed_us, timing.suggested_allowance_ms) == (1, 0, None)


def test_presses_that_never_come_together_are_explained():
    with pytest.raises(UserError, match="only one button"):
        measured(encoder("1"), encoder("2"), [400] * 5)
