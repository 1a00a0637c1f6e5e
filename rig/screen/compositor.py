"""Paints pieces, touching only what differs from the frame before."""

from collections.abc import Hashable

from pygame import Rect, Surface

from rig.party.inputs import MS
from rig.screen.pieces import Motion, Piece

RACING_MOTION_MS = 80  # its last frame is drawn within 100 ms, before anybody can have reacted
_MOST_PATCHES = 24

_Placed = tuple[Surface, tuple[int, ...]]


class Compositor:
    def __init__(self, surface: Surface, background: Surface) -> None:
        self._surface = surface
        self._background = background
        self._painted: set[_Placed] | None = None
        self._started: dict[Hashable, tuple[int, bool]] = {}  # when, and whether in a race
        self.moving = False

    def paint(self, pieces: list[Piece], now_ns: int, racing: bool) -> list[Rect]:
        """Returns the parts of the surface that changed."""
        keys = {piece.motion.key for piece in pieces if piece.motion}
        self._started = {key: self._started.get(key, (now_ns, racing)) for key in keys}
        self.moving = False
        frame = []
        for piece in pieces:
            done = self._progress(piece.motion, now_ns, racing) if piece.motion else 1
            self.moving |= done < 1
            if posed := piece.posed(done):
                frame.append(posed)

        placed = {(picture, tuple(rect)) for picture, rect in frame}
        whole = self._surface.get_rect()
        if self._painted is None:
            patches = [whole]
        else:
            patches = _merged([whole.clip(rect) for _, rect in placed ^ self._painted])
        self._painted = placed

        rects = [rect for _, rect in frame]
        for patch in patches:
            self._surface.set_clip(patch)
            self._surface.blit(self._background, patch, patch)
            self._surface.blits([frame[index] for index in patch.collidelistall(rects)], doreturn=False)
        self._surface.set_clip(None)
        return patches

    def _progress(self, motion: Motion, now_ns: int, racing: bool) -> float:
        if motion.since_ns is not None:
            return min(1, max(0, now_ns - motion.since_ns) / max(1, motion.ms * MS))
        since_ns, hurried = self._started[motion.key]
        ms = min(motion.ms, RACING_MOTION_MS) if (racing or hurried) and not motion.keeps_time else motion.ms
        return min(1, (now_ns - since_ns) / (ms * MS))


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
