"""Runs `tests.soak.players` as a process of its own, with phones."""

import asyncio
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.soak.phones import start_phones

PROJECT = Path(__file__).parents[2]

CONFIG = "[phones]\nport = 0\n[screen]\nfullscreen = true\n[party]\nminutes = 10\n"
FAST_SNAP = "[snap]\npace_ms = 500\npairs = true\nsandwiches = true\njacks = true\ndecks = 4\n"


def run_live(seconds, script, env=None, started=lambda pid: None, enough=0, hurried=False):
    """The players' measurements, with the `phones`' counts. It waits for `enough` verdicts or matches."""
    module = "thinking" if script == "thinking" else "hurried" if hurried else "players"
    command = sys.executable, "-m", f"tests.soak.{module}", str(seconds), script, str(enough)
    with tempfile.TemporaryDirectory() as home:
        Path(home, "config.toml").write_text(CONFIG + FAST_SNAP * (script == "snap"))
        unseen = {"SDL_VIDEODRIVER": "dummy"}
        env = {**os.environ, **(env or unseen), "RIG_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        measured = asyncio.run(_run(command, env, started))
    return measured | {"counts": Counter(measured.get("counts"))}


async def _run(command, env, started):
    box = await asyncio.create_subprocess_exec(
        *command, cwd=PROJECT, env=env, stdout=asyncio.subprocess.PIPE, limit=2**26
    )
    started(box.pid)
    phones, tasks = {}, []
    try:
        while (line := (await box.stdout.readline()).decode()).startswith("http"):
            phones, talking = start_phones(line.strip())
            tasks += talking
        failed = [task.exception() for task in tasks if task.done()]
    finally:
        for task in tasks:
            task.cancel()
    assert (await box.wait(), failed) == (0, [])
    return json.loads(line) | {"phones": phones}
