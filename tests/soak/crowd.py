"""An unruly table in virtual time. Every press is a bouncing contact, read by the real debounce."""

from collections import Counter
from itertools import chain
from random import Random

from rig.party.snap.mode import Phase, SnapMode
from rig.party.switch.mode import SwitchMode

from rig.api.cards import DECK
from rig.games.switch.packed import unpack
from rig.panel.debounce import Debouncer
from rig.panel.edges import Edge
from rig.party.catalogue import GAMES
from rig.party.effects import Recorded
from rig.party.inputs import HOST, MS, SECOND, US, Command, PanelBack, PanelLost
from rig.party.lobby import Lobby
from rig.party.options import GROUPS
from rig.party.party import Party
from rig.party.results import Memory
from rig.party.resuming import kind_of, resumable
from rig.party.settings import Settings
from rig.party.virtual import VirtualRun
from tests.panel.signals import chatter, tap

BOUNCES = ((0,), (0, 5, 300), (0, 40, 2900))
ACTIONS = ("next", "previous", "choose", "item", "card", "sort", "mute", "louder")
HANG_STEPS = 300_000


class Crowd:
    """`look` is given a share of the views, to draw."""

    def __init__(self, seed, look=lambda view: None):
        self.random, self.look, self.tally = Random(seed), look, Counter()
        self.record = []
        settings = Settings()
        for option in chain(*GROUPS.values()):
            if self.chance(0.06 if option.key in ("snap.decks", "snap.out_players_slap") else 0.25):
                settings = option.put(settings, self.random.choice(option.choices)[0])
        self.switch_on(settings, Memory())

    def switch_on(self, settings, memory):
        self.party = Party(settings, Random(self.random.random()), memory=memory)
        self.table, self.run = self.party.table, VirtualRun(self.party, self.hear)
        self.debouncer, self.jammed = Debouncer(range(9), 0), set()

    def chance(self, share):
        return self.random.random() < share

    def hear(self, effect):
        if not isinstance(effect, Recorded):
            return
        event = effect.event
        if event["event"] == "start":
            self.record = []
        self.record.append(event)
        if event["event"] == "end":
            assert kind_of(self.record).replay(self.record).finished
            self.tally.update(["games", self.record[0]["game"]])

    # Hands

    def play(self, signal):
        start_ns = self.table.now_ns
        signal = sorted(signal)
        for at_us, seat, closed in signal:
            self.debouncer.feed(Edge(start_ns + at_us * US, seat, closed, 250 * US))
        end_ns = start_ns + (signal[-1][0] if signal else 0) * US + 30 * MS
        for news in sorted(self.debouncer.report(end_ns).inputs, key=lambda news: news.at_ns):
            self.run.feed(news)
        self.run.run_to(end_ns)

    def pressing(self, seat, after_ms=0, for_ms=60):
        self.tally["presses"] += 1
        shape = self.random.choice(BOUNCES)
        return [] if seat in self.jammed else tap(seat, round(after_ms * 1000) + 1, for_ms * 1000, shape)

    def press(self, seat, for_ms=60):
        self.play(self.pressing(seat, 0, for_ms))

    def wait(self, seconds):
        self.run.run_to(self.table.now_ns + round(seconds * SECOND))

    def anybody(self):
        return self.random.choice([*self.table.seating.people, self.random.randint(1, 8)])

    def free_the_buttons(self):
        self.play([(1, seat, False) for seat in self.jammed])
        self.jammed.clear()

    # What goes wrong

    def mishap(self):
        kind = self.random.choice(
            ("mash", "jam", "unjam", "chatter", "pause", "walk off", "unplug", "mouse", "power cut")
        )
        self.tally[kind] += 1
        seat = self.anybody()
        if kind == "mash":
            self.play([edge for n in range(8) for edge in self.pressing(seat, n * 70, 20)])
        elif kind == "jam" and seat not in self.jammed:
            self.jammed.add(seat)
            self.play([(1, seat, True)])
        elif kind == "unjam":
            self.free_the_buttons()
        elif kind == "chatter" and seat not in self.jammed:
            self.play(chatter(seat, 1, 270_000, hertz=400))
        elif kind == "pause":
            self.press(HOST)
            self.wander()
        elif kind == "walk off":
            self.wait(self.random.uniform(0, 70))
        elif kind == "unplug":
            self.run.feed(PanelLost(self.table.now_ns, "unplugged"))
            self.wait(self.random.uniform(0, 9))
            self.run.feed(PanelBack(self.table.now_ns))
        elif kind == "mouse":
            self.click()
        elif kind == "power cut" and self.table.game and not self.table.game.practice:
            so_far = tuple(self.record)
            assert resumable(so_far)
            if so_far[-1]["event"] != "end":
                self.switch_on(self.table.settings, Memory(unfinished=so_far))
                self.press(seat, 800)

    def click(self):
        self.run.feed(Command(self.table.now_ns, self.random.choice(ACTIONS), self.random.randint(-1, 9)))

    def wander(self):
        """Random presses in whatever menus there are. Then the host button alone must lead out."""
        for _ in range(self.random.choice((0, 2, 6, 25))):
            if self.chance(0.1):
                self.click()
            else:
                self.press(HOST if self.chance(0.08) else self.anybody(), self.random.choice((60, 60, 800)))
            self.tally[type(self.table.mode).__name__] += 1
            self.look(self.party.view())
        for _ in range(30):
            mode = self.table.mode
            if mode is self.table.game or isinstance(mode, Lobby):
                return
            self.press(HOST)
            self.wait(10 * (self.table.mode is mode))
        raise AssertionError(f"there is no way out of {mode.scene()}")

    # Playing

    def play_a_game(self):
        table = self.table
        self.wander()
        if not table.game:
            self.free_the_buttons()
            if self.chance(0.3) and table.seating.people:
                self.choose("More", "Leave the table")
                self.press(self.anybody(), 800)
                self.wander()
            for seat in self.random.sample(range(1, 9), self.random.choice((0, 0, 0, 0, 0, 0, 1, 3))):
                self.press(seat)
            while not table.seating.people:
                self.press(self.anybody())
                self.wait(1)
            if isinstance(table.mode, Lobby):
                self.choose(self.random.choices([kind.title for kind in GAMES.values()], (5, 3, 2))[0])
            if not table.game and getattr(table.mode, "title", "") == "Hands on phones":
                self.choose("Play")
        for _ in range(HANG_STEPS):
            if not self.table.game:
                return
            self.step(self.table.game)
        raise AssertionError(f"the game never ends: {self.table.game.scene()}")

    def choose(self, *labels):
        for label in labels:
            items = [item.label for item in self.party.view().scene.choices.items]
            self.run.feed(Command(self.table.now_ns, "item", items.index(label)))

    def step(self, mode):
        if self.chance(0.01):
            self.check_cards(mode)
            self.look(self.party.view())
            self.mishap()
        elif self.table.mode is not mode:
            self.wander()
        elif isinstance(mode, SnapMode):
            self.snap(mode)
        elif isinstance(mode, SwitchMode):
            self.switch(mode)
        else:
            self.real_cards(mode)

    def next_timer(self):
        assert self.run.step(), f"nothing will ever happen: {self.party.view()}"

    def snap(self, mode):
        game = mode.game
        people = [seat for seat in game.slappers if seat in self.table.seating.people]
        if mode.phase is Phase.TURN and not mode.level(game.turn) and game.turn not in self.jammed:
            self.press(game.turn)
        elif mode.phase is Phase.LIVE and game.open.match and people and self.chance(0.9):
            # Higher seats are slower, or some house rules would go on all night.
            times = {
                seat: self.random.choice((300, self.random.uniform(90, 300 + 150 * seat))) for seat in people
            }
            self.play([edge for seat, ms in times.items() for edge in self.pressing(seat, ms)])
        else:
            self.next_timer()

    def switch(self, mode):
        seat = mode.game.state.turn
        if mode.picker and seat not in self.jammed:
            self.press(seat, 800 if self.chance(0.85) else 60)
        elif mode.game.state.phase == "knock" and self.chance(0.7):
            self.press(seat)
        else:
            self.next_timer()

    def real_cards(self, mode):
        self.wait(self.random.uniform(0, 4))
        if self.chance(0.3):
            self.press(self.random.choice(mode.seats), 1600)
        else:
            slappers = [seat for seat in mode.seats if self.chance(0.7)]
            self.play([e for seat in slappers for e in self.pressing(seat, self.random.uniform(0, 500))])

    def check_cards(self, mode):
        if isinstance(mode, SnapMode) and not mode.practice:
            cards = chain(mode.game.pile, *mode.game.hands.values())
        elif isinstance(mode, SwitchMode):
            state = mode.game.state
            cards = chain(state.pile, state.stock, *map(unpack, state.hands.values()))
        else:
            return
        assert Counter(cards) == Counter(DECK * mode.game.rules.decks)
