"""`rig doctor --timing` and `--buttons`, for the USB panel."""

from collections.abc import Callable
from contextlib import closing

from rig.clock import now_ns
from rig.errors import UserError
from rig.kit.doctor.timing import PRESSES
from rig.kit.doctor.usb_timing import UsbTiming, UsbTwins
from rig.kit.usb_buttons import NOTHING_FOUND, LayoutFile
from rig.loop import Mailbox
from rig.panel.usb.devices import Refused
from rig.panel.usb.presses import AnyButton
from rig.panel.usb.selection import DeviceSelection
from rig.panel.usb.sources import open_source
from rig.party.inputs import MS, SECOND, Press
from rig.store.config.loading import Config

PATIENCE_NS = 60 * SECOND


def measure_timing(config: Config, ask: Callable[[str], None]) -> UsbTiming:
    """Listens to every joystick, and to the keyboards that have been chosen."""
    mailbox, buttons, twins = Mailbox(), AnyButton(), UsbTwins(config.usb.allowance_ms)
    remembered = DeviceSelection(LayoutFile().load(), lambda layouts: None).remembers
    with closing(open_source(mailbox.wake, remembered)) as source:
        at_start, _ = source.drain()
        if not at_start:
            raise UserError(NOTHING_FOUND)
        for news in at_start:
            if isinstance(news, Refused) and not news.lamps_only:
                raise UserError(f"{news.cause}\n{news.fix}")
            buttons.feed(news)
        ask(f"Press one button on each of two devices at the same moment, {PRESSES} times.")
        deadline_ns = now_ns() + PATIENCE_NS
        while (heard := len(twins.pairs)) < PRESSES:
            mailbox.take()
            every, complete_ns = source.drain()
            for news in every:
                buttons.feed(news)
            for device, move in buttons.take(complete_ns):
                if isinstance(move, Press):
                    twins.hear(device, move)
            if len(twins.pairs) > heard:
                ask(f"{len(twins.pairs)} of {PRESSES}")
                deadline_ns = now_ns() + PATIENCE_NS
            elif now_ns() > deadline_ns:
                raise UserError("no press reached two buttons for a minute. Try `rig doctor --buttons`.")
            mailbox.wait(MS if buttons.settling or source.needs_polling else 50 * MS)
    return twins.timing()
