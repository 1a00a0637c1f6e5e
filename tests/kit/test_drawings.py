import math
import re
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gpiozero.pins.pi import PiBoardInfo

from rig.cli import run
from rig.kit.builds import arduino_build, pi_build
from rig.kit.drawings import lid
from rig.kit.drawings.files import drawings
from rig.kit.parts import CAPACITOR, DRIVER, PULL, SERIES
from rig.pins import GpioPins
from tests.tools import rig

WIRING = Path(__file__).parents[2] / "wiring"
SVG = "{http://www.w3.org/2000/svg}"


def files(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def words_beside(drawing, words):
    labels = [
        (each.text, each.get("x"), each.get("y")) for each in ElementTree.XML(drawing).iter(f"{SVG}text")
    ]
    _, x, y = next(label for label in labels if label[0] == words)
    same_side = [each for each in labels if (float(each[1]) < 380) == (float(x) < 380)]
    return {text for text, _, height in same_side if abs(float(height) - float(y)) < 3} - {words}


def test_the_committed_drawings_are_current(tmp_path):
    assert rig("wiring", "--out", tmp_path).returncode == 0
    made, committed = files(tmp_path), files(WIRING / "drawings")
    stale = [name for name in made | committed if made.get(name) != committed.get(name)]
    assert not stale, "run: rig wiring --out wiring/drawings"


def test_the_guide_links_every_drawing_and_nothing_missing():
    pages = [path.read_text(encoding="utf-8") for path in WIRING.glob("*.md")]
    links = {link for page in pages for link in re.findall(r"\]\(([^)#:]+)[)#]", page)}
    assert {link for link in links if not (WIRING / link).exists()} == set()
    assert {f"drawings/{name}" for name in files(WIRING / "drawings")} <= links


def test_the_header_agrees_with_gpiozero():
    theirs = PiBoardInfo.from_revision(0xC03111).headers["J8"].pins
    ours = {pin.position: pin.name for row in pi_build(GpioPins()).rows for pin in row}
    supplies = {"3V3": "3.3 V", "5V": "5 V"}
    assert ours == {position: supplies.get(pin.name, pin.name) for position, pin in theirs.items()}


@pytest.mark.parametrize("build", [pi_build(GpioPins()), arduino_build()], ids=["pi", "arduino"])
def test_every_use_is_a_pin_of_the_board(build):
    assert {use.pin for use in build.uses()} <= {pin for row in build.rows for pin in row}


def test_every_drawing_follows_the_configuration(tmp_path, rig_home):
    (rig_home / "config.toml").write_text("[gpio]\nbuttons = [4, 18]\nlamps = [20, 14]\namplifier = false\n")
    assert run(["wiring", "--out", str(tmp_path)]) == 0
    made = files(tmp_path)
    assert words_beside(made["pi-pins.svg"], "Button 2") == {"12", "GPIO18"}
    assert words_beside(made["pi-pins.svg"], "Lamp 1") == {"38", "GPIO20"}
    assert "GPIO4 (pin 7)" in made["pi-button.svg"]
    assert re.findall(r"GPIO\d+", made["pi-lamps.svg"]) == ["GPIO20", "GPIO14"]
    assert "| 2 | GPIO14 (pin 8) to TBD62083A leg 2 | TBD62083A leg 17 |" in made["pi-wires.md"]
    assert set(re.findall(r"GPIO(\d+)", made["pi-wires.md"])) == {"4", "18", "20", "14", "27"}
    assert "pi-amplifier.svg" not in made


def test_active_high_switches_are_drawn_to_the_supply_with_pull_downs():
    made = dict(drawings(GpioPins(active_high=True), lid.ButtonSize(60, 24)))
    assert "| 1 | S1 | Switch rail | Button ground rail to S1 |" in made["pi-wires.md"]
    assert "low at rest and high" in made["pi-button.svg"]
    assert "high at rest and low" in made["arduino-button.svg"]


def test_the_parts_lists_give_the_values_that_are_drawn_and_simulated():
    rows = "".join(path.read_text(encoding="utf-8") for path in WIRING.glob("*.md"))
    for name, part in (("Pull-up resistor", PULL), ("Series resistor", SERIES), ("Capacitor", CAPACITOR)):
        assert re.search(rf"\| {name} \| {part}\b.* {part.tolerance:.0%}", rows)
    assert f"| Lamp driver | {DRIVER}" in rows


def test_drawings_of_parts_that_have_gone_are_not_left_behind(tmp_path, rig_home):
    run(["wiring", "--out", str(tmp_path)])
    (rig_home / "config.toml").write_text("[gpio]\nlamps = []\namplifier = false\n")
    run(["wiring", "--out", str(tmp_path)])
    assert not {"pi-lamps.svg", "pi-amplifier.svg"} & files(tmp_path).keys()


@pytest.mark.parametrize("seats", [*range(2, 10), 13, 16])
@pytest.mark.parametrize("rim", [20, 60, 100, 120])
def test_a_lid_is_full_scale_with_room_for_every_hand(seats, rim):
    drawing = ElementTree.XML(lid.draw_lid(seats, lid.ButtonSize(rim, 12)))
    _, _, width, height = drawing.get("viewBox").split()
    assert (drawing.get("width"), drawing.get("height")) == (f"{width}mm", f"{height}mm")
    side = float(width) - 2 * lid.MARGIN
    circles = [
        tuple(float(each.get(key)) for key in ("cx", "cy", "r")) for each in drawing.iter(f"{SVG}circle")
    ]
    holes = [(x, y) for x, y, radius in circles if radius == 6]
    assert len(holes) == seats
    assert all(math.dist(*pair) >= rim + 70 for pair in combinations(holes, 2))
    assert all(rim / 2 + 20 <= along <= side - rim / 2 - 20 for hole in holes for along in hole)
    assert all(math.dist(hole, (lid.CORNER, lid.CORNER)) > rim / 2 + 30 for hole in holes)
    clockwise = [math.atan2(side / 2 - x, y - side / 2) % math.tau for x, y in holes]
    assert clockwise == sorted(clockwise)


def test_without_schemdraw_the_rest_is_drawn_and_the_extra_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "schemdraw", None)
    assert run(["wiring", "--out", str(tmp_path)]) == 1
    assert "pip install '.[drawings]'" in capsys.readouterr().err
    assert {"pi-pins.svg", "pi-wires.md", "lid-8.svg"} <= files(tmp_path).keys()


@pytest.mark.parametrize(
    ("option", "value", "told"),
    [
        ("--button-mm", "nan", "from 20 to 120"),
        ("--button-mm", "500", "from 20 to 120"),
        ("--hole-mm", "60", "less than --button-mm"),
        ("--out", __file__, "Choose a folder"),
    ],
)
def test_a_bad_option_is_named(tmp_path, capsys, option, value, told):
    assert run(["wiring", "--out", str(tmp_path), option, value]) == 1
    assert told in capsys.readouterr().err
    assert files(tmp_path) == {}
