"""Closings of a switch. A closing is the times of its edges, in µs from the first, and ends closed."""

from itertools import accumulate
from random import Random

from rig.panel.debounce import Debouncer
from rig.panel.scope.files import read_capture
from rig.party.inputs import SECOND, US

SHORTEST_CONTACT_US = 2.6
FIRST_LONG_CONTACT_US = 330  # the median time to a contact that lasts 30 µs


def generated(count, seed=1):
    """Has the statistics of the recordings of a rocker switch at github.com/adamfk/bouncy-button.

    The first contact lasts about 5 µs, up to 57 edges follow within 1 ms, and the first contact that lasts
    30 µs comes a median of 330 µs later. Until then there are three flurries, as the contact lands and lifts.
    """
    random = Random(seed)

    def flurry(start_us, contacts, longest_us):
        lengths = [random.uniform(SHORTEST_CONTACT_US, longest_us) for _ in range(2 * contacts - 1)]
        return list(accumulate(lengths, initial=start_us))

    def closing():
        edges = flurry(0, random.randint(2, 4), 7.5)
        edges += flurry(random.uniform(180, 230), random.randint(3, 6), 10)
        edges += flurry(max(edges[-1] + 5, random.uniform(260, 300)), random.randint(1, 4), 10)
        edges.append(max(edges[-1] + 3, FIRST_LONG_CONTACT_US + random.uniform(-40, 40)))
        return edges + (
            flurry(random.uniform(700, 800), random.randint(1, 8), 8) if random.random() < 0.5 else []
        )

    return [closing() for _ in range(count)]


def recorded(path):
    """The distinct closings in any capture that `rig scope` reads."""
    edges, bursts = read_capture(path).edges, []
    debouncer = Debouncer({edge.line for edge in edges}, edges[0].at_ns, on_burst=bursts.append)
    for edge in edges:
        debouncer.feed(edge)
    debouncer.report(edges[-1].at_ns + SECOND)
    closings = {
        tuple(
            (edge.at_ns - burst.at_ns) / US
            for edge in edges
            if edge.line == burst.seat and 0 <= edge.at_ns - burst.at_ns <= burst.length_ns
        )
        for burst in bursts
        if burst.kind == "press"
    }
    return sorted(closing for closing in closings if len(closing) % 2)
