"""The scope for people: each slap as a photo finish, then a table of how healthy each button is."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median_low

from rich import box
from rich.console import Console
from rich.table import Table

from rig.panel.scope import wording
from rig.panel.scope.wording import length, who
from rig.party.inputs import HOST, MS, SECOND, Burst, ButtonTrouble, PanelInput, Press
from rig.party.view import Trouble

SLAP_PAUSE_NS = SECOND  # this long without a press, or one seat pressing again, ends a slap
REMARK_EVERY_NS = SECOND  # a seat's noise is mentioned no more often; the table counts all of it
REMARKS = {"noise": "noise rejected", "dropout": "broke contact while held"}


@dataclass
class _Button:
    presses: int = 0
    bounces: list[Burst] = field(default_factory=list)  # of its presses, in time order
    noise: int = 0
    dropouts: int = 0
    troubles: set[Trouble] = field(default_factory=set)
    worn: bool = False
    remarked_ns: int | None = None


class Story:
    patience_ns = 60 * MS

    def __init__(self, zero_ns: int) -> None:
        self._zero_ns = zero_ns
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._buttons: dict[int, _Button] = defaultdict(_Button)
        self._slap: list[Press] = []
        self._slaps = 0

    def measure(self, burst: Burst) -> None:
        button = self._buttons[burst.seat]
        button.noise += burst.kind == "noise"
        button.dropouts += burst.kind == "dropout"
        if burst.kind == "press":
            button.bounces.append(burst)

    def show(self, news: PanelInput | Burst) -> None:
        self.reach(news.at_ns)
        if isinstance(news, Press):
            self._press(news)
        elif isinstance(news, Burst):
            self._remark(news)
        elif text := wording.fault(news):
            self._line(news.at_ns, text, "red")
            if isinstance(news, ButtonTrouble) and news.kind:
                self._buttons[news.seat].troubles.add(news.kind)

    def reach(self, at_ns: int) -> None:
        if self._slap and at_ns - self._slap[-1].at_ns > SLAP_PAUSE_NS:
            self._end_slap()

    def finish(self) -> None:
        self._end_slap()
        if not self._buttons:
            self._console.print("No button moved.")
            return
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        table.add_column("Button")
        for heading in ("Presses", "Usual bounce", "Worst", "Most edges", "Noise", "Breaks"):
            table.add_column(heading, justify="right")
        table.add_column("Fault", style="red")
        for seat, button in sorted(self._buttons.items()):
            bounce = ["-"] * 3
            if lengths := [burst.length_ns for burst in button.bounces]:
                most = max(burst.edges for burst in button.bounces)
                bounce = [length(median_low(lengths)), length(max(lengths)), str(most)]
            counts = str(button.noise), str(button.dropouts)
            faults = [*button.troubles, "worn"] if button.worn else button.troubles
            table.add_row(who(seat), str(button.presses), *bounce, *counts, ", ".join(sorted(faults)))
        self._console.print(table)

    def _press(self, press: Press) -> None:
        self._buttons[press.seat].presses += 1
        place = ""
        if press.seat != HOST:
            if any(earlier.seat == press.seat for earlier in self._slap):
                self._end_slap()
            place = self._place(press)
            self._slap.append(press)
        doubt = f", up to {length(press.uncertain_ns)} sooner" if press.uncertain_ns else ""
        self._line(press.at_ns, f"{who(press.seat):<8}{place:<25} {self._bounce(press)}{doubt}")

    def _place(self, press: Press) -> str:
        if not self._slap:
            self._slaps += 1
            self._console.out(f"Slap {self._slaps}", style="bold")
            return "first"
        ahead = self._slap[-1]
        tie = ", dead heat" if _overlap(ahead, press) else ""
        return f"+{length(press.at_ns - ahead.at_ns)}{tie}"

    def _bounce(self, press: Press) -> str:
        bounces = self._buttons[press.seat].bounces
        after = bisect_right(bounces, press.at_ns + MS, key=lambda burst: burst.at_ns)
        if after and press.at_ns - MS <= (burst := bounces[after - 1]).at_ns + burst.length_ns:
            return wording.edges(burst)
        return "still bouncing"

    def _end_slap(self) -> None:
        slap, self._slap = self._slap, []
        if len(slap) < 2:
            return
        last = slap[-1]
        verdict = f"{who(last.seat)} last, by {length(last.at_ns - slap[-2].at_ns)}"
        if tied := [str(press.seat) for press in slap[:-1] if _overlap(press, last)]:
            verdict = f"dead heat for last: seats {', '.join(tied)} and {last.seat}"
        self._console.out(f"{'':17}{verdict}", style="bold cyan")

    def _remark(self, burst: Burst) -> None:
        button = self._buttons[burst.seat]
        recently = button.remarked_ns is not None and burst.at_ns - button.remarked_ns < REMARK_EVERY_NS
        if burst.kind in REMARKS and not recently:
            button.remarked_ns = burst.at_ns
            text = f"{who(burst.seat):<8}{REMARKS[burst.kind]:<25} {wording.edges(burst)}"
            self._line(burst.at_ns, text, "yellow")
        if burst.shows_wear and not button.worn:
            button.worn = True
            self._line(burst.at_ns, wording.wear(burst), "red")

    def _line(self, at_ns: int, text: str, style: str | None = None) -> None:
        self._console.out(f"{(at_ns - self._zero_ns) / SECOND:13.6f} s  {text}", style=style)


def _overlap(earlier: Press, later: Press) -> bool:
    allowance_ns = later.allowance_ns if later.device != earlier.device else 0
    return later.at_ns - later.uncertain_ns - allowance_ns <= earlier.at_ns
