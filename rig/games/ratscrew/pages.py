"""How to Play for Ratscrew and Slapjack, with the house rules in force."""

from rig.api import Cards, Line, Page, parse_cards
from rig.games.ratscrew.patterns import (
    JACK,
    KING_AND_QUEEN,
    PAIR,
    SANDWICH,
    TENS,
    TOP_AND_BOTTOM,
    patterns,
)
from rig.games.ratscrew.rules import RatscrewRules

AIM = Line("Win all the cards. The box deals them face down, and turns one for each player in turn.")
FIRST = Line("The first to slap takes the pile.")
CHALLENGE = Line("A jack, queen, king or ace gives the next player one, two, three or four chances.")
ANSWER = Line(
    "If they turn another of those, the challenge passes on. If not, the challenger takes the pile."
)
FALSE_SLAP = Line("A false slap burns your top card. It goes to the bottom of the pile.")
BACK_IN = Line("With no cards, you can still slap your way back in.")
SHUT_OUT = Line("But a false slap then shuts you out until the pile is taken.")
CLOCK = Line("When time is up, whoever holds the most cards wins.")
PATTERNS = {
    JACK: ("7D 4S JH", Line("Slap any jack.")),
    PAIR: ("7S 7D", Line("Slap two cards of the same rank together.")),
    SANDWICH: ("5H 9C 5S", Line("Slap two of the same rank with one card between them.")),
    KING_AND_QUEEN: ("KS QH", Line("Slap a king and a queen together.")),
    TOP_AND_BOTTOM: ("8C 2H 6D 8H", Line("Slap a card of the same rank as the first in the pile.")),
    TENS: ("4D 6C", Line("Slap two cards together that add up to ten, counting an ace as one.")),
}


def _page(title: str, cards: str, *lines: Line) -> Page:
    return Page(title, lines, (Cards(parse_cards(cards)),) if cards else ())


def pages(rules: RatscrewRules) -> list[Page]:
    aim = (AIM, CLOCK) if rules.minutes else (AIM,)
    found = [_page("Slapjack" if rules.slapjack else "Ratscrew", "3C 9H JS", *aim)]
    for place, pattern in enumerate(patterns(rules)):
        cards, line = PATTERNS[pattern]
        lines = (line, FIRST) if place == 0 else (line,)
        found.append(_page(pattern.plural.capitalize(), cards, *lines))
    if not rules.slapjack:
        found.append(_page("Challenges", "JC QD KS AH", CHALLENGE, ANSWER))
    return [*found, _page("False slaps", "6S 10H", FALSE_SLAP), _page("Out of cards", "", BACK_IN, SHUT_OUT)]
