"""`rig replay`: checks a record against the rules, and tells the game."""

from pathlib import Path
from typing import Annotated

import typer

from rig.cli.options import ConfigOption
from rig.errors import UserError
from rig.text_files import printable


def command(record: Annotated[Path, typer.Argument(metavar="RECORD")], config: ConfigOption = None) -> None:
    """Check a game's record against the rules that it states, and tell the game."""
    from rig.api.record import RecordError
    from rig.api.replay import Replay
    from rig.finding import find_games
    from rig.store.records.files import read_record

    events = read_record(record)
    try:
        told = Replay(find_games().game_of(events), events)
    except RecordError as error:
        raise UserError(printable(f"{record}: {error}.")) from None
    for line in told.story:
        print(printable(line))
    if not told.finished:
        raise UserError(printable(f"{record}: the record stops before the game's end. It is right so far."))
    print("The record keeps to the rules.")
