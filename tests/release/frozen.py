"""Files that release 0.1.0 wrote, and what its commands printed for them. Never edit or regenerate them.

`home/` has seven games over three evenings, the first of them pruned from the records, and a configuration
typed in Notepad. `unfinished/` has a game of each kind that was cut short. `installed.json` has the files
that `rig install --amplifier --hotspot` changed on the scratch Pi. `printed/` has the commands' output.
"""

import shutil
from pathlib import Path

HERE = Path(__file__).parent
RECORDS = sorted(HERE.glob("home/records/*.jsonl"))
UNFINISHED = sorted(HERE.glob("unfinished/*.jsonl"))


def restore(home, unfinished=None):
    shutil.copytree(HERE / "home", home, dirs_exist_ok=True)
    if unfinished:
        (home / "playing" / "1").mkdir(parents=True)
        shutil.copy(unfinished, home / "playing" / "1")


def printed(name):
    return (HERE / "printed" / name).read_text(encoding="utf-8-sig")


def released_part(now, released):
    """`now`, without the fields that were added after the release."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: released_part(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(released_part, now, released))
    return now
