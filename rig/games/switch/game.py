"""A refereed game of Switch: it deals, refuses illegal moves, writes the record and keeps hands private."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from random import Random

from rig.api.cards import Card, clockwise_from, shuffled_pack
from rig.api.record import FORMAT, Event, texts
from rig.games.switch.moves import DRAW, Move, followers
from rig.games.switch.packed import TRICKS, pack, size, unpack
from rig.games.switch.reasons import refusal
from rig.games.switch.rules import HAND_SIZE, TRICK_CARDS, SwitchRules
from rig.games.switch.seat_view import DrawReason, SeatView, Turn
from rig.games.switch.state import State


class IllegalMove(ValueError):
    """The message is for the player. Nothing has changed."""


class Switch:
    def __init__(
        self,
        rules: SwitchRules,
        dealer: int,
        hands: Mapping[int, Sequence[Card]],
        top: Card,
        stock: Sequence[Card],
        shuffle: Callable[[list[Card]], None],
    ) -> None:
        self.seats = tuple(sorted(hands))
        self.rules = replace(rules, decks=rules.decks_for(len(hands)))
        self.shuffle = shuffle
        self.history: list[Turn] = []
        self.events: list[Event] = [
            {
                "event": "start",
                "format": FORMAT,
                "game": "switch",
                "dealer": dealer,
                "hands": {str(seat): texts(tuple(hands[seat])) for seat in self.seats},
                "top": str(top),
                "stock": texts(tuple(stock)),
                "rules": asdict(self.rules),
            }
        ]
        after = dict(zip(self.seats, (*self.seats[1:], self.seats[0]), strict=True))
        self.state = State(
            self.rules,
            {seat: pack(hands[seat]) for seat in self.seats},
            deque(stock),
            [top],
            after[dealer],
            after,
            top.suit,
            followers(top.rank, top.suit),
            self._reshuffle,
        )

    @classmethod
    def deal(cls, rules: SwitchRules, seats: Sequence[int], dealer: int, rng: Random) -> "Switch":
        order = clockwise_from(dealer, tuple(seats))
        dealt = HAND_SIZE * len(order)
        while True:
            cards = shuffled_pack(rules.decks_for(len(order)), rng)
            stock = deque(cards[dealt:])
            if not TRICK_CARDS.issuperset(stock):
                break
        while stock[0] in TRICK_CARDS:
            stock.rotate(-1)
        top = stock.popleft()
        hands = {seat: cards[place : dealt : len(order)][::-1] for place, seat in enumerate(order)}
        return cls(rules, dealer, hands, top, stock, rng.shuffle)

    def count(self, seat: int) -> int:
        return size(self.state.hands[seat])

    def view(self, seat: int) -> SeatView:
        state = self.state
        theirs = seat == state.turn and state.winner is None
        return SeatView(
            self.rules,
            seat,
            tuple(unpack(state.hands[seat])),
            {each: self.count(each) for each in self.seats},
            tuple(state.pile),
            state.suit,
            len(state.stock),
            state.turn,
            dict(state.after),
            state.penalty,
            tuple(self.history),
            state.phase if theirs else "play",
            state.leads if theirs else 0,
            tuple(state.moves()) if theirs else (),
        )

    def make(self, seat: int, move: Move) -> Turn:
        state = self.state
        if seat not in state.hands:
            raise IllegalMove(f"Seat {seat} is not in this game.")
        # `moves` lists one order for each set of cards, so a move that it lacks may still be legal.
        listed = seat == state.turn and state.winner is None and move in state.moves()
        if not listed and (reason := refusal(self.view(seat), move)):
            raise IllegalMove(reason)
        if move.kind == "draw":
            return self._draw("penalty" if state.penalty else "no_legal_card")
        if move.kind == "play":
            return self._play(move)
        state.advance(move)
        return self._note(Turn(seat, move), {"event": move.kind, "seat": seat})

    def miss_knock(self) -> Turn:
        """The time to knock has run out."""
        if self.state.phase != "knock":
            raise IllegalMove("Nobody has to knock.")
        return self._draw("missed_knock")

    def _play(self, move: Move) -> Turn:
        state = self.state
        seat, owed, clockwise = state.turn, state.penalty, state.clockwise
        state.advance(move)
        skipped: tuple[int, ...] = ()
        if move.rank == "8" and state.winner is None:
            passed = seat
            while len(skipped) < len(move.cards) and (passed := state.after[passed]) != seat:
                skipped += (passed,)
        event: Event = {"event": "play", "seat": seat, "cards": texts(move.cards)}
        if move.suit:
            event["suit"] = move.suit
        blocked = owed > 0 and move.rank == "5"
        turn = self._note(
            Turn(seat, move, state.penalty, skipped, clockwise != state.clockwise, blocked), event
        )
        if state.winner is not None:
            self.events.append({"event": "end", "winner": seat})
        return turn

    def _draw(self, reason: DrawReason) -> Turn:
        state = self.state
        seat, written = state.turn, len(self.events)
        owed = state.penalty if reason == "penalty" else 0
        lacked = state.leads if reason == "no_legal_card" else 0
        if not self.rules.finish_on_trick and self.count(seat) == 1:
            lacked &= ~TRICKS
        drawn = tuple(state.advance(DRAW))
        reshuffled = len(self.events) > written
        return self._note(
            Turn(seat, DRAW, owed, drew=len(drawn), reason=reason, reshuffled=reshuffled, lacked=lacked),
            {"event": "draw", "seat": seat, "cards": texts(drawn), "reason": reason},
        )

    def _reshuffle(self, cards: list[Card]) -> None:
        self.shuffle(cards)
        self.events.append({"event": "reshuffle", "cards": texts(cards)})

    def _note(self, turn: Turn, event: Event) -> Turn:
        self.history.append(turn)
        self.events.append(event)
        return turn
