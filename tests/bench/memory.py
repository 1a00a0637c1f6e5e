"""Resident memory through match after match, on OpenGL ES in an X window, with sound and eight phones."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.bench.frame import ON_THE_GPU
from tests.bench.play import x_desktop
from tests.bench.rows import Row
from tests.soak.live import run_live

# What it costs to fill an empty window with one dot, in each way that the box draws.
THE_DRIVERS_OWN = """
import psutil, pygame
from pygame._sdl2.video import Renderer, Texture
pygame.display.init()
before = psutil.Process().memory_info().rss
renderer = Renderer(pygame.Window(size=pygame.display.get_desktop_sizes()[0]))
dots = [Texture.from_surface(renderer, pygame.Surface((1, 1), flags)) for flags in (0, pygame.SRCALPHA)]
dots.append(Texture(renderer, (1, 1), scale_quality=1))
dots[-1].blend_mode = Renderer.compose_custom_blend_mode((2, 6, 1), (2, 6, 1))
for _ in range(3):
    renderer.clear(), [dot.draw(angle=turn) for dot in dots for turn in (0, 9)], renderer.present()
print((psutil.Process().memory_info().rss - before) / 1e6)
"""


def matches_at(size, matches):
    with x_desktop(size) as display:
        env = os.environ | display.env | ON_THE_GPU
        driver = float(subprocess.check_output([sys.executable, "-c", THE_DRIVERS_OWN], env=env).split()[-1])
        night = run_live(0, "party", env, enough=matches, hurried=True)
    podiums = ", ".join(f"{mb - driver:.0f}" for mb in night["podium_mb"])
    what = f"Memory through {matches} matches at {size.replace('x', '×')}, with sound and eight phones"
    ours = f"peak {night['peak_mb'] - driver:.0f} MB; at each podium {podiums} MB"
    return Row(what, ours, f"the imitated OpenGL's own {driver:.0f} MB is left out; a Pi Zero 2 W has 512 MB")


def measure(quick):
    with ThreadPoolExecutor() as side_by_side:
        each = partial(matches_at, matches=1 if quick else 3)
        return list(side_by_side.map(each, ("800x480", "1920x1080")))
