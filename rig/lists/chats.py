"""What a message says about who is playing, and how it changes what earlier messages said."""

import re
from dataclasses import dataclass

from rig.lists import words
from rig.lists.findings import DROPPED_OUT, Finding, LeftOut, Mention, doubted, shown
from rig.party.people.spellings import name_key

_LONGEST_MESSAGE = 400
_SIGNS_UP = re.compile(
    r"(yes|yep|yeah|ok|sure|actually)?\W*(me( too| please)?|(i'?m|i am) (back )?in( too| after all| again)?"
    r"|in|count me (back )?in|add me|sign me up|i|put me down|me ?\+ ?\d|i'?ll (play|come|be there)"
    r"|i can (come|play|make it)( now| after all)?|please|\+1|👍.?|🙋.*|✋.?)?[.! ]*"
)
_CLAUSES = re.compile(r"[,.!;()]|\s[-–—]\s|\bbut\b")
_PADDING = re.compile(
    r"\b(actually|sorry|sadly|unfortunately|oh|ah|now|after all|any ?more|tonight|this (week|time)|guys|all"
    r"|please)\b|[^\w\s']"
)
_IS_OUT = (
    r"(?:out|(?:can'?t|cannot|can no longer|won'?t) (?:make it|come|play|be there|be coming)"
    r"|(?:not|isn'?t|no longer) (?:coming|playing)|(?:ha(?:ve|s) to |got to )?(?:drop|pull) out"
    r"|(?:dropp|pull)(?:ing|ed) out)"
)
_SENDER_IS_OUT = re.compile(
    rf"(?:i(?:'?m|'ve|'ll| am| have)? )?{_IS_OUT}|count me out|take me off(?: the list)?|remove me"
)
_OTHER_IS_OUT = re.compile(rf"(.+?)(?:'s| is| has)? {_IS_OUT}|take (.+) off(?: the list)?")
_DOUBT = re.compile(
    r"\b(no|nope|not|out|off|cannot|cant|wont|sorry|cancel\w*|maybe|might|ill|sick|miss|skip|pass|bail\w*"
    r"|scratch|unable|instead|gutted|busy|away|work|working)\b|n't\b(?! wait)|[👎❌]"
)
_SIGNATURE = re.compile(r"[,.!;()~]|\s[-–—]|\b(?:[Ii]t['’]?s|[Tt]his is|[Ff]rom)\s|\shere\b")
_NUMBER = re.compile(r"\+?[\d\s()\-‑]{7,}")


@dataclass(frozen=True)
class Said:
    """A line and what was found in it. A line that is not a message has no `sender`."""

    findings: list[Finding]
    sender: str = ""
    message: str = ""


def signs_up(message: str) -> bool:
    return bool(_SIGNS_UP.fullmatch(name_key(message[: words.LONGEST_PIECE])))


def drops_out(message: str) -> bool:
    return any(map(_SENDER_IS_OUT.fullmatch, _clauses(message)))


def who_is_out(message: str) -> set[str]:
    """The keys of those named as in "Shaz can't make it"."""
    return {match[1] or match[2] for match in map(_OTHER_IS_OUT.fullmatch, _clauses(message)) if match}


def is_number(sender: str) -> bool:
    """A chat shows the number of somebody who is not among the phone's contacts."""
    return bool(_NUMBER.fullmatch(sender))


def signature(message: str) -> str:
    """The name in "count me in - Kev" or "It's Kev, I'm in". Empty, for any other kind of message."""
    if name_key(message[:3]) == "me,":  # "me, Becky" is two people
        return ""
    parts = [part.strip() for part in _SIGNATURE.split(message[: words.LONGEST_PIECE]) if part.strip()]
    others = [part for part in parts if not signs_up(part) and not words.is_title(part)]
    if len(others) != 1 or not any(map(signs_up, parts)):
        return ""
    is_capitalised = all(word[0].isupper() for word in others[0].split())
    return others[0] if is_capitalised and words.is_name(others[0]) else ""


def last_word(lines: list[Said]) -> list[Finding]:
    """Whoever plainly dropped out is left out. A message that only might mean so is noted."""
    findings: list[Finding] = []
    entered: dict[str, list[int]] = {}  # by name: where they are in `findings`
    brought: dict[str, list[int]] = {}  # by sender: the same, for those whom they named
    called: dict[str, str] = {}  # by a sender's number: the name that they signed with
    for line in lines:
        sender = _key_of(line.sender)
        if is_number(line.sender) and (signed := signature(line.message)):
            called[sender] = name_key(signed)
        sender = called.get(sender, sender)
        earlier = len(findings)
        for each in line.findings:
            if isinstance(each, Mention):
                entered.setdefault(name_key(each.name), []).append(len(findings))
                brought.setdefault(sender, []).append(len(findings))
            findings.append(each)
        if not sender:
            continue
        message = name_key(line.message[:_LONGEST_MESSAGE])
        out = who_is_out(message)
        unsure: list[int] = []
        if drops_out(message):
            out.add(sender)
            unsure += brought.get(sender, [])
        if _DOUBT.search(message):
            spoken = " " + re.sub(r"'s\b|[^\w'-]+", " ", message) + " "
            for name, places in entered.items():
                if f" {name} " in spoken or (name == sender and not out):
                    unsure += places
        for name in out:
            if len(entered.get(name, [])) > 1 and name != sender:  # which of them is not known
                continue
            for at in entered.pop(name, []):
                if isinstance(mention := findings[at], Mention):
                    findings[at] = LeftOut(mention.name, DROPPED_OUT)
        later = f"{shown(line.sender)} later wrote “{shown(line.message)}”. Are they still playing?"
        for at in {at for at in unsure if at < earlier}:
            if isinstance(mention := findings[at], Mention):
                findings[at] = doubted(mention, later)
    return findings


def _key_of(sender: str) -> str:
    found = words.judge(sender)
    return name_key(found.name if isinstance(found, Mention) else sender)


def _clauses(message: str) -> list[str]:
    parts = _CLAUSES.split(name_key(message[:_LONGEST_MESSAGE]))
    return [" ".join(_PADDING.sub(" ", part).split()) for part in parts if "?" not in part]
