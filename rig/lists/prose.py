"""Finds the people in lines of text: a list, a sentence or a chat."""

import re

from rig.lists import asides, chats, limits, words
from rig.lists.findings import (
    A_RESERVE,
    A_TITLE,
    GARBLED,
    NO_NAME,
    NOT_A_NAME,
    NOT_PLAYING,
    ONLY_A_NUMBER,
    SEVERAL_NAMES,
    Finding,
    LeftOut,
    Mention,
    doubted,
)

_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[APap]\.?[Mm]\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_WHEN = rf"(?:{_DATE},? )?{_TIME}(?:,? {_DATE})?"
_STAMP = re.compile(rf"\[{_WHEN}\]\s*|{_WHEN}(?: -)? (?=[^:]{{1,40}}:)")
_LABEL = re.compile(r"([^:]{1,80}):(?:\s+|$|(?=[^\W\d]))(.*)")
_BETWEEN = re.compile(
    r"[,;\t|，、،]|\s(?:and|And|AND|&|\+|/|plus)\s(?!\d)|\s(?=\d{1,3}[.)]\s?[^\W\d])|\s•|\s(?=@)"
)
_ATTACHMENT = re.compile(r"<[^<>@]{1,80}>")  # as a chat exports a picture or an edit: <Media omitted>
_RECIPIENT = re.compile(r'\s*"?([^,;<>"@]+), ([^,;<>"@]+)"? (<[^<>\s]+@[^<>\s]+>)\s*')
_OF_SOMEBODY = (A_RESERVE, GARBLED, ONLY_A_NUMBER)
_MOST_NAMES = 4  # that one person is taken to have
_SURNAME_FIRST = re.compile(r"([^,;&]+), ([^,;&]+)")


def is_chat(lines: list[str]) -> bool:
    return any(_STAMP.match(line) for line in lines)


def read_prose(lines: list[str]) -> list[Finding]:
    """Empty lines count, since one may set a title apart."""
    start = _first_after_the_title(lines)
    findings: list[Finding] = [LeftOut(line, A_TITLE) for line in lines[:start] if line]
    body = lines[start:]
    register = _is_register(
        [line for line in body if line and not words.is_title(line) and not _aside_heading(line)]
    )
    said = [chats.Said(findings)]
    count = len(findings)
    aside, ends_at_gap = "", False
    for line in body:
        sender, message = _sender_and_message(line)
        if reason := _aside_heading(line):
            aside, ends_at_gap = reason, bool(message)
            found = [LeftOut(sender or line, A_TITLE), *read_names(message)]
            sender = ""
        elif not line:
            aside = "" if ends_at_gap else aside
            continue
        else:
            found = _read_register_line(line) if register else _read_line(line)
            if aside and (_STAMP.match(line) or _starts_a_section(line, found)):
                aside = ""
        said.append(chats.Said(asides.set_aside(found, aside), sender, message))
        limits.check_rows(count := count + len(found))
    findings = chats.last_word(said)
    is_alone = len(_mentions(findings)) == 1
    return [_unless_several(each, is_alone) for each in findings]


def _aside_heading(line: str) -> str:
    """Why those under it are not entered, if it is a heading such as "Reserves" or "Out: Al, Bo"."""
    label, colon, _ = line.partition(":")
    if colon:
        return asides.reason_after(label)
    return asides.reason_after(line) if len(line) > len("out") else ""  # a bare "No" is an answer


def _starts_a_section(line: str, found: list[Finding]) -> bool:
    is_title = isinstance(found[0], LeftOut) and found[0].reason is A_TITLE
    return asides.heads_the_entered(line) or words.are_groups([line]) or (is_title and ":" in line)


def _read_register_line(line: str) -> list[Finding]:
    parts = _SURNAME_FIRST.fullmatch(words.unmarked(line))
    if not parts:
        return _read_line(line)
    found = words.judge(f"{parts[2]} {parts[1]}", expected=not words.is_title(line))
    return [Mention(found.name, note=f"The list has “{line}”.") if isinstance(found, Mention) else found]


def _unless_several(found: Finding, is_alone: bool) -> Finding:
    """Spaces may stand between people, as in "dave shaz tom", or inside one long name."""
    if isinstance(found, LeftOut):
        is_several = found.reason is NOT_A_NAME and words.count_names(found.text) > _MOST_NAMES
        return LeftOut(found.text, SEVERAL_NAMES) if is_several else found
    count = words.count_names(found.name)
    if is_alone or found.name.islower():
        count += 1
    if count > _MOST_NAMES:
        return LeftOut(found.name, SEVERAL_NAMES)
    if count == _MOST_NAMES and not found.doubt:
        return doubted(found, "If this is several people, put commas between them.")
    return found


def _first_after_the_title(lines: list[str]) -> int:
    if is_chat(lines):
        return 0
    marked = [at for at, line in enumerate(lines) if words.is_marked(line)]
    if len(marked) > 1:
        above = list(filter(None, lines[: marked[0]]))
        has_people = any(
            len(_mentions(_read_line(line))) > 1 or _is_one_name(line) or _aside_heading(line)
            for line in above
        )
        return 0 if has_people or len(above) > 3 else marked[0]
    stands_apart = len(lines) > 4 and not lines[1] and all(lines[2:])
    if stands_apart and (_is_one_name(lines[0]) or _aside_heading(lines[0])):
        return 0
    return 1 if stands_apart and " " in lines[0] and len(_mentions(_read_line(lines[0]))) < 2 else 0


def _is_one_name(line: str) -> bool:
    """Two words may as well be a title, unless they are tagged as in "@Ann Lee"."""
    found = words.judge(line)
    return isinstance(found, Mention) and (" " not in found.name or line.startswith("@"))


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


def _content(line: str) -> str:
    """Without its time or its bullet. The + of a phone number is not a bullet."""
    stamp = _STAMP.match(line)
    rest = _ATTACHMENT.sub("", line[stamp.end() :]).strip() if stamp else _turned_round(line)
    return rest if chats.is_number(rest.partition(":")[0]) and ":" in rest else words.unmarked(rest)


def _sender_and_message(line: str) -> tuple[str, str]:
    label = _LABEL.fullmatch(_content(line))
    return (label[1], label[2]) if label else ("", "")


def _read_line(line: str) -> list[Finding]:
    stamp, rest = _STAMP.match(line), _content(line)
    sender, message = _sender_and_message(line)
    if not sender:
        findings = [] if stamp else read_names(rest)
    elif message and (own := _read_message(sender, message)):
        return own
    else:
        if stamp and (reason := _aside_heading(message)) and ":" in message:
            return asides.set_aside(read_names(message.partition(":")[2]), reason) or [LeftOut(line, A_TITLE)]
        findings = _read_labelled(sender, message, is_sender=bool(stamp))
    if any(isinstance(each, LeftOut) and each.reason in _OF_SOMEBODY for each in findings):
        return findings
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


def _read_message(sender: str, message: str) -> list[Finding]:
    """Nothing, unless the message is only about its sender."""
    signed = chats.signature(message)
    if chats.drops_out(message) or words.says_no(message):
        return [LeftOut(f"{sender}: {message}", NOT_PLAYING)]
    if signed and chats.is_number(sender):
        return [doubted(words.judge(signed), f"Signed in a message from {sender}.")]
    if signed and re.search(r"\s[-–—]", message):
        return [doubted(_sender(sender), f"Their message is signed {signed}.")]
    return [_sender(sender)] if chats.signs_up(message) else []


def _sender(label: str) -> Finding:
    return LeftOut(label, ONLY_A_NUMBER) if chats.is_number(label) else words.judge(label)


def _read_labelled(label: str, text: str, is_sender: bool) -> list[Finding]:
    """ "Team A: Al, Bo", a chat's "Orla: me and Pete", or "Orla: 4B"."""
    if is_sender and (inner := _LABEL.fullmatch(text)):
        text = inner[2]
    if not text:
        return [LeftOut(label, A_TITLE)]
    findings = read_names(words.unmarked(text))
    for at, each in enumerate(findings):
        if isinstance(each, LeftOut) and chats.signs_up(each.text):
            findings[at] = _sender(label)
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
        if name and chats.who_is_out(piece):
            name = ""
        if isinstance(found, LeftOut) and found.reason in (A_TITLE, NOT_A_NAME) and words.is_name(name):
            picked.append(Mention(name, note=f"The list has “{found.text}”."))
        else:
            picked.append(found)
    # One capitalised word in a sentence is as likely to be a place.
    return picked if len(_mentions(picked)) > 1 else findings
