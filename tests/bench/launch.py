"""From starting the process to the lobby's first frame, beside Mission Pinball Framework to attract mode."""

import compileall
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from statistics import median

import rig
from tests.bench import release
from tests.bench.rows import Missing, Row

# `rig`, made to say when it has first handed a frame to the display.
OURS = """
import rig.loop, rig.cli
turn = rig.loop.Loop.turn
def first_turn(loop):
    due_ns = turn(loop)
    rig.loop.Loop.turn = turn
    print("lobby", flush=True)
    return due_ns
rig.loop.Loop.turn = first_turn
rig.cli.main()
"""
MACHINE = "#config_version=6\nhardware:\n  platform: virtual\n"


def seconds_until(command, sign, folder, **env):
    env |= os.environ | {"RIG_HOME": folder, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes) as process:
        assert any(sign in line for line in process.stdout), f"{command[0]} never said {sign!r}"
        took = time.perf_counter() - began
        process.kill()
    return took


def measure(quick):
    for folder in (rig.__path__[0], sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)  # as installing does
    pinball = ["mpf", "game", "-t", "-b", "-x"]  # no text screen, no BCP ports, the virtual platform
    if not shutil.which("mpf"):
        raise Missing("mpf on PATH")
    with tempfile.TemporaryDirectory() as folder, release.checked_out() as older:
        compileall.compile_dir(older, quiet=2)
        Path(folder, "config").mkdir()
        Path(folder, "config", "config.yaml").write_text(MACHINE)
        rounds = [
            (
                seconds_until([sys.executable, "-c", OURS], "lobby", folder),
                seconds_until(pinball, "mode_attract_started", folder),
                seconds_until([sys.executable, "-c", OURS], "lobby", folder, PYTHONPATH=older),
            )
            for _ in range(3 if quick else 16)
        ]
    ours, peer, before = map(median, zip(*rounds[1:], strict=True))  # the first round fills the caches
    return [
        Row(
            "Launch to lobby",
            f"{ours:.2f} s, which is {ours / peer:.2f} times the peer's",
            f"Mission Pinball Framework {peer:.2f} s; {release.NAME}, with two games, {before:.2f} s",
        )
    ]
