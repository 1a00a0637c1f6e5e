"""Keeps the pictures drawn most recently, within a fixed amount of memory."""

import ctypes
import gc
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

LEAST_BUDGET_BYTES = 12 * 2**20
_SCREENFULS = 1.75
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3

P = ParamSpec("P")


class _Shelf:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.bytes = 0
        self.budget_bytes = LEAST_BUDGET_BYTES

    def fit(self, screen: Surface) -> None:
        self.budget_bytes = max(LEAST_BUDGET_BYTES, int(_SCREENFULS * _weight(screen)))

    def clear(self) -> None:
        self._dropped.update(self.pictures)
        self.pictures.clear()
        self.bytes = 0

    def find(self, key: Hashable) -> Surface | None:
        """One that was dropped is found too, for as long as anything else holds it."""
        picture = self.pictures.get(key)
        if picture is not None:
            self.pictures.move_to_end(key)
        elif (picture := self._dropped.pop(key, None)) is not None:
            self._put(key, picture)
        return picture

    def add(self, key: Hashable, picture: Surface) -> None:
        """For one that has just been drawn."""
        self._put(key, picture)

    def _put(self, key: Hashable, picture: Surface) -> None:
        self.pictures[key] = picture
        self.bytes += _weight(picture)
        while self.bytes > self.budget_bytes:
            oldest, dropped = self.pictures.popitem(last=False)
            self._dropped[oldest] = dropped
            self.bytes -= _weight(dropped)


def _weight(picture: Surface) -> int:
    overhead = 1000  # the surface's own structures and its key
    return picture.get_pitch() * picture.get_height() + overhead


shelf = _Shelf()


def kept(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """The same arguments give the same surface, which is therefore never to be drawn on."""

    @wraps(draw)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = shelf.find(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            shelf.add(key, picture)
        return picture

    return fetch


def keep_large_pictures_apart() -> None:
    """Once it has freed one background, glibc would put all pictures in its heap, and leave holes there."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_MMAP_THRESHOLD, 2**20)
        tune(_M_TRIM_THRESHOLD, 4 * 2**20)


def give_back() -> None:
    """Returns unused memory to the system, which takes some milliseconds.

    Python rarely looks for old cycles, and glibc keeps what is freed.
    """
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
