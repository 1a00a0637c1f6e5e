"""A ladder of computer opponents, for somebody playing alone. Each person has a rung in each game."""

from rig.api.game import Game
from rig.api.speech import Line
from rig.party.hosting.ending import Ending
from rig.party.notes import Notes
from rig.party.people.seating import Seating

RUNGS = (
    (1, "random"), (1, "easy"), (2, "easy"), (1, "normal"), (3, "normal"),
    (1, "hard"), (2, "hard"), (3, "hard"),
)  # fmt: skip
NOTE_FORMAT = 1

CLIMBS = Line("You climb a rung of the ladder.")
AT_THE_TOP = Line("You have beaten the whole ladder!")


def offers_ladder(seating: Seating, game: Game) -> bool:
    return game.computers and len(seating.people) == 1 and game.players[0] <= 2 and game.players[1] >= 4


def _climbed(notes: Notes) -> dict[str, int]:
    """By game and person. Guests share an entry."""
    note = notes.get("ladder", {})
    climbed = note.get("climbed") if note.get("format") == NOTE_FORMAT else None
    return {key: n for key, n in climbed.items() if type(n) is int} if isinstance(climbed, dict) else {}


def _key(seating: Seating, game: Game) -> str:
    return f"{game.key} {next(iter(seating.people.values())).id}"


def rung(notes: Notes, seating: Seating, game: Game) -> int:
    """The one to play next, from 1. The top rung can be played again."""
    return min(max(_climbed(notes).get(_key(seating, game), 0), 0) + 1, len(RUNGS))


def describe(number: int) -> str:
    count, level = RUNGS[number - 1]
    return f"Beat {count} {level} computer{'s' if count > 1 else ''} to climb."


def climb(notes: Notes, ending: Ending) -> Line | None:
    """Counts a game that was played on the ladder. Only an outright win climbs."""
    number, seats = ending.record[0].get("ladder"), ending.result.seats if ending.result else ()
    winners = [seat for seat in seats if seat.place == 1]
    if type(number) is not int or len(winners) != 1 or winners[0].computer or winners[0].covered:
        return None
    climbed = _climbed(notes) | {f"{ending.game.key} {winners[0].person or ''}": number}
    notes.keep("ladder", {"format": NOTE_FORMAT, "climbed": climbed})
    return CLIMBS if number < len(RUNGS) else AT_THE_TOP
