"""Names and options from the one phone that the host button has unlocked."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rig.api.sounds import Sfx
from rig.party.inputs import SECOND
from rig.party.mode import Mode
from rig.party.options import GROUPS, PRESETS, Option, Preset, preset_in_force
from rig.party.phones.messages import Choose, Edit, Pronounce, Rename
from rig.party.settings import MAX_NAME, MAX_SAY_AS, Player, Settings
from rig.party.speech import PLAYERS, Name

if TYPE_CHECKING:
    from rig.party.table import Table

IDLE_NS = 120 * SECOND
LONGEST_NS = 600 * SECOND


def with_player(settings: Settings, seat: int, player: Player) -> Settings:
    players = {**settings.players, seat: player}
    return replace(settings, players={key: each for key, each in players.items() if each != Player()})


class Setup:
    """Unlocked until it is left idle, its longest time is up, or the table leaves the screen."""

    def __init__(self, table: Table, phone: str) -> None:
        self.phone = phone
        self._table = table
        self._during: Mode = table.mode
        self._last_ns = table.now_ns + LONGEST_NS
        self._extend()

    @property
    def unlocked(self) -> bool:
        return self._during in self._table.modes and self._table.now_ns < self._until_ns

    def edit(self, edit: Edit) -> None:
        table = self._table
        match edit:
            case Choose(option, value):
                table.change(option.put(table.settings, value))
                table.notice.show(f"{option.label}: {option.shown(table.settings)}")
                table.emit(Sfx.CHOOSE)  # so that a new volume is heard
            case Preset():
                table.change(edit.apply(table.settings))
                table.notice.show(f"{edit.name}: {edit.help}")
                table.emit(Sfx.CHOOSE)
            case Rename(seat, player):
                table.change(with_player(table.settings, seat, player))
            case Pronounce(seat):
                player = table.settings.players.get(seat, Player())
                spoken = Name(player.name, player.say_as or player.name, PLAYERS[seat])
                table.say(spoken if player.name else PLAYERS[seat])
        self._extend()

    def form(self) -> dict[str, object]:
        settings = self._table.settings
        players = {seat: settings.players.get(seat, Player()) for seat in self._table.seating.buttons}
        return {
            "players": [{"seat": seat, "name": p.name, "say_as": p.say_as} for seat, p in players.items()],
            "longest": {"name": MAX_NAME, "say_as": MAX_SAY_AS},
            "presets": [{"name": preset.name, "help": preset.help} for preset in PRESETS],
            "preset": preset_in_force(settings),
            "groups": [
                {"title": title, "options": [_field(option, settings) for option in options]}
                for title, options in GROUPS.items()
            ],
        }

    def _extend(self) -> None:
        now_ns = self._table.now_ns
        self._until_ns = min(now_ns + IDLE_NS, self._last_ns)
        self._table.timers.after(self._until_ns - now_ns, lambda: None)  # wakes the party to tell the phone


def _field(option: Option, settings: Settings) -> dict[str, object]:
    return {
        "key": option.key,
        "label": option.label,
        "help": option.help,
        "choices": [{"value": value, "label": label} for value, label in option.choices],
        "shown": option.shown(settings),
    }
