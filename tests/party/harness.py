"""A party in virtual time, driven in the players' words."""

from dataclasses import replace
from functools import cache
from random import Random

from rig.api.cards import parse_card
from rig.games.snap.game import SnapGame
from rig.party.effects import Recorded, Say
from rig.party.inputs import HOST, MS, US, Command, Notice, Press, Release
from rig.party.party import Party
from rig.party.settings import Player, Settings
from rig.party.snap.kind import SNAP
from rig.party.snap.mode import Phase, SnapMode
from rig.party.snap.race import credits_us
from rig.party.speech import Line
from rig.party.virtual import VirtualRun
from rig.sound.studio.lines import all_lines


@cache
def _catalogued_lines():
    return set(all_lines())


def settings_with(names=None, **groups):
    """`settings_with(snap={"pairs": True}, names={1: "Aoife"})`"""
    settings = Settings(players={seat: Player(name) for seat, name in (names or {}).items()})
    return replace(
        settings, **{key: replace(getattr(settings, key), **values) for key, values in groups.items()}
    )


class Evening:
    def __init__(self, people=(), seed=1, memory=None, buttons=8, **settings):
        self.effects = []
        self.party = Party(settings_with(**settings), Random(seed), buttons, memory=memory)
        self.table = self.party.table
        self.connect()
        for seat in people:
            self.tap(seat)

    def connect(self):
        self.run = VirtualRun(self.party, self._hear)

    def _hear(self, effect):
        self.effects.append(effect)
        if isinstance(effect, Say):
            unclipped = [word for word in effect.words if isinstance(word, Line)]
            assert set(unclipped) <= _catalogued_lines(), (
                "a Line must be a module constant, or it gets no clip"
            )

    @property
    def now_ns(self):
        return self.run.now_ns

    @property
    def view(self):
        return self.party.view()

    @property
    def scene(self):
        return self.view.scene

    @property
    def record(self):
        """The latest game's events."""
        events = [effect.event for effect in self.effects if isinstance(effect, Recorded)]
        starts = [index for index, event in enumerate(events) if event["event"] == "start"]
        return events[starts[-1] if starts else 0 :]

    @property
    def said(self):
        return [
            " ".join(word.text for word in effect.words)
            for effect in self.effects
            if isinstance(effect, Say) and effect.words
        ]

    def events(self, name):
        return [event for event in self.record if event["event"] == name]

    def feed(self, happened):
        self.run.feed(happened)

    def wait(self, ms):
        self.run.run_to(self.now_ns + round(ms * MS))

    def wait_until(self, condition, steps=100_000):
        for _ in range(steps):
            if condition():
                return
            assert self.run.step(), "the party is waiting for somebody"
        raise AssertionError("it never happened")

    def press(self, seat, uncertain_us=0):
        self.feed(Press(self.now_ns, seat, uncertain_us * US))

    def release(self, seat):
        self.feed(Release(self.now_ns, seat))

    def tap(self, seat, ms=60):
        self.press(seat)
        self.wait(ms)
        self.release(seat)
        self.wait(40)

    def hold(self, seat, ms=800):
        self.tap(seat, ms)

    def host(self):
        self.tap(HOST)

    def command(self, action, index=0):
        self.feed(Command(self.now_ns, action, index))

    def slap(self, after_ms, uncertain_us=0):
        """`slap({1: 240, 2: 310.5})`: each seat slaps that many ms from now."""
        start_ns = self.now_ns
        for seat, ms in sorted(after_ms.items(), key=lambda each: each[1]):
            self.feed(Press(start_ns + round(ms * MS), seat, uncertain_us * US))
            self.release(seat)

    def next_card(self, match=None):
        """Waits until a card of Snap has just appeared: any, a match, or not one. Nobody slaps meanwhile."""
        while True:
            flips = len(self.events("flip"))
            self.wait_until(lambda seen=flips: len(self.events("flip")) > seen)
            self.wait_until(lambda: self.table.game.phase is Phase.LIVE)
            if match in (None, self.table.game.game.open.match):
                return self.table.game.game.open

    def deal_snap(self, *hands, dealer=1):
        """Starts Snap with these hands, top card first. The dealer turns the first card."""
        seats = self.table.seating.playing
        dealt = {seat: list(map(parse_card, hand.split())) for seat, hand in zip(seats, hands, strict=True)}
        rules = self.table.settings.snap
        game = SnapGame(dealt, dealer, rules)
        self.table.open(SnapMode(self.table, SNAP, game, credits_us(self.table, rules, seats)))
        self.feed(Notice(self.now_ns, ""))
        return game

    def play_snap(self, reaction_ms):
        """Plays to the end. Each person slaps every match after `reaction_ms(seat)`."""
        mode = self.table.game
        slapped = None
        while True:
            self.wait_until(
                lambda last=slapped: (
                    self.table.game is not mode
                    or (mode.phase is Phase.LIVE and mode.game.open.match and mode.game.open is not last)
                )
            )
            if self.table.game is not mode:
                return self.record
            slapped = mode.game.open
            self.slap({seat: reaction_ms(seat) for seat in mode.game.slappers if not mode.level(seat)})

    def play_switch(self):
        """Plays to the end by buttons alone: each person holds for the first choice offered."""
        mode = self.table.game
        while True:
            self.wait_until(
                lambda: self.table.game is not mode or (mode.picker and not mode.level(self.scene.turn))
            )
            if self.table.game is not mode:
                return self.record
            self.hold(self.scene.turn)

    def labels(self):
        return [item.label for item in self.scene.choices.items]

    def choose(self, *labels, seat=None):
        """Taps to each label in turn, and holds."""
        for label in labels:
            by = seat or min(self.table.seating.people, default=1)
            assert label in self.labels(), f"{label!r} is not among {self.labels()}"
            while self.labels()[self.scene.choices.index] != label:
                self.tap(by)
            self.hold(by)
