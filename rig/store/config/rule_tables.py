"""Reads the tables of house rules. The games declare the keys, and a missing game's table is kept unread."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Meta

from rig.api.game import Game
from rig.api.rules import HouseRule, RaceRules, declared_rules
from rig.party.catalogue import Catalogue
from rig.store.config.values import Elsewhere, filled, known_items

_MISSPELT = 0.75  # how alike two names must be. Swapping two letters of four gives this


def owner_of(table: str, games: Catalogue) -> Game | None:
    """A game whose rules are in that table. Other games are imported only if it is not named after one."""
    if (game := games.get(table)) and game.rules_table == table:
        return game
    return next((game for game in games.games() if game.rules_table == table), None)


def is_of_a_missing_game(table: str, games: Catalogue, known_tables: Collection[str]) -> bool:
    """Whether a table that nothing reads is to be kept. If not, it is a mistake."""
    if table in games.keys:
        return games.get(table) is None
    return table.isidentifier() and not get_close_matches(table[:40], known_tables, cutoff=_MISSPELT)


def read_rules(game: Game, table: object, elsewhere: Elsewhere = tuple) -> dict[str, Any]:
    """The checked values of the keys that are given."""
    kinds = {key: _kind(rule) for key, rule in declared_rules(game.rules).items()}
    if issubclass(game.rules, RaceRules):
        kinds |= get_type_hints(RaceRules)
    rules = filled(game.rules(), table, game.rules_table, elsewhere, kinds)
    return {key: getattr(rules, key) for key in known_items(rules, table, game.rules_table)}


def _kind(rule: HouseRule) -> Any:
    kinds: list[Any] = []
    words = tuple(
        each for each in rule.choices if type(each) is str or (type(each) is int and not rule.between)
    )
    if words:
        kinds.append(Literal[words])
    if rule.between:
        kinds.append(Annotated[int, Meta(ge=rule.between[0], le=rule.between[1])])
    kinds += {type(each) for each in rule.choices} - {str, int}
    return reduce(or_, kinds)
