"""When a computer player slaps."""

from random import Random

from rig.api.cards import RANKS
from rig.games.snap.game import Flip

# Mean reaction in ms, and the chance of slapping a card that is no match.
_LEVELS = {"random": (700, 0.02), "easy": (900, 0.006), "normal": (600, 0.003), "hard": (430, 0.001)}
_NEAR_MISS = 5  # a card one rank from the call is this much more tempting

# People's times are a bell with a long slow tail: a normal part plus an exponential one.
_SPREAD_MS = 40
_TAIL_MS = 65


def reaction_ns(level: str, flip: Flip, rng: Random) -> int | None:
    """`level` is a level's name, or a mean time in ms for a player who leaves other cards alone."""
    mean_ms, false_chance = _LEVELS.get(level) or (float(level), 0.0)
    if not flip.match:
        near = (RANKS.index(flip.card.rank) - RANKS.index(flip.call)) % len(RANKS) in (1, len(RANKS) - 1)
        if rng.random() >= false_chance * (_NEAR_MISS if near else 1):
            return None
    if level == "random":
        mean_ms *= rng.uniform(0.5, 1.5)
    ms = rng.gauss(mean_ms - _TAIL_MS, _SPREAD_MS) + rng.expovariate(1 / _TAIL_MS)
    return max(round(ms * 1000), 1) * 1000
