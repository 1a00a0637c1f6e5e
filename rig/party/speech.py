"""What the box can say.

Every `Line` is made at import time, as a constant (or inside a constant tuple or dict) of a module under
`rig.party`. That is how the voice script finds them all and ships a clip for each.
"""

from dataclasses import dataclass

from rig.api.cards import RANK_NAMES, SUIT_NAMES


@dataclass(frozen=True, slots=True)
class Line:
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    """A name that a person typed: spoken as `say_as` once a synthesiser has rendered it, else `fallback`."""

    text: str
    say_as: str
    fallback: Line


Words = Line | Name

RANKS = {rank: Line(name.capitalize()) for rank, name in RANK_NAMES.items()}
SUITS = {suit: Line(name.capitalize()) for suit, name in SUIT_NAMES.items()}
PLAYERS = {seat: Line(f"Player {seat}") for seat in range(1, 9)}
COMPUTERS = dict(
    enumerate(map(Line, ("Rusty", "Gizmo", "Pixel", "Sparky", "Widget", "Turbo", "Socket", "Copper")), 1)
)
