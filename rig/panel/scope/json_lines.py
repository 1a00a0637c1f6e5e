"""The scope for programs: a line of JSON a press on stdout, and faults in words on stderr."""

import sys
from collections.abc import Mapping
from decimal import Decimal

from rig.panel.scope.recorder import microseconds
from rig.panel.scope.wording import fault, wear
from rig.party.inputs import Burst, PanelInput, Press


class JsonLines:
    patience_ns = 0

    def __init__(self, finer_us: Mapping[tuple[int, int], Decimal]) -> None:
        self._finer_us = finer_us
        self._worn: set[int] = set()

    def show(self, news: PanelInput | Burst) -> None:
        if isinstance(news, Press):
            # Not `json.dumps`, whose floats would round a long uptime.
            time_us = self._finer_us.get((news.at_ns, news.seat), microseconds(news.at_ns))
            fields = f'"time_us": {time_us:f}, "uncertain_us": {microseconds(news.uncertain_ns):f}'
            print(f'{{"seat": {news.seat}, {fields}}}', flush=True)
        elif isinstance(news, Burst) and news.shows_wear and news.seat not in self._worn:
            self._worn.add(news.seat)
            print(wear(news), file=sys.stderr)
        elif text := fault(news):
            print(text, file=sys.stderr)

    def measure(self, burst: Burst) -> None:
        """Bounce is not part of this format."""

    def reach(self, at_ns: int) -> None:
        """Nothing here waits on time."""

    def finish(self) -> None:
        """Nothing but presses may go to stdout."""
