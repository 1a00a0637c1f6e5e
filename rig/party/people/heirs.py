"""The one way in which anything that is kept for a player moves.

Naming a guest, merging two people and deleting one each retire an id, in favour of an heir or of nobody.
Everything that is kept by player then follows the heirs. It does so at every start too, which mends whatever
a power cut left half done.
"""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

T = TypeVar("T")

Heir = Callable[[str], str | None]
"""Who a player is now, which is usually themselves, or None if they were deleted."""


class Keeper(Protocol):
    """Anything that keeps something for each player."""

    def follow(self, heir: Heir) -> None: ...


def heir_of(player: str, retired: Mapping[str, str | None]) -> str | None:
    now: str | None = player
    for _ in retired:  # bounded, since two copies of the program could merge in a circle
        if now is None or now not in retired:
            break
        now = retired[now]
    return now


def inherit(kept: dict[str, T], heir: Heir, combine: Callable[[T, T], T]) -> None:
    """Moves each value to its player's heir. `combine` gets the heir's own value first."""
    for player in list(kept):
        if (into := heir(player)) != player:
            value = kept.pop(player)
            if into:
                kept[into] = combine(kept[into], value) if into in kept else value
