"""The memory that `rig scope` needs for sigrok's CSV, with the same edges among few samples and many."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.rows import Row
from tests.tools import RIG

TAPS = 10


def _peak_mb(path, samples):
    with path.open("w") as file:
        file.write(f"; Samplerate: {samples} Hz\nlogic" + ",logic" * 7 + "\n")
        for level in "10" * TAPS:
            file.writelines([f"{level},1,1,1,1,1,1,1\n" * (samples // TAPS // 200)] * 100)
    with subprocess.Popen([*RIG, "scope", "--json", path], stdout=subprocess.PIPE) as scope:
        assert len(scope.stdout.readlines()) == TAPS
        return os.wait4(scope.pid, 0)[2].ru_maxrss / 1024


def measure(quick):
    many = 1_000_000 if quick else 24_000_000
    with TemporaryDirectory() as folder:
        few_mb, many_mb = (_peak_mb(Path(folder, "export.csv"), samples) for samples in (10_000, many))
    what = f"Peak memory of `rig scope` for {many:,} samples of eight channels"
    return [Row(what, f"{many_mb:.0f} MB", f"10,000 samples: {few_mb:.0f} MB")]
