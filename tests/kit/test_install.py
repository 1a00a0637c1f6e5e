"""Every test works on a scratch root, with nothing on PATH but decoys that note being run."""

import configparser
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from segno.helpers import make_wifi

from rig.cli import run
from rig.cli.install import check_ready, scratch_system
from rig.errors import UserError
from rig.kit.install.changes import apply
from rig.kit.install.plan import Wishes, plan_install, plan_uninstall
from rig.kit.system import System
from rig.store.config.loading import load_config
from tests.kit.scratch import BOOT, STOCK_BOOT, put, scratch_pi
from tests.tools import needs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="installs on Linux")

UNIT = "etc/systemd/system/slapbox.service"
RULE = "etc/polkit-1/rules.d/50-slapbox.rules"
PROFILE = "etc/NetworkManager/system-connections/slapbox-hotspot.nmconnection"
CONFIG = "home/niamh/.config/slapbox/config.toml"
EVERYTHING = ("--amplifier", "--hotspot")
ANALYZE, DUKTAPE = shutil.which("systemd-analyze"), shutil.which("duk")


@pytest.fixture
def pi(tmp_path, monkeypatch):
    decoys = tmp_path / "decoys"
    for name in ("apt-get", "apt", "systemctl", "usermod", "gpasswd", "nmcli"):
        put(decoys, {name: f"#!/bin/sh\necho {name} >> {tmp_path}/ran\n"})
        (decoys / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(decoys))
    yield scratch_pi(tmp_path / "pi")
    assert not (tmp_path / "ran").exists()


def install(root, *options):
    return run(["install", "--root", str(root), *options])


def tree(root):
    return {
        str(path.relative_to(root)): path.readlink() if path.is_symlink() else path.read_bytes()
        for path in root.rglob("*")
        if path.is_symlink() or path.is_file()
    }


def ini(path):
    parser = configparser.ConfigParser(strict=False, interpolation=None)
    parser.read(path)
    return parser


def test_the_service_starts_at_boot_as_the_user_under_a_watchdog(pi):
    assert install(pi) == 0
    assert (pi / "etc/systemd/system/multi-user.target.wants/slapbox.service").samefile(pi / UNIT)
    service = ini(pi / UNIT)["Service"]
    assert service["ExecStart"].endswith(" -m rig play")
    wanted = {"User": "niamh", "Type": "notify", "Restart": "always", "WatchdogSec": "20"}
    assert {key: service[key] for key in wanted} == wanted
    assert service["Environment"] == "RIG_POWER_OFF=1 RIG_CONSOLE=tty7 SDL_INPUT_LINUX_KEEP_KBD=1"
    assert (pi / BOOT).read_text() == STOCK_BOOT


@needs("systemd-analyze")
@pytest.mark.parametrize("folder", ["plain", "my 100% games"])
def test_systemd_accepts_the_unit(pi, tmp_path, folder):
    python = put(tmp_path / folder, {"python": "#!/bin/sh\n"}) / "python"
    python.chmod(0o755)
    system = System(pi)
    apply(plan_install(system, Wishes(str(python), amplifier=True)).changes, system, None)

    def complaints():
        result = subprocess.run([ANALYZE, "verify", "--man=no", pi / UNIT], capture_output=True, text=True)
        return result.returncode, [line for line in result.stderr.splitlines() if "slapbox" in line]

    assert complaints() == (0, [])
    python.unlink()
    assert str(python) in complaints()[1][0]


@needs("duk")
def test_polkits_own_engine_grants_the_user_power_off_and_nothing_else(pi):
    install(pi)
    actions = ["power-off", "power-off-multiple-sessions", "power-off-ignore-inhibit", "reboot"]
    script = f"""
        var rule, polkit = {{Result: {{YES: "yes"}}, addRule: function (added) {{ rule = added; }}}};
        {(pi / RULE).read_text()}
        ["niamh", "guest"].forEach(function (user) {{ {json.dumps(actions)}.forEach(function (id) {{
            if (rule({{id: "org.freedesktop.login1." + id}}, {{user: user}})) print(user, id);
        }}); }});"""
    granted = subprocess.run(
        [DUKTAPE, "--run-stdin"], input=script, capture_output=True, text=True, check=True
    )
    assert granted.stdout.splitlines() == ["niamh power-off", "niamh power-off-multiple-sessions"]


@needs("duk")
@pytest.mark.parametrize("hotspot", [True, False])
def test_the_user_may_start_the_two_wifi_units_and_no_other(pi, hotspot):
    install(pi, "--hotspot")
    install(pi, "--hotspot" if hotspot else "--no-hotspot")
    ours = ["slapbox-hotspot.service", "slapbox-home-wifi.service"]
    script = f"""
        var rules = [], polkit = {{Result: {{YES: "yes"}}, addRule: function (rule) {{ rules.push(rule); }}}};
        {(pi / RULE).read_text()}
        ["niamh", "guest"].forEach(function (user) {{ ["start", "stop"].forEach(function (verb) {{
            {json.dumps([*ours, "ssh.service"])}.forEach(function (unit) {{
                var action = {{id: "org.freedesktop.systemd1.manage-units"}};
                action.lookup = function (key) {{ return {{verb: verb, unit: unit}}[key]; }};
                function grants(rule) {{ return rule(action, {{user: user}}); }}
                if (rules.some(grants)) print(user, verb, unit);
        }}); }}); }});"""
    granted = subprocess.check_output([DUKTAPE, "--run-stdin"], input=script, text=True)
    assert granted.splitlines() == [f"niamh start {unit}" for unit in ours * hotspot]
    assert [(pi / UNIT).with_name(unit).exists() for unit in ours] == [hotspot] * 2


@pytest.mark.parametrize("mistake", [b"[snap]\npace_ms = fast\n", b"[snap]\npace = 1\n", b"\0\0\xff\0\x01"])
def test_uninstall_leaves_a_configuration_with_a_mistake_alone_and_undoes_the_rest(pi, capsys, mistake):
    before = tree(pi)
    install(pi, *EVERYTHING)
    broken = (pi / CONFIG).read_bytes() + mistake
    put(pi, {CONFIG: broken})
    assert install(pi, "--uninstall") == 0
    assert tree(pi) == {**before, CONFIG: broken}
    assert "is left as it is" in capsys.readouterr().out


def test_only_what_is_missing_is_installed_or_joined_and_only_that_is_undone(pi):
    system, ran = System(pi), []
    apply(plan_install(system, Wishes("/opt/python")).changes, system, ran.append)
    assert ran[0] == ("apt-get", "update")
    assert {"libegl1", "polkitd"} <= set(ran[1]) and not {"libgbm1", "libdrm2"} & set(ran[1])
    joins = [("gpasswd", "--add", "niamh", group) for group in ("gpio", "video")]
    assert ran[2:] == [*joins, ("systemctl", "daemon-reload")]

    status = "".join(
        f"Package: {name}\nStatus: install ok installed\n\n" for name in (*ran[1], "libgbm1", "libdrm2")
    )
    put(
        pi, {"etc/group": "audio:x:29:niamh\nvideo:x:44:niamh\ngpio:x:9:niamh", "var/lib/dpkg/status": status}
    )
    assert plan_install(system, Wishes("/opt/python")).changes == []
    ran.clear()
    apply(plan_uninstall(system).changes, system, ran.append)
    assert ran[0] == ("systemctl", "stop", "slapbox.service")
    assert [words[-1] for words in ran if "--delete" in words] == ["gpio", "video"]


def test_a_dry_run_shows_each_line_and_changes_nothing(pi, capsys):
    before = tree(pi)
    assert install(pi, "--dry-run", *EVERYTHING) == 0
    shown = capsys.readouterr().out
    assert "+ dtoverlay=max98357a,no-sdmode" in shown and "+ User=niamh" in shown and PROFILE in shown
    assert "psk" not in shown and "wifi_password" not in shown
    assert tree(pi) == before


@pytest.mark.parametrize("again", [EVERYTHING, ()], ids=["same options", "no options"])
def test_a_second_run_changes_no_file_and_keeps_the_password(pi, again):
    install(pi, *EVERYTHING)
    first = tree(pi)
    assert install(pi, *again) == 0
    assert tree(pi) == first


@pytest.mark.parametrize("boot", [STOCK_BOOT.encode(), b"dtparam=spi=on", b"# caf\xe9\r\n[pi5]\r\n", b""])
def test_uninstall_puts_back_every_byte(pi, boot):
    settings = '# Ours\n[Phones]\nWifi_Name = "Home"\nwifi_password = "our secret"\n'
    put(pi, {BOOT: boot, CONFIG: settings, UNIT: "[Service]\nExecStart=/home/niamh/first-try\n"})
    before = tree(pi)
    install(pi, *EVERYTHING)
    assert {
        name: tree(pi)[f"{name}.before-slapbox"] for name in (BOOT, CONFIG, UNIT)
    }.items() <= before.items()
    assert install(pi, "--uninstall") == 0
    assert tree(pi) == before


def test_uninstall_keeps_what_was_edited_since(pi):
    put(pi, {BOOT: "arm_boost=1"})
    install(pi, *EVERYTHING)
    for name, added in ((BOOT, "hdmi_safe=1\n"), (CONFIG, "[sound]\nvolume = 30\n")):
        put(pi, {name: (pi / name).read_text() + added})
    install(pi, "--uninstall")
    assert (pi / BOOT).read_text() == "arm_boost=1\nhdmi_safe=1\n"
    config = load_config(pi / CONFIG)
    assert (config.settings.sound.volume, config.phones.wifi_password) == (30, "")


def test_the_amplifier_escapes_the_files_last_filter_and_can_be_dropped(pi):
    install(pi, "--amplifier")
    assert "[all]\ndtoverlay=max98357a,no-sdmode\n" in (pi / BOOT).read_text().removeprefix(STOCK_BOOT)
    install(pi, "--no-amplifier")
    assert (pi / BOOT).read_text() == STOCK_BOOT


@pytest.mark.parametrize(
    ("config", "turned_off"),
    [("", True), ("[gpio]\nbuttons = [5, 6]", False), ('[panel]\nkind = "serial"', False)],
)
def test_spi_is_turned_off_only_if_it_has_our_pins(pi, config, turned_off):
    put(pi, {BOOT: "dtparam=spi=on\n", CONFIG: config})
    install(pi)
    assert ("dtparam=spi=off" in (pi / BOOT).read_text()) == turned_off


def test_the_hotspot_the_configuration_and_the_printed_code_agree(pi, capsys):
    install(pi, "--hotspot")
    phones, profile = load_config(pi / CONFIG).phones, ini(pi / PROFILE)
    assert bytes(map(int, profile["wifi"]["ssid"].split(";")[:-1])).decode() == phones.wifi_name
    assert profile["wifi-security"]["psk"] == phones.wifi_password
    assert [(pi / name).stat().st_mode & 0o777 for name in (CONFIG, PROFILE)] == [0o600, 0o600]
    owner = 1000 if os.geteuid() == 0 else os.geteuid()
    assert {path.stat().st_uid for path in (pi / CONFIG, (pi / CONFIG).parents[1])} == {owner}
    code = io.StringIO()
    make_wifi(phones.wifi_name, phones.wifi_password, "WPA").terminal(code, compact=True, border=2)
    assert code.getvalue() in capsys.readouterr().out


def test_each_box_has_its_own_password(tmp_path, pi):
    boxes = pi, scratch_pi(tmp_path / "other")
    for box in boxes:
        install(box, "--hotspot")
    assert len({load_config(box / CONFIG).phones.wifi_password for box in boxes}) == 2


def test_the_hotspot_follows_a_changed_password_and_refuses_a_short_one(pi, capsys):
    install(pi, "--hotspot")
    put(pi, {CONFIG: "[phones]\nwifi_name = 'Craic'\nwifi_password = 'a\\b and c'"})
    install(pi)
    assert ini(pi / PROFILE)["wifi-security"]["psk"] == r"a\\b\sand\sc"
    put(pi, {CONFIG: "[phones]\nwifi_name = 'Craic'\nwifi_password = 'snap'"})
    assert install(pi) == 1 and "8 to 63" in capsys.readouterr().err
    put(pi, {CONFIG: ""})
    install(pi, "--no-hotspot")
    assert not (pi / PROFILE).exists()


def test_an_install_cut_short_at_any_step_can_be_finished_or_undone(tmp_path, pi):
    def begun(steps, name):
        root = put(scratch_pi(tmp_path / f"{name}{steps}"), {CONFIG: '[phones]\nwifi_name = "Home"\n'})
        before = tree(root)
        changes = plan_install(System(root), Wishes(sys.executable, amplifier=True, hotspot=True)).changes
        apply(changes[:steps], System(root), None)
        return root, before, len(changes)

    for steps in range(begun(0, "count")[2]):
        for name, resume in (("undone", False), ("finished", True)):
            root, before, _ = begun(steps, name)
            if resume:
                assert install(root, *EVERYTHING) == 0
                assert load_config(root / CONFIG).phones.wifi_password in (root / PROFILE).read_text()
            assert install(root, "--uninstall") == 0
            assert {name: data for name, data in tree(root).items() if "before-slapbox" not in name} == before


def test_a_failed_command_stops_the_install_and_is_named(pi):
    def offline(words):
        raise subprocess.CalledProcessError(100, words)

    before = tree(pi)
    with pytest.raises(UserError, match=r"could not run apt-get update \(exit status 100\)"):
        apply(plan_install(System(pi), Wishes("/opt/python")).changes, System(pi), offline)
    assert tree(pi) == before


@pytest.mark.parametrize(
    ("files", "options", "told"),
    [
        ({}, ["--user", "root"], "never root. Name one with --user: niamh"),
        ({}, ["--user", "nobody-here"], "--user: niamh"),
        ({}, ["--user", "two\nlines"], "not a user's name"),
        ({}, ["--config", "/missing.toml"], "does not exist"),
        ({}, ["--uninstall", "--hotspot"], "--no-hotspot"),
        ({CONFIG: "[gpio]\namplifier = false"}, ["--amplifier"], "gpio.amplifier = false"),
        ({CONFIG: "[gpio]\nbutons = [5]"}, [], "buttons"),
        ({"var/lib/slapbox-install.json": '{"format": 2}'}, [], "newer Slapbox"),
    ],
)
def test_a_mistake_is_named_and_nothing_changes(pi, capsys, files, options, told):
    before = tree(put(pi, files))
    assert install(pi, *options) == 1
    assert told in capsys.readouterr().err
    assert tree(pi) == before


@pytest.mark.parametrize("link", ["etc/systemd", BOOT])
def test_a_link_never_leads_a_write_out_of_the_scratch_root(pi, tmp_path, capsys, link):
    outside = put(tmp_path / "outside", {"config.txt": "mine"})
    (pi / link).unlink(missing_ok=True)
    (pi / link).symlink_to(outside / "config.txt" if link == BOOT else outside)
    assert install(pi, "--amplifier") == 1
    assert "leads out of" in capsys.readouterr().err
    assert tree(outside) == {"config.txt": b"mine"}


def test_an_empty_folder_will_do_as_a_root(tmp_path, pi):
    (tmp_path / "empty").mkdir()
    assert install(tmp_path / "empty") == 0
    assert ini(tmp_path / "empty" / UNIT)["Service"]["User"] == "pi"


def test_the_real_root_is_not_a_scratch_root():
    with pytest.raises(UserError, match="own root"):
        scratch_system(Path("/usr/.."))


def test_only_root_on_a_pi_may_install(pi, tmp_path):
    with pytest.raises(UserError, match="this is not one"):
        check_ready(System(tmp_path), "/opt/python", as_root=True)
    with pytest.raises(UserError, match="lacks systemd"):
        check_ready(System(pi), "/opt/python", as_root=True)
    put(pi, {"run/systemd/system/x": "", "usr/bin/apt-get": ""})
    with pytest.raises(UserError, match="could not start /root/venv/python"):
        check_ready(System(pi), "/root/venv/python", as_root=True)
    with pytest.raises(UserError, match="sudo /opt/python -m rig install"):
        check_ready(System(pi), "/opt/python", as_root=False)
    check_ready(System(pi), "/opt/python", as_root=True)
