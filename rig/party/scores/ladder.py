"""A ladder of computer opponents, for somebody playing alone. Each person has a rung in each game."""

from collections import defaultdict

from rig.party.notes import Note, Notes
from rig.party.people.heirs import Heir, inherit
from rig.party.people.known import Person
from rig.party.scores.results import GameResult

RUNGS = (
    (1, "random"), (1, "easy"), (2, "easy"), (1, "normal"), (3, "normal"),
    (1, "hard"), (2, "hard"), (3, "hard"),
)  # fmt: skip
_ANY_GUEST = ""


class _LadderNote(Note):
    climbed: dict[str, int] = {}  # by a game's key, a space and a player's id


class Ladder:
    """Guests share a ladder. What a guest climbs is also theirs, to keep if they take a name."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._climbed: dict[str, dict[str, int]] = defaultdict(dict)  # by game, then player
        for key, rung in (notes.read("ladder", _LadderNote) or _LadderNote()).climbed.items():
            game, _, player = key.partition(" ")
            self._climbed[game][player] = rung

    def rung(self, game: str, person: Person) -> int:
        """The one to play next, from 1. The top rung can be played again."""
        climbed = self._climbed[game].get(_ANY_GUEST if person.is_guest else person.id, 0)
        return min(max(climbed, 0) + 1, len(RUNGS))

    def climb(self, rung: int, result: GameResult) -> bool:
        """A win climbs, even one that is shared with computers, provided that somebody was beaten."""
        first = [seat for seat in result.seats if seat.place == 1]
        won = [seat for seat in first if not (seat.computer or seat.covered or seat.idle)]
        if not won or len(first) == len(result.seats):
            return False
        for player in {won[0].key, won[0].person or _ANY_GUEST}:
            self._climbed[result.game][player] = max(rung, self._climbed[result.game].get(player, 0))
        self._save()
        return True

    def follow(self, heir: Heir) -> None:
        for climbed in self._climbed.values():
            inherit(climbed, heir, max)
        self._save()

    def _save(self) -> None:
        climbed = {
            f"{game} {player}": n for game, each in self._climbed.items() for player, n in each.items()
        }
        self._notes.keep("ladder", _LadderNote(climbed) if climbed else None)
