"""The debounce table, row by row, over every signal that the row allows."""

from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from rig.panel.debounce import Debouncer
from rig.panel.edges import Edge
from rig.party.inputs import MS, SECOND, US, ButtonTrouble, PanelBack, PanelLost, Press, Release
from rig.party.view import Trouble
from tests.panel.signals import chatter, edges, inputs, spike, tap, to_ns


@st.composite
def bounces(draw, longest_us=10_000):
    gaps = draw(st.lists(st.integers(1, 3000) | st.sampled_from([3, 3000]), max_size=40))
    times = [at_us for at_us in accumulate(gaps, initial=0) if at_us <= longest_us]
    return times if len(times) % 2 else times[:-1]


@st.composite
def trains(draw):
    """Spikes on seat 1 from time 0."""
    shapes = draw(st.lists(st.tuples(st.integers(1, 200), st.integers(1, 6000)), min_size=1, max_size=30))
    return edges(1, list(accumulate((each for shape in shapes for each in shape), initial=0))[:-1])


def play(signal, polls_us=(), **options):
    """The reports made at `polls_us`, and long after the end."""
    debouncer = Debouncer(range(9), -SECOND, **options)
    waiting = sorted(signal, key=lambda edge: edge[0])[::-1]
    reports = []
    for poll_us in [*sorted(polls_us), 10**8]:
        while waiting and waiting[-1][0] <= poll_us:
            at_us, seat, closed = waiting.pop()
            debouncer.feed(Edge(to_ns(at_us), seat, closed))
        reports.append(debouncer.report(to_ns(poll_us)))
    return reports


def presses_us(signal):
    presses = inputs(play(signal), Press)
    assert not any(press.uncertain_ns for press in presses)
    return [press.at_ns / US for press in presses]


def kinds(signal):
    bursts = []
    play(signal, on_burst=bursts.append)
    return [burst.kind for burst in bursts]


@given(bounces(), bounces(), st.integers(18_000, 500_000))
def test_bounce_gives_one_press_at_its_first_edge(closing, opening, hold_us):
    assert presses_us(tap(1, 0, hold_us, closing, opening)) == [0]


@given(bounces(longest_us=6000), bounces())
def test_an_8_ms_tap_is_a_press(closing, opening):
    assert presses_us(tap(1, 0, 8000, closing, opening)) == [0]


@given(trains())
def test_spikes_are_counted_as_noise_and_nothing_else(train):
    bursts = []
    assert not inputs(play(train, on_burst=bursts.append))
    assert {burst.kind for burst in bursts} == {"noise"}
    assert sum(burst.edges for burst in bursts) == len(train)


@given(trains(), bounces(), st.integers(10_000, 50_000))
def test_spikes_10_ms_before_a_press_do_not_move_it(train, closing, after_us):
    at_us = train[-2][0] + after_us
    assert presses_us(train + tap(1, at_us, closing=closing)) == [at_us]


@given(bounces(), bounces(), st.integers(1, 14_999))
def test_a_break_under_15_ms_is_the_same_press(opening, closing, open_us):
    again_us = 50_000 + opening[-1] + open_us
    assert presses_us(tap(1, 0, 50_000, opening=opening) + tap(1, again_us, closing=closing)) == [0]


@given(bounces(), bounces(), st.integers(30_000, 100_000))
def test_open_for_30_ms_makes_a_new_press(opening, closing, open_us):
    again_us = 50_000 + opening[-1] + open_us
    assert presses_us(tap(1, 0, 50_000, opening=opening) + tap(1, again_us, closing=closing)) == [0, again_us]


@given(bounces(), bounces())
def test_closed_at_the_start_is_named_and_no_press_until_released(wobble, opening):
    signal = edges(1, [*wobble, wobble[-1] + 1], False) + edges(1, [90_000 + at for at in opening], False)
    told = inputs(play(signal + tap(1, 200_000), closed=[1]))
    assert [(type(each), getattr(each, "kind", "")) for each in told] == [
        (ButtonTrouble, "jammed"),
        (ButtonTrouble, None),
        (Press, ""),
        (Release, ""),
    ]
    assert told[2].at_ns == 200 * MS


def test_mains_hum_neither_presses_nor_keeps_a_button_from_being_released():
    hum = [edge for at_us in range(70_000, 500_000, 10_000) for edge in spike(1, at_us)]
    assert presses_us(tap(1, 0) + hum + tap(1, 507_000)) == [0, 507_000]


def test_a_worn_switch_that_takes_157_ms_to_open_is_one_press_and_no_fault():
    told = inputs(play(tap(1, 0, opening=range(0, 157_001, 500))))
    assert [type(each) for each in told] == [Press, Release]


def test_a_press_out_of_long_noise_owns_up_to_its_doubt():
    assert inputs(play(chatter(1, 0, 30_000) + tap(1, 30_000)), Press) == [Press(30 * MS, 1, 30 * MS)]


def test_an_edge_read_after_the_contact_reopened_still_starts_the_press():
    assert presses_us([(0, 1, False), (300, 1, True), (310, 1, True)]) == [0]


def test_each_burst_is_told_apart():
    signal = spike(1, 0) + edges(1, [20_000, 50_000, 50_100, 90_000]) + chatter(1, 200_000, 500_000)
    assert kinds(signal) == ["noise", "press", "dropout", "opening", "chatter"]


def test_a_chattering_line_is_muted_until_it_has_been_quiet_for_a_second():
    signal = chatter(1, 0, 600_000) + tap(1, 900_000) + tap(1, 1_700_000)
    assert inputs(play(signal), Press | ButtonTrouble) == [
        ButtonTrouble(250 * MS, 1, Trouble.NOISY),
        ButtonTrouble(1_599_950 * US, 1, None),
        Press(1700 * MS, 1),
    ]


def test_chatter_lets_go_of_a_held_button_and_is_jammed_if_it_ends_closed():
    signal = edges(1, [0, 49_950]) + chatter(1, 50_000, 400_000) + edges(1, [400_000])
    told = inputs(play(signal))
    assert [getattr(each, "kind", type(each)) for each in told] == [Press, "noisy", Release, "jammed"]


def test_a_storm_can_be_muted_by_its_count_of_edges():
    told = inputs(play(chatter(1, 0, 5000, hertz=100_000), most_edges=500))
    assert [each.kind for each in told] == ["noisy", None]


anything = st.lists(
    st.tuples(st.integers(1, 300) | st.integers(1, 40_000), st.integers(1, 3), st.booleans()), max_size=120
).map(
    lambda steps: [(at, *step[1:]) for at, step in zip(accumulate(s[0] for s in steps), steps, strict=True)]
)


@given(anything, st.lists(st.integers(0, 400_000), max_size=60))
def test_when_it_is_polled_changes_nothing_and_completeness_is_honest_and_prompt(signal, polls_us):
    reports = play(signal, polls_us)
    assert set(inputs(reports)) == set(inputs(play(signal)))
    for poll_us, report, later in zip(sorted(polls_us), reports, reports[1:], strict=False):
        assert to_ns(poll_us) - 15 * MS <= report.complete_ns <= min(to_ns(poll_us), later.complete_ns)
        assert all(each.at_ns > report.complete_ns for each in later.inputs)


@given(anything)
def test_presses_and_releases_alternate_and_no_seat_affects_another(signal):
    together = [each for each in inputs(play(signal)) if each.seat == 1]
    assert together == inputs(play([edge for edge in signal if edge[1] == 1]))
    moves = [type(each) for each in together if not isinstance(each, ButtonTrouble)]
    assert moves == ([Press, Release] * len(moves))[: len(moves)]


def test_chatter_holds_the_others_up_for_no_more_than_15_ms_and_then_not_at_all():
    polls_us = range(1025, 400_000, 1000)
    reports = play(chatter(1, 0, 400_000), polls_us)
    lags_ns = [to_ns(at_us) - report.complete_ns for at_us, report in zip(polls_us, reports, strict=False)]
    assert max(lags_ns) < 15 * MS
    assert max(lags_ns[15:]) < 100 * US
    assert not reports[300].settling


def test_a_press_from_a_time_already_ruled_on_voids_the_slap_and_keeps_the_truth_in_its_span():
    debouncer = Debouncer([1], 0)
    debouncer.report(100 * MS)
    debouncer.feed(Edge(10 * MS, 1, True))
    debouncer.feed(Edge(50 * MS, 1, False))
    told = debouncer.report(101 * MS).inputs
    assert [type(each) for each in told] == [PanelLost, PanelBack, Press, Release]
    assert min(each.at_ns for each in told) == 100 * MS
    assert told[2].at_ns - told[2].uncertain_ns == 10 * MS
    assert told[2].at_ns < told[3].at_ns
