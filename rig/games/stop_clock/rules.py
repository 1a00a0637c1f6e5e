"""The house rules of Stop the clock."""

from dataclasses import dataclass

from rig.api import RaceRules, house_rule


@dataclass(frozen=True)
class StopClockRules(RaceRules):
    """The `[stop_clock]` table."""

    shown_ms: int = house_rule(
        1500,
        "Clock shows for",
        "How long you see it before it goes dark.",
        choices={500: "A glimpse", 1500: "1.5 s", 2500: "2.5 s"},
        between=(400, 2500),
        main=True,
        live=True,
        styles={"kids": 2500},
    )
