"""Loads the configuration, and house rules given on the command line."""

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Literal, TypeVar

from rig.errors import UserError
from rig.games.snap.rules import SnapRules
from rig.games.switch.rules import SwitchRules
from rig.party.settings import Player
from rig.store.durable import set_aside
from rig.store.gpio_table import read_gpio
from rig.store.paths import config_file
from rig.store.schema import FORMAT, Channel, Config
from rig.store.syntax import parse_toml
from rig.store.values import checked, filled, items, plain_key, shown, unknown_key
from rig.text_files import NotText, printable, read_text

__all__ = ["Config", "load_config", "parse_config", "parse_rules", "read_config_text"]

LIMIT_BYTES = 64 * 1024

Rules = TypeVar("Rules", SnapRules, SwitchRules)


def load_config(path: Path | None = None) -> Config:
    """A file that is named must exist. Without one, the usual file is read if there is one."""
    if path is not None:
        return parse_config(read_config_text(path), path)
    path = config_file()
    if not os.path.lexists(path):
        return Config(path=path)
    try:
        return load_config(path)
    except NotText as error:
        # Nobody typed this: the disk damaged it, and a box with no keyboard must still start.
        try:
            aside = set_aside(path)
        except OSError:
            raise error from None
        print(f"rig: the configuration was damaged, and is kept as {printable(str(aside))}.", file=sys.stderr)
        return Config(path=path)


def read_config_text(path: Path) -> str:
    return read_text(path, "configuration", LIMIT_BYTES)


def parse_config(text: str, path: Path) -> Config:
    with _blaming(str(path)):
        given = dict(items(parse_toml(text), ""))
        _check_format(checked("format", given.pop("format", FORMAT), int))
        tables = Config(path=path).tables()
        every_key = [
            f"{name}.{each.name}"
            for name, base in tables.items()
            if is_dataclass(base)
            for each in fields(base)
        ]
        for name, table in given.items():
            if name not in tables:
                raise unknown_key("", name, ["format", *tables], () if isinstance(table, dict) else every_key)
            if name == "gpio":
                tables[name] = read_gpio(table, every_key)
            elif name == "players":
                tables[name] = _players(table, every_key)
            else:
                tables[name] = filled(tables[name], table, name, every_key)
        return Config.of_tables(tables, path)


def parse_rules(game: Literal["snap", "switch"], base: Rules, pairs: Sequence[str]) -> Rules:
    """`base` with each `KEY=VALUE` applied in turn. Values are as in the file, but need no quotes."""
    with _blaming("--rule"):
        for pair in pairs:
            key, equals, value = pair.partition("=")
            if not equals:
                valid = ", ".join(each.name for each in fields(base))
                raise ValueError(f"{shown(pair)} must be KEY=VALUE. The keys of {game} are {valid}.")
            base = filled(base, {plain_key(key).removeprefix(f"{game}."): _rule_value(value)}, game)
    return base


def _rule_value(written: str) -> object:
    with suppress(ValueError):
        if len(parsed := parse_toml(f"value = {written}")) == 1:
            return parsed["value"]
    return written


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UserError(printable(f"{source}: {error}")) from None


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise ValueError(
            f"format {shown(number)} is from a newer Slapbox; this one reads {FORMAT}. Upgrade it."
        )
    if number != FORMAT:
        raise ValueError(f"format must be {FORMAT}, not {shown(number)}")


def _players(table: object, every_key: Collection[str]) -> dict[int, Player]:
    if isinstance(table, int):
        raise ValueError("players is for names, as [players.1]. Did you mean table.players?")
    players: dict[int, Player] = {}
    for key, player in items(table, "players"):
        seat = checked(f"players.{key[:20]}: the seat in [players.SEAT]", key, Channel)
        if seat in players:
            raise ValueError(f"players.{seat} is set twice. Keep one.")
        named = {"name": player} if isinstance(player, str) else player
        players[seat] = filled(Player(), named, f"players.{seat}", every_key)
    return {seat: player for seat, player in players.items() if player != Player()}
