"""Lost edges become uncertainty, against a model of how the kernel loses them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rig.panel.debounce import Debouncer
from rig.panel.gpio.sequence import LineEvent, Sequencer
from rig.party.inputs import MS, SECOND, US, Press
from tests.panel.signals import edges, inputs, to_ns
from tests.panel.test_debounce import bounces


def presses(events, every_ns=MS):
    sequencer, debouncer = Sequencer(range(1, 5), -SECOND), Debouncer(range(1, 5), -SECOND)
    for event in events:
        sequencer.add(event)
    reports = []
    for until_ns in range(0, 100 * MS, every_ns):
        for edge in sequencer.take(until_ns):
            debouncer.feed(edge)
        reports.append(debouncer.report(until_ns))
    return inputs(reports, Press)


@st.composite
def slaps_and_what_the_kernel_kept(draw):
    starts_us = {seat: draw(st.integers(0, 25_000)) for seat in range(1, 5)}
    signal = sorted(
        edge
        for seat, at_us in starts_us.items()
        for edge in edges(seat, [at_us + t for t in draw(bounces())])
    )
    events = []
    for number, (at_us, seat, closed) in enumerate(signal, start=1):
        last = all(other != seat for _, other, _ in signal[number:])
        if last or draw(st.booleans()):  # else the line's next interrupt overwrote it
            events.append(LineEvent(to_ns(at_us), number, seat, closed))
    return starts_us, draw(st.permutations(events))


@settings(max_examples=200)
@given(slaps_and_what_the_kernel_kept(), st.sampled_from([MS, 16 * MS]))
def test_whichever_edges_are_lost_first_contact_is_within_the_span(slaps, every_ns):
    starts_us, events = slaps
    found = presses(events, every_ns)
    assert sorted(press.seat for press in found) == [1, 2, 3, 4]
    for press in found:
        assert press.at_ns - press.uncertain_ns <= to_ns(starts_us[press.seat]) <= press.at_ns


def test_events_out_of_order_but_all_there_are_exact():
    assert presses([LineEvent(2 * MS, 2, 1, True), LineEvent(MS, 1, 2, True)]) == [
        Press(MS, 2),
        Press(2 * MS, 1),
    ]


def test_a_hole_reaches_back_to_the_event_before_it_and_no_further():
    events = [LineEvent(0, 1, 1, True), LineEvent(700 * US, 2, 2, True), LineEvent(900 * US, 4, 3, True)]
    assert presses(events) == [Press(0, 1), Press(700 * US, 2), Press(900 * US, 3, 200 * US)]


def test_one_lost_edge_is_at_most_one_bounce_gap_old():
    assert presses([LineEvent(50 * MS, 2, 1, True)]) == [Press(50 * MS, 1, 5 * MS)]


def test_a_hole_too_old_to_be_its_bounce_does_not_blur_a_press():
    events = [LineEvent(0, 1, 1, True), LineEvent(MS, 3, 1, True), LineEvent(7 * MS, 4, 2, True)]
    assert presses(events) == [Press(0, 1), Press(7 * MS, 2)]


def test_a_repeated_number_counts_from_its_earliest_time():
    events = [LineEvent(0, 1, 1, True), LineEvent(MS, 2, 2, True), LineEvent(1500 * US, 2, 2, True)]
    assert presses([*events, LineEvent(2 * MS, 4, 3, True)])[-1] == Press(2 * MS, 3, MS)
