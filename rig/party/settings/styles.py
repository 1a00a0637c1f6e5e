"""Styles: several settings at once, across every game."""

from contextlib import suppress
from dataclasses import dataclass, replace

from rig.api.rules import declared_rules
from rig.party.catalogue import Catalogue, GameFailed
from rig.party.settings.values import Settings


@dataclass(frozen=True)
class Style:
    """`key` is its name in `house_rule(styles=...)`."""

    key: str
    name: str
    help: str

    def apply(self, settings: Settings, games: Catalogue) -> Settings:
        """Sets the house rules that some style has a value for. All others, and fixed credit, are kept."""
        for game in games.games():
            rules = settings.rules_of(game)
            values = {
                key: rule.styles.get(self.key, rule.default)
                for key, rule in declared_rules(game.rules).items()
                if rule.styles and not isinstance(getattr(rules, key), dict)
            }
            with suppress(GameFailed):  # one game that cannot take the style must not cost the others theirs
                settings = settings.with_rules(game, **values)
        hands = "auto" if settings.table.hands == "open" else settings.table.hands
        return replace(settings, table=replace(settings.table, hands="open" if self.key == "kids" else hands))


STYLES = (
    Style("classic", "Classic", "The traditional rules."),
    Style("kids", "Kids", "Slower and shorter, with head starts and open hands."),
    Style("pub", "Pub", "Quicker and shorter, with more to slap."),
)


def style_in_force(settings: Settings, games: Catalogue) -> Style | None:
    return next((style for style in STYLES if style.apply(settings, games) == settings), None)
