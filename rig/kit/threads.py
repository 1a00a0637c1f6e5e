"""Reports a thread that dies. Python would only print it, where a box with no terminal shows nobody."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rig.clock import now_ns
from rig.party.inputs import Input, Notice


@contextmanager
def deaths_reported(post: Callable[[Input], None]) -> Iterator[None]:
    """The traceback still goes to stderr."""
    usual = threading.excepthook

    def report(death: threading.ExceptHookArgs) -> None:
        name = death.thread.name if death.thread else "unknown"
        cause = f"{death.exc_type.__name__}: {death.exc_value}"
        post(Notice(now_ns(), f"Part of the box has stopped ({name}: {cause}). Switch it off and on again."))
        usual(death)

    threading.excepthook = report
    try:
        yield
    finally:
        threading.excepthook = usual
