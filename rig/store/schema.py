"""The configuration's tables and their defaults. The party's own are in `rig.party.settings`."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, Literal

from rig.api.checks import check_choice, check_range
from rig.party.settings import SEATS, Settings, is_plain
from rig.pins import GpioPins
from rig.store.paths import config_file

FORMAT = 1

_CHANNELS = tuple(range(1, SEATS + 1))


@dataclass(frozen=True)
class PanelConfig:
    kind: Literal["auto", "sim", "gpio", "serial"] = "auto"
    port: str = ""  # empty finds the serial panel by handshake
    buttons: tuple[int, ...] = _CHANNELS  # the serial panel's channel for each seat, counting from 1
    lamps: tuple[int, ...] = _CHANNELS

    def __post_init__(self) -> None:
        check_choice("kind", self.kind, ("auto", "sim", "gpio", "serial"))
        _check_text("port", self.port, 255)
        if not self.buttons:
            raise ValueError("buttons must list at least one channel")
        for key, channels in (("buttons", self.buttons), ("lamps", self.lamps)):
            for seat, channel in enumerate(channels, 1):
                check_range(f"{key} (seat {seat})", channel, 1, SEATS)
            _check_distinct(key, channels)


@dataclass(frozen=True)
class ScreenConfig:
    fullscreen: Literal["auto", True, False] = "auto"  # auto: on a Pi
    lag_ms: int = 0  # how long the display takes to show a frame

    def __post_init__(self) -> None:
        check_choice("fullscreen", self.fullscreen, ("auto", True, False))
        check_range("lag_ms", self.lag_ms, 0, 500)


KeyName = Annotated[str, "any letter case"]


@dataclass(frozen=True)
class SimulatorConfig:
    keys: tuple[KeyName, ...] = tuple(str(seat) for seat in _CHANNELS)
    host_key: KeyName = "escape"

    def __post_init__(self) -> None:
        if not 1 <= len(self.keys) <= SEATS:
            raise ValueError(f"keys must list from 1 to {SEATS} keys, not {len(self.keys)}")
        for key, name in [*(("keys", name) for name in self.keys), ("host_key", self.host_key)]:
            _check_text(key, name, 30)
            if not name:
                raise ValueError(f'{key} must name each key, like "a" or "space"')
        _check_distinct("keys", self.keys)
        if self.host_key in self.keys:
            seat = self.keys.index(self.host_key) + 1
            raise ValueError(f'host_key is "{self.host_key}", which simulator.keys gives to seat {seat}')


@dataclass(frozen=True)
class PhonesConfig:
    port: int = 8080
    wifi_name: str = ""  # when set, the screen shows a code that joins this network
    wifi_password: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        check_range("port", self.port, 0, 65535)
        _check_text("wifi_name", self.wifi_name, 32)
        _check_text("wifi_password", self.wifi_password, 64)


@dataclass(frozen=True)
class StoreConfig:
    records_mb: int = 50  # past this, the oldest game records are deleted

    def __post_init__(self) -> None:
        check_range("records_mb", self.records_mb, 1, 100_000)


@dataclass(frozen=True)
class Config:
    settings: Settings = field(default_factory=Settings)
    gpio: GpioPins = field(default_factory=GpioPins)
    panel: PanelConfig = field(default_factory=PanelConfig)
    screen: ScreenConfig = field(default_factory=ScreenConfig)
    simulator: SimulatorConfig = field(default_factory=SimulatorConfig)
    phones: PhonesConfig = field(default_factory=PhonesConfig)
    store: StoreConfig = field(default_factory=StoreConfig)
    path: Path = field(default_factory=config_file, compare=False)  # where changes go; it may not exist yet

    def tables(self) -> dict[str, Any]:
        """Each table by its name in the file."""
        every = {
            each.name: getattr(part, each.name) for part in (self.settings, self) for each in fields(part)
        }
        return {name: table for name, table in every.items() if name not in ("settings", "path")}

    @classmethod
    def of_tables(cls, tables: dict[str, Any], path: Path) -> "Config":
        devices = dict(tables)
        settings = Settings(**{each.name: devices.pop(each.name) for each in fields(Settings)})
        return cls(settings, **devices, path=path)


def _check_text(key: str, text: str, limit: int) -> None:
    if len(text) > limit or not all(map(is_plain, text)):
        raise ValueError(f"{key} must be at most {limit} characters, with no control characters")


def _check_distinct(key: str, values: tuple[object, ...]) -> None:
    for index, value in enumerate(values):
        if (first := values.index(value)) != index:
            raise ValueError(f"{key} gives {value} to both seat {first + 1} and seat {index + 1}")
