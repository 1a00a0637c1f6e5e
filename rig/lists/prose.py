"""Finds the people in lines of text: a list, a sentence or a chat."""

import re

from rig.lists import limits, words
from rig.lists.findings import A_TITLE, NO_NAME, NOT_A_NAME, NOT_PLAYING, Finding, LeftOut, Mention
from rig.party.people.spellings import name_key

_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[APap]\.?[Mm]\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_WHEN = rf"(?:{_DATE},? )?{_TIME}(?:,? {_DATE})?"
_STAMP = re.compile(rf"\[{_WHEN}\]\s*|{_WHEN}(?: -)? (?=[^:]{{1,40}}:)")
_LABEL = re.compile(r"([^:]{1,80}):(?:\s+|$|(?=[^\W\d]))(.*)")
_BETWEEN = re.compile(
    r"[,;\t|，、،]|\s(?:and|And|AND|&|\+|/|plus)\s(?!\d)|\s(?=\d{1,3}[.)]\s?[^\W\d])|\s•|\s(?=@)"
)
_SIGNS_UP = re.compile(
    r"(yes|yep|yeah|ok|sure)?\W*(me( too| please)?|(i'?m|i am) in( too)?|in|count me in|add me|sign me up|i|"
    r"put me down|me ?\+ ?\d|i'?ll (play|come|be there)|please|\+1|👍.?|🙋.*|✋.?)?[.! ]*"
)
_ATTACHMENT = re.compile(r"<[^<>@]{1,80}>")  # as a chat exports a picture or an edit: <Media omitted>
_RECIPIENT = re.compile(r'\s*"?([^,;<>"@]+), ([^,;<>"@]+)"? (<[^<>\s]+@[^<>\s]+>)\s*')
_SURNAME_FIRST = re.compile(r"([^,;&]+), ([^,;&]+)")


def is_chat(lines: list[str]) -> bool:
    return any(_STAMP.match(line) for line in lines)


def read_prose(lines: list[str]) -> list[Finding]:
    """Empty lines count, since one may set a title apart."""
    start = _first_after_the_title(lines)
    findings: list[Finding] = [LeftOut(line, A_TITLE) for line in lines[:start] if line]
    body = list(filter(None, lines[start:]))
    register = _is_register([line for line in body if not words.is_title(line)])
    for line in body:
        if register and (parts := _SURNAME_FIRST.fullmatch(words.unmarked(line))):
            found = words.judge(f"{parts[2]} {parts[1]}")
            findings.append(
                Mention(found.name, note=f"The list has “{line}”.") if isinstance(found, Mention) else found
            )
        else:
            findings += _read_line(line)
        limits.check_rows(len(findings))
    return findings


def _first_after_the_title(lines: list[str]) -> int:
    if is_chat(lines):
        return 0
    marked = [at for at, line in enumerate(lines) if words.is_marked(line)]
    if len(marked) > 1:
        above = list(filter(None, lines[: marked[0]]))
        has_people = any(len(_mentions(_read_line(line))) > 1 or _is_one_name(line) for line in above)
        return 0 if has_people or len(above) > 3 else marked[0]
    stands_apart = len(lines) > 4 and not lines[1] and all(lines[2:])
    return 1 if stands_apart and " " in lines[0] and len(_mentions(_read_line(lines[0]))) < 2 else 0


def _is_one_name(line: str) -> bool:
    return line.isalpha() and words.is_name(line)


def _is_register(lines: list[str]) -> bool:
    """Three lines or more, each like "Byrne, Orla"."""
    pairs = [_SURNAME_FIRST.fullmatch(words.unmarked(line)) for line in lines]
    return (
        len(pairs) > 2
        and all(
            pair and " and " not in pair[0] and words.is_name(pair[1]) and words.is_name(pair[2])
            for pair in pairs
        )
        and not all(pair and " " in pair[1] and " " in pair[2] for pair in pairs)
    )


def _mentions(findings: list[Finding]) -> list[Mention]:
    return [each for each in findings if isinstance(each, Mention)]


def _read_line(line: str) -> list[Finding]:
    stamp = _STAMP.match(line)
    rest = words.unmarked(_ATTACHMENT.sub("", line[stamp.end() :]).strip() if stamp else _turned_round(line))
    label = _LABEL.fullmatch(rest)
    if not label:
        findings = [] if stamp else read_names(rest)
    elif label[2] and words.says_no(label[2]):
        return [LeftOut(rest, NOT_PLAYING)]
    elif label[2] and _signs_up(label[2]):
        return [words.judge(label[1])]
    else:
        findings = _read_labelled(label[1], label[2], is_sender=bool(stamp))
    if _mentions(findings):
        return findings
    if len(findings) == 1 and isinstance(findings[0], LeftOut) and not stamp:
        return [LeftOut(line, findings[0].reason)]
    return [LeftOut(line, NOT_A_NAME if any(map(str.isalpha, rest)) else NO_NAME)]


def _turned_round(line: str) -> str:
    """An e-mail's recipients may be written "Byrne, Orla <orla@example.com>; Ray, Al <al@example.com>"."""
    if line.count("<") < 2:
        return line
    recipients = ((part, _RECIPIENT.fullmatch(part)) for part in line.split(";"))
    return ";".join(match.expand(r"\2 \1 \3") if match else part for part, match in recipients)


def _signs_up(message: str) -> bool:
    return bool(_SIGNS_UP.fullmatch(name_key(message[: words.LONGEST_PIECE])))


def _read_labelled(label: str, text: str, is_sender: bool) -> list[Finding]:
    """ "Team A: Al, Bo", a chat's "Orla: me and Pete", or "Orla: 4B"."""
    if is_sender and (inner := _LABEL.fullmatch(text)):
        text = inner[2]
    if not text:
        return [LeftOut(label, A_TITLE)]
    findings = read_names(words.unmarked(text))
    for at, each in enumerate(findings):
        if isinstance(each, LeftOut) and _signs_up(each.text):
            findings[at] = words.judge(label)
            return findings
    if _mentions(findings):
        return [LeftOut(label, "the sender of a message" if is_sender else A_TITLE), *findings]
    if not is_sender and all(isinstance(each, LeftOut) and each.reason is NO_NAME for each in findings):
        return [words.judge(label)]
    return findings


def read_names(text: str) -> list[Finding]:
    # A comma inside brackets belongs to a remark.
    text = re.sub(r"\([^()]{0,80}\)", lambda remark: _BETWEEN.sub(" ", remark[0]), text)
    pieces = [piece.strip() for piece in _BETWEEN.split(text) if words.unmarked(piece).strip()]
    limits.check_rows(len(pieces))
    findings = [words.judge(piece) for piece in pieces]
    if len(pieces) < 2:
        return findings
    picked: list[Finding] = []
    for piece, found in zip(pieces, findings, strict=True):
        name = words.name_in_sentence(piece) if isinstance(found, LeftOut) else ""
        if isinstance(found, LeftOut) and found.reason in (A_TITLE, NOT_A_NAME) and words.is_name(name):
            picked.append(Mention(name, note=f"The list has “{found.text}”."))
        else:
            picked.append(found)
    # One capitalised word in a sentence is as likely to be a place.
    return picked if len(_mentions(picked)) > 1 else findings
