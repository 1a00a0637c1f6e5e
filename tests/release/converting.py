"""As `migrating`, for a home of version 0.2.0 with a match or a tournament that was cut short."""

import json
import sys
from functools import partial
from pathlib import Path

import rig.store.old_notes  # noqa: F401  (or each file that it imports would be a step)
from rig.store.moments import Moment
from tests.release.migrating import die_at_each_step
from tests.release.test_0_2_0 import frozen, restore
from tests.store.evenings import give

if __name__ == "__main__":
    folder, cut = sys.argv[1:]
    now = Moment(json.loads(frozen(f"cut/{cut}.json"))["at_s"])
    die_at_each_step(Path(folder), partial(restore, cut=cut), lambda: give(now=lambda: now))
