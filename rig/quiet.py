"""Hushes C libraries. ALSA and Wayland print about every device that they cannot find."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_lock = threading.Lock()
_hiding = 0  # how many threads are inside `stderr_hidden`
_saved = -1


@contextmanager
def stderr_hidden() -> Iterator[None]:
    global _hiding, _saved
    with _lock:
        if not _hiding:
            _saved = os.dup(2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        _hiding += 1
    try:
        yield
    finally:
        with _lock:
            _hiding -= 1
            if not _hiding:
                os.dup2(_saved, 2)
                os.close(_saved)
