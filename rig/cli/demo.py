"""`rig demo`: computers play one game or a match, with screen and sound."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from rig.cli.options import ConfigOption, RuleOption, SeedOption
from rig.errors import UserError
from rig.party.settings.values import SEATS

if TYPE_CHECKING:
    from rig.party.settings.values import Settings
    from rig.party.table import Table

Demo = tuple["Settings", Callable[["Table"], None]]

LOOK_NS = 250_000_000
BRISK_PACE_MS = 800  # watching takes less time than playing
RESULT_NS = 4_000_000_000


def command(
    key: Annotated[str | None, typer.Argument(metavar="KEY", help="A game, or party for a match.")] = None,
    players: Annotated[int | None, typer.Option("--players", metavar="N", min=1, max=SEATS)] = None,
    rule: RuleOption = None,
    seed: SeedOption = None,
    config: ConfigOption = None,
) -> None:
    """Watch computer players play one game, or a whole match."""
    from rig.cli.box import open_box
    from rig.party.effects import Stop
    from rig.party.series.host import SeriesHost
    from rig.store.config.loading import load_config

    loaded = load_config(config)
    settings, start = (_match if key == "party" else partial(_game, key))(loaded.settings, players, rule)
    with open_box(replace(loaded, settings=settings), "sim", demo=True, seed=seed) as loop:
        table = loop.party.table

        def stop_at_the_result() -> None:
            if any(mode.is_game or isinstance(mode, SeriesHost) for mode in table.ui.modes):
                table.ui.clock.timers.after(LOOK_NS, stop_at_the_result)
            else:
                wait_ns = 3 * RESULT_NS if key == "party" else RESULT_NS
                table.ui.clock.timers.after(wait_ns, lambda: table.ui.voice.emit(Stop()))

        start(table)
        stop_at_the_result()
        loop.run()


def _game(key: str | None, settings: "Settings", players: int | None, rule: list[str] | None) -> "Demo":
    from rig.api.rules import declared_rules
    from rig.cli.computers import game_for_computers, levels_by_seat, with_rules
    from rig.party.hosting.launch import start_game
    from rig.party.lobby.single_game import show_ending

    game = game_for_computers(key)
    levels, pace = levels_by_seat(game, players, None), declared_rules(game.rules).get("pace_ms")
    if pace and pace.between and pace.between[0] <= BRISK_PACE_MS < vars(settings.rules_of(game))["pace_ms"]:
        settings = settings.with_rules(game, pace_ms=BRISK_PACE_MS)

    def start(table: "Table") -> None:
        table.seating.seat_computers(levels)
        start_game(table, game, partial(show_ending, table), seats=sorted(levels))

    return with_rules(settings, game, len(levels), rule), start


def _match(settings: "Settings", players: int | None, rule: list[str] | None) -> "Demo":
    from rig.party.series.match.choosing import start_match

    if rule or players == 1:
        raise UserError("the party demo takes no --rule, and needs at least two players.")

    def start(table: "Table") -> None:
        table.seating.seat_computers(dict.fromkeys(range(1, (players or 4) + 1), "normal"))
        start_match(table)

    return settings, start
