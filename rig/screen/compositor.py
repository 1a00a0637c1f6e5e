"""Plays the motions: turns a layout's pieces into the sprites of each frame."""

from collections.abc import Hashable, Iterator, Sequence
from enum import IntEnum

from rig.party.inputs import MS
from rig.screen.pieces import Motion, Piece, Sprite

RACING_MOTION_MS = 80  # its last frame is drawn within 100 ms, before anybody can have reacted
_MOMENTS_AHEAD = [step / 8 for step in range(9)]
_LONG_AGO_NS = -(2**62)


class Life(IntEnum):
    """Kinds of motion, from the most needed to the least. As a limit, each includes those before it."""

    CLOCKS = 1
    MOVES = 2
    LOOPS = 3


class Compositor:
    def __init__(self) -> None:
        self.running: set[Life] = set()  # what was still moving in the last frame
        self._resting: list[Sprite | None] = []
        self._moving: list[tuple[int, Piece, Motion]] = []
        self._started: dict[Hashable, tuple[int, bool]] = {}  # when, and whether in a race
        self._now_ns = 0
        self._loops_ns = 0  # their own clock, which stops while they rest so that they never jump

    def place(self, pieces: Sequence[Piece]) -> None:
        """A motion carries on if it was in the last frame."""
        self._resting = [None if piece.motion else piece.at_rest() for piece in pieces]
        self._moving = [(index, piece, piece.motion) for index, piece in enumerate(pieces) if piece.motion]
        keys = {(motion.key, motion.repeats) for _, _, motion in self._moving}
        self._started = {key: start for key, start in self._started.items() if key in keys}

    def frame(self, now_ns: int, racing: bool, most: Life = Life.LOOPS) -> list[Sprite]:
        """A move that is not allowed is at its end. A loop stays as it is, or with only clocks at rest."""
        if Life.LOOPS in self.running:
            self._loops_ns += max(0, now_ns - self._now_ns) if most == Life.LOOPS else 0
        self._now_ns, self.running = now_ns, set()
        sprites, moving = self._resting.copy(), []
        latest, done = None, 0.0
        for entry in self._moving:
            index, piece, motion = entry
            if motion is not latest:
                latest, done = motion, self._progress(motion, racing, most)
            sprites[index] = piece.posed(done)
            if done < 1:
                moving.append(entry)
            else:
                self._resting[index] = sprites[index]
        self._moving = moving
        return [sprite for sprite in sprites if sprite]

    def _progress(self, motion: Motion, racing: bool, most: Life) -> float:
        life = Life.CLOCKS if motion.is_clock else Life.LOOPS if motion.repeats else Life.MOVES
        now_ns = self._loops_ns if life == Life.LOOPS else self._now_ns
        key = motion.key, motion.repeats
        if life == Life.MOVES and most < life:
            self._started[key] = _LONG_AGO_NS, False  # or it would play late, once moves are allowed
            return 1
        if life == Life.LOOPS and most == Life.CLOCKS:
            return 0
        since_ns, hurried = self._started.setdefault(key, (now_ns, racing))
        ms = max(motion.ms, 1e-6)
        if motion.since_ns is not None and life != Life.LOOPS:
            since_ns = motion.since_ns
        elif (racing or hurried) and life == Life.MOVES and not motion.keeps_time:
            ms = min(ms, RACING_MOTION_MS)
        done = max(0, now_ns - since_ns) / (ms * MS)
        done = done % 1 if motion.repeats else min(done, 1)
        if done < 1 and life <= most:
            self.running.add(life)
        return done


def sprites_ahead(pieces: Sequence[Piece]) -> Iterator[Sprite]:
    """Enough of the sprites that these pieces will make to name their pictures."""
    for piece in pieces:
        for done in _MOMENTS_AHEAD if piece.motion and not piece.motion.is_clock else (0,):
            if sprite := piece.posed(done):
                yield sprite
