"""The check of the USB buttons. It opens them with the code that play uses."""

from contextlib import closing

from rig.errors import UserError
from rig.kit.doctor.finding import Finding, failed
from rig.kit.usb_buttons import open_usb_panel
from rig.panel.usb.linux_devices import list_devices
from rig.panel.usb.panel import MAY_BE_SWAPPED
from rig.store.config.schema import Config


def check_usb(config: Config) -> Finding:
    try:
        panel = open_usb_panel(config, lambda: None, save=False)
    except UserError as error:
        return failed(error)
    with closing(panel):
        selection = panel.selection
        names = " and ".join(device.name for device in selection.devices)
        host = "a host button" if selection.layout and selection.layout.host else "no host button"
        found = f"{panel.seats} seats and {host}, on {names}"
        if panel.refusals:
            refused = panel.refusals[0]
            return Finding("warn", f"{found}. {refused.cause}", refused.fix)
        if panel.unsure:
            fix = "Run `rig doctor --panel usb --buttons --save`, or answer when the game asks."
            return Finding("warn", f"{found}. Other devices are plugged in, and not in use", fix)
        if selection.guessed:
            return Finding("warn", found, MAY_BE_SWAPPED)
        if len(selection.devices) > 1:
            found += f". Across them the allowance is {config.usb.allowance_ms} ms, which --timing measures"
        return Finding("ok", found)


def check_unused_usb() -> Finding:
    for found in list_devices():
        if found.device.kind != "keyboard":
            return Finding("skip", f"Not in use, though {found.device.name} is there", "Add --panel usb.")
    return Finding("skip", "Not in use")
