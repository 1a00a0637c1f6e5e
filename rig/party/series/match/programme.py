"""Picks a match's games. The rest is planned again after each round, so that it ends about on time."""

from collections.abc import Sequence
from random import Random

from rig.api.game import Game
from rig.party.catalogue import Catalogue
from rig.party.people.seating import Seating
from rig.party.preferences import Preferences
from rig.party.series.match.scoring import Match
from rig.party.settings.styles import style_in_force

BETWEEN_MINUTES = 0.25  # the standings, and the next game's rule
LONGEST_SHARE = 0.3  # of the match, for one game
LONGEST_OPENER_MINUTES = 1.5
FEWEST_ROUNDS = 3


def suitable(catalogue: Catalogue, preferences: Preferences, seating: Seating) -> list[Game]:
    """Those that the host has left in, and that the people and computers seated can play."""
    players = max(len(seating.playing), 2)
    return [
        game
        for game in catalogue.games()
        if game.match_rules is not None
        and game.key not in preferences.settings.party.without
        and game.players[0] <= players <= game.players[1]
        and (game.computers or players == len(seating.people))
    ]


def plan(catalogue: Catalogue, preferences: Preferences, seating: Seating, match: Match) -> None:
    """Sets the games that are still to come, or none if no game suits."""
    games, style = suitable(catalogue, preferences, seating), style_in_force(preferences.settings, catalogue)
    pool = [game for game in games if game.minutes <= match.minutes * LONGEST_SHARE] or games
    kids, rng = bool(style and style.key == "kids"), Random(f"{match.id} {match.played}")
    picked, left = match.games[: match.played], match.minutes - match.minutes_played
    while pool and (left > 0.5 or len(picked) < max(FEWEST_ROUNDS, match.played + 1)):
        game = _next_game(pool, picked, left if picked else LONGEST_OPENER_MINUTES, kids, rng)
        picked.append(game.key)
        left -= game.minutes + BETWEEN_MINUTES
    match.games = picked


def _next_game(pool: Sequence[Game], picked: list[str], longest: float, kids: bool, rng: Random) -> Game:
    """The games take turns, none comes twice running, and card games alternate with quick ones."""
    last_family = next((game.family for game in pool if [game.key] == picked[-1:]), None)

    def demerit(game: Game) -> tuple[bool, bool, float, bool, float]:
        turns = (picked.count(game.key) + 0.5) * (4 if kids and game.needs_reading else 1)
        return (
            [game.key] == picked[-1:],
            game.minutes > longest,
            turns,
            game.family == last_family,
            rng.random(),
        )

    return min(pool, key=demerit)
