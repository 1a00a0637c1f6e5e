"""A game of Switch with open hands and gentle computers, which says why each card can go and what it does."""

from dataclasses import replace

from rig.api import Card, Line, Scene, Word, time_to_say_ms
from rig.games.switch import calls
from rig.games.switch.moves import DRAW, KEEP
from rig.games.switch.picker import Picker
from rig.games.switch.play import SwitchPlay
from rig.games.switch.private_view import PrivateView
from rig.games.switch.rules import KING_OF_HEARTS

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
OUT_FIRST = Line("{who} has no cards left, and wins.")
READY = Line("That is all there is to Switch. You are ready for a real game.")


def advice(picker: Picker) -> tuple[Line, ...]:
    option = picker.option
    if isinstance(option, Card):
        return (calls.CARDS[option], *((TOGETHER,) if picker.picked else _why(picker.view, option)))
    if isinstance(option, str):
        return ({"done": ENOUGH, "back": GO_BACK, "sort": SORT}[option],)
    if option == DRAW:
        return (PENALTY if picker.view.penalty else NO_CARD,)
    return (MAY_KEEP if option == KEEP else NAME_A_SUIT,)


def _why(view: PrivateView, card: Card) -> tuple[Line, ...]:
    if view.penalty:
        return (PASSES_ON if card.rank == "2" else CANCELS,)
    if card.rank == "A":
        return (ANY_SUIT,)
    why = SAME_SUIT if card.suit == view.suit else SAME_RANK
    effect = PICKS_UP_FIVE if card == KING_OF_HEARTS else EFFECTS.get(card.rank)
    return (why, effect) if effect else (why,)


class Tutorial(SwitchPlay):
    """The practice game."""

    _last_words: tuple[Line, ...] = ()

    def level(self, seat: int) -> str | None:
        return super().level(seat) and "easy"

    def is_open(self, seat: int) -> bool:
        return self.ctx.hand_held(seat) in ("open", "hidden")

    def scene(self) -> Scene:
        if self._last_words:
            well_done = Word("Ready to play!", tone="good")
            return Scene((well_done,), note=calls.written(self._last_words))
        return replace(super().scene(), note=calls.written(self._advice()))

    def private_scene(self, seat: int) -> Scene | None:
        scene = super().private_scene(seat)
        if self._last_words:
            return None
        if scene is None or self.picker is None or seat != self.turn:
            return scene
        picked = self.phone(seat).picked
        lines = (
            (calls.CARDS[picked[0]], *_why(self.picker.view, picked[0])) if picked else advice(self.picker)
        )
        return replace(scene, note=calls.written(lines))

    def invitation(self) -> tuple[Line, ...]:
        return calls.YOUR_TURN(who=self.ctx.name(self.turn)), *self.how_to_move()

    def picker_changed(self) -> None:
        self.ctx.say(*self._advice(), written=True)

    def game_over(self) -> None:
        self._last_words = (OUT_FIRST(who=self.ctx.name(self.turn)), READY)
        self.ctx.say(*self._last_words, written=True)
        self.ctx.after(time_to_say_ms(*self._last_words), self.ctx.finish)

    def _advice(self) -> tuple[Line, ...]:
        picker = self.shown_picker()
        return advice(picker) if picker else ()
