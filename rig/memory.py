"""Gives memory that is no longer used back to the system."""

import ctypes
import gc
import sys


def give_back() -> None:
    """It takes some milliseconds. Python rarely looks for old cycles, and glibc keeps what is freed."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
