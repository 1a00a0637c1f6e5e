"""What a phone may say, and the reader that turns anything else into a reason for refusing it."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from rig.api.cards import SUITS, parse_card
from rig.api.checks import check_choice, check_range
from rig.party.mode import PhoneMove
from rig.party.options import GROUPS, PRESETS, Option, Preset
from rig.party.settings import SEATS, Player

PROTOCOL = 1
_MOST_CARDS = 8  # one rank of two decks
_OPTIONS = {option.key: option for group in GROUPS.values() for option in group}
_PRESETS = {preset.name: preset for preset in PRESETS}


class Link(Enum):
    """Said by the server about a phone. No JSON decodes to these, so a phone cannot forge them."""

    UP = auto()
    DOWN = auto()


class Word(Enum):
    """The messages that are only their type."""

    UNLOCK = auto()
    LOCK = auto()
    CANCEL = auto()
    LEAVE = auto()


@dataclass(frozen=True)
class Claim:
    name: str
    seat: int | None  # only in mid-game; otherwise the slap says which


@dataclass(frozen=True)
class Choose:
    option: Option
    value: object


@dataclass(frozen=True)
class Rename:
    seat: int
    player: Player


@dataclass(frozen=True)
class Pronounce:
    seat: int


Edit = Choose | Preset | Rename | Pronounce
Message = Word | Claim | PhoneMove | Edit
_Fields = dict[str, Any]


def read(raw: object) -> Message:
    """Raises ValueError, in words for the phone's owner."""
    if not isinstance(raw, dict):
        raise ValueError("a message must be a JSON object")
    return _READERS[_one_of(raw, "type", *_READERS)](raw)


def _one_of(fields: _Fields, key: str, *choices: object) -> Any:
    check_choice(key, fields.get(key), choices)
    return fields.get(key)


def _number(fields: _Fields, key: str, low: int, high: int) -> int:
    check_range(key, fields.get(key), low, high)
    return int(fields[key])


def _text(fields: _Fields, key: str) -> str:
    text = fields.get(key, "")
    if not isinstance(text, str):
        raise ValueError(f"{key} must be text")
    return " ".join(unicodedata.normalize("NFC", text).split())


def _claim(fields: _Fields) -> Claim:
    name = Player(_text(fields, "name")).name
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise ValueError("type your name first")
    return Claim(name, None if fields.get("seat") is None else _number(fields, "seat", 1, SEATS))


def _move(fields: _Fields) -> PhoneMove:
    version = _number(fields, "version", 0, 2**53)
    action = _one_of(fields, "action", "play", "draw", "pass")
    cards = fields.get("cards", [])
    if not isinstance(cards, list) or len(cards) > _MOST_CARDS:
        raise ValueError(f"cards must be a list of at most {_MOST_CARDS} cards")
    suit = _one_of(fields, "suit", None, *SUITS)
    if action != "play" and (cards or suit):
        raise ValueError("only a play has cards or a suit")
    return PhoneMove(version, action, tuple(map(parse_card, cards)), suit)


def _choose(fields: _Fields) -> Choose:
    option = _OPTIONS[_one_of(fields, "key", *_OPTIONS)]
    return Choose(option, _one_of(fields, "value", *(value for value, _ in option.choices)))


def _rename(fields: _Fields) -> Rename:
    return Rename(_number(fields, "seat", 1, SEATS), Player(_text(fields, "name"), _text(fields, "say_as")))


_READERS: dict[str, Callable[[_Fields], Message]] = {
    "claim": _claim,
    "move": _move,
    "choose": _choose,
    "preset": lambda fields: _PRESETS[_one_of(fields, "name", *_PRESETS)],
    "rename": _rename,
    "pronounce": lambda fields: Pronounce(_number(fields, "seat", 1, SEATS)),
    **dict.fromkeys((word.name.lower() for word in Word), lambda fields: Word[fields["type"].upper()]),
}
