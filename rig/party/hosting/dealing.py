"""Writes a game's `start` event: who plays, the rules, the credit and the deal."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from random import Random

from rig.api.cards import clockwise_from
from rig.api.credit import Account, Ledger
from rig.api.engine import Setup
from rig.api.game import Game, loaded
from rig.api.record import FORMAT, Event
from rig.api.rules import RaceRules, Rules
from rig.party.hosting.computers import mean_reaction_ms
from rig.party.people.seating import Seating
from rig.party.scores.evening import Evening

Teams = Sequence[Sequence[int]]


def start_event(
    seating: Seating,
    evening: Evening,
    rng: Random,
    game: Game,
    seats: Sequence[int],
    rules: Rules,
    teams: Teams = (),
    practice: bool = False,
) -> Event:
    dealer = _next_dealer(evening, rng, seats, practice)
    setup = Setup(tuple(clockwise_from(dealer, seats)), dealer, rules, tuple(map(tuple, teams)), practice)
    start = {"event": "start", "format": FORMAT, "game": game.key, "ms": 0, "dealer": dealer}
    start |= loaded(game.engine).deal(setup, rng)
    start |= {"rules": asdict(rules), "players": players_entry(seating, seats)}
    if isinstance(rules, RaceRules):
        start |= _ledger(seating, evening, game, seats, rules).written()
    if teams:
        start["teams"] = list(map(list, teams))
    if practice:
        start["practice"] = True
    return start


def _next_dealer(evening: Evening, rng: Random, seats: Sequence[int], practice: bool) -> int:
    last = evening.dealer
    dealer = rng.choice(seats) if last is None else clockwise_from(last, seats)[0]
    if not practice:
        evening.dealer = dealer
    return dealer


def players_entry(seating: Seating, seats: Sequence[int]) -> Event:
    return {str(seat): _player(seating, seat) for seat in sorted(seats)}


def _player(seating: Seating, seat: int) -> Event:
    player = {"name": seating.name(seat).text, "computer": seating.computers.get(seat)}
    person = seating.people.get(seat)
    return player | {"guest" if person.is_guest else "person": person.id} if person else player


def _ledger(seating: Seating, evening: Evening, game: Game, seats: Sequence[int], rules: RaceRules) -> Ledger:
    automatic = rules.handicap == "auto"
    warm_ups = {
        seat: us for seat in seats if game.warms_up and (us := _warm_up_us(seating, evening, seat, rules))
    }
    accounts = {}
    for seat in seats:
        account = Account()
        if automatic:
            first = (
                Account(levelling_us=warm_ups[seat] - min(warm_ups.values())) if seat in warm_ups else account
            )
            account = evening.accounts.get(seating.key(seat), {}).get(game.key, first)
        accounts[seat] = replace(account, fixed_us=_fixed_us(seating, seat, rules))
    return Ledger(accounts, automatic)


def _warm_up_us(seating: Seating, evening: Evening, seat: int, rules: RaceRules) -> int | None:
    """How quick a seat is thought to be before it has raced, its head start allowed for."""
    level = seating.computers.get(seat)
    us = round(mean_reaction_ms(level) * 1000) if level else evening.warm_ups_us.get(seating.key(seat))
    return us and us - _fixed_us(seating, seat, rules)


def _fixed_us(seating: Seating, seat: int, rules: RaceRules) -> int:
    """A person's own head start, or else the seat's, which a computer gets only among computers."""
    people = seating.people
    by_seat = rules.handicap if isinstance(rules.handicap, dict) and (seat in people or not people) else {}
    return ((seat in people and people[seat].head_start_ms) or by_seat.get(str(seat), 0)) * 1000
