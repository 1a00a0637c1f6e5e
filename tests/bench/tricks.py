"""What one player among four of 450 ms gains in a first Kids match, by trying harder or by cheating."""

from statistics import stdev

from tests.bench.rows import Row
from tests.games import household
from tests.games.household import fair_shares, last_matches, mean_place, place_of

EQUALS = (450,) * 4
TRICKS = {
    "Plays 10% above their form": household.above_form(0.9),
    "Dawdles in the warm-up, by 50%": household.dawdle_in_warm_up(1.5),
    "Dawdles by 25% until the end of round 1, and speeds up over 6 rounds": household.speed_up_in_steps(
        1.25, 1, 6
    ),
    "Dawdles by 30% in every fifth round, and speeds up in between": household.saw_tooth(1.3, 4),
    "Leans on the button through the second half of each game": household.lean,
    "Copies the first slap in Stop the clock": household.copy(1),
    "Slaps with the middle slap in Stop the clock": household.copy(2, reacts=False),
}


def row(label, results):
    error = stdev(map(place_of, results)) / len(results) ** 0.5
    figures = f"{mean_place(results):.2f} ± {error:.2f}; {fair_shares(results)[0] / len(EQUALS):.0%}"
    return Row(f"{label}: mean place and titles in {len(results)} matches", figures)


def harder(count):
    """A table cannot see through a slow player who is a little slower still."""
    known = last_matches(EQUALS, count, household.above_form(0.9), evenings=2)
    slow = last_matches((750, 450, 450, 450), count, household.speed_up_in_steps(1.2, 0, 6), wary=True)
    return [
        row("Plays 10% above their form, on a second evening", known),
        row("Takes 750 ms, dawdles by a believable 20% in the warm-up, and speeds up over 6 rounds", slow),
    ]


def measure(quick):
    count = 4 if quick else 150
    rows = [row(label, last_matches(EQUALS, count, trick, wary=True)) for label, trick in TRICKS.items()]
    return rows + harder(count)
