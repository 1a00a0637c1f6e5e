"""The things that can count as a snap, and the near misses that are planted for each."""

from collections.abc import Callable
from typing import NamedTuple

from rig.api import RANKS, Card, Line


class DealtCard(NamedTuple):
    """A card, the one before it, and the rank that is called with it."""

    before: Card
    card: Card
    call: str


class Target(NamedTuple):
    """`called`: a rank is spoken and shown with each card. Otherwise `paired`: the card before shows."""

    name: str
    line: Line
    hits: Callable[[DealtCard], bool]
    nearly: Callable[[DealtCard], bool]
    example: str
    called: bool = False
    paired: bool = False
    thinking_ms: int = 0


def _step(low: str, high: str) -> int:
    """How many ranks higher, from -6 to 6. An ace follows a king."""
    return (RANKS.index(high) - RANKS.index(low) + 6) % len(RANKS) - 6


TARGETS = {
    "call": Target(
        "The call",
        Line("Slap when the card matches the call."),
        lambda deal: deal.card.rank == deal.call,
        lambda deal: abs(_step(deal.call, deal.card.rank)) == 1,
        "7H",
        called=True,
    ),
    "pairs": Target(
        "Pairs",
        Line("Slap two of the same rank."),
        lambda deal: deal.card.rank == deal.before.rank,
        lambda deal: deal.card.suit == deal.before.suit and abs(_step(deal.before.rank, deal.card.rank)) < 3,
        "9S 9D",
        paired=True,
    ),
    "red": Target(
        "Red cards",
        Line("Slap red cards: hearts and diamonds."),
        lambda deal: deal.card.suit in "HD",
        lambda deal: deal.card.rank in ("J", "Q", "K"),
        "4H JD",
    ),
    "higher": Target(
        "One higher",
        Line("Slap a card one higher than the last."),
        lambda deal: _step(deal.before.rank, deal.card.rank) == 1,
        lambda deal: _step(deal.before.rank, deal.card.rank) in (-1, 0, 2),
        "5C 6H",
        paired=True,
        thinking_ms=120,
    ),
    "liar": Target(
        "A lie",
        Line("Slap when I call the wrong card."),
        lambda deal: deal.card.rank != deal.call,
        lambda deal: deal.card.rank in ("6", "9", "J", "Q"),
        "8S",
        called=True,
        thinking_ms=120,
    ),
}
