"""Finds the people in rows and columns: by the headings, or else by what the columns hold."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto

from rig.lists import limits, words
from rig.lists.findings import A_TITLE, NO_NAME, NOT_PLAYING, Finding, LeftOut, Mention
from rig.lists.prose import read_names, read_prose
from rig.party.people.spellings import name_key

Row = list[str]

_HEADINGS_WITHIN = 30  # rows of the top


class _Holds(Enum):
    FIRST_NAME = auto()
    SURNAME = auto()
    NAME = auto()
    NICKNAME = auto()
    ANSWER = auto()  # whether they are coming


_WHO = "player|pupil|student|entrant|participant|attendee|competitor|member|guest|child|employee|person"
_HEADINGS = {
    _Holds.FIRST_NAME: r"(.* )?(first|given|christian|fore) ?names?|first|prénom|vorname|voornaam",
    _Holds.SURNAME: r"(.* )?(last|family|sur|second) ?names?|last|nom de famille|nachname|apellidos?|cognome"
    "|achternaam|sloinne",
    _Holds.NICKNAME: r"nick ?name|known as|preferred name",
    _Holds.NAME: rf"((what is |what s )?your |({_WHO})s? (s )?)?(full ?|display )?names?( \d+)?"
    rf"|(names? of )?({_WHO})s?( ?name| \d+)?|(first )?name (and )?(sur|last )name|surname (first |fore)name"
    "|who|people|nom|nombre|nome|naam|namn|navn|ainm|imię|имя|الاسم|نام|שם|ชื่อ|姓名|名前|이름",
    _Holds.ANSWER: r"(are you |will you be )?(attending|coming|playing|rsvp|present|taking part)( .*)?",
}
_SOMEBODY_ELSES = re.compile(r"parent|guardian|teacher|contact|manager")
_OTHER_HEADINGS = re.compile(r"no|nr|number|id|class|team|e ?mail|age|phone|department|year|score|seed|paid")


@dataclass(frozen=True)
class _Layout:
    """`people` has, for each person in a row, the columns that make up their name."""

    people: list[list[int]]
    nickname: int | None = None
    answer: int | None = None


def has_headings(rows: list[Row]) -> bool:
    return _heading_row(rows) is not None


def read_table(rows: list[Row]) -> list[Finding]:
    """No row may be empty."""
    at = _heading_row(rows)
    if at is None:
        return _read_groups(rows) or _read_without_headings(rows)
    findings: list[Finding] = [LeftOut(_shown(row), A_TITLE) for row in rows[:at]]
    layout = _Layout([])
    for row in rows[at:]:
        if row is rows[at] or (_is_heading(row) and _filled(row) > 1):  # another table may follow
            layout = _layout_under(row)
            findings.append(LeftOut(_shown(row), A_TITLE))
        else:
            findings += _read_row(row, layout, expected=_filled(row) > 1)
        limits.check_rows(len(findings))
    return findings


def _plain(cell: str) -> str:
    key = name_key(cell[: words.LONGEST_PIECE])
    key = re.sub(r"^name \((first|last)\)$", r"\1 name", key)
    return " ".join(re.sub(r"(?<=.)\(.*\)|[-_.,:;?*()'/&#]", " ", key).split())


def _holds(cell: str) -> _Holds | None:
    plain = _plain(cell)
    if _SOMEBODY_ELSES.search(plain):
        return None
    if re.fullmatch(_HEADINGS[_Holds.NAME], plain):  # before "Name and surname" is taken for a surname
        return _Holds.NAME
    return next((holds for holds, pattern in _HEADINGS.items() if re.fullmatch(pattern, plain)), None)


def _is_heading(row: Row) -> bool:
    """A row such as "Orla, Student" has a heading's word in it too, but only after a name."""
    held = [_holds(cell) for cell in row]
    naming = [at for at, holds in enumerate(held) if holds not in (None, _Holds.ANSWER)]
    if not naming or any(cell.isdigit() and len(cell) < 4 for cell in row[: naming[0]]):
        return False
    is_role = all(re.fullmatch(rf"{_WHO}|first|last", _plain(row[at])) for at in naming)
    before = [cell for cell in row[: naming[0]] if not _OTHER_HEADINGS.fullmatch(_plain(cell))]
    has_figures = any(cell[:1].isdigit() for cell in row)
    return not (is_role and (has_figures or any(map(words.is_name, before))))


def _heading_row(rows: list[Row]) -> int | None:
    """A heading by itself, such as "Players", may be only a title."""
    candidates = [at for at, row in enumerate(rows[:_HEADINGS_WITHIN]) if _is_heading(row)]
    for at in candidates:
        if _filled(rows[at]) > 1:
            return at
    for at in candidates:
        under_titles = at < 4 and all(
            " " in _shown(row) or not words.is_name(_shown(row)) for row in rows[:at]
        )
        if under_titles and all(_filled(row) == 1 for row in rows[at:]):
            return at
    return None


def _layout_under(headings: Row) -> _Layout:
    columns: dict[_Holds | None, list[int]] = {holds: [] for holds in (*_Holds, None)}
    for at, cell in enumerate(headings):
        columns[_holds(cell)].append(at)
    first, last, whole = columns[_Holds.FIRST_NAME], columns[_Holds.SURNAME], columns[_Holds.NAME]
    if first and not last:  # as in "Prénom, Nom"
        last = whole
    elif last and not first:  # as in "Name, Surname"
        first = whole
    if first and last:
        people = [list(pair) for pair in zip(first, last, strict=False)]
    else:
        people = [[at] for at in first or whole or columns[_Holds.NICKNAME] or last]
    if len({_plain(headings[each[0]]).rstrip("0123456789 ") for each in people}) > 1:
        people = people[:1]  # "Name, Player" are about one person, and "Player 1, Player 2" about two
    return _Layout(
        people, next(iter(columns[_Holds.NICKNAME]), None), next(iter(columns[_Holds.ANSWER]), None)
    )


def _read_row(row: Row, layout: _Layout, expected: bool) -> list[Finding]:
    if words.says_no(_cell(row, layout.answer)):
        return [LeftOut(_shown(row), NOT_PLAYING)]
    used = {at for columns in layout.people for at in columns}
    details = tuple(_cell(row, at) for at in range(len(row)) if at not in used)
    findings: list[Finding] = []
    for columns in layout.people:
        parts = [_cell(row, at).strip(",; ") for at in columns]
        if len(parts) == 2 and (parts[1] in parts[0].split()[1:] or not any(map(str.isalpha, parts[1]))):
            del parts[1]
        elif len(parts) == 2 and parts[0] in parts[1].split()[:-1]:
            del parts[0]
        text = " ".join(filter(None, parts)) or _cell(row, layout.nickname)
        if text.count(",") == 1 and " and " not in text:  # a register's "Byrne, Orla"
            text = " ".join(part.strip() for part in reversed(text.split(",")))
        if len(parts) == 1 and re.search(r",.*,| and | & ", text):
            findings += read_names(text)
        elif text:
            found = words.judge(text, expected)
            findings.append(
                replace(found, details=found.details + details) if isinstance(found, Mention) else found
            )
    return findings or [LeftOut(_shown(row), NO_NAME)]


def _read_groups(rows: list[Row]) -> list[Finding]:
    """A column of people under each of "Table 1", "Table 2" and so on. Nothing, for any other table."""
    at = next((at for at, row in enumerate(rows) if _filled(row) > 1), None)
    if at is None or not words.are_groups(list(filter(None, rows[at]))):
        return []
    findings: list[Finding] = [LeftOut(_shown(row), A_TITLE) for row in rows[: at + 1]]
    for row in rows[at + 1 :]:
        findings += _read_row(row, _Layout([[column] for column in range(len(row))]), expected=False)
        limits.check_rows(len(findings))
    return findings


def _read_without_headings(rows: list[Row]) -> list[Finding]:
    start = _first_of_the_body(rows)
    findings: list[Finding] = [LeftOut(_shown(row), A_TITLE) for row in rows[:start]]
    body = rows[start:]
    columns = [[_cell(row, at) for row in body] for at in range(max(map(len, body), default=0))]
    named = [at for at, cells in enumerate(columns) if _share_of_names(cells) > 0.5]
    varied = [at for at in named if _is_varied(columns[at])]
    if not named:
        return findings + read_prose(["\t".join(row).strip() for row in body])
    first = next(iter(varied or named))
    if first - 1 in named and (len(body) < 4 or 1 in Counter(columns[first - 1]).values()):
        first -= 1  # several Sams, and not the names of teams
    used = [first]
    single_words = sum(" " not in words.unmarked(cell) for cell in columns[first])
    if first + 1 in varied and single_words > len(body) / 2:
        used.append(first + 1)
    for row in body:
        findings += _read_row(row, _Layout([used]), expected=False)
        limits.check_rows(len(findings))
    others = (", ".join(filter(None, columns[at])) for at in varied if at not in used)
    return findings + [LeftOut(text, "another column, with no heading") for text in others]


def _first_of_the_body(rows: list[Row]) -> int:
    """Passes over titles, and over headings that are not known but stand above numbers."""
    start = next((at for at, row in enumerate(rows) if _filled(row) > 1), 0)
    if any(" " not in (title := _shown(row)) and words.is_name(title) for row in rows[:start]):
        return 0
    if sum(_filled(row) > 1 for row in rows) < len(rows) / 2:
        return 0
    top, rest = rows[start], rows[start + 1 :]
    above_numbers = len(rest) > 1 and any(
        any(map(str.isalpha, cell)) and all(_cell(row, at)[:1].isdigit() for row in rest)
        for at, cell in enumerate(top)
    )
    is_known = any(_OTHER_HEADINGS.fullmatch(_plain(cell)) for cell in top if not words.says_no(cell))
    repeats = any(cell and cell in row for cell in top for row in rest)
    if (above_numbers or is_known) and not repeats and not any(map(str.isdigit, "".join(top))):
        return start + 1
    return start


def _share_of_names(cells: list[str]) -> float:
    sample = cells[:40]
    return sum(words.is_name(cell) and not words.says_no(cell) for cell in sample if cell) / len(sample)


def _is_varied(cells: list[str]) -> bool:
    """People's names mostly differ. Those of their teams do not."""
    filled = list(filter(None, cells))
    return len(set(filled)) > 0.7 * len(filled)


def _cell(row: Row, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _shown(row: Row) -> str:
    return ", ".join(filter(None, row))
