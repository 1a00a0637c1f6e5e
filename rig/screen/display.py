"""Gets painted pixels onto a display: its size, refresh rate, vsync and rotation."""

import ctypes
import os
from typing import Literal

import pygame
from pygame import Rect, Surface

from rig.quiet import stderr_hidden
from rig.screen.contract import NoDisplay

Size = tuple[int, int]
Rotation = Literal["auto", 0, 90, 180, 270]  # clockwise

REFRESH_HZ = 60
_LARGEST = (1920, 1080)  # a Pi cannot fill more than this quickly enough
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SDL_WINDOW_FULLSCREEN = 1


def start_video() -> None:
    """Raises `NoDisplay` or `pygame.error`."""
    os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")  # or KMSDRM returns before the frame shows
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    with stderr_hidden():
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise NoDisplay("no display was found")
    if driver == "x11":  # X can take just the parts that changed, without loading OpenGL
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fits(size: Size) -> bool:
    return max(size) <= _LARGEST[0] and min(size) <= _LARGEST[1]


def best_mode(native: Size, modes: list[Size]) -> Size:
    """The display's own size if it is small enough, or else the largest that is, of the nearest shape."""
    if _fits(native):
        return native

    def merit(size: Size) -> tuple[bool, int]:
        return abs(size[0] / size[1] - native[0] / native[1]) < 0.02, size[0] * size[1]

    return max((size for size in modes if _fits(size) and min(size) >= 720), key=merit, default=native)


class _SdlMode(ctypes.Structure):
    _fields_ = (
        ("format", ctypes.c_uint32),
        ("w", ctypes.c_int),
        ("h", ctypes.c_int),
        ("refresh_rate", ctypes.c_int),
        ("driverdata", ctypes.c_void_p),
    )


def _ask_for_refresh_rate(size: Size) -> None:
    """SDL keeps the console's rate, which on a 4K television can be 30 Hz. pygame has no call for this."""
    sdl = ctypes.CDLL(pygame.display.__file__)  # symbols are also found in the libraries that it links
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    window = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
    sdl.SDL_SetWindowDisplayMode(window, ctypes.byref(_SdlMode(0, *size, REFRESH_HZ, None)))
    sdl.SDL_SetWindowFullscreen(window, _SDL_WINDOW_FULLSCREEN)


class Display:
    """A window of the shape of `stage`, or the whole display. Paint upright on `new_surface`, then `show`.

    `keyed` means that keys stand in for the buttons.
    """

    def __init__(
        self, stage: Size, size: Size | None, fullscreen: bool, rotate: Rotation, keyed: bool
    ) -> None:
        self.direct = pygame.display.get_driver() == "KMSDRM"  # there is no desktop
        self.vsync = False
        self.degrees = 0
        self._rotate = rotate
        self._keyed = keyed
        self._desktop = width, height = pygame.display.get_desktop_sizes()[0]
        if rotate in (90, 270):
            stage = stage[1], stage[0]
        scale = min(1.5, 0.9 * width / stage[0], 0.86 * height / stage[1])
        self._windowed_size = size or (round(stage[0] * scale), round(stage[1] * scale))
        pygame.display.set_caption("Slapbox")
        self._set_mode(fullscreen or self.direct)

    def toggle_fullscreen(self) -> None:
        if not self.direct:
            self._set_mode(not self._fullscreen)

    def _set_mode(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        # A desktop does not tear without vsync, and no key can be read while a flip waits for it.
        self.vsync = self.direct or (fullscreen and not self._keyed)
        if not fullscreen:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        elif self.direct:
            size = best_mode(self._desktop, pygame.display.list_modes())
            pygame.display.set_mode(size, pygame.FULLSCREEN, vsync=1)
            if abs(pygame.display.get_current_refresh_rate() - REFRESH_HZ) > 1:
                _ask_for_refresh_rate(size)
        else:
            shrink = min(1, _LARGEST[0] / max(self._desktop), _LARGEST[1] / min(self._desktop))
            size = round(self._desktop[0] * shrink), round(self._desktop[1] * shrink)
            if shrink < 1:
                os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
            flags = pygame.FULLSCREEN | (pygame.SCALED if shrink < 1 else 0)
            pygame.display.set_mode(size, flags, vsync=self.vsync)
        pygame.mouse.set_visible(self._keyed or not fullscreen)

    def new_surface(self) -> Surface:
        """Call it again whenever the size may have changed."""
        screen = pygame.display.get_surface()
        assert screen is not None
        width, height = screen.get_size()
        on_its_side = self.direct and height > width
        self.degrees = (90 if on_its_side else 0) if self._rotate == "auto" else self._rotate
        size = (height, width) if self.degrees % 180 else (width, height)
        self._screen, self._surface = screen, Surface(size, 0, screen) if self.degrees else screen
        return self._surface

    def show(self, patches: list[Rect]) -> None:
        """With vsync, it returns as the display starts on the frame."""
        if self.degrees:
            turned = [_turned(patch, self._surface.get_size(), self.degrees) for patch in patches]
            for patch, place in zip(patches, turned, strict=True):
                self._screen.blit(
                    pygame.transform.rotate(self._surface.subsurface(patch), -self.degrees), place
                )
            patches = turned
        pygame.display.update(patches)

    def upright(self, point: tuple[int, int]) -> tuple[int, int]:
        """Where on the painted surface a click fell."""
        return _turned(Rect(point, (1, 1)), self._screen.get_size(), -self.degrees % 360).topleft


def _turned(rect: Rect, size: Size, degrees: int) -> Rect:
    """Where `rect` goes when a surface of `size` is turned clockwise."""
    for _ in range(degrees // 90):
        rect, size = Rect(size[1] - rect.bottom, rect.x, rect.h, rect.w), (size[1], size[0])
    return rect
