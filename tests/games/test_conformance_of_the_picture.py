"""The conformance test catches flashing, bad actors and bad lessons, and lets harmless ones by."""

from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from rig.api import Actor, Look, Move, Paw, Picture, Play, Race, Scene, Signal, Word
from rig.games.quick_draw import GAME
from rig.kit.conformance.checks import Nonconforming
from rig.kit.conformance.drawing import check_drawing
from rig.kit.conformance.filming import check_picture_flashing
from rig.kit.conformance.lessons import check_lesson
from rig.kit.conformance.suite import CHECKS
from rig.party.view import View
from rig.screen.offscreen import picture_of


def slab(colour, size=200, **more):
    svg = f'<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="{colour}"/></svg>'
    return Actor(Picture(svg, "Slab"), 400, 200, size, **more)


def scene(*actors):
    return Scene((Word("Wait"),), actors=actors)


def blinking(colour, ms, size=200):
    return slab(colour, size, moves=(Move(ms // 2, opacity=0), Move(ms // 2, opacity=1)), repeats=True)


def showing(*scenes, ms=5000):
    """A game that goes round these scenes."""

    class Show(Play):
        def begin(self):
            self.ctx.race(
                Race(Signal(each, ms=ms, tempting=0) for each in cycle(scenes)), lambda *_: self.begin()
            )

        def scene(self):
            return scenes[0]

    return replace(GAME, play=Show, practice=None, lesson=None, look=Look("#102030"))


DARK = slab("#000000", 300)
LATE = (Move(3000), *(Move(100, opacity=step % 2) for step in range(12)))
SHAKEN = (Move(110, x=520), Move(110, x=400))


@pytest.mark.parametrize(
    "game",
    [
        showing(scene(slab("#000000")), scene(slab("#ffffff")), ms=125),
        showing(scene(DARK, blinking("#ffffff", 250))),
        showing(scene(DARK, blinking("#ffffff", 100))),
        showing(scene(slab("#555555", 300), blinking("#b00000", 250))),
        showing(scene(DARK, slab("#ffffff", moves=SHAKEN, repeats=True))),
        showing(scene(DARK, slab("#ffffff", moves=LATE))),
        showing(*[scene(DARK, blinking("#ffffff", ms)) for ms in (1800, 1900, 120)]),
        replace(showing(scene()), lesson=lambda _: [Signal(scene(DARK, blinking("#ffffff", 200)))]),
    ],
    ids=[
        "scenes",
        "4 Hz",
        "10 Hz",
        "red on as dark a grey",
        "shaken",
        "after a wait",
        "later",
        "in the lesson",
    ],
)
def test_a_game_that_flashes_fails(game):
    assert check_picture_flashing in CHECKS.values()
    with pytest.raises(Nonconforming, match="the picture flashed"):
        check_picture_flashing(game)


@pytest.mark.parametrize(
    "actors",
    [
        (DARK, blinking("#ffffff", 400)),
        (DARK, blinking("#ffffff", 200, 50)),
        (DARK, blinking("#404040", 200)),
    ],
    ids=["slow", "small", "faint"],
)
def test_harmless_blinking_passes(actors):
    check_picture_flashing(showing(scene(*actors), ms=60_000))


@pytest.mark.parametrize(
    ("signals", "complaint"),
    [
        ([], "from 1 to"),
        ([scene()], "made of Signals"),
        ([Signal(scene(), ms=20_000)], "lasts more than"),
        ([Signal(scene(), ms=2.5)], "cannot play it"),
        ([Signal(Scene((), actors=(DARK,)))], "needs pieces or words"),
        ([Signal(scene(Word("Go")))], "must be an Actor"),
        ([Signal(scene(Actor(Paw(9), 1, 1, 50)))], "seat 9, which is not in the game"),
        ([Signal(scene(Actor(Picture("<svg><oops", "Bad"), 1, 1, 50)))], "cannot read the SVG"),
    ],
)
def test_a_faulty_lesson_is_named(signals, complaint):
    with pytest.raises(Nonconforming, match=complaint):
        check_lesson(replace(GAME, lesson=lambda _: signals))


def test_a_lesson_may_not_throw_dice():
    with pytest.raises(Nonconforming, match="differs each time"):
        check_lesson(replace(GAME, lesson=lambda _: [Signal(scene(slab("red", turn=Random().random())))]))


def test_a_faulty_actor_in_play_is_named():
    with pytest.raises(Nonconforming, match="cannot draw <text>"):
        check_drawing(
            showing(scene(Actor(Picture("<svg><text>7</text></svg>", "Seven"), 1, 1, 9)), ms=60_000)
        )


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Actor(1, 1, 1, 50, mood="glum"), "not a mood"),
        (lambda: Actor("Hello", 1, 1, 50), "cannot act"),
        (lambda: Actor(1, 1, float("inf"), 50), "must be finite"),
        (lambda: slab("red", -1), "size must be"),
        (lambda: slab("red", width=float("nan")), "must be finite"),
        (lambda: slab("red", moves=[Move(1)]), "must be a tuple"),
        (lambda: slab("red", moves=(100,)), "tuple of Moves"),
        (lambda: Move(1, size=9000), "size must be"),
        (lambda: Move(1, hop=float("nan")), "must be finite"),
        (lambda: Move(-1), "less than no time"),
        (lambda: Move(1, ease="linear"), "one of smooth"),
    ],
)
def test_an_actor_that_could_not_be_drawn_raises_in_the_game_that_makes_it(make, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        make()


def test_drawings_that_cannot_be_read_leave_the_rest_of_the_picture():
    actors = Actor(Picture("<svg><oops", "Bad"), 100, 200, 50), slab("#ff0000")
    picture = picture_of(View(scene(*actors), look=Look(scenery="oops")))
    assert picture.get_at((400, 200))[:3] == (255, 0, 0)
