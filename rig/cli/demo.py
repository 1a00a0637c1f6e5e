"""`rig demo`: computers play one game, with screen and sound."""

from dataclasses import replace
from typing import Annotated

import typer

from rig.cli.options import ConfigOption, RuleOption, SeedOption

BRISK_PACE_MS = 800  # watching takes less time than playing
RESULT_NS = 4_000_000_000


def command(
    key: Annotated[str | None, typer.Argument(metavar="KEY", help="A game that `rig games` lists.")] = None,
    players: Annotated[int | None, typer.Option("--players", metavar="N", min=1, max=8)] = None,
    rule: RuleOption = None,
    seed: SeedOption = None,
    config: ConfigOption = None,
) -> None:
    """Watch computer players play one game."""
    from rig.api.rules import declared_rules
    from rig.cli.box import open_box
    from rig.cli.computers import game_for_computers, levels_by_seat, with_rules
    from rig.party.effects import Stop
    from rig.party.hosting.ending import Ending
    from rig.party.hosting.launch import start_game
    from rig.party.single_game import show_ending
    from rig.store.config import load_config

    game, loaded = game_for_computers(key), load_config(config)
    levels, settings = levels_by_seat(game, players, None), loaded.settings
    pace = declared_rules(game.rules).get("pace_ms")
    if pace and pace.between and pace.between[0] <= BRISK_PACE_MS < vars(settings.rules_of(game))["pace_ms"]:
        settings = settings.with_rules(game, pace_ms=BRISK_PACE_MS)
    settings = with_rules(settings, game, len(levels), rule)
    with open_box(replace(loaded, settings=settings), "sim", demo=True, seed=seed) as loop:
        table = loop.party.table

        def ended(ending: Ending) -> None:
            show_ending(table, ending)
            table.timers.after(RESULT_NS, lambda: table.emit(Stop()))

        table.seating.computers = levels
        start_game(table, game, ended, fill=False)
        loop.run()
