"""Headings, such as "Reserves", under which people are listed but not entered."""

import re

from rig.lists.findings import A_RESERVE, NOT_PLAYING, NOT_SURE, Finding, LeftOut, Mention
from rig.party.people.spellings import name_key

_LONGEST_HEADING = 60
_REASONS = {
    A_RESERVE: r"reserves?( list| players?)?|wait(ing)?[ -]?list(ed)?|substitutes?|stand[ -]?bys?|backups?",
    NOT_PLAYING: r"(not|can'?t|cannot|unable to) (coming|come|playing|play|attending|attend|going|go|make it"
    r"|taking part|available)( this \w+| tonight)?|apologies|absent(ees)?|declined|cancell?ed|withdrawn"
    "|dropped out|unavailable",
    NOT_SURE: r"maybes?|possibles?|not sure|unsure",
}
# Above a column, "No" is a row's number, and "Subs" may be what was paid.
_IN_TEXT_ONLY = {"no": NOT_PLAYING, "out": NOT_PLAYING, "sub": A_RESERVE, "subs": A_RESERVE}
_ENTERED = re.compile(r"yes|in|coming|going|playing|attending|confirmed|players|entrants|names")


def reason_under(heading: str) -> str:
    """Why people under this heading are not entered. Empty, if they are."""
    key = _key(heading)
    return next((reason for reason, pattern in _REASONS.items() if re.fullmatch(pattern, key)), "")


def reason_after(label: str) -> str:
    """The same, for what stands before a colon."""
    return reason_under(label) or _IN_TEXT_ONLY.get(_key(label), "")


def heads_the_entered(heading: str) -> bool:
    return bool(_ENTERED.fullmatch(_key(heading)))


def set_aside(findings: list[Finding], reason: str) -> list[Finding]:
    """Each is shown by name alone, so that the host can add them as they are."""
    return [LeftOut(each.name, reason) if reason and isinstance(each, Mention) else each for each in findings]


def _key(heading: str) -> str:
    without_remark = re.sub(r"(?<=.)\(.*\)", "", name_key(heading[:_LONGEST_HEADING]))
    return re.sub(r"^[\W_]+|[\W_]+$", "", without_remark)
