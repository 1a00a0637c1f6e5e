"""Games are found, and the box does without any that is missing or broken."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import distribution
from pathlib import Path

import pytest

import rig
from rig.cli import run
from rig.finding import find_games
from rig.games.quick_draw import GAME
from rig.games.quick_draw.play import QuickDrawPlay
from rig.party.catalogue import Catalogue
from rig.party.view import LobbyScene
from tests.party.harness import Evening

WITHOUT = """
import sys
from importlib import metadata
every = metadata.entry_points
gone = f"rig.games.{sys.argv[1]}"
metadata.entry_points = lambda group: [point for point in every(group=group) if point.module != gone]
from rig.cli import run
from rig.cli.box import open_box
from rig.store.config.loading import load_config
assert "checkout" in sys.modules["rig"].__file__
with open_box(load_config(), "sim") as loop:
    loop.turn()
    assert not loop.party.table.games.failures
sys.exit(run(["games"]) or run(["stats"]) or run(["config"]) or run(["simulate", sys.argv[2]]))
"""


def test_rig_games(capsys):
    assert run(["games", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    snap = {"key": "snap", "title": "Irish Snap", "min_players": 2, "max_players": 16, "simulates": True}
    assert (listed["format"], listed["games"][0]) == (1, snap)


@pytest.mark.parametrize(("folder", "other"), [("snap", "tug"), ("switch", "snap"), ("quick_draw", "tug")])
def test_without_a_games_folder_the_box_works_and_keeps_what_is_that_games(tmp_path, rig_home, folder, other):
    from tests.release.frozen import UNFINISHED, restore

    restore(rig_home, next(path for path in UNFINISHED if "-switch-" in path.name))
    kept = {path: path.read_bytes() for path in rig_home.rglob("*") if path.suffix in (".jsonl", ".toml")}
    leave_out = shutil.ignore_patterns("__pycache__", folder, "*.ogg")
    shutil.copytree(Path(rig.__file__).parent, tmp_path / "checkout/rig", ignore=leave_out)
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT, folder, other],
        cwd=tmp_path / "checkout",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert sorted(kept.values()) == sorted(
        p.read_bytes() for p in rig_home.rglob("*") if p.suffix in (".jsonl", ".toml")
    )


def test_nothing_outside_the_games_names_one():
    package = Path(rig.__file__).parent
    keys = [point.name for point in distribution("slapbox").entry_points if point.group == "slapbox.games"]
    sources = [path for path in package.rglob("*.py") if "games" not in path.relative_to(package).parts[:1]]
    assert [
        (path.name, key) for path in sources for key in keys if f'"{key}"' in path.read_text("utf-8")
    ] == []


def test_a_game_that_fails_to_load_is_named_and_the_others_play():
    table = Evening([1], games=Catalogue({"broken": lambda: 1 / 0, "quick_draw": lambda: GAME}))
    assert (table.view.notice, table.labels()[0]) == (
        "The game broken could not be loaded: division by zero",
        "Quick draw",
    )


class Raises(QuickDrawPlay):
    def _judged(self, verdict, signal):
        raise KeyError("oops")


def test_a_game_that_raises_is_named_and_the_box_goes_on():
    table = Evening([1], games=Catalogue.of([replace(GAME, play=Raises), find_games().get("snap")]))
    table.party.survives_games = True
    table.start("quick_draw")
    table.wait_until(lambda: isinstance(table.scene, LobbyScene))
    assert "Quick draw went wrong" in table.view.notice
    table.choose("Irish Snap")
    assert table.next_card()
