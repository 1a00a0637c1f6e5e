"""Builds a move on a phone. Touching a card only picks it: nothing goes down until a choice is touched."""

from typing import Literal

from rig.api import RANK_NAMES, Choices, Item
from rig.games.switch.moves import Move
from rig.games.switch.selection import Selection, other_order

Option = Move | Literal["back", "sort"]


class PhonePicker(Selection):
    """One phone's hand and choices, whether or not it is that seat's turn."""

    @property
    def prompt(self) -> str:
        """What to do, on the seat's own turn."""
        if not self.picked:
            return self.task()
        rank = self.picked[0].rank
        then = "name the suit to play" if len(self.plays(self.picked)) > 1 else "touch Play"
        if self.next_cards():
            return f"Add another {RANK_NAMES[rank]}, or {then}."
        return f"Now {then}."

    def choices(self) -> Choices:
        back = Item("Put back", minor=True)
        return Choices(tuple(back if each == "back" else self.item(each) for each in self.options()))

    def options(self) -> list[Option]:
        if self.picked:
            return [*self.plays(self.picked), "back"]
        drawn = self.next_cards() if self.view.phase == "drawn" else []
        return [*(play for card in drawn for play in self.plays((card,))), *self.passes(), "sort"]

    def choose(self, option: Option) -> Move | None:
        """Returns the move, if the option is one."""
        if option == "back":
            self.picked = ()
        elif option == "sort":
            self.order = other_order(self.order)
        return option if isinstance(option, Move) else None
