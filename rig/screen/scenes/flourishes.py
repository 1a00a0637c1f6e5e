"""Motions that the show's scenes share. Each ends at rest, which is all that reduced motion shows."""

from collections.abc import Hashable

from rig.screen.pieces import Motion, Pose


def share(ms: float, start_ms: float, length_ms: float) -> float:
    """How far through a stretch of time `ms` is, from 0 to 1."""
    return min(max((ms - start_ms) / length_ms, 0), 1)


def spring(done: float) -> float:
    return 1 + 2.9 * (done - 1) ** 3 + 1.9 * (done - 1) ** 2


def pop(key: Hashable, after_ms: float = 0, ms: float = 320, start: float = 0.3) -> Motion:
    """Springs up from the share `start` of its size."""

    def pose(done: float) -> Pose:
        now_ms = done * (after_ms + ms)
        return Pose(hidden=now_ms < after_ms, zoom=start + (1 - start) * spring(share(now_ms, after_ms, ms)))

    return Motion(("pop", key), after_ms + ms, pose)
