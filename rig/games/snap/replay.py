"""Checks a Snap record against the rules, and tells the game. A record may stop after any event."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rig.api.cards import DECK, RANK_NAMES, parse_card
from rig.api.record import Event, cards_field, field, hands_field, reading, rules_field, seat_key
from rig.games.snap.game import SnapGame
from rig.games.snap.real_cards import RealCardsGame
from rig.games.snap.rules import MAX_SEATS, SnapRules
from rig.games.snap.verdict import REASONS, Slap, could_be_first, could_be_last

# For a record that does not say how uncertain a slap was: a draw between slaps this close is believed.
_BELIEVABLE_DEAD_HEAT_US = 20_000

_WHY = {
    "last": "slapped last",
    "dead_heat": "loses the draw in a dead heat",
    "no_slap": "did not slap",
    "false_slap": "slapped falsely",
}


@dataclass
class Replay:
    game: SnapGame
    story: list[str]
    credits_us: dict[int, int]
    forgiven: set[int]
    finished: bool = False


@dataclass
class RealCardsReplay:
    game: RealCardsGame
    story: list[str]
    credits_us: dict[int, int]
    finished: bool = False


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


def _seat(event: Event, name: str, seats: Sequence[int]) -> int:
    seat = field(event, name, int)
    _require(seat in seats, f"'{name}' must be one of the seats {', '.join(map(str, sorted(seats)))}")
    return seat


def _reason(event: Event) -> str:
    reason = field(event, "reason", str)
    _require(reason in REASONS, f"'reason' must be one of {', '.join(REASONS)}")
    return reason


def _credits(start: Event, rules: SnapRules) -> dict[int, int]:
    if "credits_us" in start:
        credits = field(start, "credits_us", dict)
        return {seat_key(seat): field(credits, seat, int) for seat in credits}
    fixed = rules.handicap if isinstance(rules.handicap, dict) else {}
    return {int(seat): ms * 1000 for seat, ms in fixed.items()}


def _seats(start: Event) -> tuple[int, ...]:
    seats = tuple(hands_field(start))
    _require(2 <= len(seats) <= MAX_SEATS, f"Snap is for 2 to {MAX_SEATS} players, not {len(seats)}")
    return seats


def _deal(start: Event) -> Replay:
    hands, rules = hands_field(start), rules_field(start, SnapRules)
    game = SnapGame(hands, _seat(start, "dealer", _seats(start)), rules)
    dealt = Counter(card for hand in hands.values() for card in hand)
    _require(dealt == Counter(DECK * rules.decks), f"the hands are not {rules.decks} whole deck(s)")
    sizes = [len(hands[seat]) for seat in game.seats]
    even = sizes == sorted(sizes, reverse=True) and sizes[0] - sizes[-1] <= 1
    _require(even, "the cards were not dealt evenly from the dealer's left")
    story = [f"Irish Snap for {len(hands)} players. Seat {game.dealer} deals."]
    return Replay(game, story, _credits(start, rules), set())


def _settle(told: Replay, taker: int | None = None) -> None:
    was_out = told.game.out
    told.game.settle(taker)
    told.story += [f"Seat {seat} is out, and safe." for seat in sorted(told.game.out - was_out)]


def _flip(told: Replay, event: Event) -> None:
    game = told.game
    if game.open:
        _settle(told)
    _require(game.loser is None, f"the game was over: only seat {game.loser} held cards")
    seat, card, call = field(event, "seat", int), parse_card(event.get("card")), field(event, "call", str)
    flip = game.flip()
    _require(seat == flip.seat, f"it was seat {flip.seat}'s turn, not seat {seat}'s")
    _require(card == flip.card, f"seat {seat}'s top card was {flip.card}, not {card}")
    _require(call == flip.call, f"the call was {flip.call}, not {call!r:.20}")
    told.story.append(f"Seat {seat} turns {card} on {RANK_NAMES[call]}{': a match!' if flip.match else '.'}")


def _slaps(told: Replay, event: Event, unstated_us: int) -> list[Slap]:
    slaps = []
    for each in field(event, "slaps", list):
        _require(isinstance(each, dict), "each of 'slaps' must be an object")
        seat, us = _seat(each, "seat", told.game.slappers), field(each, "us", int)
        uncertain_us = field(each, "uncertain_us", int) if "uncertain_us" in each else unstated_us
        _require(abs(us) < 10**9 and 0 <= uncertain_us < 10**9, f"seat {seat}'s time is out of range")
        slaps.append(Slap(seat, us * 1000, uncertain_us * 1000, told.credits_us.get(seat, 0) * 1000))
    _require(slaps, "nobody slapped, so the pile stays")
    _require(len({slap.seat for slap in slaps}) == len(slaps), "only a player's first slap counts")
    return slaps


def _check_blame(told: Replay, event: Event, seat: int, reason: str) -> list[Slap]:
    flip = told.game.open
    if flip is None:
        raise ValueError("no card was open to slap")
    slaps = _slaps(told, event, 0 if reason == "last" else _BELIEVABLE_DEAD_HEAT_US)
    if false := [slap for slap in slaps if slap.is_false(flip.match)]:
        due, blamed = "false_slap", could_be_first(false)
    elif absent := set(told.game.slappers).difference(slap.seat for slap in slaps):
        due, blamed = "no_slap", absent
    else:
        blamed = could_be_last(slaps)
        due = "last" if len(blamed) == 1 else "dead_heat"
    _require(reason == due, f"these slaps make the reason '{due}', not '{reason}'")
    _require(seat in blamed, f"the pile belongs to seat {' or '.join(map(str, sorted(blamed)))}, not {seat}")
    return slaps


def _pickup(told: Replay, event: Event) -> None:
    game = told.game
    seat, reason = _seat(event, "seat", game.slappers), _reason(event)
    slaps = sorted(_check_blame(told, event, seat, reason), key=lambda slap: slap.ns)
    _require(cards_field(event, "cards") == game.pile, "'cards' is not the pile as it was played")
    times = ", ".join(f"seat {slap.seat} at {slap.ns / 1e6:.3f} ms" for slap in slaps)
    told.story += [f"Slaps: {times}.", f"Seat {seat} {_WHY[reason]}, and takes {len(game.pile)}."]
    _settle(told, seat)


def _end(told: Replay | RealCardsReplay, event: Event) -> None:
    loser = field(event, "loser", int)
    _require(told.game.loser is not None, "the game was not over: several players held cards")
    _require(loser == told.game.loser, f"the loser was seat {told.game.loser}, not seat {loser}")
    told.story.append(f"Seat {loser} loses.")
    told.finished = True


def replay(record: Sequence[Event]) -> Replay:
    with reading(1):
        told = _deal(record[0])
    for number, event in enumerate(record[1:], 2):
        with reading(number):
            name = event.get("event")
            _require(name != "start", "a record holds one game")
            _require(not told.finished or name not in ("flip", "pickup", "end"), "the game had ended")
            if name == "flip":
                _flip(told, event)
            elif name == "pickup":
                _pickup(told, event)
            elif name == "forgiven":
                seat = _seat(event, "seat", told.game.slappers)
                _check_blame(told, event, seat, "false_slap")
                told.forgiven.add(seat)
                told.story.append(f"Seat {seat} slapped falsely, and is forgiven.")
            elif name == "void":
                told.story.append("The slap is void.")
            elif name == "end":
                if told.game.open:
                    _settle(told)
                _end(told, event)
    return told


def replay_real_cards(record: Sequence[Event]) -> RealCardsReplay:
    with reading(1):
        start = record[0]
        seats, rules = _seats(start), rules_field(start, SnapRules)
        game = RealCardsGame(seats, _seat(start, "dealer", seats), rules)
        story = [f"Irish Snap with real cards, for {len(seats)} players."]
        told = RealCardsReplay(game, story, _credits(start, rules))
    for number, event in enumerate(record[1:], 2):
        with reading(number):
            name = event.get("event")
            if name in ("pile", "out", "in"):
                _require(game.loser is None, "the game was over")
            if name == "pile":
                seat = _seat(event, "seat", game.slappers)
                story.append(f"Seat {seat} {_WHY[_reason(event)]}, and takes the pile.")
                game.take(seat)
            elif name in ("out", "in"):
                seat = _seat(event, "seat", seats)
                story.append(f"Seat {seat} is {name}.")
                game.mark(seat, out=name == "out")
            elif name == "end":
                _end(told, event)
    return told
