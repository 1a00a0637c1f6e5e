"""Ratscrew on the stage, and its lesson."""

from rig.api import (
    Actor,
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
from rig.games.ratscrew.patterns import TOP_AND_BOTTOM, patterns
from rig.games.ratscrew.position import Position
from rig.games.ratscrew.rules import RatscrewRules

_EXAMPLES = (Cards(parse_cards("7S 7H")), Cards(parse_cards("4D 9C 4S")))
_SLAPJACK_EXAMPLES = (Cards(parse_cards("JS")),)


def counts(position: Position) -> dict[int, int]:
    return {seat: len(hand) for seat, hand in position.hands.items()}


def cards_to_read(rules: RatscrewRules) -> int:
    return 1 if rules.slapjack else 3


def clock(time_left: str) -> Actor:
    """On the plaque beside the hourglass."""
    return Actor(Word(time_left), 544, 82, 40, width=90)


def poster(table: CardTable, rules: RatscrewRules) -> tuple[Actor, ...]:
    return table.poster(*(_SLAPJACK_EXAMPLES if rules.slapjack else _EXAMPLES))


def staged(table: CardTable, position: Position, rules: RatscrewRules) -> tuple[Actor, ...]:
    """The players and the pile, beside the chances that are left or else what to slap."""
    if challenge := position.challenge:
        sign = table.call(Word(str(challenge.chances), "chance" if challenge.chances == 1 else "chances"))
    else:
        sign = poster(table, rules)
    pile = table.pile(position.turned, cards_to_read(rules))
    actors = table.players(counts(position), position.turner) + sign + pile
    if position.turned and TOP_AND_BOTTOM in patterns(rules):
        actors += (Actor(Cards(position.turned[:1]), 586, 296, 64), Actor(Word("Bottom"), 586, 338, 20))
    return actors


def lesson(setup: Setup[RatscrewRules]) -> list[Signal]:
    (pupil, other), rules = setup.seats[:2], setup.rules
    table, read = CardTable([other, pupil]), cards_to_read(rules)
    cards = parse_cards("3C 8D JH" if rules.slapjack else "3C 8D 8S")
    won = Verdict("first", pupil, slaps=(Slap(pupil, 400_000), Slap(other, 600_000)))

    def scene(count: int, middle: tuple[Actor, ...]) -> Scene:
        actors = table.players({other: 9}) + poster(table, rules) + middle
        return Scene((Pile(cards[:count], count),), actors=actors)

    return [
        Signal(scene(2, table.pile(cards[:2], read)), False, 1500, sound=Sfx.CARD),
        Signal(scene(3, table.pile(cards, read)), True, 1600, sound=Sfx.CARD),
        Signal(scene(3, table.slaps(won, {}, cards, pupil, read, "+3")), None, 1900, sound=Sfx.PICKUP),
    ]
