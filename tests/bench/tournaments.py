"""Whether a tournament that is given a time ends at that time."""

from itertools import product
from statistics import median

from rig.party.series.tournament.planning import LENGTHS
from rig.party.settings.values import SEATS
from tests.bench.rows import Row
from tests.party.room import Room

LEAVING = 0.005  # the chance that somebody has gone home, at each of their qualifying heats


def measure(quick):
    errors, refused = [], 0
    sizes = product((9, 12, 16, 24, 40, 64), (b for b in (4, 8, 12, 16) if b <= SEATS), LENGTHS.items())
    for seed, (people, buttons, (minutes, length)) in list(enumerate(sizes))[:: 17 if quick else 1]:
        room = Room(people, buttons, length, seed, LEAVING)
        if room.table.table.shelf.in_play:
            errors.append(room.play().minutes / minutes - 1)
        else:
            refused += 1
    within = sum(abs(error) <= 0.15 for error in errors)
    spread = f"from {min(errors):+.0%} to {max(errors):+.0%}, median {median(errors):+.0%}"
    return [
        Row(
            "Timed tournaments that ended within 15% of their time",
            f"{within} of {len(errors)}: {spread}",
            f"{refused} more were refused beforehand as too short",
        )
    ]
