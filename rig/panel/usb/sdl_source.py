"""Reads joysticks through SDL, on systems other than Linux.

SDL gives no usable times, and on macOS works only on the main thread. So a movement is known only to lie
between one `drain` and the next, and that span is its uncertainty. It reads no keyboards and lights no lamps.
"""

from collections.abc import Callable, Sequence

import pygame

from rig.clock import now_ns
from rig.panel.contact import SOLID_NS
from rig.panel.usb.devices import BUZZ_IDS, Button, Device, DeviceNews, Dropped, Identity, Moved, Opened
from rig.text_files import printable

_BUTTON_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
_PLUG_EVENTS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
_STICK_EVENTS = (pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBALLMOTION)


class SdlSource:
    """A `Source`. The window leaves joystick events in SDL's queue for it."""

    def __init__(self) -> None:
        self._open: dict[int, tuple[Device, pygame.joystick.JoystickType]] = {}
        self._closed_ns: dict[Button, int] = {}
        self._drained_ns = now_ns()
        self._searched = False
        pygame.display.init()  # which SDL's event queue needs. It opens no window
        pygame.joystick.init()

    @property
    def needs_polling(self) -> bool:
        return bool(self._open)

    def drain(self) -> tuple[Sequence[DeviceNews], int]:
        if not pygame.display.get_init():  # the window failed, and took the queue with it
            pygame.display.init()
        pygame.event.set_allowed(_BUTTON_EVENTS + _PLUG_EVENTS)  # a new window blocks them
        since_ns, self._drained_ns = self._drained_ns, now_ns()
        pygame.event.pump()
        at_ns = now_ns()
        pygame.event.clear(_STICK_EVENTS, pump=False)
        news: list[DeviceNews] = []
        # Asked for by type, events come grouped by type, and a press must stay ahead of its release.
        moves = pygame.event.get(_BUTTON_EVENTS, pump=False)
        for instance, button in dict.fromkeys((event.instance_id, event.button) for event in moves):
            if instance in self._open:
                pressed = any(
                    (event.type, event.instance_id, event.button) == (pygame.JOYBUTTONDOWN, instance, button)
                    for event in moves
                )
                news += self._moves(instance, button, pressed, at_ns, at_ns - since_ns)
        if pygame.event.get(_PLUG_EVENTS, pump=False) or not self._searched:
            news += self._search()
        return news, self._drained_ns

    def _moves(self, instance: int, button: int, pressed: bool, at_ns: int, span_ns: int) -> list[Moved]:
        device, joystick = self._open[instance]
        moves = []
        if pressed:
            self._closed_ns[device, button] = at_ns
            moves.append(Moved(device, button, True, at_ns, span_ns))
        if not joystick.get_button(button):
            # A whole tap may have fallen between two drains, and must not be taken for a spike.
            opened_ns = max(at_ns, self._closed_ns.pop((device, button), 0) + SOLID_NS)
            moves.append(Moved(device, button, False, opened_ns, span_ns))
        return moves

    def _search(self) -> list[DeviceNews]:
        self._searched = True
        joysticks = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
        present = {joystick.get_instance_id(): joystick for joystick in joysticks}
        news: list[DeviceNews] = [Dropped(self._open.pop(gone)[0]) for gone in self._open.keys() - present]
        for instance, joystick in present.items():
            if instance not in self._open and joystick.get_numbuttons():
                device = _describe(joystick)
                self._open[instance] = device, joystick
                news.append(Opened(device, frozenset(filter(joystick.get_button, device.buttons))))
        return news

    def set_lamps(self, lit: frozenset[Button]) -> None: ...

    def want_keyboards(self, wanted: Callable[[Identity], bool]) -> None: ...

    def grab(self, keyboards: frozenset[Device]) -> None: ...

    def close(self) -> None:
        self._open.clear()
        pygame.joystick.quit()


def _describe(joystick: pygame.joystick.JoystickType) -> Device:
    guid = bytes.fromhex(joystick.get_guid())
    model = ":".join(f"{int.from_bytes(guid[at : at + 2], 'little'):04x}" for at in (4, 8))
    identity = Identity(model, printable(" ".join(joystick.get_name().split())) or model)
    buttons = tuple(range(joystick.get_numbuttons()))
    return Device(
        str(joystick.get_instance_id()), identity, "buzz" if model in BUZZ_IDS else "joystick", buttons
    )
