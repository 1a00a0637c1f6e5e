"""Pictures: snap with animals, for children who cannot read."""

from rig.api import Game, Line, Look, Score
from rig.games.pictures.animals import PICTURES
from rig.games.pictures.rules import PicturesRules

GAME = Game(
    key="pictures",
    title="Pictures",
    rule=Line("Slap when the two animals are the same."),
    engine="rig.games.pictures.engine:Pictures",
    play="rig.games.pictures.play:PicturesPlay",
    rules=PicturesRules,
    players=(1, 8),
    look=Look("#137a8c", "#ffe066", PICTURES["cat"].svg),
    pages="rig.games.pictures.play:pages",
    practice_races=2,
    score=Score("stars"),
    family="quick",
    order=50,
    minutes=1.5,
    needs_reading=False,
)
