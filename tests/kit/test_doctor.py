"""`rig doctor` on made-up systems. tests/gpio_vm runs it on real GPIO lines."""

import json

import pytest

from rig.errors import UserError
from rig.kit.doctor import computer, outputs, panels
from rig.kit.doctor.timing import Twins
from rig.kit.system import System
from rig.party.inputs import MS, US, Press
from tests.panel.serial.board import needs_simavr
from tests.panel.serial.plugged import Plugged
from tests.tools import rig


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def pi(files=(), throttled=None):
        files = {"proc/device-tree/model": "Raspberry Pi 4 Model B\0", **dict(files)}
        if throttled:
            files["bin/vcgencmd"] = f"#!/bin/sh\necho throttled={throttled}"
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
            (tmp_path / name).chmod(0o755)
        return System(tmp_path)

    return pi


def test_board(pi):
    assert computer.check_board(pi()).detail.startswith("Raspberry Pi 4 Model B, 64-bit")
    assert "64-bit Raspberry Pi OS" in computer.check_board(pi(), bits=32).fix


def test_permissions(pi):
    system = pi({"dev/gpiochip0": "", "dev/dri/card0": ""})
    assert computer.check_permissions(system, True, lambda device: True).status == "ok"
    refused = computer.check_permissions(system, True, lambda device: False)
    assert (refused.status, "usermod -aG gpio,video" in refused.fix) == ("fail", True)


@pytest.mark.parametrize(
    ("throttled", "status"), [("0x0", "ok"), ("0x50005", "fail"), ("0x50000", "warn"), (None, "skip")]
)
def test_under_voltage(pi, throttled, status):
    assert computer.check_power(pi(throttled=throttled)).status == status


def test_under_voltage_without_vcgencmd(pi):
    hwmon = {"sys/class/hwmon/hwmon1/name": "rpi_volt", "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "1"}
    assert computer.check_power(pi(hwmon)).status == "fail"


def test_network(pi):
    assert "--hotspot" in computer.check_network(pi(), lambda hotspot: None).fix
    assert "192.168.1.9" in computer.check_network(pi(), lambda hotspot: "192.168.1.9").detail


def test_pins_that_a_bus_has(pi):
    system = pi({"sys/bus/spi/devices/spi0.0": "", "sys/bus/platform/devices/fe203000.i2s": ""})
    assert panels.on_a_bus(system, [5, 6]) is None
    finding = panels.on_a_bus(system, [7, 8, 18])
    assert finding.detail == "SPI is on, and has GPIO7, GPIO8; I2S is on, and has GPIO18"
    assert "do_spi 1" in finding.fix


@pytest.mark.parametrize(
    ("model", "consoles", "boot", "named"),
    [
        ("4 Model B", "tty1 ttyS0", "", True),
        ("4 Model B", "tty1", "enable_uart=1\n", True),
        ("4 Model B", "tty1", "#enable_uart=1\n", False),
        ("5 Model B", "ttyAMA10 tty1", "enable_uart=1\n", False),
        ("5 Model B", "ttyAMA10 tty1", "dtparam=uart0=on\n", True),
    ],
)
def test_pins_that_the_serial_console_has(pi, model, consoles, boot, named):
    files = {"sys/class/tty/console/active": consoles, "boot/firmware/config.txt": boot}
    system = pi({**files, "proc/device-tree/model": f"Raspberry Pi {model}\0"})
    assert panels.on_a_bus(system, [5, 6]) is None
    finding = panels.on_a_bus(system, [5, 14, 15])
    assert (finding and finding.detail) == (
        "The serial console is on, and has GPIO14, GPIO15" if named else None
    )


@pytest.mark.parametrize(
    ("connector", "fix"), [(None, "vc4-kms-v3d"), ("disconnected", "Plug in"), ("connected", "libdrm")]
)
def test_why_a_pi_has_no_display(pi, connector, fix):
    system = pi({"sys/class/drm/card1-HDMI-A-1/status": connector} if connector else {})
    assert fix in outputs.display_fix(system, lambda library: None)


@needs_simavr
def test_a_serial_panel_that_answers():
    with Plugged(real_time=True) as plugged:
        assert panels.check_serial(plugged.port).status == "ok"


def test_exit_status_and_json(tmp_path):
    no_devices = {"SDL_VIDEODRIVER": "none", "SDL_AUDIODRIVER": "none"}
    assert rig("doctor", env=no_devices).returncode == 0
    done = rig("doctor", "--json", "--port", tmp_path / "missing", env=no_devices)
    checks = {check["name"]: check for check in json.loads(done.stdout)["checks"]}
    assert [checks[name]["status"] for name in ("serial_panel", "display", "sound")] == [
        "fail",
        "warn",
        "warn",
    ]
    assert all(check["fix"] for check in checks.values() if check["status"] in ("warn", "fail"))
    assert done.returncode == 1


def timed(*late_us):
    twins = Twins()
    for number, us in enumerate(late_us):
        at_ns = number * 500 * MS
        twins.hear([Press(at_ns + us * US, 5, 50 * US), Press(at_ns, 2, 50 * US)])
    return twins.timing()


def test_the_timing_test_reports_error_and_bias_and_fails_a_false_verdict():
    sound = timed(10, -4, 20)
    assert (sound.seats, sound.worst_error_us, sound.bias_us, sound.false_verdicts) == ((2, 5), 20, 10, 0)
    assert "FAIL: 1 would have been given a loser" in timed(10, 900, 20).story()[-1]


def test_the_timing_test_says_when_the_inputs_are_not_joined():
    with pytest.raises(UserError, match="only one input"):
        Twins().hear([Press(number * 500 * MS, 1) for number in range(6)])
