"""What a cell says, under a heading that asks a question."""

import re

from rig.lists import words
from rig.party.people.spellings import name_key

_YES = re.compile(
    r"(yes|yep|yeah)\b.*|y|true|1(\.0+)?|in|ok|coming|going|attending|present|accepted|[✓✔✅☑👍]"
)
_NO = re.compile(r"no\b(?! idea| answer| reply| response).*|nah|non|nein|nee|0(\.0+)?|[✗✘❌❎✖☐👎]")
_BLANK = re.compile(r"-*|n/?a|none|same")


def is_yes(cell: str) -> bool:
    return bool(_YES.fullmatch(_key(cell)))


def is_no(cell: str) -> bool:
    return words.says_no(cell) or bool(_NO.fullmatch(_key(cell)))


def is_cross(cell: str) -> bool:
    """Under "Coming" it may mean either. Under "Not coming" both meanings agree."""
    return _key(cell) in ("x", "✗", "✘", "❌")


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(_key(cell)))


def _key(cell: str) -> str:
    return name_key(cell[: words.LONGEST_PIECE]).strip(".! ")
