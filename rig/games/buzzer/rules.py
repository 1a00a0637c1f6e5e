"""The house rules of the quiz buzzer."""

from dataclasses import dataclass

from rig.api import RaceRules, house_rule


@dataclass(frozen=True)
class BuzzerRules(RaceRules):
    """The `[buzzer]` table."""

    questions: int = house_rule(
        10,
        "Questions",
        "How many there are. The pause menu can finish sooner.",
        choices={count: str(count) for count in (5, 10, 20, 30, 50, 100)},
        between=(1, 200),
        main=True,
    )
    teams: int = house_rule(
        0,
        "Teams",
        "Neighbours play together, and each team gets one answer.",
        choices={0: "None", 2: "Two", 3: "Three", 4: "Four"},
        main=True,
    )
    interrupting: bool = house_rule(
        False, "Interrupting", "The buzzers are open while the question is being read.", main=True, live=True
    )
