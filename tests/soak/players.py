"""The whole program in real time, with players at its simulated pins who time what it does.

`python -m tests.soak.players SECONDS snap|night` prints the phones' address as a line, and at the end its
measurements as a line of JSON. In `night`, games alternate with Switch and seat 8's line chatters at 10 kHz.
"""

import json
import sys
from collections import Counter, defaultdict
from random import Random

from rig.party.snap.mode import Phase, SnapMode
from rig.party.speech import RANKS

from rig.cli.box import open_box
from rig.clock import now_ns
from rig.party.effects import Recorded, Say, Stop
from rig.party.inputs import HOST, MS, SECOND, US, Command
from rig.party.view import LobbyScene, MenuScene, ScoresScene, SnapScene
from rig.store.config import load_config

CHATTER_EDGE_NS = 50 * US
CALLS = {(line,) for line in RANKS.values()}


def after(part, method, watcher):
    original = getattr(part, method)

    def watched(*arguments):
        original(*arguments)
        watcher(*arguments)

    setattr(part, method, watched)


class Players:
    def __init__(self, loop, seconds, night):
        self.loop, self.table, self.night = loop, loop.party.table, night
        self.noisy_pin = load_config().gpio.buttons[7]
        self.end_ns = now_ns() + seconds * SECOND
        self.random, self.ms, self.counts = Random(1), defaultdict(list), Counter()
        self.idle_until_ns = self.chattered_ns = self.card_ns = self.flips = 0
        self.flip = self.last_slap_ns = self.url = None
        self.unlit, self.slaps_us = {}, {}
        after(loop.screen, "draw", self.drawn)
        after(loop.panel, "set_lamps", self.lit)
        after(loop.outputs["speaker"], "handle", self.heard)

    # Watching

    def took(self, name, since_ns):
        self.ms[name].append((now_ns() - since_ns) / MS)

    def drawn(self, view, _):
        if view.invites and view.invites[-1].url != self.url:
            print(url := view.invites[-1].url, flush=True)
            self.url = url
        self.counts["named"] |= "Button 8 is noisy" in view.notice
        self.counts["failures"] |= "stopped working" in view.notice
        if isinstance(view.scene, SnapScene):
            if view.scene.flips != self.flips:
                self.flips, self.card_ns = view.scene.flips, now_ns()
            if view.scene.finish and self.last_slap_ns:
                self.took("verdict", self.last_slap_ns)
                self.last_slap_ns = None

    def lit(self, lamps):
        for seat in lamps & self.unlit.keys():
            if self.unlit[seat] <= now_ns():
                self.took("lamp", self.unlit.pop(seat))

    def heard(self, effect):
        if isinstance(effect, Say) and effect.words in CALLS:
            self.took("call", self.card_ns)
        elif isinstance(effect, Recorded):
            event = effect.event
            self.counts[event["event"]] += 1
            if event["event"] == "pickup" and event["reason"] != "false_slap":
                self.check({slap["seat"]: slap["us"] for slap in event["slaps"]})

    def check(self, recorded_us):
        errors = [recorded_us.get(seat, 10**9) - us for seat, us in self.slaps_us.items()]
        self.counts["slaps"] += len(errors)
        self.counts["mistimed"] += max(errors) - min(errors) > 1

    # Playing

    def press(self, seat, at_ns, for_ms=60):
        self.loop.panel.push(seat, True, at_ns)
        self.loop.panel.push(seat, False, at_ns + for_ms * MS)
        self.idle_until_ns = at_ns + 300 * MS

    def choose(self, label):
        labels = [item.label for item in self.loop.party.view().scene.choices.items]
        self.loop.party.feed(Command(self.table.now_ns, "item", labels.index(label)))
        self.idle_until_ns = now_ns() + SECOND

    def chatter(self):
        at_ns = max(self.chattered_ns, now_ns())
        while at_ns < now_ns() + 30 * MS:
            self.loop.panel.edge(self.noisy_pin, True, at_ns)
            self.loop.panel.edge(self.noisy_pin, False, at_ns + CHATTER_EDGE_NS)
            at_ns += 2 * CHATTER_EDGE_NS
        self.chattered_ns = at_ns

    def act(self):
        table, scene = self.table, self.loop.party.view().scene
        if now_ns() > self.end_ns and (
            self.counts["play"] >= 15 or not self.night
        ):  # however slow the machine
            self.loop.stop = Stop()
        if self.night and self.counts["start"]:
            self.chatter()
        if isinstance(table.mode, SnapMode):
            self.slap(table.mode)
        elif now_ns() < self.idle_until_ns:
            return
        elif isinstance(scene, ScoresScene):
            self.press(HOST, now_ns() + 2 * SECOND)
        elif isinstance(scene, LobbyScene) and len(table.seating.people) < 8:
            self.press(len(table.seating.people) + 1, now_ns())
        elif isinstance(scene, LobbyScene):
            self.choose("Switch" if self.night and self.counts["start"] % 2 == 0 else "Irish Snap")
        elif isinstance(scene, MenuScene):
            self.seat_the_phones()
        elif table.game and table.game.picker and not table.phones.holds(scene.turn):
            self.press(scene.turn, now_ns() + 2 * SECOND, 800)  # its phone is away, or stalled
            self.idle_until_ns += 700 * MS

    def seat_the_phones(self):
        if "slap your button" in (notice := self.table.phones.notice()):
            self.press(int(notice.removeprefix("Phone ")[0]), now_ns())
        elif self.counts["start"] or all(map(self.table.phones.holds, range(1, 9))):
            self.choose("Play")

    def slap(self, mode):
        flip = mode.game.open
        if mode.phase is not Phase.LIVE or not flip.match or flip is self.flip:
            return
        self.flip, start_ns = flip, now_ns()
        seats = [seat for seat in mode.game.slappers if not mode.level(seat)]
        self.slaps_us = {seat: self.random.randrange(200_000, 300_000 + 40_000 * seat) for seat in seats}
        self.unlit = {seat: start_ns + us * US for seat, us in self.slaps_us.items()}
        for seat, at_ns in self.unlit.items():
            self.press(seat, at_ns)
        self.last_slap_ns = max(self.unlit.values()) if len(seats) == len(mode.game.slappers) else None


def main(seconds, script):
    with open_box(load_config(), "sim", seed=1) as loop:
        players = Players(loop, float(seconds), script == "night")
        loop.run(players.act)
    print(json.dumps({"ms": players.ms, "counts": players.counts}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
