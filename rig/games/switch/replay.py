"""Checks a record of Switch against the rules, and tells the game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rig.api.cards import DECK, Card, parse_card
from rig.api.record import (
    FORMAT,
    Event,
    RecordError,
    cards_field,
    field,
    hands_field,
    reading,
    rules_field,
    texts,
)
from rig.games.switch.game import Switch
from rig.games.switch.moves import DRAW, KEEP, KNOCK, Move
from rig.games.switch.packed import pack
from rig.games.switch.rules import HAND_SIZE, TRICK_CARDS, SwitchRules
from rig.games.switch.story import tell

_EVENTS = ("start", "play", "draw", "reshuffle", "keep", "knock", "end")


@dataclass(frozen=True)
class Replay:
    game: Switch  # to play on, give it a `shuffle`
    story: list[str]
    finished: bool
    # A record can be cut inside a move: after a reshuffle, or after the winning play. The game has then
    # finished the move, and these are the events that the record still lacks.
    unwritten: tuple[Event, ...] = ()


def replay(events: Iterable[Event]) -> Replay:
    reader = None
    for number, event in enumerate(events, 1):
        with reading(number):
            if not isinstance(event, dict):
                raise ValueError("an event must be an object")
            if field(event, "event", str) not in _EVENTS:
                continue
            if reader is None:
                reader = _Reader(event)
            else:
                reader.read(event)
    if reader is None:
        raise RecordError("the record has no 'start' event")
    with reading(number):
        return reader.result()


class _Reader:
    def __init__(self, start: Event) -> None:
        self._shuffled: list[Card] | None = None  # from a `reshuffle` that waits for its `draw`
        self._finished = False
        self._game = Switch(*_checked_deal(start), self._shuffle)
        self._opening = (
            f"Seat {start['dealer']} deals to {len(self._game.seats)} players and turns up {start['top']}."
        )

    def read(self, event: Event) -> None:
        kind = event["event"]
        if self._finished:
            raise ValueError("the game has ended")
        if kind == "start":
            raise ValueError("the game has already started")
        if self._shuffled is not None and kind != "draw":
            raise ValueError("a reshuffle must be followed by the draw that needs it")
        if kind == "end":
            self._end(field(event, "winner", int))
        elif self._game.state.winner is not None:
            raise ValueError(f"seat {self._game.state.winner} has already won")
        elif kind == "reshuffle":
            self._shuffled = cards_field(event, "cards")
        elif kind == "draw":
            self._draw(event)
        elif kind == "play":
            self._play(event)
        else:
            self._game.make(field(event, "seat", int), KEEP if kind == "keep" else KNOCK)

    def result(self) -> Replay:
        game = self._game
        cut_short = self._shuffled is not None or (game.state.winner is not None and not self._finished)
        if self._shuffled is not None:
            missed_knock = game.state.phase == "knock" and not game.state.stock
            if not missed_knock:
                self._pass_unwritten_choice()
            self._take(game.state.turn, missed_knock)
        story = [self._opening, *map(tell, game.history)]
        if game.state.winner is not None:
            story.append(f"Seat {game.state.winner} wins.")
        return Replay(game, story, self._finished, (game.events[-1],) if cut_short else ())

    def _play(self, event: Event) -> None:
        state = self._game.state
        seat, cards = field(event, "seat", int), tuple(cards_field(event, "cards"))
        if state.phase == "knock" or seat != state.turn:
            self._pass_unwritten_choice()
        going_out = pack(cards) == state.hands.get(seat)  # so nobody will follow a suit
        if not cards:
            raise ValueError("a play must hold at least one card")
        if cards[-1].rank != "A" or (going_out and "suit" not in event):
            self._game.make(seat, Move.unnamed(cards))
        else:
            self._game.make(seat, Move("play", cards, field(event, "suit", str)))

    def _draw(self, event: Event) -> None:
        state = self._game.state
        seat, cards = field(event, "seat", int), cards_field(event, "cards")
        owes_knock = state.phase == "knock" and seat == state.turn
        missed_knock = owes_knock and event.get("reason") not in ("penalty", "no_legal_card")
        if not missed_knock:
            self._pass_unwritten_choice()
        self._take(seat, missed_knock)
        due = self._game.events[-1]["cards"]
        if texts(cards) != due:
            raise ValueError(f"seat {seat} should have picked up {' '.join(due) or 'nothing'}")

    def _take(self, seat: int, missed_knock: bool) -> None:
        if missed_knock:
            self._game.miss_knock()
        else:
            self._game.make(seat, DRAW)
        if self._shuffled:
            raise ValueError("the pile was reshuffled before the stock needed it")
        self._shuffled = None

    def _pass_unwritten_choice(self) -> None:
        """`knock` and `keep` are optional events: that play has moved on is proof enough."""
        state = self._game.state
        if state.phase != "play":
            self._game.make(state.turn, KNOCK if state.phase == "knock" else KEEP)

    def _shuffle(self, cards: list[Card]) -> None:
        if self._shuffled is None:
            raise ValueError("the stock has run out, so a reshuffle must come before this draw")
        if Counter(self._shuffled) != Counter(cards):
            raise ValueError("a reshuffle must hold exactly the pile less its top card")
        cards[:], self._shuffled = self._shuffled, None

    def _end(self, winner: int) -> None:
        if winner != self._game.state.winner:
            raise ValueError(f"seat {winner} has not gone out")
        self._finished = True


def _checked_deal(start: Event) -> tuple[SwitchRules, int, dict[int, list[Card]], Card, list[Card]]:
    if start["event"] != "start":
        raise ValueError("a record must open with a 'start' event")
    if field(start, "format", int) != FORMAT:
        raise ValueError(f"this version reads records of format {FORMAT} only")
    if field(start, "game", str) != "switch":
        raise ValueError("this is not a game of Switch")
    rules, dealer, hands = rules_field(start, SwitchRules), field(start, "dealer", int), hands_field(start)
    top, stock = parse_card(field(start, "top", str)), cards_field(start, "stock")
    decks = rules.decks_for(len(hands))
    if dealer not in hands:
        raise ValueError(f"the dealer, seat {dealer}, has no hand")
    if any(len(hand) != HAND_SIZE for hand in hands.values()):
        raise ValueError(f"every hand must be dealt {HAND_SIZE} cards")
    if top in TRICK_CARDS:
        raise ValueError(f"a trick card ({top}) cannot start the pile")
    dealt = Counter([top, *stock, *(card for hand in hands.values() for card in hand)])
    for card in DECK:
        if dealt[card] != decks:
            raise ValueError(f"the deal must hold {decks} of each card, and holds {dealt[card]} of {card}")
    return rules, dealer, hands, top, stock
