"""Who was last, on a real Linux kernel under load."""

import pytest

from rig.party.inputs import US, Press
from tests.gpio_vm.guest import needs_guest
from tests.gpio_vm.pairs import make_pairs, mark
from tests.gpio_vm.trials import trial

pytestmark = [needs_guest, pytest.mark.timeout(900)]

PAIRS = 200
SIGNAL, FIRSTS = make_pairs(PAIRS, least_gap_us=500)

GUEST = {"ns_per_instruction": 4}  # slower than any Pi, and quick to emulate though it is never idle
TRIALS = {
    "busy Python": trial("timing:pairs", signal=SIGNAL),
    "starved": trial("timing:pairs", signal=SIGNAL, held_off_every_ms=1),
}


def test_pairs_are_decided_rightly_while_python_is_busy(result):
    marks = mark(SIGNAL, FIRSTS, *result("busy Python"))
    assert (marks.wrong, marks.missed, marks.extra, marks.untrue) == (0, 0, 0, 0)
    assert marks.right >= 0.95 * PAIRS
    assert max(marks.margin_errors_ns) < 50 * US


def test_no_pair_is_decided_wrongly_when_the_kernel_loses_edges(result):
    told, spans = result("starved")
    marks = mark(SIGNAL, FIRSTS, told, spans)
    assert (marks.wrong, marks.missed, marks.extra, marks.untrue) == (0, 0, 0, 0)
    assert marks.misplayed < PAIRS / 10
    taken_on_trust = [Press(each.at_ns, each.seat, 50 * US) for each in told if isinstance(each, Press)]
    # Whether false times also reverse a pair is down to chance.
    trusting = mark(SIGNAL, FIRSTS, taken_on_trust, spans)
    assert trusting.untrue > PAIRS / 2, "the trial is too gentle to prove anything"
