"""An evening through the real loop and the simulated buttons, bounce included, on a clock that jumps."""

from types import SimpleNamespace

from rig.loop import Loop, Mailbox
from rig.panel.simulated import SimulatedPanel
from rig.party.effects import Reveal, Think
from rig.party.inputs import MS, SECOND, US, Thought
from rig.pins import GpioPins
from tests.party.harness import Evening

PINS = GpioPins()


class Eyes:
    """A screen that only remembers what it was last shown."""

    view = None

    def pump(self):
        return []

    def draw(self, view, now_ns):
        self.view = view

    def due_ns(self, now_ns):
        return now_ns + SECOND


class Box(Evening):
    """`parts` are more arguments for the loop."""

    def __init__(self, *people, closed_at_start=(), pins=PINS, panel=None, parts=(), speaker=None, **options):
        self._parts, self._speaker = dict(parts), {"speaker": speaker} if speaker else {}
        self.clock_ns = 0
        self.panel = panel or SimulatedPanel(lambda: None, lambda: self.clock_ns, pins, closed_at_start)
        super().__init__(*people, buttons=self.panel.seats, **options)

    def connect(self):
        self.mailbox, self.eyes = Mailbox(), Eyes()
        outputs = {"listener": SimpleNamespace(handle=self._handle), **self._speaker}
        self.loop = Loop(
            self.party,
            self.panel,
            self.eyes,
            self.mailbox,
            outputs,
            clock=lambda: self.clock_ns,
            **self._parts,
        )
        self._failure = None
        self._turn()

    def _handle(self, effect):
        try:
            self._hear(effect)
            if isinstance(effect, Think):
                self.mailbox.post(Thought(self.clock_ns, effect.ticket, effect.work(lambda: True)))
        except Exception as error:  # which the loop would take for a broken device
            self._failure = error

    def _turn(self):
        heard = len(self.effects)
        self._due_ns = self.loop.turn()
        if any(isinstance(effect, Reveal) for effect in self.effects[heard:]):
            self._due_ns = self.loop.turn()  # so that a test times its slaps from the card's own moment
        if self._failure:
            raise self._failure

    def move_clock(self, to_ns):
        self.clock_ns = to_ns

    @property
    def now_ns(self):
        return self.clock_ns

    @property
    def view(self):
        return self.eyes.view

    @property
    def lit(self):
        return self.panel.lit()

    def feed(self, happened):
        self.mailbox.post(happened)
        self._turn()

    def wait(self, ms):
        end_ns = self.clock_ns + round(ms * MS)
        self._turn()
        while self.clock_ns < end_ns:
            self.move_clock(min(self._due_ns, end_ns))
            self._turn()

    def wait_until(self, condition, steps=100_000):
        self._turn()
        for _ in range(steps):
            if condition():
                return
            self.step()
        raise AssertionError("it never happened")

    def step(self):
        self.move_clock(self._due_ns)
        self._turn()
        return True

    def press(self, seat, uncertain_us=0):
        self.panel.push(seat, True, self.clock_ns, uncertain_us * US)

    def release(self, seat):
        self.panel.push(seat, False, self.clock_ns)

    def slap(self, after_ms, uncertain_us=0):
        start_ns = self.table.ui.clock.now_ns
        for seat, ms in after_ms.items():
            self.panel.push(seat, True, start_ns + round(ms * MS), uncertain_us * US)
            self.panel.push(seat, False, start_ns + round((ms + 40) * MS))
        self.wait(max(after_ms.values(), default=0) + 70)
