"""The hotspot's name and password, which live in the service user's configuration."""

import re
import secrets
from pathlib import Path
from typing import NamedTuple

import tomlkit

from rig.errors import UserError
from rig.kit.system import System
from rig.store.config.loading import Config, read_config_text
from rig.store.config.parsing import parse_config
from rig.store.config.syntax import mend
from rig.store.config.values import plain_key

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be taken for another
_KEYS = ("wifi_name", "wifi_password")


class Wifi(NamedTuple):
    name: str = ""
    password: str = ""


def new_wifi() -> Wifi:
    def word() -> str:
        return "".join(secrets.choice(_LETTERS) for _ in range(4))

    return Wifi(f"Slapbox-{word().upper()}", f"{word()}-{word()}-{word()}")


def config_text(system: System, name: str) -> str:
    return read_config_text(system.file(name)) if system.file(name).exists() else ""


def config_at(system: System, name: str) -> Config:
    return parse_config(config_text(system, name), Path(name))


def wifi_of(config: Config) -> Wifi:
    return Wifi(config.phones.wifi_name, config.phones.wifi_password)


def check_wifi(wifi: Wifi, config: str) -> None:
    if len(wifi.name.encode()) > 32 or not re.fullmatch(r"[ -~]{8,63}", wifi.password):
        raise UserError(
            f"{config}: a hotspot's wifi_name takes up to 32 bytes, and its wifi_password 8 to 63 "
            "ASCII characters.\nChange them, or remove both to have new ones made."
        )


def with_wifi(text: str, wifi: Wifi) -> bytes:
    """The configuration with these two keys set, or removed if empty. Its comments are kept."""
    document = tomlkit.parse(mend(text))
    table_name = next((each for each in document if plain_key(each) == "phones"), "phones")
    table = document.setdefault(table_name, tomlkit.table())
    for key, value in zip(_KEYS, wifi, strict=True):
        spelt = next((each for each in table if plain_key(each) == key), key)
        if value:
            table[spelt] = value
        else:
            table.pop(spelt, None)
    if not table:
        del document[table_name]
    return tomlkit.dumps(document).encode()
