"""A room of uneven people who play a whole tournament: some are slow to the buttons, and some go home."""

from collections import defaultdict
from random import Random

from rig.party.memory import Memory
from rig.party.series.podium import Podium
from tests.party.harness import Evening
from tests.party.series import runners

PATIENCE_MS = 40_000  # of the host, for somebody who has gone


class Room:
    """The box plays each person's slaps, at that person's own speed."""

    def __init__(self, people, buttons, length, seed=1, leaving=0.0):
        self.random = random = Random(seed)
        self.speeds = {person.name: max(random.lognormvariate(6.1, 0.25), 260) for person in runners(people)}
        self.strolls_ms = {name: random.uniform(2000, 12_000) for name in self.speeds}
        self.bustle = random.uniform(0.6, 1.6)  # rooms differ too
        self.leaving, self.gone = leaving, set()
        self.heats, self.titles, self.starts_ms = [], [], defaultdict(list)
        self.table = table = Evening([1], seed, Memory(people=runners(people)), buttons)
        table.pick("More", "Tournament", "Enter everybody", "Length", length)
        self.proposal = next(item.help for item in table.scene.choices.items if item.label == "Length")
        table.pick("Start")
        self._began_ns = table.now_ns

    @property
    def minutes(self):
        return (self.table.now_ns - self._began_ns) / 60e9

    def play(self, until=lambda: False):
        table = self.table
        while not (isinstance(table.table.ui.modes.top, Podium) or until()):
            if not (table.table.ui.modes.top.fixes_seats and table.called):
                assert table.step(), table.scene
            else:
                self._come_to_the_buttons()
        return self

    def _come_to_the_buttons(self):
        table, seating = self.table, self.table.table.seating
        called = {seat: person.name for seat, person in seating.people.items()}
        if table.series.called.part == "qualifying":
            self.gone |= {name for name in called.values() if self.random.random() < self.leaving}
        here = {seat: name for seat, name in called.items() if name not in self.gone}
        table.wait(self.bustle * max((self.strolls_ms[name] for name in here.values()), default=0))
        seating.simulate({seat: f"{self.speeds[name]:.0f}" for seat, name in here.items()})
        title = table.scene.title
        for seat in here:
            table.tap(seat)
        if here != called:
            table.wait(PATIENCE_MS)
            table.host()
            table.pick("Start without them", *["Yes"][: len(here) < 2])
        if len(here) > 1:
            self.heats.append(list(here.values()))
            self.titles.append(title)
            for name in here.values():
                self.starts_ms[name].append((table.now_ns - self._began_ns) / 1e6)
