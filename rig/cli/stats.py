"""`rig stats`: the scores of every game played, as a table, JSON or CSV."""

import sys
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from rig.cli.options import ConfigOption
from rig.errors import UserError
from rig.party.settings.values import is_plain

if TYPE_CHECKING:
    from rig.store.stats.sheets import Cell, Sheet

_HEADINGS = {
    "best_ms": "Best ms",
    "typical_ms": "Typical ms",
    "number": "No.",
    "false_slaps": "False",
    "mean_place": "Place",
    "lowest_score": "Lowest",
    "highest_score": "Highest",
}
_EXPORTED_ONLY = {"game", "evening", "ended", "seat", "computer", "person"}
_SHOWN_IF_USED = (
    {"best_ms", "typical_ms", "slaps", "false_slaps"},
    {"score", "lowest_score", "highest_score"},
    {"covered"},
)
_ROWS_A_TABLE = 500  # a table is laid out in memory


def command(
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV for a spreadsheet.")] = False,
    evening: Annotated[bool, typer.Option("--evening", help="Only the latest evening.")] = False,
    games: Annotated[bool, typer.Option("--games", help="A row for each player of each game.")] = False,
    league: Annotated[bool, typer.Option("--league", help="The league table.")] = False,
    config: ConfigOption = None,
) -> None:
    """Print each person's wins, losses, places, scores, reaction times and false slaps."""
    from rig.store.config.loading import load_config
    from rig.store.stats.exports import as_csv, as_json
    from rig.store.stats.sheets import open_league, open_sheet

    if json and csv:
        raise UserError("--json and --csv cannot go together. Choose one.")
    if league and (games or evening):
        raise UserError("--league cannot go with --games or --evening. Choose one.")
    if config:
        load_config(config)  # no key bears on the scores, but a wrong file should not pass unnoticed
    opening = open_league if league else partial(open_sheet, games, evening)
    with opening(lambda news: print(f"rig: {news}", file=sys.stderr)) as sheet:
        if json or csv:
            sys.stdout.buffer.writelines(as_json(sheet) if json else as_csv(sheet))
        elif sheet.filled:
            _print_tables(sheet)
        elif league:
            print("The league is empty. Named players earn points in party matches and tournaments.")
        else:
            print("Nobody has finished a game yet. `rig play` starts one.")


def _print_tables(sheet: "Sheet") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from rig.finding import find_games

    console = Console()
    for key, filled in sheet.filled.items():
        hidden = _EXPORTED_ONLY.union(*(group for group in _SHOWN_IF_USED if not group & filled))
        columns = [column for column in sheet.columns if column not in hidden]
        game = find_games().get(key)
        title = Text(_shown(game.title if game else key, console.encoding), style="bold")
        rows = (row for row in sheet if row["game"] == key)
        while some_rows := list(islice(rows, _ROWS_A_TABLE)):
            table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, collapse_padding=True)
            for column in columns:
                heading = _HEADINGS.get(column, column.capitalize())
                table.add_column(heading, justify="left" if column == "name" else "right", overflow="fold")
            for row in some_rows:
                table.add_row(*(Text(_shown(row[column], console.encoding, column)) for column in columns))
            console.print(table)


def _shown(cell: "Cell", encoding: str, column: str = "") -> str:
    match cell:
        case None:
            return "-"
        case bool():
            return "yes" if cell else "no"
        case float():
            return f"{cell:.3f}" if column == "best_ms" else f"{cell:.1f}"
    return "".join(filter(is_plain, str(cell))).encode(encoding, "replace").decode(encoding)
