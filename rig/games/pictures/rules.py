"""The house rules of Pictures."""

from dataclasses import dataclass

from rig.api import RaceRules, house_rule


@dataclass(frozen=True)
class PicturesRules(RaceRules):
    """The `[pictures]` table."""

    pace_ms: int = house_rule(
        1700,
        "Pace",
        "How long each animal stays.",
        choices={3000: "Very gentle", 2200: "Gentle", 1700: "Steady", 1200: "Brisk"},
        between=(1000, 4000),
        main=True,
        live=True,
        styles={"kids": 2200},
    )
