"""What a power cut would leave on the disk of a running guest."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path


def frozen_copy(pid, image, copy, testimony):
    """The disk as a power cut would leave it now: without whatever the guest has only in memory."""
    os.kill(pid, signal.SIGSTOP)
    try:
        threads = list(Path(f"/proc/{pid}/task").iterdir())
        while not all(is_stopped(thread) for thread in threads):
            time.sleep(0.001)
        shutil.copyfile(image, copy)
        return testimony.read_text()
    finally:
        os.kill(pid, signal.SIGCONT)


def is_stopped(thread):
    try:
        return "\nState:\tT" in (thread / "status").read_text()
    except OSError:
        return True


def home_on(image, folder, home="home"):
    """Replays ext4's journal as the next boot would, and copies the home out."""
    repair = subprocess.run(["e2fsck", "-p", image], capture_output=True, text=True)
    assert repair.returncode in (0, 1), repair.stdout
    folder.mkdir()
    subprocess.run(["debugfs", "-R", f"rdump /{home} .", image], cwd=folder, capture_output=True, check=True)
    return folder / Path(home).name
