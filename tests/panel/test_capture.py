"""Reading captures, however they were saved, and writing them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig.errors import UserError
from rig.panel.edges import Edge
from rig.panel.scope.capture import LIMIT_BYTES, parse_capture
from rig.panel.scope.files import read_capture
from rig.panel.scope.recorder import CaptureWriter
from rig.party.inputs import HOST, MS, Press, Release

CLEAN = "time_us,seat,closed\n1204.5,3,1\n1234567.125,3,0\n2000,host,1\n"
EDGES = [Edge(1_204_500, 3, True), Edge(2_000_000, HOST, True), Edge(1_234_567_125, 3, False)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "time_us;seat;closed\n1204,5;3;1\n1234567,125;3;0\n2000;host;1",
        "sep=;\nFriday;;\n;;\ntime_us;seat;closed\n1.204,5;3;1\n;;\n1.234.567,125;3;0\n2.000;Host;1\n",
        'time_us,seat,closed\n"1204,5",3,1\n"1234567,125",3,0\n2000,host,1\n',
        '"time_us","seat","closed"\n"1,204.5","3","1"\n"1,234,567.125","3","0"\n"2,000","host","1"\n',
        "Seat\tClosed\tTime (µs)\tnote\n3\tTRUE\t1 204.5\tow\n3\tFALSE\t1234567.125\t\nhost\t1\t2e3\t\n",
        ",time_us, seat , closed,,\n0, 1204.50, 3.0, 1.0,,\n\n1, 1234567.125, 3.0, 0.0,,\n2,2000,host,1\n",
        f"# a logic analyser\n{CLEAN}time_us,seat,closed\n0,3,0\n5000,3,1\n",
    ],
)
def test_a_spreadsheet_changes_nothing(text):
    assert parse_capture(text).edges == EDGES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_nor_do_encodings_and_line_ends(tmp_path, encoding):
    path = tmp_path / "slaps.csv"
    path.write_text(f"Oisín’s slaps\n{CLEAN}", encoding=encoding, newline="\r\n")
    assert read_capture(path).edges == EDGES


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("soon,1,1", 'line 2: time_us is "soon"; it must be a number'),
        ("nan,1,1", 'time_us is "nan"'),
        ("1e99,1,1", 'time_us is "1e99"'),
        (",1,1", 'time_us is ""'),
        ("1.23457E+11,1,1", "a spreadsheet has rounded"),
        ('"1,204",1,1', "could mark decimals or thousands"),
        ('1.5,1,1\n"2,5",1,0', 'line 3: time_us is "2,5"'),
        ("5,0,1", 'seat is "0"; it must be from 1 to 16, or host'),
        ("5,1.5,1", 'seat is "1.5"'),
        ("5,1,1\n\n6,1,2", 'line 4: closed is "2"; it must be 1 or 0'),
        ("5,1", "does not have one value for each"),
        ("1204,5,1,1", "does not have one value for each"),
        pytest.param('"' + "x" * 200_000, "too long", id="endless quote"),
    ],
)
def test_a_bad_row_is_named(rows, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_capture(f"time_us,seat,closed\n{rows}\n")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "needs the header time_us,seat,closed, but it is empty"),
        ("time_ms,seat,closed\n", 'starts with "time_ms,seat,closed"'),
        ("time_us,seat,seat,closed\n", "two columns are called seat"),
    ],
)
def test_a_bad_header_is_named(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_capture(text)


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "huge.csv"
    path.write_text(CLEAN + f"# {'long' * 250}\n" * (LIMIT_BYTES // 1000))
    with pytest.raises(UserError, match="16 MB"):
        read_capture(path)


def test_an_error_cannot_drive_the_terminal(tmp_path):
    path = tmp_path / "odd.csv"
    path.write_text("time_us,seat,closed\n\x1b[2J,1,1\n")
    with pytest.raises(UserError, match=r"\\x1b\[2J"):
        read_capture(path)


@given(st.permutations(["5,1,1", "5,1,0", "9,1,1", "9,1,0", "9,1,1", "20,1,0"]))
def test_row_order_never_matters_even_where_rounding_made_ties(rows):
    edges = parse_capture("\n".join(["time_us,seat,closed", *rows])).edges
    assert [(edge.at_ns // 1000, edge.closed) for edge in edges] == [
        (5, True), (5, False), (9, True), (9, False), (9, True), (20, False),
    ]  # fmt: skip


cells = st.sampled_from(["1", "0", "host", ""]) | st.text('0123456789.,eE+- "\u00a0', max_size=30) | st.text()


@given(st.sampled_from(",;\t"), st.lists(st.lists(cells, min_size=2, max_size=4), max_size=4))
def test_any_text_gives_edges_or_names_its_line(delimiter, rows):
    try:
        edges = parse_capture("\n".join(map(delimiter.join, [["time_us", "seat", "closed"], *rows]))).edges
    except ValueError as error:
        assert str(error).startswith("line ")
    else:
        assert edges == sorted(edges, key=lambda edge: edge.at_ns)


@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.binary(max_size=12))
def test_any_damage_gives_edges_or_one_short_line(tmp_path, at, cut, junk):
    path = tmp_path / "damaged.csv"
    path.write_bytes(CLEAN.encode()[:at] + junk + CLEAN.encode()[at + cut :])
    try:
        assert len(read_capture(path).edges) <= 4
    except UserError as error:
        assert str(error).isprintable()


def recorded(path, write):
    recorder = CaptureWriter(path)
    write(recorder)
    recorder.close()
    return read_capture(path).edges


def test_a_recording_reads_back_to_the_nanosecond(tmp_path):
    edges = [*EDGES, Edge(10**18 + 1, 8, True)]
    assert recorded(tmp_path / "new.csv", lambda recorder: list(map(recorder.edge, edges))) == edges


def test_an_edge_whose_level_had_gone_back_is_recorded_as_a_spike(tmp_path):
    edges = recorded(tmp_path / "new.csv", lambda recorder: recorder.edge(Edge(50, 1, False)))
    assert edges == [Edge(50, 1, True), Edge(51, 1, False)]


def test_a_panel_without_raw_edges_is_recorded_as_clean_ones(tmp_path):
    told = [Press(0, 1), Release(70 * MS, 1)]
    edges = recorded(tmp_path / "new.csv", lambda recorder: list(map(recorder.debounced, told)))
    assert edges == [Edge(0, 1, True), Edge(50 * MS, 1, False)]


def test_a_recording_stops_while_it_can_still_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr("rig.panel.scope.recorder.LIMIT_BYTES", 40)

    def overfill(recorder):
        recorder.edge(EDGES[0])
        with pytest.raises(UserError, match="limit"):
            recorder.edge(EDGES[2])

    assert recorded(tmp_path / "new.csv", overfill) == EDGES[:1]


@pytest.mark.parametrize("cell", ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "#####"])
def test_a_spreadsheets_error_is_not_taken_for_a_comment(cell):
    with pytest.raises(ValueError, match="line 2: time_us is"):
        parse_capture(f"time_us,seat,closed\n{cell},1,1\n")
