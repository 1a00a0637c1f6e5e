"""The house rules of Snap Blitz."""

from dataclasses import dataclass

from rig.api import RaceRules, house_rule


@dataclass(frozen=True)
class BlitzRules(RaceRules):
    """The `[blitz]` table."""

    pace_ms: int = house_rule(
        1250,
        "Starting pace",
        "How long each card stays at first. The tempo rises from there.",
        choices={2200: "Gentle", 1600: "Steady", 1250: "Brisk", 1000: "Fast"},
        between=(800, 4000),
        main=True,
        live=True,
        styles={"kids": 2200, "pub": 1000},
    )
