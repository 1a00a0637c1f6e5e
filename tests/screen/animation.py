"""The README's animation: moments cut from a Kids match that simulated people really play."""

from contextlib import closing

import pygame
from PIL import Image

from rig.api import Scene
from rig.party.inputs import MS
from rig.party.series.match.choosing import start_match
from rig.party.series.podium import Podium
from rig.screen.offscreen import Unseen
from tests.party.harness import Evening

FAMILY = {1: ("Mum", "400"), 2: ("Dad", "440"), 3: ("Oisín", "750"), 4: ("Orla", "1200")}
FRAME_MS = 100
SIZE = (600, 360)
_LEAD_IN = 40  # frames that are played unseen before a clip, so that its motions have begun


def filmed(seed):
    """The game and the view in each frame, from the lobby to the podium."""
    table, film = Evening(names={seat: name for seat, (name, _) in FAMILY.items()}, seed=seed), []

    def roll(frames):
        for _ in range(frames):
            film.append((table.game and table.game.game.key, table.view))
            table.wait(FRAME_MS)

    for seat in FAMILY:
        table.tap(seat)
        roll(5)
    table.choose("Party", "Style", "Kids")
    table.host()
    table.table.seating.simulate({seat: pace for seat, (_, pace) in FAMILY.items()})
    start_match(table.table)
    while not isinstance(table.table.ui.modes.top, Podium):
        roll(1)
    roll(50)
    return film


def clips(film):
    def first(wanted, after=0):
        return next((at for at in range(after, len(film)) if wanted(*film[at])), None)

    yield range(20)
    for game in dict.fromkeys(key for key, _ in film if key and key != "warm_up"):
        began = first(lambda key, _, game=game: key == game)
        end = first(lambda key, _, game=game: key != game, began)
        verdict = first(lambda _, view: isinstance(view.scene, Scene) and view.scene.finish, began)
        middle = verdict if verdict and verdict < end else began + 90
        yield range(middle - 11, middle + 13)
    cheer = first(lambda _, view: getattr(view.scene, "cheer", None), len(film) // 2)
    towers = first(lambda _, view: getattr(view.scene, "towers", None) and not view.scene.cheer, cheer)
    yield range(cheer, cheer + 12)
    yield range(towers, towers + 28)
    yield range(len(film) - 40, len(film) - 15)


def pictures(film, clip):
    with closing(Unseen(SIZE)) as screen:
        for at in range(max(clip.start - _LEAD_IN, 0), clip.stop):
            screen.show(film[at][1])
            if at in clip:
                picture = screen.picture(at * FRAME_MS * MS)
                yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB"))
            else:
                screen.advance(at * FRAME_MS * MS)


def draw_a_match(path, seed=4):
    """Returns the last frame, which is of the podium."""
    film, frames = filmed(seed), []
    for clip in clips(film):
        # One palette for a clip leaves its scenery the same from frame to frame, which keeps the file small.
        shots = list(pictures(film, clip))
        sample = Image.new("RGB", (SIZE[0], 2 * SIZE[1]))
        sample.paste(shots[0])
        sample.paste(shots[-1], (0, SIZE[1]))
        palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        frames += [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0, optimize=True)
    return shots[-1]
