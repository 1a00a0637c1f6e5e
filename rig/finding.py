"""Finds the installed games."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from rig.party.catalogue import Catalogue

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "slapbox.games"


@cache
def _entry_points() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=GROUP)}


class _Loaders(Mapping[str, Callable[[], object]]):
    """The search reads a file of every installed package, so it waits until a game is asked for."""

    def __getitem__(self, key: str) -> Callable[[], object]:
        return _entry_points()[key].load

    def __iter__(self) -> Iterator[str]:
        return iter(_entry_points())

    def __len__(self) -> int:
        return len(_entry_points())


@cache
def find_games() -> Catalogue:
    return Catalogue(_Loaders())


def game_packages() -> list[str]:
    """The module that each game's entry point names."""
    return sorted({point.module for point in _entry_points().values()})


@cache
def game_folders() -> list[Path]:
    """Where each game that can be found is installed."""
    folders = []
    for name in game_packages():
        with suppress(ImportError, ValueError):
            if (spec := find_spec(name)) and spec.origin:
                folders.append(Path(spec.origin).parent)
    return folders
