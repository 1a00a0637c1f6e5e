"""Runs `tests.soak.players` as a process of its own, with phones, and watches its memory."""

import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path

import psutil

from tests.soak.phones import start_phones

PROJECT = Path(__file__).parents[2]


FAST_SNAP = "[snap]\npace_ms = 500\npairs = true\nsandwiches = true\njacks = true\ndecks = 4\n"


def run_live(seconds, script, env=None, started=lambda pid: None):
    """The players' measurements, with `mb` (resident memory, each second) and the `phones`' counts."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "config.toml").write_text("[phones]\nport = 0\n" + FAST_SNAP * (script == "snap"))
        unseen = {"SDL_VIDEODRIVER": "dummy"}
        env = {**os.environ, **(env or unseen), "RIG_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        return asyncio.run(_run(seconds, script, env, started))


async def _run(seconds, script, env, started):
    command = sys.executable, "-m", "tests.soak.players", str(seconds), script
    box = await asyncio.create_subprocess_exec(
        *command, cwd=PROJECT, env=env, stdout=asyncio.subprocess.PIPE, limit=2**26
    )
    started(box.pid)
    megabytes, phones = [], {}
    tasks = [asyncio.create_task(_weigh(psutil.Process(box.pid), megabytes))]
    try:
        while (line := (await box.stdout.readline()).decode()).startswith("http"):
            phones, talking = start_phones(line.strip())
            tasks += talking
        failed = [task.exception() for task in tasks[1:] if task.done()]
    finally:
        for task in tasks:
            task.cancel()
    assert (await box.wait(), failed) == (0, [])
    return json.loads(line) | {"mb": megabytes, "phones": phones}


async def _weigh(process, megabytes):
    while True:
        await asyncio.sleep(1)
        megabytes.append(process.memory_info().rss / 1e6)
