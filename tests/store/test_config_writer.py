"""Changes made at the table go into the user's own file, and disturb nothing else in it."""

import os
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rig.errors import UserError
from rig.games.snap import SNAP
from rig.party.effects import Rewired, SettingsChanged
from rig.party.settings.values import MAX_NAME, PartySettings, Player, Settings, SoundSettings, is_plain
from rig.store.config.loading import load_config
from rig.store.config.writing import save_changes, save_or_explain
from tests.store.evenings import running

TYPED = """\
# The pub's box
[SOUND]
Volume = 60  # the neighbours
offset_ms = 200

[gpio]
buttons = ["GPIO5", "BOARD31", 7]  # left to right
"""
LAYOUTS = [
    "",
    TYPED,
    "sound.volume = 3\nsnap.decks = 2\nplayers.1.name = 'A'",
    "sound = {volume = 3}\nplayers = {1 = {name = 'A'}}",
    "[players]\n1 = 'A'\n02 = {name = “B”}\n[snap]\nPairs = True",
    "[players.2]\nname = 'B'\n[snap]\n[snap.handicap]\n2 = 100\n[players.1]\nname = 'A'",
    "[snap]\nhandicap.2 = 100\nhandicap.3 = 50\n[sound]",
]
names = st.text(st.characters(codec="utf-8").filter(is_plain), min_size=1, max_size=MAX_NAME)
any_settings = st.builds(
    Settings,
    rules=st.builds(
        lambda **rules: Settings().with_rules(SNAP, **rules).rules,
        pairs=st.booleans(),
        handicap=st.sampled_from(["off", "auto", {"3": 80}, {}]),
    ),
    party=st.builds(PartySettings, teams=st.booleans(), without=st.sampled_from([(), ("tug", "snap")])),
    sound=st.builds(SoundSettings, volume=st.integers(0, 100), muted=st.booleans()),
    players=st.dictionaries(st.integers(1, 3), st.builds(Player, names, names)),
)


@pytest.fixture
def typed(rig_home):
    path = rig_home / "config.toml"
    path.write_text(TYPED)
    return path


def louder(config, volume=75):
    return SettingsChanged(replace(config.settings, sound=replace(config.settings.sound, volume=volume)))


def test_only_the_changed_key_changes(typed):
    with running() as box:
        box.handle(louder(box.config))
    assert typed.read_text() == TYPED.replace("60", "75")


def test_an_edit_made_by_hand_during_play_is_kept(typed):
    with running() as box:
        typed.write_text(TYPED.replace("200", "300"))
        box.handle(louder(box.config))
    assert typed.read_text() == TYPED.replace("200", "300").replace("60", "75")


def test_a_file_with_a_mistake_is_left_alone_with_one_notice(typed):
    with running() as box:
        typed.write_text("[sound")
        box.handle(louder(box.config))
        box.handle(louder(box.config, 90))
    assert typed.read_text() == "[sound"
    assert len(box.notices) == 1


def test_the_first_change_makes_the_file(rig_home):
    with running() as box:
        box.handle(SettingsChanged(box.config.settings))
    assert not (rig_home / "config.toml").exists()
    with running() as box:
        box.handle(louder(box.config))
    assert (rig_home / "config.toml").read_text().endswith("format = 1\n\n[sound]\nvolume = 75\n")


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=25)
@given(changed=any_settings)
def test_any_settings_read_back_from_any_layout(rig_home, layout, changed):
    (rig_home / "config.toml").write_text(layout, encoding="utf-8")
    old = load_config(None)
    save_changes(old, replace(old, settings=changed))
    assert load_config(None) == replace(old, settings=changed)


@pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
def test_a_private_linked_file_stays_private_and_linked(typed, tmp_path):
    typed.chmod(0o600)
    (tmp_path / "link.toml").symlink_to(typed)
    with running(tmp_path / "link.toml") as box:
        box.handle(louder(box.config))
    assert (tmp_path / "link.toml").is_symlink()
    assert (typed.stat().st_mode & 0o777, "75" in typed.read_text()) == (0o600, True)


def test_the_button_test_reorders_the_pins_of_a_gpio_box(typed):
    with running(kind="gpio") as box:
        box.handle(Rewired(buttons=(2, 1, 3), lamps=(1, 3, 2)))
    saved = load_config(None)
    assert (saved.gpio.buttons, saved.gpio.lamps) == ((6, 5, 7), (12, 16, 13))
    assert saved.panel == replace(box.config.panel, kind="auto")
    assert "# left to right" in typed.read_text()


def test_a_second_button_test_builds_on_a_serial_box_s_saved_order(typed):
    for found in (Rewired((2, 1), (1, 2)), Rewired((1, 3, 2), (1, 2, 3))):
        with running(kind="serial") as box:
            box.handle(found)
    assert load_config(None).panel.buttons == (2, 3, 1, 4, 5, 6, 7, 8)


def test_the_simulator_s_button_test_changes_no_wiring(typed):
    with running(kind="sim") as box:
        box.handle(Rewired((2, 1, 3), (1, 2, 3)))
    assert typed.read_text() == TYPED


def test_pins_that_would_not_load_are_not_saved(typed):
    config = load_config(None)
    with pytest.raises(UserError, match="GPIO27 is both"):
        save_or_explain(config, replace(config, gpio=replace(config.gpio, buttons=(5, 6, 27))))
    assert typed.read_text() == TYPED
    save_or_explain(config, replace(config, gpio=replace(config.gpio, buttons=(7, 6, 5))))
    assert load_config(None).gpio.buttons == (7, 6, 5)
