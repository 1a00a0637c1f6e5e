"""The house rules of Quick draw."""

from dataclasses import dataclass

from rig.api import RaceRules, house_rule


@dataclass(frozen=True)
class QuickDrawRules(RaceRules):
    """The `[quick_draw]` table."""

    feints: bool = house_rule(
        True, "Feints", "Other words may come first, to fool you.", main=True, styles={"kids": False}
    )
