"""Reads TOML as people type it, and says where it is wrong."""

import re
import tomllib
from typing import Any

LINE_LIMIT = 2000
_DEEPEST = 8

# Strings and comments are matched only so that what lies in them is left alone.
_TOKEN = re.compile(
    r"""(?P<kept> \#.* | "{3}(?s:\\.|[^\\])*?(?:"{3,5}|\Z) | '{3}(?s:.)*?(?:'{3,5}|\Z)
                | "(?:\\.|[^"\\\n])*"? | '[^'\n]*'? )
      | [“”„](?P<double>[^“”"\n]*)[“”"]?
      | [‘’](?P<single>[^‘’'\n]*)[‘’']?
      | (?P<flag>(?i:\btrue\b|\bfalse\b))
      | (?P<space>[^\S\n\t\ ]|[\u200b\ufeff])""",
    re.VERBOSE,
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ADVICE = {
    "Invalid value": 'Put text in quotes, like "auto" or "GPIO17".',
    "Cannot overwrite a value": "Set each key once.",
    "Cannot declare": "Keep each table's keys under one heading.",
    "Unescaped": "Write each backslash twice.",
    "Invalid hex value": "Write each backslash twice.",
    "Illegal character": "Is a closing quote missing?",
    "Unterminated string": "Is a closing quote missing?",
    "Unclosed array": "Is a comma or a ] missing?",
}


def mend(text: str) -> str:
    """Turns `True`, curly quotes and pasted non-breaking spaces into TOML. Every line keeps its number."""
    return _TOKEN.sub(_mended, text)


def _mended(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "double":
            return f'"{token["double"]}"'
        case "single":
            return f"'{token['single']}'"
        case "flag":
            return token[0].lower()
        case "space":
            return " "
    return token[0]


def parse_toml(text: str) -> dict[str, Any]:
    for number, written in enumerate(text.split("\n"), 1):
        if len(written) > LINE_LIMIT:  # tomllib takes the square of a dotted key's length
            raise ValueError(f"line {number} is longer than the limit of {LINE_LIMIT} characters")
    try:
        parsed = tomllib.loads(mend(text))
        _check_depth(parsed, _DEEPEST)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        line = place[1] if place and place[1] else text.rstrip("\n").count("\n") + 1
        cause = _PLACE.sub("", str(error))[:100]
        advice = next((fix for start, fix in _ADVICE.items() if cause.startswith(start)), "")
        raise ValueError(f"line {line}: {cause}. {advice or 'A line is [table] or key = value.'}") from None
    except RecursionError:
        raise ValueError("a value is nested too deeply") from None
    return parsed


def _check_depth(value: object, levels_left: int) -> None:
    if levels_left < 0:
        raise RecursionError
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, levels_left - 1)
