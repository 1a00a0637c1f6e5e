"""The whole program in real time, with players at its simulated pins who time what it does.

`python -m tests.soak.players SECONDS SCRIPT ENOUGH` plays for that long, and until it has enough verdicts or
matches. It prints the phones' address as a line, and at the end its measurements as JSON. The scripts are:

- `snap`: Irish Snap at its fastest, with every pattern, and no phones;
- `night`: Switch on eight phones and Snap in turn, while seat 8's line chatters at 10 kHz;
- `party`: match after match, with eight phones.
"""

import json
import resource
import sys
from collections import Counter, defaultdict
from random import Random

import psutil

from rig.api import Scene
from rig.cli.box import open_box
from rig.clock import now_ns
from rig.party.effects import Recorded, Say, Stop
from rig.party.hosting.host import GameHost
from rig.party.inputs import HOST, MS, SECOND, US, Command
from rig.party.lobby.game_over import GameOver
from rig.party.menus.menu import Menu
from rig.party.menus.phones import PhonesMenu
from rig.party.series.podium import Podium
from rig.party.view import LobbyScene
from rig.store.config.loading import load_config
from tests.soak.phones import STALLED

CHATTER_EDGE_NS = 50 * US


def after(part, method, watcher):
    original = getattr(part, method)

    def watched(*arguments):
        original(*arguments)
        watcher(*arguments)

    setattr(part, method, watched)


class Players:
    def __init__(self, loop, seconds, script, enough):
        self.loop, self.table, self.script, self.enough = loop, loop.party.table, script, enough
        self.noisy_pin = load_config().gpio.buttons[7]
        self.end_ns = now_ns() + seconds * SECOND
        self.random, self.ms, self.counts = Random(1), defaultdict(list), Counter()
        self.idle_until_ns = self.chattered_ns = self.card_ns = 0
        self.signal = self.last_slap_ns = self.url = self.scene = None
        self.unlit, self.slaps_us, self.podium_mb = {}, {}, []
        after(loop.screen, "draw", self.drawn)
        after(loop.panel, "set_lamps", self.lit)
        after(loop.outputs["speaker"], "handle", self.heard)

    @property
    def referee(self):
        game = self.table.ui.modes.find(GameHost)
        return game and game.context.referee

    # Watching

    def took(self, name, since_ns):
        self.ms[name].append((now_ns() - since_ns) / MS)

    def drawn(self, view, _):
        if view.invites and view.invites[-1].url != self.url:
            print(url := view.invites[-1].url, flush=True)
            self.url = url
        self.counts["named"] |= "Button 8 is noisy" in view.notice
        self.counts["failures"] |= "stopped working" in view.notice or "went wrong" in view.notice
        if view.scene != self.scene:
            self.scene, self.card_ns = view.scene, now_ns()
            if isinstance(view.scene, Scene) and view.scene.finish and self.last_slap_ns:
                self.took("verdict", self.last_slap_ns)
                self.last_slap_ns = None

    def lit(self, lamps):
        for seat in lamps & self.unlit.keys():
            if self.unlit[seat] <= now_ns():
                self.took("lamp", self.unlit.pop(seat))

    def heard(self, effect):
        referee = self.referee
        if (
            isinstance(effect, Say)
            and referee
            and referee.upcoming
            and effect.words == (referee.upcoming.say,)
        ):
            self.took("call", self.card_ns)
            self.counts["calls astray"] += self.scene != referee.upcoming.scene
        elif isinstance(effect, Recorded):
            event = effect.event
            self.counts[event["event"]] += 1
            if event.get("reason") in ("first", "last", "dead_heat") and self.slaps_us:
                self.check(event)

    def check(self, event):
        """Every gap between two slaps is as it was made, and the verdict follows from those gaps."""
        made = {slap["seat"]: self.slaps_us[slap["seat"]] for slap in event["slaps"] if "covered" not in slap}
        errors = [slap["us"] - made[slap["seat"]] for slap in event["slaps"] if slap["seat"] in made] or [0]
        self.counts["slaps"] += len(made)
        self.counts["mistimed"] += max(errors) - min(errors) > 1
        if len(made) == len(event["slaps"]) and event["reason"] != "dead_heat" and "untimed" not in event:
            self.counts["verdicts"] += 1
            self.counts["wrong"] += event["seat"] != (min if event["reason"] == "first" else max)(
                made, key=made.get
            )

    def next_timed_ns(self):
        """When a slap is next to be timed. It is past while one is waiting for its lamp or its verdict."""
        coming = [*self.unlit.values(), self.last_slap_ns or 0]
        return min((at_ns for at_ns in coming if at_ns > now_ns() - SECOND // 4), default=now_ns() + SECOND)

    # Playing

    def press(self, seat, at_ns, for_ms=60):
        self.loop.panel.push(seat, True, at_ns)
        self.loop.panel.push(seat, False, at_ns + for_ms * MS)
        self.idle_until_ns = at_ns + 300 * MS

    def choose(self, label):
        labels = [item.label for item in self.loop.party.view().scene.choices.items]
        self.loop.party.feed(Command(self.table.ui.clock.now_ns, "item", labels.index(label)))
        self.idle_until_ns = now_ns() + SECOND

    def chatter(self):
        at_ns = max(self.chattered_ns, now_ns())
        while at_ns < now_ns() + 30 * MS:
            self.loop.panel.edge(self.noisy_pin, True, at_ns)
            self.loop.panel.edge(self.noisy_pin, False, at_ns + CHATTER_EDGE_NS)
            at_ns += 2 * CHATTER_EDGE_NS
        self.chattered_ns = at_ns

    def act(self):
        table, game = self.table, self.table.ui.modes.find(GameHost)
        # However slow the machine, a night has some Switch, and a match is played to its end.
        enough = {
            "snap": len(self.ms["verdict"]) >= self.enough,
            "night": self.counts["play"] >= 15,
            "party": len(self.podium_mb) >= max(self.enough, 1),
        }
        if now_ns() > self.end_ns and enough[self.script]:
            self.loop.stop = Stop()
        if self.script == "night" and self.counts["start"]:
            self.chatter()
        if self.referee:
            self.slap(self.referee)
        elif now_ns() < self.idle_until_ns:
            return
        elif game:
            self.take_turns(game.play)
        else:
            self.between_games(table.ui.modes.top)

    def take_turns(self, play):
        if play.hammered:
            self.press(self.random.randint(1, 8), now_ns())
        elif getattr(play, "picker", None) and (
            not self.table.seating.phones.get(play.turn) or play.turn == STALLED
        ):
            self.press(play.turn, now_ns() + 2 * SECOND, 800)
            self.idle_until_ns += 700 * MS

    def between_games(self, mode):
        seated = len(self.table.seating.people)
        if isinstance(mode, GameOver | Podium):
            self.podium_mb += [psutil.Process().memory_info().rss / 1e6] * isinstance(mode, Podium)
            self.press(HOST, now_ns() + 4 * SECOND)
        elif isinstance(mode.scene(), LobbyScene) and seated < 8:
            if self.script == "snap":
                self.press(seated + 1, now_ns())
            else:
                self.table.ui.modes.open(PhonesMenu(self.table.ui, self.table.phones, self.table.people))
        elif isinstance(mode.scene(), LobbyScene):
            switch = self.script == "night" and self.counts["start"] % 2 == 0
            self.choose("Party" if self.script == "party" else "Switch" if switch else "Irish Snap")
        elif isinstance(mode, Menu) and seated == 8:
            self.choose("Done" if isinstance(mode, PhonesMenu) else "Start")

    def slap(self, referee):
        signal = referee.signal
        if not signal or not signal.slap or signal is self.signal:
            return
        self.signal, start_ns = signal, now_ns() + (referee.race.aim_ms or 0) * MS
        racing = signal.seats or self.table.seating.playing
        seats = [seat for seat in racing if not self.table.seating.level(seat)]
        self.slaps_us = {seat: self.random.randrange(200_000, 300_000 + 30_000 * seat) for seat in seats}
        times_ns = {seat: start_ns + us * US for seat, us in self.slaps_us.items()}
        self.unlit = {} if referee.race.aim_ms else dict(times_ns)
        for seat, at_ns in times_ns.items():
            self.press(seat, at_ns)
        self.last_slap_ns = max(times_ns.values()) if len(seats) == len(racing) > 1 else None


def main(seconds, script, enough, skip_towards=lambda next_ns: None):
    with open_box(load_config(), "sim", seed=1) as loop:
        players = Players(loop, float(seconds), script, int(enough))
        loop.run(lambda: (players.act(), skip_towards(players.next_timed_ns())))
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    measured = {
        "ms": players.ms,
        "counts": players.counts,
        "podium_mb": players.podium_mb,
        "peak_mb": peak_mb,
    }
    print(json.dumps(measured), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
