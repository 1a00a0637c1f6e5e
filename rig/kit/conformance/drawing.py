"""Draws a game's scenes in a window's pixels and as text."""

from collections.abc import Iterator
from dataclasses import replace

from rig.api.game import Game
from rig.api.scene import Picture, Scene, Word
from rig.kit.conformance.checks import check_svg, check_words
from rig.kit.conformance.samples import MINUTE_MS, press_at_random, sample, seats_for, table_sizes
from rig.kit.conformance.trial import Trial
from rig.party.inputs import HOST
from rig.party.menus.pages import how_to_play
from rig.party.view import PageScene, View

SMALLEST_SCREEN = 800, 480


def _shape(scene: Scene) -> object:
    """Scenes of one shape differ only in their words, numbers and cards."""
    pieces = tuple(piece.name if isinstance(piece, Picture) else type(piece) for piece in scene.pieces)
    parts = (scene.title, scene.prompt, scene.note, scene.hand, scene.choices, scene.finish)
    return pieces, tuple(map(bool, parts))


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
                            seen.setdefault((players, _shape(scene)), replace(view, scene=scene))

            trial.each_step = look
            trial.run(3 * MINUTE_MS)
    yield from seen.values()
    for page in how_to_play(game, game.rules()):
        yield View(
            PageScene(page.title, tuple(line.text for line in page.lines), page.pieces), look=game.look
        )


def _check_scene(scene: Scene) -> None:
    for words in (scene.title, scene.prompt, scene.note, scene.hint):
        check_words(words)
    for piece in scene.pieces:
        if isinstance(piece, Picture):
            check_svg(piece.svg)
        elif isinstance(piece, Word):
            check_words(piece.text)


def check_drawing(game: Game) -> None:
    from rig.screen.offscreen import picture_of, text_of

    for view in views_of(game):
        if isinstance(view.scene, Scene):
            _check_scene(view.scene)
        picture_of(view, SMALLEST_SCREEN)
        text_of(view)
