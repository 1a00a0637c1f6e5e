"""The source of the last release, to measure beside."""

import subprocess
import tempfile
from contextlib import contextmanager

from tests.bench.rows import PROJECT

COMMIT = "e742e74"
NAME = "version 0.2.0"


@contextmanager
def checked_out():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", COMMIT], cwd=PROJECT, capture_output=True, check=True)
        subprocess.run(["tar", "x"], cwd=folder, input=archive.stdout, check=True)
        yield folder
