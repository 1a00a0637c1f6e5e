"""Keeps the pictures drawn most recently, within a fixed amount of memory."""

import ctypes
import gc
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

LEAST_BUDGET_BYTES = 12 * 2**20
_SCREENFULS = 3  # with less, the pictures of one frame would push each other out

P = ParamSpec("P")


class _Shelf:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.budget_bytes = LEAST_BUDGET_BYTES

    def fit(self, screen: Surface) -> None:
        self.budget_bytes = max(LEAST_BUDGET_BYTES, _SCREENFULS * _weight(screen))

    def add(self, key: Hashable, picture: Surface) -> None:
        self.pictures[key] = picture
        self.bytes += _weight(picture)
        while self.bytes > self.budget_bytes:
            self.bytes -= _weight(self.pictures.popitem(last=False)[1])


def _weight(picture: Surface) -> int:
    overhead = 1000  # the surface's own structures and its key
    return picture.get_pitch() * picture.get_height() + overhead


shelf = _Shelf()


def kept(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """The same arguments give the same surface, which is therefore never to be drawn on."""

    @wraps(draw)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = shelf.pictures.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            shelf.add(key, picture)
        else:
            shelf.pictures.move_to_end(key)
        return picture

    return fetch


def give_back() -> None:
    """Returns unused memory to the system, which takes some milliseconds.

    Python rarely looks for old cycles, and glibc keeps what is freed.
    """
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
