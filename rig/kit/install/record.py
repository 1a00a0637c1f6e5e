"""What the last install chose and did, so that the next one keeps it and an uninstall undoes it."""

import json
from dataclasses import asdict, dataclass

from rig.errors import UserError
from rig.kit.system import System

RECORD = "/var/lib/slapbox-install.json"
FORMAT = 1


@dataclass(frozen=True)
class Installation:
    user: str
    config: str
    amplifier: bool = False
    hotspot: bool = False
    joined: tuple[str, ...] = ()  # the groups that the user was not in before

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=2).encode() + b"\n"


def read_record(system: System) -> Installation | None:
    data = system.read(RECORD)
    if data is None:
        return None
    try:
        match json.loads(data):
            case {
                "format": 1,
                "user": str(user),
                "config": str(config),
                "amplifier": bool(amplifier),
                "hotspot": bool(hotspot),
                "joined": list(joined),
            }:
                return Installation(user, config, amplifier, hotspot, tuple(map(str, joined)))
            case _:
                raise ValueError
    except ValueError:
        raise UserError(
            f"{system.path(RECORD)} is damaged, or from a newer Slapbox. Move it away and try again."
        ) from None
