"""Writes a register's "Niamh O'CONNOR" as "Niamh O'Connor"."""

import re

_LETTERS = re.compile(r"[^\W\d_]+")
_INITIALS = re.compile(r"[B-DF-HJ-NP-TV-XZ]+|[A-Z]J|II|III|IV")
_SHOUTED = re.compile(r"(Ma?c|MC)?(.+)")


def recased(name: str, is_in_column: bool) -> str:
    """A name of one word is left as its owner typed it, unless it stood in a column of names."""
    words = name.split()
    if len(words) < 2 and not is_in_column:
        return name
    return " ".join(
        _word(word, may_be_short=name.isupper() or (is_in_column and at > 0)) for at, word in enumerate(words)
    )


def _word(word: str, may_be_short: bool) -> str:
    """Two letters are otherwise taken for initials, or a label such as IT."""
    is_initials = _INITIALS.fullmatch(word) and word != "NG"
    if is_initials or any(map(str.isdigit, word)) or (len(word) < 3 and not may_be_short):
        return word
    return _LETTERS.sub(lambda letters: _part(letters[0]), word)


def _part(letters: str) -> str:
    parts = _SHOUTED.fullmatch(letters)
    if not parts or not parts[2].isupper():
        return letters
    lower = parts[2][1:].replace("İ", "i").lower()  # which would otherwise keep a second dot
    return (parts[1] or "").capitalize() + parts[2][0] + lower
