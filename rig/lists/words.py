"""Tells a name from what surrounds it in a list. The words that it knows are mostly English."""

import re
import unicodedata

from rig.lists import asides
from rig.lists.capitals import recased
from rig.lists.findings import (
    A_RESERVE,
    A_TITLE,
    GARBLED,
    NO_NAME,
    NOT_A_NAME,
    NOT_PLAYING,
    Finding,
    LeftOut,
    Mention,
)
from rig.party.people.spellings import name_key, tidy_name

LONGEST_PIECE = 120
_MOST_WORDS = 6

_MARKER = re.compile(
    r"""\s*(?:
        [-–—*+>•◦▪▫‣⁃·●○■□☐☑✓✔✅➤→]\ufe0f?(?:\s*\[[ xX]?\])? | \[[ xX]?\]
      | (?:\d\ufe0f?\u20e3)+ | [①-⑳🔟]
      | [(\[]\d{1,4}[)\]]\.?
      | (?:\#|No\.?\s?)?\d{1,4}(?:st|nd|rd|th)?(?:\s*[-–—.):、．）]+(?!\d)|(?=\s|$))
      | \(?[a-zA-Z]\)(?=\s) | [a-z]\.(?=\s)
    )\s*""",
    re.VERBOSE,
)
_REMARK = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]|\s+[-–—]\s+(.*)|\s+(\+\s?\d[\d ]*|<?\S+@\S+|\d[\d ]{6,})$")
_NICKNAME = re.compile(r"""\s["“][^"“”]+["”](?=\s)""")
_ADDRESS = re.compile(r"\S@\S|://|^www\.")
_CODE = re.compile(r"[^\W\d]?\d+[^\W\d]{0,2}|[\d\W]+(?:[ap]m)?|\d.*\d:\d\d.*", re.IGNORECASE)
_GROUP = re.compile(
    r"(class|year|form|grade|group|team|table|room|page|sheet|round|heat) ?(\d+\w?|[a-z])\b.*"
)
_YEAR = re.compile(r"\b20\d\d\b")
_MARKUP = re.compile(r"\*+|</?[a-z]{1,6}>")
_TERMINAL_CODE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]"
)
# What the later bytes of a character in UTF-8 look like in Windows-1252.
_TAIL = "[" + bytes(range(0x80, 0xC0)).decode("cp1252", "ignore") + "]"
_GARBLED = re.compile(rf"[ÂÃÄÅÆÈÎÏÐÑ×ØÙ]{_TAIL}|[à-ð]{_TAIL}{{2}}|[a-z][ÂÃÅ]|\b[A-Z]?Ã[a-z]|\ufffd")
_PARTICLES = re.compile(r"van|von|de[lnr]?|d[aiou]s?|l[aeo]s?|bint?i?|ibn|al|el|the|of|y|[js]n?r\.?|i+|.\.?")
_NO = re.compile(
    r"no|n|nope|false|out|absent|cancell?ed|declined|(sorry,? )?(i )?(can'?t|cannot|not)\b(?! wait| sure).*"
)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Nobody is called these, whatever their case.
_TITLE_WORDS = _set(
    """tournament list entrants entries players participants attendees pupils students names name surname
    register roster signup sign-up sign-ups total totals quiz championship competition tonight tomorrow
    reserves notes updated printed exported generated confidential hi hello hey thanks cheers please sorry
    everyone everybody anyone who who's i'm i'll we're it's let's that's tbc tbd n/a
    party cup league club slapbox nom noms nombre nombres naam namen teilnehmer"""
)
# These mark a sentence only in lower case, because To, Will, So and The Boss are somebody.
_SMALL_WORDS = _set(
    """is are am was be will have has had got can want wants in on at for to with from if it this that we you
    your our my me us all not no yes ok so also add put see here there playing coming going play night
    out off can't can’t cannot won't won’t might"""
)
_OPENERS = _set(
    """we i it so also add put enter the then plus and today playing yes no ok okay me great see actually
    maybe"""
)
_DAYS = _set("monday tuesday wednesday thursday friday saturday sunday")


def unmarked(line: str) -> str:
    """Without its number or bullet, or both."""
    for _ in range(2):
        if marker := _MARKER.match(line):
            line = line[marker.end() :]
    return line


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text)


def count_names(text: str) -> int:
    """How many people it would be, were spaces all that stood between them. Talk and titles are none."""
    words = text.split()
    if is_title(text) or not _SMALL_WORDS.isdisjoint(words) or re.search(r"[^\w\s'’.-]|\d", text):
        return 0
    return sum(not _PARTICLES.fullmatch(word.casefold()) for word in words)


def is_marked(line: str) -> bool:
    return bool(_MARKER.match(line))


def says_no(text: str) -> bool:
    return bool(_NO.fullmatch(name_key(text[:LONGEST_PIECE]).strip(".! ")))


def is_title(text: str) -> bool:
    key = name_key(text[:LONGEST_PIECE])
    words = {word.strip(".,:;!?*_()") for word in key.split()}
    is_date = key in _DAYS or _YEAR.search(key)
    return key.endswith((":", "?")) or bool(words & _TITLE_WORDS or _GROUP.fullmatch(key) or is_date)


def are_groups(texts: list[str]) -> bool:
    """Of one kind, as "Table 1" and "Table 2" are. "Class 4B" and "Room 12" are a title."""
    matches = (_GROUP.fullmatch(name_key(text[:LONGEST_PIECE])) for text in texts)
    kinds = {match[1] if match else None for match in matches}
    return len(kinds) == 1 and None not in kinds


def _is_divider(name: str) -> bool:
    """Under a heading such as Name, Franz List is somebody. "Total" and "Class 4B" are still not."""
    key = name_key(name)
    return key in _TITLE_WORDS or key.startswith("total ") or bool(_GROUP.fullmatch(key))


def is_name(text: str) -> bool:
    return isinstance(judge(text), Mention)


def judge(text: str, expected: bool = False) -> Finding:
    """One name, or why it is not one. With `expected`, it stood under a heading such as Name."""
    if len(text) > LONGEST_PIECE:
        return LeftOut(text, NOT_A_NAME)
    text = tidy_name(text)
    if _GARBLED.search(_REMARK.sub("", text)):
        return LeftOut(text, GARBLED)
    whole = _NICKNAME.sub("", _MARKUP.sub("", unmarked(text)))
    remarks = tuple("".join(groups).strip() for groups in _REMARK.findall(whole))
    name = _trimmed(_REMARK.sub("", whole))
    words = name.split()
    if not any(map(str.isalpha, name)) or _CODE.fullmatch(name):
        return LeftOut(text, NO_NAME)
    if _ADDRESS.search(name):
        return LeftOut(text, "an address, not a name")
    if (_is_divider(name) if expected else is_title(name)) or text.endswith(":"):
        return LeftOut(text, A_TITLE)
    if any(map(says_no, remarks)):
        return LeftOut(text, NOT_PLAYING)
    if A_RESERVE in map(asides.reason_after, remarks):
        return LeftOut(name, A_RESERVE)
    is_talk = len(words) > _MOST_WORDS or not _SMALL_WORDS.isdisjoint(words) or name_key(name) in _OPENERS
    if is_talk and not expected:
        return LeftOut(text, NOT_A_NAME)
    written = recased(name, expected)
    return Mention(written, remarks, f"The list has “{text}”." if remarks or written != name else "")


def name_in_sentence(text: str) -> str:
    """The capitalised words that end or begin a part of a sentence, as in "Tonight we have Maya"."""
    words = text[-LONGEST_PIECE:].strip(".! ").split()
    for step in (-1, 1):
        run = []
        for word in words[::step]:
            if not word[0].isupper() or is_title(word) or name_key(word) in _OPENERS | _DAYS:
                break
            run.append(word)
        if run:
            return " ".join(run[::step])
    return ""


def _trimmed(name: str) -> str:
    """Without the quotes, emphasis, emoji and full stops round it. An initial keeps its full stop."""
    kept = [at for at, each in enumerate(name) if unicodedata.category(each)[0] in "LN"]
    if not kept:
        return ""
    end = kept[-1] + 1
    while end < len(name) and unicodedata.category(name[end])[0] == "M" and name[end] != "\ufe0f":
        end += 1
    if name[end : end + 1] == "." and re.search(r"[ .](\w|Jr|Sr)$", name[:end]):
        end += 1
    return name[kept[0] : end]
