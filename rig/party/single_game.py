"""One game chosen from the lobby: from gathering phones to the result and a rematch."""

from functools import partial

from rig.api.game import Game
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.hosting.ending import Ending
from rig.party.hosting.launch import start_game, why_not
from rig.party.phones.modes import GatherPhones
from rig.party.scores import GameOver
from rig.party.table import Table

NOT_FOR_THIS_TABLE = Line("That game is for a different number of people.")
PRACTICE_OVER = Line("Well done. You are ready to play.")


def choose_game(table: Table, game: Game) -> None:
    """Plays it, after the QR code if its hands go on phones."""

    def gathered() -> None:
        table.close()
        play(table, game)

    if game.phones and table.hands_on_phones and not why_not(table, game):
        table.open(GatherPhones(table, gathered))
    else:
        play(table, game)


def play(table: Table, game: Game, practice: bool = False) -> None:
    if reason := why_not(table, game):
        table.say(NOT_FOR_THIS_TABLE, written=True)
        table.notice.show(reason)
    elif table.seating.people:
        start_game(table, game, partial(show_ending, table), practice=practice)


def show_ending(table: Table, ending: Ending) -> None:
    if ending.practice and ending.completed:
        table.home()
        table.emit(Sfx.FANFARE)
        table.say(PRACTICE_OVER)
    elif ending.result:
        seated = dict(table.seating.computers)
        table.seating.computers = {
            seat.seat: seated.get(seat.seat, "normal") for seat in ending.result.seats if seat.computer
        }
        table.open(GameOver(table, ending, partial(play, table, ending.game)))
