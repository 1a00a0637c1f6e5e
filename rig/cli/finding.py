"""Finds the installed games."""

from rig.finding import GROUP, find_games

__all__ = ["GROUP", "find_games"]
