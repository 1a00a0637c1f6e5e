"""One contact's debounce: a press is a burst of edges that settles closed, timed at the burst's first edge.

Invariants:
- Presses and releases alternate, and a contact in trouble gives neither.
- Only a press is dated back. Everything else is dated when it became certain, so it never arrives late.
- No press still to come is earlier than `undecided_from`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from rig.panel.edges import Edge
from rig.party.inputs import MS, SECOND, Burst, BurstKind, ButtonTrouble, PanelTrouble, Press, Release
from rig.party.view import Trouble

BOUNCE_NS = 12 * MS  # the longest bounce whose first edge is believed
SOLID_NS = 2 * MS  # closed this long without a break is a hand, not a spike
QUIET_NS = 5 * MS  # still this long ends a burst; a real switch's bounce pauses for up to 3 ms
RELEASE_NS = 20 * MS  # open this long ends a hold
CHATTER_NS = 250 * MS  # a burst this long is a fault: worn switches have been seen to open for 157 ms
MUTE_NS = SECOND  # how long a line must go without chattering to be believed again

ContactInput = Press | Release | ButtonTrouble


@dataclass(slots=True)
class _OpenBurst:
    first: Edge
    from_closed: bool
    edges: int = 0
    solid: bool = False
    pressed: bool = False


class Contact:
    def __init__(
        self,
        seat: int,
        tell: Callable[[ContactInput], None],
        on_burst: Callable[[Burst], None],
        most_edges: float = inf,
    ) -> None:
        self._most_edges = most_edges  # in a burst, before it counts as chatter however short it is
        self._seat = seat
        self._tell = tell
        self._on_burst = on_burst
        self._closed = False  # the raw level
        self._last_ns = 0  # the latest edge
        self._burst: _OpenBurst | None = None
        self._held = False  # the debounced level
        self._trouble: PanelTrouble | None = None
        self._free_ns: int | None = None  # when the hold or the muting ends, if the line lets it

    def start_closed(self, at_ns: int) -> None:
        self._closed = self._held = True
        self._set_trouble(at_ns, Trouble.JAMMED)

    @property
    def armed(self) -> bool:
        """Closing it now would be a press."""
        return not self._held and self._trouble is None

    @property
    def at_rest(self) -> bool:
        return self._burst is None and self._free_ns is None

    @property
    def settling(self) -> bool:
        return not self.at_rest and self._trouble is not Trouble.NOISY

    def undecided_from(self, now_ns: int) -> int:
        burst = self._burst
        if burst is None or self._trouble or burst.solid:
            return now_ns
        if self._closed:
            return (self._last_ns if self._overlong(burst) else burst.first.at_ns) - 1
        return burst.first.at_ns - 1 if now_ns - burst.first.at_ns <= BOUNCE_NS else now_ns

    def feed(self, edge: Edge) -> None:
        self.advance(edge.at_ns)
        if self._burst is None:
            self._burst = _OpenBurst(edge, from_closed=self._closed)
        self._burst.edges += 1
        self._closed = edge.closed
        self._last_ns = edge.at_ns
        if edge.at_ns - self._burst.first.at_ns >= CHATTER_NS or self._burst.edges >= self._most_edges:
            self._mute(edge.at_ns)

    def advance(self, now_ns: int) -> None:
        """Draws what conclusions follow from there being no further edge before `now_ns`."""
        if burst := self._burst:
            still_ns = now_ns - self._last_ns
            if self._closed and not burst.solid and still_ns >= SOLID_NS:
                self._became_solid(burst)
            if still_ns < QUIET_NS:
                return
            self._end(burst)
        if self._free_ns is not None and now_ns >= self._free_ns:
            self._free(max(self._free_ns, self._last_ns + QUIET_NS))

    def _overlong(self, burst: _OpenBurst) -> bool:
        return self._last_ns - burst.first.at_ns > BOUNCE_NS or burst.edges >= self._most_edges

    def _became_solid(self, burst: _OpenBurst) -> None:
        burst.solid = True
        if not self.armed:
            return
        self._held = burst.pressed = True
        # After more bounce than a switch makes, any edge of the burst may have been the hand's.
        at_ns = self._last_ns if self._overlong(burst) else burst.first.at_ns
        self._tell(Press(at_ns, self._seat, at_ns - burst.first.at_ns + burst.first.uncertain_ns))

    def _end(self, burst: _OpenBurst) -> None:
        self._burst = None
        kind: BurstKind
        if self._trouble is Trouble.NOISY:
            kind = "chatter"
            if self._overlong(burst):
                self._free_ns = self._last_ns + MUTE_NS
        elif burst.solid or burst.from_closed:
            kind = "press" if burst.pressed else "dropout" if self._closed else "opening"
            self._free_ns = None if self._closed else self._last_ns + RELEASE_NS
        else:
            kind = "noise"  # which does not put off a release
        began_ns = burst.first.at_ns
        self._on_burst(Burst(began_ns, self._seat, kind, burst.edges, self._last_ns - began_ns))

    def _free(self, at_ns: int) -> None:
        self._free_ns = None
        self._held = self._closed
        if self._trouble:
            self._set_trouble(at_ns, Trouble.JAMMED if self._closed else None)
        else:
            self._tell(Release(at_ns, self._seat))

    def _mute(self, at_ns: int) -> None:
        if self._trouble is Trouble.NOISY:
            return
        was_pressed = self._held and self._trouble is None
        self._set_trouble(at_ns, Trouble.NOISY)
        if was_pressed:
            self._tell(Release(at_ns + 1, self._seat))

    def _set_trouble(self, at_ns: int, kind: PanelTrouble | None) -> None:
        self._trouble = kind
        self._tell(ButtonTrouble(at_ns, self._seat, kind))
