"""Draws up the heats of a qualifying round, so that people meet new rivals and wait about equally long."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

FEWEST_FOR_TWO_HEATS = 6  # a round of one heat would have the same rivals every time
_PASSES = 4

Meetings = Counter[tuple[str, str]]
"""How often each pair has been in one heat, under both of its orders."""


def heats_in_a_round(people: int, buttons: int) -> int:
    return max(-(-people // buttons), 2 if people >= FEWEST_FOR_TWO_HEATS else 1)


def mixed(players: Sequence[str], buttons: int, met: Meetings) -> list[list[str]]:
    """`players` are in the order that they last played. Each moves by at most a third of the round."""
    count = heats_in_a_round(len(players), buttons)
    was = {id: index * count // len(players) for index, id in enumerate(players)}
    heat_of, reach = dict(was), max(count // 3, 2)
    familiar = {id: [0] * count for id in players}  # with the others in each heat
    for one, other in combinations(players, 2):
        familiar[one][heat_of[other]] += met[one, other]
        familiar[other][heat_of[one]] += met[one, other]

    def move(id: str, to: int) -> None:
        for other in players:
            familiar[other][heat_of[id]] -= met[id, other]
            familiar[other][to] += met[id, other]
        heat_of[id] = to

    for _ in range(_PASSES):
        for one, other in combinations(players, 2):
            here, there = heat_of[one], heat_of[other]
            if here != there and abs(there - was[one]) <= reach and abs(here - was[other]) <= reach:
                now = familiar[one][here] + familiar[other][there]
                if familiar[one][there] + familiar[other][here] - 2 * met[one, other] < now:
                    move(one, there)
                    move(other, here)
    return [[id for id in players if heat_of[id] == heat] for heat in range(count)]
