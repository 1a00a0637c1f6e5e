"""Hot potato, shown: the first seat slaps it on, and its rival keeps it too long."""

from rig.api import Actor, RaceRules, Scene, Setup, Signal, Word
from rig.games.hot_potato import art
from rig.games.hot_potato.play import BOOM, CATCH, HERE_IT_COMES
from rig.games.hot_potato.scenes import Kitchen

REACTION_MS = 450  # of a lesson's character


def lesson(setup: Setup[RaceRules]) -> list[Signal]:
    teacher, rival = setup.seats[:2]
    kitchen = Kitchen({teacher: 0, rival: 0}, 0)

    def scene(words: str, actors: tuple[Actor, ...]) -> Scene:
        return Scene((art.POTATO, Word(words)), actors=actors)

    return [
        Signal(scene("Whose?", kitchen.thrown(None)), None, 500, say=HERE_IT_COMES),
        Signal(
            scene("Slap it on!", kitchen.passed(teacher, REACTION_MS)),
            True,
            900,
            sound=CATCH,
            lamps=frozenset([teacher]),
        ),
        Signal(scene("Too slow…", kitchen.caught(rival)), ms=1200, sound=CATCH, lamps=frozenset([rival])),
        Signal(scene("Bang!", kitchen.burnt(rival)), ms=1400, sound=BOOM),
    ]
