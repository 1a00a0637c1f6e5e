"""How often each Switch computer player beats another: two players, default rules, the deal alternating."""

import time
from math import sqrt
from random import Random
from statistics import median

from rig.games.switch.bots import BOTS
from rig.games.switch.rules import SwitchRules
from tests.bench.rows import Row
from tests.games.switch.deals import dealt

# Player, opponent and games.
PAIRINGS = (
    ("easy", "random", 10_000),
    ("normal", "easy", 10_000),
    ("normal", "random", 10_000),
    ("hard", "normal", 500),
    ("hard", "random", 500),
)
SEARCHED = 0.001  # seconds; a quicker decision had no choice to make


def first_seat_wins(player, opponent, number, thinking):
    rng = Random(f"benchmark {player} {opponent} {number}")
    game = dealt(SwitchRules(), (1, 2), 1 + number % 2, rng)
    while game.state.winner is None:
        seat = game.state.turn
        level = player if seat == 1 else opponent
        began = time.process_time()
        move = BOTS[level](game.view(seat), rng)
        took = time.process_time() - began
        if level == "hard" and took > SEARCHED:
            thinking.append(took)
        game.make(seat, move)
    return game.state.winner == 1


def wilson_interval(wins, games, z=1.96):
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return centre - half, centre + half


def rows(quick):
    thinking = []
    for player, opponent, games in PAIRINGS:
        games = games // 50 if quick else games
        wins = sum(first_seat_wins(player, opponent, number, thinking) for number in range(games))
        low, high = wilson_interval(wins, games)
        yield Row(
            measure=f"Switch: {player} beats {opponent}, {games:,} games",
            ours=f"{wins / games:.1%} (95% interval {low:.1%} to {high:.1%})",
        )
    yield Row(
        measure="Switch: CPU time of a hard player's search",
        ours=f"median {median(thinking):.2f} s, longest {max(thinking):.2f} s",
    )


def measure(quick):
    return list(rows(quick))
