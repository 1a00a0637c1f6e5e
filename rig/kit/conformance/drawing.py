"""Draws a game's scenes in a window's pixels and as text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from rig.api.acting import Paw
from rig.api.game import Game
from rig.api.scene import Actor, Picture, Scene, Word
from rig.kit.conformance.checks import check_svg, check_words, expect
from rig.kit.conformance.samples import MINUTE_MS, press_at_random, sample, seats_for, table_sizes
from rig.kit.conformance.trial import Trial
from rig.party.inputs import HOST, MS, SECOND
from rig.party.menus.pages import how_to_play
from rig.party.settings.values import SEATS
from rig.party.view import PageScene, View

SMALLEST_SCREEN = 800, 480
_MOMENTS_MS = 0, 150, 500, 1200, 4000


def shape_of(scene: Scene) -> object:
    """Scenes of one shape differ only in their words, numbers and cards."""
    pieces = tuple(piece.name if isinstance(piece, Picture) else type(piece) for piece in scene.pieces)
    parts = (scene.title, scene.prompt, scene.note, scene.hand, scene.choices, scene.finish)
    cast = frozenset(
        (actor.what.name if isinstance(actor.what, Picture) else type(actor.what), actor.repeats)
        for actor in scene.actors
        if not isinstance(actor.what, Picture) or actor.moves
    )
    return pieces, tuple(map(bool, parts)), cast


def views_of(game: Game) -> Iterator[View]:
    """One view of each shape of scene that the game shows, to the table or to a phone, and its pages."""
    seen: dict[object, View] = {}
    for players in table_sizes(game):
        seats = seats_for(players)
        among_people = press_at_random(Trial(game, seats).start(), seats, 1)
        for trial in (sample(game, players), sample(game, players, practice=True), among_people):

            def look(trial: Trial = trial, players: int = players) -> None:
                view = trial.party.view()
                if not trial.ending:
                    private = map(trial.host.play.private_scene, (HOST, *seats_for(players)))
                    for scene in (view.scene, *private):
                        if isinstance(scene, Scene):
                            seen.setdefault((players, shape_of(scene)), replace(view, scene=scene))

            trial.each_step = look
            trial.run(3 * MINUTE_MS)
    yield from seen.values()
    for page in how_to_play(game, game.rules()):
        yield View(
            PageScene(page.title, tuple(line.text for line in page.lines), page.pieces), look=game.look
        )


def check_scene(scene: Scene, seats: Sequence[int]) -> None:
    for words in (scene.title, scene.prompt, scene.note, scene.hint):
        check_words(words)
    expect(isinstance(scene.actors, tuple), "a scene's `actors` must be a tuple")
    for actor in scene.actors:
        _check_actor(actor, seats)
    told = scene.pieces or scene.prompt or scene.title or scene.finish or scene.hand
    expect(
        told or not scene.actors, "a scene with actors needs pieces or words too, for a terminal or a phone"
    )
    for piece in (*scene.pieces, *(actor.what for actor in scene.actors)):
        if isinstance(piece, Picture):
            check_svg(piece.svg)
        elif isinstance(piece, Word):
            check_words(piece.text)


def _check_actor(actor: Actor, seats: Sequence[int]) -> None:
    expect(isinstance(actor, Actor), f"{actor!r:.40} is among the actors, so it must be an Actor")
    seat = actor.what.seat if isinstance(actor.what, Paw) else actor.what
    expect(not isinstance(seat, int) or seat in seats, f"an actor is seat {seat}, which is not in the game")


def draw_each(views: Iterable[View]) -> None:
    from rig.screen.offscreen import Unseen, text_of

    with closing(Unseen(SMALLEST_SCREEN)) as screen:
        for number, view in enumerate(views):
            screen.show(view)
            for ms in _MOMENTS_MS:
                screen.advance(number * 60 * SECOND + ms * MS)
            screen.picture(number * 60 * SECOND + _MOMENTS_MS[-1] * MS)
            text_of(view)


def check_drawing(game: Game) -> None:
    check_svg(game.look.scenery or "")
    views = list(views_of(game))
    for view in views:
        if isinstance(view.scene, Scene):
            check_scene(view.scene, [seat.seat for seat in view.seats] or range(1, SEATS + 1))
    draw_each(views)
