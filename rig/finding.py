"""Finds the installed games."""

from functools import cache
from importlib.metadata import entry_points

from rig.party.catalogue import Catalogue

GROUP = "slapbox.games"


@cache
def find_games() -> Catalogue:
    return Catalogue({point.name: point.load for point in entry_points(group=GROUP)})
