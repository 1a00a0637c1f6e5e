"""One game chosen from the lobby: from its settings to the result and a rematch."""

from functools import partial

from rig.api.game import Game
from rig.api.scene import Item
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.hosting.ending import Ending
from rig.party.hosting.launch import start_game, why_not
from rig.party.lobby import ladder
from rig.party.lobby.game_over import GameOver
from rig.party.menus.menu import Entry, opening
from rig.party.menus.pages import Pages, how_to_play
from rig.party.menus.ready import Ready
from rig.party.menus.settings import group_entry, option_entry
from rig.party.settings.options import OptionGroup, rule_options
from rig.party.table import Table

NOT_FOR_THIS_TABLE = Line("That game is for a different number of people.")
PRACTICE_OVER = Line("Well done. You are ready to play.")


def choose_game(table: Table, game: Game) -> None:
    def from_lobby(seat: int, **how: bool) -> None:
        table.home()
        play(table, game, **how)

    def entries() -> list[Entry]:
        options = rule_options(game)
        found = [option_entry(table, option) for option in options if option.main]
        if ladder.offers_ladder(table, game):
            rung = ladder.rung(table, game)
            item = Item("Ladder", f"Rung {rung} of {len(ladder.RUNGS)}", ladder.describe(rung))
            found.append(Entry(item, partial(from_lobby, on_ladder=True)))
        return [
            *found,
            Entry(Item("Practice", help="Not scored."), partial(from_lobby, practice=True)),
            opening(
                table, "How to play", lambda: Pages(table, how_to_play(game, table.settings.rules_of(game)))
            ),
            *[group_entry(table, OptionGroup("House rules", options))] * bool(options),
        ]

    if _suits(table, game):
        seating = table.seating
        missing = game.phones and table.hands_on_phones and not all(map(seating.phones.get, seating.people))
        table.open(
            Ready(table, game.title, game.rule, entries, partial(play, table, game), game.look, missing)
        )


def _suits(table: Table, game: Game) -> bool:
    if reason := why_not(table, game):
        table.say(NOT_FOR_THIS_TABLE, written=True)
        table.notice.show(reason)
    return bool(table.seating.people) and not reason


def play(table: Table, game: Game, practice: bool = False, on_ladder: bool = False) -> None:
    if not _suits(table, game):
        return
    if on_ladder and ladder.offers_ladder(table, game):
        rung = ladder.rung(table, game)
        opponents, level = ladder.RUNGS[rung - 1]
        table.seating.fill(opponents + 1, level)
        start_game(table, game, partial(show_ending, table), fields={"ladder": rung}, fill=False)
    else:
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
        again = partial(play, table, ending.game, on_ladder="ladder" in ending.record[0])
        table.open(GameOver(table, ending, again, ladder.climb(table, ending)))
