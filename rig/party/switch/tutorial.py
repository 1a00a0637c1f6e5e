"""A game of Switch with open hands and gentle computers, which says why each card can go and what it does."""

from collections import Counter
from dataclasses import replace
from random import Random

from rig.api.cards import Card, clockwise_from
from rig.games.switch.game import Switch
from rig.games.switch.moves import DRAW, KEEP
from rig.games.switch.rules import KING_OF_HEARTS, TRICK_CARDS, SwitchRules
from rig.games.switch.seat_view import SeatView
from rig.party.mode import PrivateView
from rig.party.speech import Line, Words
from rig.party.switch import calls
from rig.party.switch.mode import SwitchMode
from rig.party.switch.picker import Picker
from rig.party.view import SwitchScene

SAME_SUIT = Line("It can go because it follows suit.")
SAME_RANK = Line("It can go because its rank matches.")
ANY_SUIT = Line("An ace goes on any suit, and you name the next.")
PASSES_ON = Line("It passes a bigger pickup to the next player.")
CANCELS = Line("It cancels the king of hearts.")
PICKS_UP_FIVE = Line("The next player picks up five.")
EFFECTS = {
    "2": Line("The next player picks up two."),
    "8": Line("The next player misses a turn."),
    "J": Line("It reverses play, with three or more."),
}
TOGETHER = Line("It has the same rank, so it can go down too.")
ENOUGH = Line("You may keep the others for later.")
NAME_A_SUIT = Line("Name a suit that you hold plenty of.")
PENALTY = Line("The last card played makes you pick up. That ends your turn.")
NO_CARD = Line("None of your cards matches the suit or the rank, so you pick up one.")
MAY_KEEP = Line("You do not have to play the card that you picked up.")
SORT = Line("This changes the order of your cards. The raised ones can go.")
GO_BACK = Line("This takes back the last card that you chose.")


def instructive_deal(rules: SwitchRules, seats: tuple[int, ...], learner: int, rng: Random) -> Switch:
    """The learner starts, with a plain card to play, a pair, an ace and two other kinds of trick card."""
    while True:
        game = Switch.deal(rules, seats, clockwise_from(learner, seats)[-2], rng)
        view = game.view(learner)
        tricks = {card.rank for card in view.hand if card in TRICK_CARDS}
        plain = Counter(card.rank for card in view.hand if card not in TRICK_CARDS)
        if "A" in tricks and len(tricks) >= 3 and any(plain[card.rank] > 1 for card in view.playable):
            return game


def advice(picker: Picker) -> tuple[Line, ...]:
    option = picker.option
    if isinstance(option, Card):
        return (calls.CARDS[option], *((TOGETHER,) if picker.picked else _why(picker.view, option)))
    if isinstance(option, str):
        return ({"done": ENOUGH, "back": GO_BACK, "sort": SORT}[option],)
    if option == DRAW:
        return (PENALTY if picker.view.penalty else NO_CARD,)
    return (MAY_KEEP if option == KEEP else NAME_A_SUIT,)


def _why(view: SeatView, card: Card) -> tuple[Line, ...]:
    if view.penalty:
        return (PASSES_ON if card.rank == "2" else CANCELS,)
    if card.rank == "A":
        return (ANY_SUIT,)
    why = SAME_SUIT if card.suit == view.suit else SAME_RANK
    effect = PICKS_UP_FIVE if card == KING_OF_HEARTS else EFFECTS.get(card.rank)
    return (why, effect) if effect else (why,)


def _written(lines: tuple[Line, ...]) -> str:
    return " ".join(line.text for line in lines)


class Tutorial(SwitchMode):
    def level(self, seat: int) -> str | None:
        return super().level(seat) and "easy"

    def hands_are_open(self) -> bool:
        return True

    def _advice(self) -> tuple[Line, ...]:
        picker = self.shown_picker()
        return advice(picker) if picker else ()

    def scene(self) -> SwitchScene:
        return replace(super().scene(), advice=_written(self._advice()))

    def private_view(self, seat: int) -> PrivateView | None:
        view = super().private_view(seat)
        if view and self.picker and seat == view.turn:
            return replace(view, prompt=_written(advice(self.picker)))
        return view

    def invitation(self) -> tuple[Words, ...]:
        return (self.table.name(self.game.state.turn), calls.YOUR_TURN)

    def picker_changed(self) -> None:
        self.table.say(*self._advice(), written=True)
