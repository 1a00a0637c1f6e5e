"""Which phone holds which seat, what each may ask for, and what each is sent.

A phone gains nothing by asking alone: a seat takes a slap of its button, and setup, a hand in play or a
connected phone's seat takes the host button.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from rig.api.sounds import Sfx
from rig.party.effects import ToPhone
from rig.party.inputs import HOST, FromPhone, Press
from rig.party.mode import Mode, PhoneMove
from rig.party.phones.asks import Ask, Asks
from rig.party.phones.messages import Claim, Link, Message, Word, read
from rig.party.phones.setup import Setup, with_player
from rig.party.phones.snapshot import table_for
from rig.party.settings import Player
from rig.api.speech import Line

if TYPE_CHECKING:
    from rig.party.table import Table

HELLO = Line("Hello,")

Offer = Literal["seats", "takeover", "setup"]


class Reception:
    """Marks a mode that shows the QR code."""

    offer: Offer


class PhoneDesk:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._holders: dict[int, str] = {}  # by seat; a sleeping phone keeps its place
        self._sent: dict[str, dict[str, object]] = {}  # the last state of each connected phone
        self._setup: Setup | None = None
        self._asks = Asks(
            table.timers, lambda ask: self._refuse(ask.phone, "Nobody pressed in time. Try again.")
        )

    @property
    def inviting(self) -> bool:
        return isinstance(self.table.mode, Reception)

    @property
    def wanted(self) -> bool:
        table = self.table
        if any(isinstance(mode, Reception) for mode in table.modes):
            return True
        if table.game:
            return table.game.kind.uses_phones and bool(self._holders or self._sent)
        return table.hands_on_phones and bool(self._holders)

    @property
    def setting_up(self) -> str | None:
        """The phone that is unlocked."""
        return self._setup.phone if self._setup and self._setup.unlocked else None

    def holds(self, seat: int) -> bool:
        """Whether a connected phone holds the seat. If not, its player uses the buttons."""
        return self._holders.get(seat) in self._sent

    def notice(self) -> str:
        ask = self._asks.pending
        if ask is None or ask.during is not self._occasion():
            return ""
        if ask.wants == "setup":
            who = f"{ask.name}'s phone" if ask.name else "A phone"
            return f"{who} asks to set up the box. Host button: yes. Any other: no."
        if ask.seat is None:
            return f"{ask.name}: slap your button to take your seat."
        if ask.needs == "slap":
            return f"{ask.name}: slap button {ask.seat} to take over that seat."
        owner = self.table.name(ask.seat).text
        return f"{ask.name} asks for seat {ask.seat} ({owner}). Host button: yes."

    def receive(self, heard: FromPhone) -> None:
        phone = heard.phone
        self._tidy()
        if heard.message is Link.UP:
            self._sent[phone] = {}
        elif heard.message is Link.DOWN:
            self._sent.pop(phone, None)
            self._asks.withdraw(phone)
        elif phone in self._sent:
            try:
                message = read(heard.message)
            except ValueError as error:
                self._refuse(phone, f"{str(error)[0].upper()}{str(error)[1:]}.")
                return
            if reason := self._obey(phone, message):
                self._refuse(phone, reason)

    def press(self, press: Press) -> bool:
        """Returns whether the press was the desk's, and so goes no further."""
        self._tidy()
        ask = self._asks.pending
        if ask is None or self.table.mode.racing:
            return False
        if press.seat == HOST:
            if ask.needs == "host":
                self._grant(ask)
            return ask.needs == "host"
        if ask.wants == "setup":
            self._asks.withdraw(ask.phone)
            self._refuse(ask.phone, "The table said no.")
            return True
        if self.table.game and press.seat != ask.seat:
            return False
        ask.seat = press.seat
        if self.table.game or self.holds(press.seat):
            ask.needs = "host"
            self.table.emit(Sfx.TICK)
            return True
        self._grant(ask)
        return press.seat in self.table.seating.people  # a newcomer's slap goes on, to join them

    def publish(self) -> None:
        self._tidy()
        for phone, sent in self._sent.items():
            state = self._state(phone)
            if state != sent:
                self._sent[phone] = state
                self.table.emit(ToPhone(phone, state))

    def _occasion(self) -> Mode:
        return self.table.game or self.table.mode

    def _offer(self) -> Offer | None:
        game, mode = self.table.game, self.table.mode
        if game:
            return "takeover" if game.kind.uses_phones and not game.practice else None
        return mode.offer if isinstance(mode, Reception) else None

    def _seat_of(self, phone: str) -> int | None:
        return next((seat for seat, holder in self._holders.items() if holder == phone), None)

    def _tidy(self) -> None:
        if self._holders:
            people = self.table.seating.people
            self._holders = {seat: phone for seat, phone in self._holders.items() if seat in people}
        if self._asks.pending:
            self._asks.keep(lambda ask: ask.during is self._occasion())

    def _obey(self, phone: str, message: Message) -> str | None:
        """Returns the reason, if it is refused."""
        seat = self._seat_of(phone)
        match message:
            case Claim():
                return "You have a seat already." if seat else self._claim(phone, message)
            case PhoneMove():
                return self._move(seat, message) if seat else "Take a seat first."
            case Word.UNLOCK:
                return self._ask_to_unlock(phone, self.table.name(seat).text if seat else "")
            case Word.CANCEL:
                self._asks.withdraw(phone)
            case Word.LEAVE:
                self._holders = {each: holder for each, holder in self._holders.items() if each != seat}
            case _ if not self._setup or self.setting_up != phone:
                return "Setup is locked. The host button unlocks it."
            case Word.LOCK:
                self._setup = None
            case _:
                self._setup.edit(message)
        return None

    def _claim(self, phone: str, claim: Claim) -> str | None:
        game = self.table.game
        if self._offer() not in ("seats", "takeover"):
            return "Seats are taken when the box shows its code for Switch."
        if game and not (claim.seat in game.seats and claim.seat in self.table.seating.people):
            return "A game is on. Choose the seat of a person who is playing."
        self._asks.add(Ask(phone, "seat", "slap", self._occasion(), claim.name, claim.seat if game else None))
        return None

    def _move(self, seat: int, move: PhoneMove) -> str | None:
        if self.table.game and self.table.mode is not self.table.game:
            return "The game is paused."
        return self.table.mode.phone_move(seat, move)

    def _ask_to_unlock(self, phone: str, name: str) -> str | None:
        if self._offer() not in ("seats", "setup"):
            return "On the box, choose More, then Set up from a phone."
        if self.setting_up:
            return "A phone is setting up the box already."
        self._asks.add(Ask(phone, "setup", "host", self._occasion(), name))
        return None

    def _grant(self, ask: Ask) -> None:
        table = self.table
        self._asks.withdraw(ask.phone)
        if ask.seat is None:
            self._setup = Setup(table, ask.phone)
            self._asks.keep(lambda other: other.wants != "setup")
            table.emit(Sfx.CHOOSE)
            return
        if old := self._holders.get(ask.seat):
            self._sent.pop(old, None)
            self._asks.withdraw(old)
            table.emit(ToPhone(old, {"type": "revoked"}))
        self._holders[ask.seat] = ask.phone
        if table.settings.players.get(ask.seat, Player()).name != ask.name:
            # Somebody who has moved seats keeps the way their name is said.
            known = (player for player in table.settings.players.values() if player.name == ask.name)
            table.change(with_player(table.settings, ask.seat, next(known, Player(ask.name))))
        if ask.seat in table.seating.people:
            table.emit(Sfx.JOIN)
            table.say(HELLO, table.name(ask.seat))
        if table.game:
            table.game.uncover(ask.seat)

    def _state(self, phone: str) -> dict[str, object]:
        ask, pending = self._asks.of(phone), self._asks.pending
        return {
            "type": "state",
            **table_for(self.table, self._seat_of(phone)),
            "offer": self._offer(),
            "ask": ask
            and {"wants": ask.wants, "needs": ask.needs if ask is pending else "turn", "seat": ask.seat},
            "setup": self._setup.form() if self._setup and self.setting_up == phone else None,
        }

    def _refuse(self, phone: str, reason: str) -> None:
        self.table.emit(ToPhone(phone, {"type": "refused", "reason": reason}))
