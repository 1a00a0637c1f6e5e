"""Finds the installed games."""

from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from rig.party.catalogue import Catalogue

GROUP = "slapbox.games"


@cache
def find_games() -> Catalogue:
    return Catalogue({point.name: point.load for point in entry_points(group=GROUP)})


def game_packages() -> list[str]:
    """The module that each game's entry point names."""
    return sorted({point.module for point in entry_points(group=GROUP)})


@cache
def game_folders() -> list[Path]:
    """Where each game that can be found is installed."""
    folders = []
    for name in game_packages():
        with suppress(ImportError, ValueError):
            if (spec := find_spec(name)) and spec.origin:
                folders.append(Path(spec.origin).parent)
    return folders
