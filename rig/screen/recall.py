"""Lays out again only the parts of a view that have changed, since most of each is as it was in the last."""

from collections.abc import Callable, Hashable
from dataclasses import fields
from operator import attrgetter

from rig.screen.art.errands import errands
from rig.screen.canvas import Canvas
from rig.screen.pieces import ClickTarget, Piece

_LAYOUTS_KEPT = 3  # the next signal's is made between two of the screen's
_NOT_SETTINGS = ("pieces", "targets", "cast", "frame", "deferred")
_settings = attrgetter(*(each.name for each in fields(Canvas) if each.name not in _NOT_SETTINGS))

# The newest first. Each is by the hash of the key, which is slow to work out.
_layouts: list[dict[int, tuple[Hashable, list[Piece], list[ClickTarget]]]] = [{}]


def next_layout() -> None:
    _layouts[:] = [{}, *_layouts[: _LAYOUTS_KEPT - 1]]


def recalled(canvas: Canvas, key: Hashable, draw: Callable[..., None], *args: object) -> None:
    """As `draw(canvas, *args)`. `key` must hold all that it depends on, including any of the cast."""
    key = draw, key, _settings(canvas)
    digest = hash(key)
    for layout in _layouts:
        if (known := layout.get(digest)) and known[0] == key:
            _layouts[0][digest] = known
            canvas.pieces.extend(known[1])
            canvas.targets.extend(known[2])
            return
    pieces, targets, gaps = len(canvas.pieces), len(canvas.targets), (errands.stood_in, len(canvas.deferred))
    draw(canvas, *args)
    if gaps == (errands.stood_in, len(canvas.deferred)):
        _layouts[0][digest] = key, canvas.pieces[pieces:], canvas.targets[targets:]
