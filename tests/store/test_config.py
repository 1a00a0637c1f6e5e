"""The configuration as people type it."""

import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from rig.errors import UserError
from rig.finding import find_games
from rig.games.snap import SNAP
from rig.games.snap.rules import SnapRules
from rig.games.switch.rules import SwitchRules
from rig.party.settings.values import Player
from rig.pins import GpioPins
from rig.store import paths
from rig.store.config.loading import LIMIT_BYTES, Config, load_config
from rig.store.config.parsing import parse_config, parse_rules
from rig.store.config.writing import config_text
from tests.store.mutations import is_fit_to_print, mutants
from tests.tools import rig

SAMPLE = Path(__file__).parent / "version1" / "config.toml"
CLEAN = SAMPLE.read_text(encoding="utf-8")
MANUAL = Path(__file__).parents[2] / "docs" / "configuration.md"
ODD_VALUES = (
    "true", "-1", "0", "2.5", "nan", "inf", "1e999", "9" * 5000, "9" * 1900, '""',
    '"auto"', "[]", "{}",
    "[[1]]", "[{}]", "{a = {}}", "{2 = []}", "[true]", '["", ""]', "1979-05-27", "07:32:00", '"\\u001b[2J"',
    '"BOARD1"', '"1:2,3"', '"²"', "[" * 1900, "[" * 300 + "]" * 300, "{" + "a." * 900 + "a = 1}", "“", '"""',
    "\n[players]\n", "\n[[snap]]\n",
)  # fmt: skip


def read(text):
    return parse_config(text, Path("box.toml"))


def test_a_version_1_file_reads():
    config = load_config(SAMPLE)
    assert config.settings.rules_of(SNAP) == SnapRules(
        decks=2, pairs=True, flip="button", handicap={"2": 250}, pace_ms=1500
    )
    assert config.tables()["switch"] == SwitchRules(twos="add", finish_on_trick=False)
    assert config.settings.players == {1: Player("Oisín", "Usheen")}
    assert config.gpio == GpioPins("pinctrl-rp1", (5, 6, 17, 4), (12, 13, 16, 22))
    assert (config.panel.kind, config.path) == ("gpio", SAMPLE)


def test_the_home_holds_the_configuration_and_loading_creates_nothing(rig_home):
    assert load_config(None) == Config()
    assert list(rig_home.iterdir()) == []
    (rig_home / "config.toml").write_text("[sound]\nvolume = 5")
    assert load_config(None).settings.sound.volume == 5
    assert (paths.data_dir(), paths.cache_dir()) == (rig_home, rig_home / "cache")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_windows_files_read_as_the_clean_one(tmp_path, encoding):
    (tmp_path / "box.toml").write_bytes(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert load_config(tmp_path / "box.toml") == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[snap]", "[SNAP]"),
        ("[players.1]", "[Players.01]"),
        ("pace_ms = 1500", 'Pace-MS = "1500"'),
        ("pace_ms = 1500", "pace_ms\u00a0= 1500.0"),
        ("true", "True"),
        ("true", '"Yes"'),
        ("false", "FALSE"),
        ("false", '"off"'),
        ('"button"', '" Button "'),
        ('"button"', "“button”"),
        ('"button"', "‘button’"),
        ('"button"', '"ｂｕｔｔｏｎ"'),
        ("pinctrl-rp1", "PINCTRL-RP1"),
        ("{2 = 250}", '"2:250"'),
        ("17,", '"GPIO17",'),
        ("17,", '"bcm 17",'),
        ("17,", '"BOARD11",'),
        ("17,", '"J8:11",'),
        ("17,", '"17",'),
        ("[12, 13, 16, 22]", '"12, 13, GPIO16, 22"'),
        ("host = 27", 'host = "board13"'),
        ("format = 1", ""),
    ],
)
def test_other_spellings_read_as_the_clean_file(clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


def test_free_text_is_never_respelt():
    config = read("[players.1]  # it's “mine\nname = \"True “Grit” #1\"\n[phones]\nwifi_password = 'FALSE’s'")
    assert (config.settings.players[1].name, config.phones.wifi_password) == ("True “Grit” #1", "FALSE’s")


@pytest.mark.parametrize(
    ("typed", "buttons", "lamps"),
    [
        ("buttons = [5, 6, 7]", (5, 6, 7), (12, 13, 16)),
        ("buttons = [5, 6]\nlamps = []", (5, 6), ()),
        ("buttons = [5, 6]\nlamps = [12, 13, 16, 17]", (5, 6), (12, 13)),
        ("buttons = [17, 22, 23, 24]", (17, 22, 23, 24), ()),
        ("buttons = [18, 19]\namplifier = false", (18, 19), (12, 13)),
    ],
)
def test_a_small_box_needs_only_its_buttons(typed, buttons, lamps):
    pins = read(f"[gpio]\n{typed}").gpio
    assert (pins.buttons, pins.lamps) == (buttons, lamps)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("[snap]\npars = true", "snap.pars is not a key. Did you mean snap.pairs?"),
        ("[snpa]", "Did you mean snap?"),
        ("[snap]\nvolume = 3", "Did you mean sound.volume?"),
        ("decks = 2", "Did you mean snap.decks or switch.decks or"),
        ("[players.2]\nnmae = 'A'", "Did you mean players.2.name?"),
        ("[gpio]\nbutons = [5]", "Did you mean gpio.buttons?"),
        ("[snap]\nflip = 'hand'", 'snap.flip must be one of "auto", "button", not "hand"'),
        ("[snap]\ndecks = true", "snap.decks must be a whole number from 1 to 4, not true"),
        ("[snap]\ndecks = 1.5", "snap.decks must be a whole number from 1 to 4, not 1.5"),
        ("[snap]\npairs = 'maybe'", "snap.pairs must be true or false"),
        ("[snap]\nhandicap = {2 = 5000}", "snap.handicap: the handicap of seat 2 must be"),
        ("[snap]\nhandicap = {bob = 50}", "snap.handicap: 'bob' is not a seat"),
        ("[snap]\npairs = true\nPairs = false", 'snap.pairs is set twice, as "pairs" and "Pairs"'),
        ("[switch]\ndecks = 3", 'switch.decks must be one of "auto", 1, 2, not 3'),
        ("[players.17]", 'from 1 to 16, not "17"'),
        ('[players.1]\nname = "\\u001b[2J"', "players.1.name must not hold control characters"),
        ("snap = 3", "snap must be a table"),
        ("[snap]\n\nflip = button", "line 3: Invalid value. Put text in quotes"),
        ("[snap]\npairs = true\npairs = true\n", "line 3: "),
        ("[gpio]\nbuttons = [5, 6\n", "line 2: Unclosed array"),
        (
            "[gpio]\nbuttons = [5, 6, 'BOARD29']",
            "GPIO5 is both gpio.buttons (seat 1) and gpio.buttons (seat 3)",
        ),
        ("[gpio]\nbuttons = [4]\nlamps = [4]", "GPIO4 is both gpio.buttons (seat 1) and gpio.lamps (seat 1)"),
        ("[gpio]\nhost = 6", "GPIO6 is both the default gpio.buttons (seat 2) and gpio.host"),
        ("[gpio]\nactive_high = true\nhost = 3", "GPIO3 has a pull-up resistor"),
        ("[gpio]\nlamps = [12, 18]", "GPIO18 is both gpio.lamps (seat 2) and the amplifier's BCLK"),
        ("[gpio]\nhost = 28", "gpio.host must be a BCM number from 0 to 27"),
        ("[gpio]\nhost = 'BOARD6'", 'gpio.host is "BOARD6", which is no GPIO'),
        ("[gpio]\nbuttons = []", "gpio.buttons must list from 1 to 16 pins"),
        ("[panel]\nbuttons = [1, 2, 2]", "panel.buttons gives 2 to both seat 2 and seat 3"),
        ("[simulator]\nkeys = ['a', 'A']", "simulator.keys gives a to both seat 1 and seat 2"),
        ("[simulator]\nhost_key = 3", "simulator.keys gives to seat 3"),
        ("[screen]\nlag_ms = 501", "screen.lag_ms must be a whole number from 0 to 500, not 501"),
        ("[screen]\nfullscreen = 'big'", 'screen.fullscreen must be "auto" or true or false, not "big"'),
        ("[panel]\nlamps = [9]", "a list in square brackets, each a whole number from 1 to 8, not [9]"),
        (f"[phones]\nwifi_password = '{'x' * 65}'", "of 0 to 64 characters, not 65 characters"),
        ("format = 2\n[future]", "format 2 is from a newer Slapbox"),
    ],
)
def test_a_mistake_is_named(typed, said):
    with pytest.raises(UserError, match=f"^box.toml: .*{re.escape(said)}"):
        read(typed)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big.toml").write_text("#" * (LIMIT_BYTES + 1))
    with pytest.raises(UserError, match="64 KiB"):
        load_config(tmp_path / "big.toml")


def test_a_file_that_the_disk_zeroed_is_set_aside_but_a_typing_mistake_is_not(rig_home, capsys):
    (rig_home / "config.toml").write_bytes(bytes(300))
    assert load_config(None) == Config()
    assert (rig_home / "config.toml.damaged-1").read_bytes() == bytes(300)
    assert "config.toml.damaged-1" in capsys.readouterr().err
    (rig_home / "config.toml").write_text("[snap")
    with pytest.raises(UserError):
        load_config(None)
    assert (rig_home / "config.toml").read_text() == "[snap"


@pytest.mark.parametrize(
    ("pairs", "changes"),
    [
        (["pairs=true", "decks=2", "decks=3"], {"pairs": True, "decks": 3}),
        (["Snap.Flip = BUTTON", "count-restarts=No"], {"flip": "button", "count_restarts": False}),
        (["handicap=Auto"], {"handicap": "auto"}),
        (["handicap={2=250}"], {"handicap": {"2": 250}}),
        (['handicap={"2": 250, "4": 90}'], {"handicap": {"2": 250, "4": 90}}),
        (["handicap=2:250,4:90"], {"handicap": {"2": 250, "4": 90}}),
        (["handicap=[0,250]"], {"handicap": {"1": 0, "2": 250}}),
        (["handicap=0,250"], {"handicap": {"1": 0, "2": 250}}),
    ],
)
def test_rules_on_the_command_line(pairs, changes):
    assert parse_rules(SNAP, pairs) == changes


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("twos", "must be KEY=VALUE. The keys of switch are decks, twos"),
        ("tows=add", "Did you mean switch.twos?"),
        ("twos=", 'switch.twos must be one of "add", "double"'),
        ("decks=true", 'switch.decks must be one of "auto", 1, 2'),
    ],
)
def test_a_wrong_rule_is_named(pair, said):
    with pytest.raises(UserError, match=f"^--rule: .*{re.escape(said)}"):
        parse_rules(find_games().get("switch"), [pair])


def every_key():
    tables = {**Config().tables(), "players.1": Player()}
    return [
        (name, each.name) for name, table in tables.items() if is_dataclass(table) for each in fields(table)
    ]


def reads_back_or_is_refused(load):
    try:
        config = load()
    except UserError as error:
        assert is_fit_to_print(str(error)), error
        return False
    assert read(config_text(config)) == config
    return True


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: ascii(value[:12]))
def test_any_value_under_any_key_is_read_or_refused(value):
    for table, key in every_key():
        reads_back_or_is_refused(lambda: read(f"[{table}]\n{key} = {value}"))  # noqa: B023


def test_fuzzed_files_are_read_or_refused(tmp_path):
    path = tmp_path / "box.toml"
    outcomes = set()
    for data in mutants(config_text(read(CLEAN)).encode(), ODD_VALUES, 1000):
        path.write_bytes(data)
        outcomes.add(reads_back_or_is_refused(lambda: load_config(path)))
    assert outcomes == {True, False}


def test_rig_config_prints_what_reads_back_the_same(tmp_path):
    first = rig("config", "--config", SAMPLE, env={"PYTHONIOENCODING": "ascii"})
    assert (first.returncode, str(SAMPLE) in first.stderr) == (0, True)
    (tmp_path / "again.toml").write_text(first.stdout, encoding="utf-8")
    assert load_config(tmp_path / "again.toml") == load_config(SAMPLE)
    assert rig("config", "--config", tmp_path / "again.toml").stdout == first.stdout


def test_rig_config_gives_a_mistake_one_line(rig_home):
    (rig_home / "config.toml").write_text("[sound]\nvolume = 101")
    done = rig("config")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "sound.volume must be a whole number from 0 to 100" in done.stderr


def test_the_manual_has_every_key_and_its_examples_read():
    manual = MANUAL.read_text(encoding="utf-8")
    for table, key in every_key():
        page = (
            manual
            if table in Config().own_tables() or "." in table
            else (MANUAL.parent / "house-rules.md").read_text("utf-8")
        )
        assert (
            f"| `{key}` |" in page.split(f"## `[{table.replace('1', 'N')}]`")[1].split("\n## ")[0]
            or key == "handicap"
        )
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    assert all(read(example) != Config() for example in examples)
