"""What drawing costs, in CPU time on SDL's dummy display, beside the last release's own benchmark."""

import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing

from rig.api import Name, Scene
from rig.finding import find_games
from rig.kit.conformance.trial import Trial
from rig.party.effects import Reveal
from rig.party.inputs import MS
from rig.screen.window import open_window
from tests.bench import release
from tests.bench.rows import Row, p95
from tests.screen.gallery import SIXTEEN

SIZES = ((1920, 1080), (800, 480))
KINDS = {
    "card": "First frame of a card or signal",
    "verdict": "First frame of a verdict",
    "other": "Any other frame",
}
OF_THE_RELEASE = """
import json, sys
from rig.finding import find_games
from tests.bench.frame import frame_costs
size, seconds = json.loads(sys.argv[1])
print(json.dumps([frame_costs(game, size, seconds) for game in find_games().games() if game.computers]))
"""


def frame_costs(game, size, seconds):
    """Milliseconds for each turn that drew or prepared anything, by kind, with eight computers playing."""
    trial = Trial(game, computers=range(1, 9))
    trial.table.seating.name = lambda seat: Name(SIXTEEN[seat - 1])
    costs, drawn = defaultdict(list), []
    with closing(open_window(None, (), "", fullscreen=False, size=size)) as screen:
        show, last = screen.display.show, trial.party.view()
        screen.display.show = lambda: (drawn.append(True), show())

        def draw():
            nonlocal last
            view, prepared, began = trial.party.view(), screen._prepared, time.thread_time()
            screen.draw(view, trial.table.ui.clock.now_ns)
            ms, new = (time.thread_time() - began) * 1000, view.scene != last.scene
            if new and view.scene == last.upcoming:
                costs["card"].append(ms)
            elif new and isinstance(view.scene, Scene) and view.scene.finish:
                costs["verdict"].append(ms)
            elif drawn:
                costs["other"].append(ms)
            elif screen._prepared is not prepared and view.upcoming:
                costs["preparing"].append(ms)
            last = view
            drawn.clear()

        trial.listener = lambda effect: isinstance(effect, Reveal) and draw()
        trial.start({"pairs": True} if game.key == "snap" else None)
        while not trial.ending and trial.table.ui.clock.now_ns < seconds * 1000 * MS:
            draw()
            draw()  # as the loop would, a millisecond later
            trial.run(17)
    return costs


def release_costs(size, seconds):
    """The costs of each of its games."""
    with release.checked_out() as folder:
        command = [sys.executable, "-c", OF_THE_RELEASE, json.dumps((size, seconds))]
        return json.loads(subprocess.check_output(command, cwd=folder))


def measure(quick):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    games, rows = [game for game in find_games().games() if game.computers], []
    seconds = 30 if quick else 150
    for size in SIZES:
        by_game = {game.title: frame_costs(game, size, seconds) for game in games}
        before, at = release_costs(size, seconds), f"{size[0]}×{size[1]}"
        for kind, what in (*KINDS.items(), ("preparing", "Preparing the next signal, unseen")):
            every = [ms for costs in by_game.values() for ms in costs[kind]]
            slowest = max(
                (title for title, costs in by_game.items() if costs[kind]),
                key=lambda t: p95(by_game[t][kind]),
            )
            ours = f"{p95(every):.1f} ms; slowest game {p95(by_game[slowest][kind]):.1f} ms ({slowest})"
            peer = f"{release.NAME}: {p95([ms for costs in before for ms in costs.get(kind, ())]):.1f} ms"
            rows.append(Row(f"{what} at {at}, p95", ours, peer))
    return rows
