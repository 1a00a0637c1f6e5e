"""Picks a match's games."""

from collections.abc import Sequence
from random import Random

from rig.api.game import Game

BETWEEN_MINUTES = 0.35  # the standings, and the next game's rule
LONGEST_SHARE = 0.3  # of the match, for one game
FEWEST_ROUNDS = 3


def suitable(games: Sequence[Game], players: int, computers: bool) -> list[Game]:
    """Those that a table of this size can play in a match. `computers`: some of the players are."""
    return [
        game
        for game in games
        if game.match_rules is not None
        and game.players[0] <= players <= game.players[1]
        and (game.computers or not computers)
    ]


def programme(games: Sequence[Game], minutes: int, kids: bool, rng: Random) -> list[Game]:
    """No game comes again until all have come, or twice running. A short one opens the match."""
    pool = [game for game in games if game.minutes <= minutes * LONGEST_SHARE] or list(games)
    picked: list[Game] = []
    left = float(minutes)
    while left > 0.5 or len(picked) < FEWEST_ROUNDS:

        def demerit(game: Game, left: float = left) -> tuple[bool, bool, float, bool, float]:
            # Children who cannot read get the other games twice as often.
            turns = (picked.count(game) + 0.5) * (1 + (kids and game.needs_reading))
            too_long = game.minutes > (left if picked else 1.5)
            same_family = bool(picked) and picked[-1].family == game.family
            return game in picked[-1:], too_long, turns, same_family, rng.random()

        picked.append(min(pool, key=demerit))
        left -= picked[-1].minutes + BETWEEN_MINUTES
    return picked
