"""A mistake in the configuration of an installed box."""

import pytest

from rig.errors import UserError
from rig.kit.salvage import load_for_play
from rig.store.config.parsing import parse_config

REST = "[gpio]\nbuttons = [\n  12,\n  13,\n]\nlamps = [5, 6]\n[sound]\nvolume = 30\n"


@pytest.mark.parametrize(
    ("wrong", "right", "lines"),
    [
        ("[snap]\npace_ms = fast\npairs = true\n", "[snap]\npairs = true\n", [2]),
        ("[snap]\r\npairs = true\r\npace_ms = 3\r\n", "[snap]\npairs = true\n", [3]),
        ("[snap]\npairs = true\nfaster please\n", "[snap]\npairs = true\n", [3]),
        ("[snap]\npace = 1\npairs = true\n\nflip = hand\n", "[snap]\npairs = true\n", [5, 2]),
        (
            "[snap]\nhandicap = [\n  0,\n  9999999,\n  9999999,\n]\npairs = true\n",
            "[snap]\npairs = true\n",
            [2],
        ),
        ("[snap]\nhandicap = [\n  0,\n  9999999,\n  50,\n]\npairs = true\n", "[snap]\npairs = true\n", [2]),
        ('[players.1]\nname = "Aoife\n', "", [2]),
        ("[snap\npairs = true\n", "", [1]),
        ("[phones]\nport = -1\n", "", [2]),
    ],
)
def test_the_line_is_named_and_the_rest_is_used(tmp_path, wrong, right, lines):
    path = tmp_path / "config.toml"
    path.write_bytes((wrong + REST).encode())
    config, notices = load_for_play(path)
    assert config == parse_config(right + REST, path)
    assert [notice.split(" is ignored: ")[0] for notice in notices] == [
        f"Line {n} of config.toml" for n in lines
    ]
    assert path.read_bytes() == (wrong + REST).encode()


@pytest.mark.parametrize(
    "text",
    [
        "[gpio]\nlamps = [5, 99]\n",
        "[GPIO]\nbutons = [12, 13]\n",
        "[gpio]\nbuttons = [\n  5,\n  six,\n]\n",
        "[gpoi]\nbuttons = [12, 13]\n",
        "[snap]\nbuttons = [12, 13]\n",
        "gpio.host = 99\n",
        '[panel]\nkind = "arduino"\n',
        "format = 99\n",
        "[snap]\n" + "".join(f"key{number} = 1\n" for number in range(9)),
    ],
)
def test_it_does_not_guess_at_wiring_or_at_a_file_full_of_mistakes(tmp_path, text):
    path = tmp_path / "config.toml"
    path.write_text(text)
    with pytest.raises(UserError, match=r"config\.toml"):
        load_for_play(path)
