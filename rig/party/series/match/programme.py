"""Picks a match's next round, so that its games are varied and it ends about on time."""

from collections.abc import Sequence
from random import Random

from rig.api.game import Game
from rig.party.catalogue import Catalogue
from rig.party.records.events import Round
from rig.party.records.match import Match
from rig.party.settings.options import style_in_force
from rig.party.settings.values import Settings

LONGEST_SHARE = 0.3  # of the match, for one game
LONGEST_OPENER_MINUTES = 1.5  # also of a play-off
LONGEST_FINAL_MINUTES = 2.5  # a longer game may end minutes early, so it must leave room for a final
FEWEST_ROUNDS = 3
BETWEEN_MINUTES = 0.2
SPARE_MINUTES = 0.5  # with no more than this left after it, a round is the final


def is_for_kids(settings: Settings, games: Catalogue) -> bool:
    style = style_in_force(settings, games)
    return bool(style and style.key == "kids")


def suits(game: Game, match: Match, players: Sequence[str]) -> bool:
    computers = any(match.entrants[id].computer for id in players)
    return (
        game.match_rules is not None
        and game.key not in match.failed
        and game.players[0] <= len(players) <= game.players[1]
        and (game.computers or not computers)
    )


def next_round(match: Match, games: Sequence[Game], kids: bool) -> Round | None:
    """None if none of `games` suits those who are to play."""
    fitting = [game for game in games if suits(game, match, match.play_off or match.present)]
    if kids:
        fitting = [game for game in fitting if not game.needs_reading] or fitting
    longest = max(match.start.minutes * LONGEST_SHARE, LONGEST_OPENER_MINUTES)
    pool = [game for game in fitting if game.minutes <= longest] or fitting
    if not pool:
        return None
    left = match.start.minutes - match.ms / 60_000
    longest = LONGEST_OPENER_MINUTES if match.play_off or not match.games else left
    game = _pick(pool, match.games, longest, Random(f"{match.start.seed} {len(match.games)}"))
    if match.play_off:
        return Round(game.key, among=tuple(match.play_off))
    is_last = left - game.minutes - BETWEEN_MINUTES <= SPARE_MINUTES and match.rounds + 1 >= FEWEST_ROUNDS
    return Round(game.key, final=is_last or match.final_promised)


def _pick(pool: Sequence[Game], picked: list[str], longest: float, rng: Random) -> Game:
    """The games take turns, none comes twice running, and card games alternate with quick ones.

    If every game is too long for the time that is left, the shortest is played.
    """
    last_family = next((game.family for game in pool if [game.key] == picked[-1:]), None)

    def demerit(game: Game) -> tuple[bool, float, int, bool, float]:
        after = LONGEST_FINAL_MINUTES if game.minutes > LONGEST_FINAL_MINUTES else 0
        return (
            [game.key] == picked[-1:],
            max(game.minutes + after - longest, 0),
            picked.count(game.key),
            game.family == last_family,
            rng.random(),
        )

    return min(pool, key=demerit)
