"""One evening: its scores, the credit earned in it, and who sits where. All are kept by player, not seat."""

from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from statistics import median_low
from typing import Any

from rig.api.credit import Account
from rig.party.scores.results import GameResult, Memory, SeatResult
from rig.party.view import ScoreRow

REMEMBERED_SLAPS = 400
NOTE_FORMAT = 1


@dataclass
class _Tally:
    wins: int = 0
    losses: int = 0
    false_slaps: int = 0
    best_us: int | None = None
    reactions_us: deque[int] = field(default_factory=lambda: deque(maxlen=REMEMBERED_SLAPS))

    def add(self, other: "_Tally") -> None:
        self.wins += other.wins
        self.losses += other.losses
        self.false_slaps += other.false_slaps
        self.best_us = min((us for us in (self.best_us, other.best_us) if us is not None), default=None)
        self.reactions_us += other.reactions_us


def _tally_of(seat: SeatResult) -> _Tally:
    quickest_us = min(seat.reactions_us, default=None)
    return _Tally(int(seat.won), int(not seat.won), seat.false_slaps, quickest_us, deque(seat.reactions_us))


class Evening:
    """Players are told apart by `Seating.key`."""

    def __init__(self) -> None:
        self.last_played_ns = 0
        self.reset()

    def reset(self) -> None:
        """Starts a new evening in this object, which other parts hold."""
        self.games = 0
        self.under_way = False  # it began before this start of the program
        self.dealer: int | None = None
        self.expected: dict[int, str] = {}  # the person whom a slap on each seat is taken to be
        self.accounts: dict[str, dict[str, Account]] = {}  # by player, then game
        self.warm_ups_us: dict[str, int | None] = {}  # None for a player who did not slap in theirs
        self.taught: set[str] = set()  # the games that a match has given a practice of
        self.remarks: Counter[str] = Counter()  # how many of each kind have been made
        self._tallies: dict[str, dict[str, _Tally]] = {}  # by player, then game

    @classmethod
    def remembered(cls, memory: Memory) -> "Evening":
        evening = cls()
        evening.recount(memory.evening)
        note = memory.notes.get("evening", {})
        if (memory.evening or memory.unfinished) and note.get("format") == NOTE_FORMAT:
            with suppress(LookupError, TypeError, ValueError, AttributeError):  # it is only a convenience
                evening._read(note)
        return evening

    def note(self) -> dict[str, Any]:
        """What the history cannot give back after a restart."""
        return {
            "format": NOTE_FORMAT,
            "expected": {str(seat): person for seat, person in self.expected.items()},
            "warm_ups_us": dict(self.warm_ups_us),
            "accounts": {
                player: {game: list(astuple(account)) for game, account in accounts.items()}
                for player, accounts in self.accounts.items()
            },
        }

    def _read(self, note: dict[str, Any]) -> None:
        self.expected = {int(seat): str(person) for seat, person in note["expected"].items()}
        self.under_way = True
        self.warm_ups_us = {player: us and int(us) for player, us in note["warm_ups_us"].items()}
        self.accounts = {
            player: {game: Account(*(us and int(us) for us in parts)) for game, parts in accounts.items()}
            for player, accounts in note["accounts"].items()
        }

    def expect(self, seat: int, person: str) -> None:
        """With no `person`, the next slap on that seat is a guest's."""
        self.expected = {s: p for s, p in self.expected.items() if s != seat and p != person}
        if person:
            self.expected[seat] = person

    def add(self, result: GameResult) -> None:
        self.games += 1
        for seat in result.seats:
            if not seat.covered:
                self._tally(seat.key, result.game).add(_tally_of(seat))

    def recount(self, results: Sequence[GameResult]) -> None:
        """Takes these as the evening's games. With none it is a new evening, so its credit starts again."""
        self.games, self._tallies = 0, {}
        for result in results:
            self.add(result)
        if not results:
            self.accounts, self.warm_ups_us = {}, {}

    def merge(self, player: str, into: str) -> None:
        for game, tally in self._tallies.get(player, {}).items():
            self._tally(into, game).add(tally)
        self.accounts[into] = self.accounts.get(player, {}) | self.accounts.get(into, {})
        if player in self.warm_ups_us:
            self.warm_ups_us.setdefault(into, self.warm_ups_us[player])
        self.forget(player)

    def forget(self, player: str) -> None:
        for kept in (self._tallies, self.accounts, self.warm_ups_us):
            kept.pop(player, None)

    def row(self, seat: int, name: str, player: str, game: str | None = None) -> ScoreRow:
        """Wins and losses are of every game. Reactions differ from game to game, so they need `game`."""
        tallies, total = self._tallies.get(player, {}), _Tally()
        for tally in tallies.values():
            total.add(tally)
        slaps = (tallies.get(game) or _Tally()) if game else total
        typical_us = median_low(slaps.reactions_us) if game and slaps.reactions_us else None
        return ScoreRow(seat, name, total.wins, total.losses, slaps.best_us, typical_us, slaps.false_slaps)

    def _tally(self, player: str, game: str) -> _Tally:
        return self._tallies.setdefault(player, {}).setdefault(game, _Tally())
