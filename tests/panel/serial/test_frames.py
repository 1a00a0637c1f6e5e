import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig.panel.serial import protocol
from rig.panel.serial.protocol import Deframer, frame
from rig.panel.serial.session import News, Session

# Flags and escapes are where a parser goes wrong, so they come up often.
octets = st.sampled_from(b"\x7e\x7d\x5e\x5d") | st.integers(0, 255)
messages = st.lists(octets, min_size=1, max_size=95).map(bytes)
rubbish = st.lists(octets, max_size=400).map(bytes)


def test_the_documented_example():
    assert frame(protocol.hello(0x7E01)).hex(" ") == "7e 48 01 7d 5e d4 f8 7e"


@given(st.lists(messages, max_size=5), st.integers(1, 40))
def test_messages_come_out_whole_however_the_stream_is_cut(sent, size):
    stream, deframer = b"".join(map(frame, sent)), Deframer()
    assert [m for at in range(0, len(stream), size) for m in deframer.feed(stream[at : at + size])] == sent


@given(rubbish, messages, rubbish)
def test_rubbish_never_hides_a_frame(before, message, after):
    deframer = Deframer()
    assert message in deframer.feed(before) + deframer.feed(frame(message) + after)


@given(messages, st.data())
def test_a_damaged_frame_gives_nothing_new_and_the_next_is_read(message, data):
    damaged = bytearray(frame(message))
    at = data.draw(st.integers(0, len(damaged) - 1))
    damaged[at : at + 1] = data.draw(st.sampled_from([b"", damaged[at : at + 1] * 2, [damaged[at] ^ 0x10]]))
    *others, last = Deframer().feed(bytes(damaged) + frame(b"next"))
    assert last == b"next"
    # No CRC notices a zero lost or doubled at its very end. The length does: see the next test.
    assert all(other == message or abs(len(other) - len(message)) == 1 for other in others)


@pytest.mark.parametrize("events", [0, 1, 8])
def test_a_report_that_is_a_byte_short_or_long_is_refused(events):
    report = b"R" + bytes(13) + bytes([events]) + bytes(10 * events)
    assert protocol.parse(report)
    assert (protocol.parse(report[:-1]), protocol.parse(report + b"\0")) == (None, None)


def test_an_endless_frame_is_not_kept():
    deframer = Deframer()
    for _ in range(100):
        assert deframer.feed(b"x" * 10_000) == []
    assert len(deframer._unfinished) < 300
    assert deframer.feed(frame(b"next")) == [b"next"]


events = st.tuples(st.integers(0, 0xA9).map(lambda first: bytes([first])), st.binary(min_size=9, max_size=9))
reports = st.builds(
    lambda head, first, backlog, events: (
        b"R\1\0" + head + bytes([first, backlog]) + b"".join(sum(events, ()))
    ),
    st.binary(min_size=10, max_size=10),
    st.integers(0, 3),
    st.integers(0, 4),
    st.lists(events, max_size=3),
)


@given(st.lists(reports | messages, max_size=12))
def test_no_message_with_a_good_crc_breaks_the_host_or_turns_its_clock_back(messages):
    session = Session(1, 0)
    for number, message in enumerate(messages):
        promised_ns = session.complete_ns
        if isinstance(status := protocol.parse(message), protocol.Status):
            session.take(status, number * 10_000_000, News())
        assert session.complete_ns >= promised_ns
