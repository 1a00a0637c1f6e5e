"""Turns every seat's edges into presses, and knows how far its account is complete. No clock, no I/O."""

from collections.abc import Callable, Iterable
from math import inf

from msgspec import structs

from rig.panel.contact import Contact, ContactInput
from rig.panel.contract import Report
from rig.panel.edges import Edge
from rig.party.inputs import Burst, PanelBack, PanelInput, PanelLost, Press


class Debouncer:
    def __init__(
        self,
        seats: Iterable[int],
        start_ns: int,
        closed: Iterable[int] = (),
        on_burst: Callable[[Burst], None] = lambda burst: None,
        most_edges: float = inf,
    ) -> None:
        self._contacts = {seat: Contact(seat, self._tell, on_burst, most_edges) for seat in seats}
        self._moving: dict[int, Contact] = {}
        self._inputs: list[PanelInput] = []
        self._complete_ns = start_ns
        for seat in closed:
            self._contacts[seat].start_closed(start_ns)

    def armed(self, seat: int) -> bool:
        return self._contacts[seat].armed

    def feed(self, edge: Edge) -> None:
        """Each seat's edges must come in time order."""
        contact = self._moving[edge.line] = self._contacts[edge.line]
        contact.feed(edge)

    def void(self, reason: str) -> None:
        """Calls off whatever slap is open, as a panel that was unplugged for an instant would."""
        self._inputs += PanelLost(self._complete_ns, reason), PanelBack(self._complete_ns + 1)

    def report(self, now_ns: int) -> Report:
        """Call it once every edge from before `now_ns` has been fed."""
        complete_ns, settling = now_ns, False
        for seat, contact in list(self._moving.items()):
            contact.advance(now_ns)
            complete_ns = min(complete_ns, contact.undecided_from(now_ns))
            settling |= contact.settling
            if contact.at_rest:
                del self._moving[seat]
        self._complete_ns = max(self._complete_ns, complete_ns)
        inputs, self._inputs = tuple(self._inputs), []
        return Report(inputs, self._complete_ns, settling=settling)

    def _tell(self, news: ContactInput) -> None:
        if news.at_ns < self._complete_ns:
            # The past has been ruled on. Date it now, keeping its order, with a span that holds the truth.
            at_ns = self._complete_ns + len(self._inputs)
            if isinstance(news, Press):
                self.void("A press reached the box too late to be judged.")
                news = structs.replace(news, uncertain_ns=news.uncertain_ns + at_ns - news.at_ns)
            news = structs.replace(news, at_ns=at_ns)
        self._inputs.append(news)
