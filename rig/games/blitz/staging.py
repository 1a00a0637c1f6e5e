"""Snap Blitz on the stage, and its lesson."""

from rig.api import (
    Actor,
    Card,
    Cards,
    CardTable,
    Pile,
    Scene,
    Setup,
    Sfx,
    Signal,
    Slap,
    Verdict,
    Word,
    parse_cards,
)
from rig.games.blitz import BlitzRules
from rig.games.blitz.targets import TARGETS, DealtCard, Target


def poster(table: CardTable, target: Target) -> tuple[Actor, ...]:
    """An example of what to slap, over its name. A call is shown as the first of two cards."""
    example = parse_cards(target.example)
    called = (Card("7", example[0].suit),) if target.called else ()
    return table.poster(Cards(called + example), Word(target.name))


def sign(table: CardTable, target: Target, deal: DealtCard) -> tuple[Actor, ...]:
    """What stands beside a card: its call, or else what to slap."""
    return table.call(Card(deal.call, deal.card.suit)) if target.called else poster(table, target)


def reminder(target: Target) -> tuple[Actor, ...]:
    """Under a call, which has taken the poster's place."""
    return (Actor(Word(f"Slap {target.name.lower()}", tone="plain"), 294, 338, 30),) if target.called else ()


def lesson(setup: Setup[BlitzRules]) -> list[Signal]:
    pupil = setup.seats[0]
    other = setup.seats[-1] if len(setup.seats) > 1 else 0  # a place that nobody takes
    table, cards = CardTable([other, pupil]), parse_cards("9S 6H 6C")
    won = Verdict("first", pupil, slaps=(Slap(pupil, 400_000),))

    def scene(key: str, count: int, middle: tuple[Actor, ...]) -> Scene:
        actors = table.players({other: 0} if other else {}) + poster(table, TARGETS[key]) + middle
        return Scene((Pile(cards[:count], count), Word(TARGETS[key].name, "to slap")), actors=actors)

    return [
        Signal(scene("red", 1, table.pile(cards[:1])), False, 1400, sound=Sfx.CARD),
        Signal(scene("red", 2, table.pile(cards[:2])), True, 1500, sound=Sfx.CARD),
        Signal(scene("pairs", 2, table.pile(cards[1:2]) + table.toss(None, 1200)), None, 1200, sound=Sfx.POP),
        Signal(scene("pairs", 3, table.pile(cards[1:], 2)), True, 1500, sound=Sfx.CARD),
        Signal(
            scene("pairs", 3, table.slaps(won, {}, cards[1:], pupil, 2, "+80")), None, 1500, sound=Sfx.PICKUP
        ),
    ]
