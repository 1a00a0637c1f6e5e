"""How the voice calls the plays. It works from what the table saw, so it cannot name a drawn card."""

from collections.abc import Callable

from rig.api.cards import DECK, SUIT_NAMES
from rig.games.switch.seat_view import Turn
from rig.party.speech import Line, Words

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
_NUMBERS = dict(enumerate(_NUMBER_WORDS.split(), 1)) | {32: "thirty-two"}

CARDS = {card: Line(f"{card.name.capitalize()}.") for card in DECK}
OF_A_KIND = {count: Line(f"{_NUMBERS[count].capitalize()} of a kind.") for count in range(2, 9)}
SUIT_IS = {suit: Line(f"The suit is {name}.") for suit, name in SUIT_NAMES.items()}
PICK_UP = {count: Line(f"Pick up {word}!") for count, word in _NUMBERS.items()}
PICK_UP_MANY = Line("That is a big pickup!")
PICKS_UP = {count: Line(f"picks up {word}.") for count, word in _NUMBERS.items()}
PICKS_UP_MANY = Line("picks up a handful.")
NOTHING_LEFT = Line("finds nothing left to pick up.")
SHUFFLED = Line("The pile is shuffled.")
MISSES_A_TURN = Line("misses a turn.")
SKIPPED = {count: Line(f"{_NUMBERS[count].capitalize()} players miss a turn.") for count in range(2, 8)}
REVERSED = Line("Change direction!")
BLOCKED = Line("Blocked!")
KEEPS = Line("keeps the card.")
LAST_CARD = Line("Last card!")
KNOCK_NOW = Line("Slap your button!")
KNOCKS = Line("knocks.")
NO_KNOCK = Line("Too slow!")
YOUR_TURN = Line("to play.")


def call(turn: Turn, cards_left: int, name: Callable[[int], Words]) -> tuple[Words, ...]:
    move = turn.move
    if move.kind == "draw":
        taken = PICKS_UP.get(turn.drew, PICKS_UP_MANY) if turn.drew else NOTHING_LEFT
        before = [NO_KNOCK] * (turn.reason == "missed_knock") + [SHUFFLED] * turn.reshuffled
        return (*before, name(turn.seat), taken)
    if move.kind != "play":
        return (name(turn.seat), KNOCKS if move.kind == "knock" else KEEPS)
    words: list[Words] = [OF_A_KIND[len(move.cards)]] if len(move.cards) > 1 else []
    words.append(CARDS[move.cards[-1]])
    if cards_left:
        words += _trick(turn, name)
    if cards_left == 1:
        words.append(LAST_CARD)
    return tuple(words)


def _trick(turn: Turn, name: Callable[[int], Words]) -> list[Words]:
    if turn.move.suit:
        return [SUIT_IS[turn.move.suit]]
    if turn.penalty:
        return [PICK_UP.get(turn.penalty, PICK_UP_MANY)]
    if len(turn.skipped) == 1:
        return [name(turn.skipped[0]), MISSES_A_TURN]
    if turn.skipped:
        return [SKIPPED[len(turn.skipped)]]
    return [REVERSED] if turn.reversed else [BLOCKED] if turn.blocked else []
