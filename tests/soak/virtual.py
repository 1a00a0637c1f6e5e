"""Evening after evening of an unruly crowd."""

from collections import Counter
from unittest.mock import patch

from tests.soak.crowd import Crowd

GAMES_AN_EVENING = 10


def evening(seed, look=lambda view: None):
    """What happened, counted. The hard player's search is cut short, or it would be all that was tested."""
    crowd = Crowd(seed, look)
    with patch("rig.games.switch.search.PLAYOUTS", 0):
        try:
            while crowd.tally["games"] < GAMES_AN_EVENING:
                crowd.play_something()
        except Exception as error:
            error.add_note(f"in evening({seed})")
            raise
    return crowd.tally


def evenings(seeds, look=lambda view: None):
    return sum((evening(seed, look) for seed in seeds), Counter())
