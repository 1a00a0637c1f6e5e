"""Hands a panel's reports to a display in time order, and feeds a capture through play's own debounce."""

from typing import Protocol

from rig.panel.contract import Report
from rig.panel.debounce import Debouncer
from rig.panel.scope.capture import Capture
from rig.party.inputs import SECOND, Burst, PanelInput


class TraceDisplay(Protocol):
    @property
    def patience_ns(self) -> int:
        """How long to wait, after something is certain, for the burst that goes with it."""

    def measure(self, burst: Burst) -> None:
        """Called as each burst ends, in no particular order."""

    def show(self, news: PanelInput | Burst) -> None: ...

    def reach(self, at_ns: int) -> None:
        """Everything up to this time has been shown."""

    def finish(self) -> None: ...


class Trace:
    def __init__(self, display: TraceDisplay) -> None:
        self._display = display
        self._held: list[PanelInput | Burst] = []

    def burst(self, burst: Burst) -> None:
        self._display.measure(burst)
        self._held.append(burst)

    def report(self, report: Report) -> None:
        self._held += report.inputs
        until_ns = report.complete_ns - self._display.patience_ns
        self._show([news for news in self._held if news.at_ns <= until_ns])
        self._held = [news for news in self._held if news.at_ns > until_ns]
        self._display.reach(until_ns)

    def finish(self) -> None:
        self._show(self._held)
        self._display.finish()

    def replay(self, capture: Capture) -> None:
        edges, closed = capture.edges, capture.closed_at_start
        times_ns = [] if capture.start_ns is None else [capture.start_ns]
        if times_ns := times_ns + [edge.at_ns for edge in edges[:1] + edges[-1:]]:
            debouncer = Debouncer({edge.line for edge in edges} | closed, times_ns[0], closed, self.burst)
            for edge in edges:
                debouncer.feed(edge)
            self.report(debouncer.report(times_ns[-1] + 10 * SECOND))  # by when every line has settled

    def _show(self, due: list[PanelInput | Burst]) -> None:
        for news in sorted(due, key=lambda news: (news.at_ns, getattr(news, "seat", 0))):
            self._display.show(news)
