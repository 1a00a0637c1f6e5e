"""The one rule for when two spellings are the same name, and for how a name is stored."""

import re
import unicodedata
from functools import lru_cache

# Letters and symbols by Unicode's account, which draw nothing: Hangul's fillers, and empty Braille.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
# Soft hyphens, zero-width spaces, word joiners, byte order marks, and marks of direction.
_UNSEEN = re.compile(
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffc]"
)
# Inside a word these shape Persian and Indic letters, and join emoji. At its edge they do nothing.
_JOINERS = "\u200c\u200d"
# These change only how a name looks: variation selectors, joiners, and Arabic's stretching stroke.
_STYLING = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u180b-\u180d\u200c\u200d\u0640]")
_APOSTROPHES = re.compile("[‘’‛ʼʻʹ`´′׳]")
_HYPHENS = re.compile("[\u2010-\u2015\u2212]")


def without_unseen(text: str) -> str:
    return _BLANKS.sub(" ", _UNSEEN.sub("", text))


def tidy_name(text: str) -> str:
    """A name as it is stored: accents composed, single spaces, and nothing that cannot be seen."""
    words = (word.strip(_JOINERS) for word in without_unseen(text).split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for two spellings of one name. Accents count: Zoe and Zoë may be two people."""
    plain = _STYLING.sub("", _APOSTROPHES.sub("'", without_unseen(name)))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", plain).casefold())
    return " ".join(_HYPHENS.sub("-", folded).split())


@lru_cache(maxsize=4096)
def rough_key(name: str) -> str:
    """Equal for names that differ only in accents, spaces and punctuation. That is a reason to ask."""
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(each for each in letters if each.isalnum()) or letters


def exact_key(name: str) -> str:
    """Ignores only case, spacing and how accents are encoded. Stored ids follow from it: never change it."""
    return " ".join(unicodedata.normalize("NFC", name).split()).casefold()
