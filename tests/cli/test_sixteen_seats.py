"""More than eight seats in the configuration, the simulator and the drawings."""

from pathlib import Path

import pytest

from rig.cli import run
from rig.cli.simulator import simulator_keys, simulator_pins
from rig.errors import UserError
from rig.panel.simulated import SimulatedPanel
from rig.party.inputs import MS, Press
from rig.store.config.parsing import parse_config

GUIDE = Path(__file__).parents[2] / "wiring" / "sixteen"
EIGHT = [5, 6, 7, 8, 9, 10, 11, 26]
TWELVE = f"[gpio]\namplifier = false\nhost = 3\nbuttons = {[*EIGHT, 4, 14, 15, 27]}\n"


def config(text):
    return parse_config(text, Path("config.toml"))


@pytest.mark.parametrize(
    ("text", "lamps"),
    [
        ((GUIDE / "config.toml").read_text(), (12, 13, 16, 17, 22, 23, 24, 25)),
        (f"[gpio]\nhost = 3\nbuttons = {[*EIGHT, 4, 14, 15, 22, 23, 24, 25, 27]}", (12, 13, 16, 17)),
        (TWELVE, (12, 13, 16, 17, 22, 23, 24, 25, 18, 19, 20, 21)),
        (f"{TWELVE}lamps = []", ()),
    ],
)
def test_a_large_box_gets_as_many_lamps_as_the_pins_leave(text, lamps):
    assert config(text).gpio.lamps == lamps


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f"[gpio]\nbuttons = {list(range(17))}", "from 1 to 16 pins"),
        ("[panel]\nbuttons = [1, 9]", "1 to 8"),
    ],
)
def test_the_arduino_stops_at_eight_and_gpio_at_sixteen(text, complaint):
    with pytest.raises(UserError, match=complaint):
        config(text)


@pytest.mark.parametrize(
    ("text", "asked", "keys"),
    [
        ("", None, "12345678"),
        ("", 16, "12345678qwertyui"),
        ("[simulator]\nhost_key = 'q'", 9, "12345678w"),
        (TWELVE, None, "12345678qwer"),
        (f"[simulator]\nkeys = {list('abcdefghijklnopq')}", None, "abcdefghijklnopq"),
    ],
)
def test_each_of_the_simulators_seats_has_a_key_a_button_and_a_lamp(text, asked, keys):
    now_ns = 0
    panel = SimulatedPanel(clock=lambda: now_ns, pins=simulator_pins(config(text), asked))
    seats = range(1, len(keys) + 1)
    assert "".join(simulator_keys(config(text), panel.seats)) == keys
    panel.set_lamps(frozenset(seats))
    assert panel.lit() == set(seats)
    for seat in seats:
        panel.push(seat, True, (100 + seat) * MS)
    now_ns = 200 * MS
    assert {each.seat for each in panel.poll().inputs if isinstance(each, Press)} == set(seats)
    panel.close()


def test_seats_cannot_be_asked_of_a_real_panel(capsys):
    assert run(["play", "--seats", "16", "--panel", "serial"]) == 1
    assert "--seats is for the simulator" in capsys.readouterr().err


def test_sixteen_can_be_simulated_without_asking_for_a_second_deck(capsys):
    assert run(["simulate", "snap", "--players", "16", "--rule", "minutes=1"]) == 0
    assert "16 players" in capsys.readouterr().out


def test_the_guides_drawings_for_sixteen_are_current(tmp_path):
    assert run(["wiring", "--config", str(GUIDE / "config.toml"), "--out", str(tmp_path)]) == 0
    for name in ("pi-pins.svg", "pi-wires.md", "lid-16.svg"):
        assert (GUIDE / name).read_bytes() == (tmp_path / name).read_bytes(), f"copy {name} from rig wiring"


def test_a_ninth_lamp_goes_on_a_second_driver(tmp_path):
    (tmp_path / "twelve.toml").write_text(TWELVE)
    assert run(["wiring", "--config", str(tmp_path / "twelve.toml"), "--out", str(tmp_path)]) == 0
    assert "GPIO18 (pin 12) to second TBD62083A leg 1 |" in (tmp_path / "pi-wires.md").read_text("utf-8")
    first, second = ((tmp_path / name).read_text("utf-8") for name in ("pi-lamps.svg", "pi-lamps-2.svg"))
    assert ("GPIO18" in first, "GPIO18" in second) == (False, True)
