"""Which parts of a line run from right to left, and their order, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

T = TypeVar("T")

# Without this, a number after "ليلى: " or "ليلى · " would be taken for part of her name, and change sides.
_END_OF_A_NAME = re.compile(r"[,:;.!?·](?= )")
_LEFT_TO_RIGHT_MARK = "\u200e"


def is_backwards(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def levels(text: str) -> list[int]:
    """For each character, how deeply it is nested. The odd levels run from right to left.

    A line with any letter that runs from left to right is taken for an English sentence around a name.
    """
    if not any(map(is_backwards, text)):
        return [0] * len(text)
    import bidi  # most evenings never need it

    english = any(unicodedata.bidirectional(character) == "L" for character in text)
    if english:
        text = _END_OF_A_NAME.sub(_LEFT_TO_RIGHT_MARK, text)
    # Only the library's Rust half pairs brackets, and it gives levels only in this report, one for each byte.
    report = str(bidi.get_display(text, base_dir="L" if english else "R", debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", report.rpartition("levels:")[2])
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts]


def left_to_right(parts: Sequence[tuple[int, T]]) -> list[T]:
    """Parts, each with its level, from the order in which they are read to that in which they stand."""
    ordered = list(parts)
    for depth in range(max((level for level, _ in parts), default=0), 0, -1):
        ordered = _turned(ordered, depth)
    return [part for _, part in ordered]


def _turned(parts: list[tuple[int, T]], depth: int) -> list[tuple[int, T]]:
    """With each stretch that is at least this deep reversed."""
    stretches = [(deep, list(same)) for deep, same in groupby(parts, lambda part: part[0] >= depth)]
    return [part for deep, same in stretches for part in (reversed(same) if deep else same)]
