"""Cards, big letters and QR codes, made of block characters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.text import Text

from rig.api.cards import Card
from rig.screen.text.blocks import Block

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
CARD_WIDTH = 13
CARD_HEIGHT = 9

# Five rows a letter, three dots a row, one octal digit each.
_FONT = {
    "0": "75557", "1": "26227", "2": "71747", "3": "71717", "4": "55711", "5": "74717", "6": "74757",
    "7": "71222", "8": "75757", "9": "75717", "A": "25755", "B": "65656", "J": "11157", "K": "56465",
    "L": "44447", "O": "75557", "P": "75744", "Q": "25563", "S": "34216", "X": "55255",
}  # fmt: skip


def _dots(word: str) -> list[list[bool]]:
    rows = ("0".join(f"{int(_FONT[letter][row]):03b}" for letter in word) for row in range(5))
    return [[dot == "1" for dot in row] for row in rows]


def _half_blocks(dots: Sequence[Sequence[int]]) -> list[str]:
    """Two rows of dots to a row of text, which makes them square."""
    return [
        "".join(" ▄▀█"[2 * bool(top) + bool(bottom)] for top, bottom in zip_longest(upper, lower))
        for upper, lower in zip_longest(dots[::2], dots[1::2], fillvalue=())
    ]


def can_enlarge(word: str) -> bool:
    return 0 < len(word) <= 3 and all(letter in _FONT for letter in word)


def big(word: str, style: str) -> Block:
    return [Text("".join("██" if dot else "  " for dot in row), style) for row in _dots(word)]


def ink(suit: str, *, faded: bool = False) -> str:
    return f"bold color({124 if suit in 'DH' else 16}) on color({245 if faded else 231})"


def chip(card: Card, *, faded: bool = False, edges: str = "  ") -> Text:
    return Text(f"{edges[0]}{card.rank}{SUIT_SIGNS[card.suit]}{edges[1]}", ink(card.suit, faded=faded))


def chips(cards: Sequence[Card]) -> Text:
    return Text(" ").join(map(chip, cards))


def face(card: Card, height: int = CARD_HEIGHT) -> Block:
    sign = SUIT_SIGNS[card.suit]
    corner = f" {card.rank}{sign} "
    rank = _half_blocks(_dots(card.rank))
    middle = ["", *rank, f"{sign} {sign} {sign}", ""] if height >= CARD_HEIGHT else rank
    rows = [corner.ljust(CARD_WIDTH), *(row.center(CARD_WIDTH) for row in middle), corner.rjust(CARD_WIDTH)]
    if height >= CARD_HEIGHT:
        rows.insert(1, " " * CARD_WIDTH)
    return [Text(row, ink(card.suit)) for row in rows]


@lru_cache(maxsize=4)
def qr_code(url: str) -> Block:
    import segno  # most evenings never need it

    dots = [list(row) for row in segno.make(url, error="l", micro=False).matrix_iter(border=2)]
    return [Text(row, "color(16) on color(231)") for row in _half_blocks(dots)]
