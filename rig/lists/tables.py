"""Finds the people in rows and columns: by the headings, or else by what the columns hold."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from rig.lists import answers, asides, limits, words
from rig.lists.findings import (
    A_RESERVE,
    A_TITLE,
    NO_NAME,
    NOT_PLAYING,
    Finding,
    LeftOut,
    Mention,
    doubted,
    shown,
)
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
    _Holds.NICKNAME: r"nick ?name|known as|goes by|(your )?(preferred|chosen) (first |given |fore)?name",
    _Holds.FIRST_NAME: r"(.* )?(first|given|christian|fore) ?names?|first|prénom|vorname|voornaam",
    _Holds.SURNAME: r"(.* )?(last|family|sur|second) ?names?|last|nom de famille|nachname|apellidos?|cognome"
    "|achternaam|sloinne",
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
    headings: Row = field(default_factory=list)
    aside: dict[int, str] = field(default_factory=dict)  # by column, such as "Not coming": the reason


def has_headings(rows: list[Row]) -> bool:
    return _heading_row(rows) is not None


def has_groups(rows: list[Row]) -> bool:
    """Whether the first row is like "Table 1, Table 2" or "Coming, Not coming"."""
    headings = list(filter(None, rows[0]))
    entered = [cell for cell in headings if not asides.reason_under(cell)]
    if len(entered) < len(headings) and entered and all(map(asides.heads_the_entered, entered)):
        return True
    return len(headings) > 1 and words.are_groups(entered)


def read_table(rows: list[Row]) -> list[Finding]:
    """No row may be empty."""
    at = _heading_row(rows)
    if at is None:
        return _read_groups(rows) or _read_without_headings(rows)
    findings: list[Finding] = [LeftOut(_shown(row), A_TITLE) for row in rows[:at]]
    layout, aside = _Layout([]), ""
    refused: set[str] = set()
    for number, row in enumerate(rows[at:], at):
        if row is rows[at] or (_is_heading(row) and _filled(row) > 1):  # another table may follow
            layout = _layout_under(row)
            if number and (row is rows[at] or _filled(rows[number - 1]) == 1):  # not just a new page
                aside = _aside_under(rows[number - 1])
            findings.append(LeftOut(_shown(row), A_TITLE))
        elif _is_section(row):
            aside = _aside_under(row)
            findings.append(LeftOut(_shown(row), A_TITLE))
        else:
            people = _read_row(row, layout, expected=_filled(row) > 1)
            if answers.is_no(_cell(row, layout.answer)):
                refused |= {name_key(each.name) for each in people if isinstance(each, Mention)}
            findings += asides.set_aside(_as_answered(people, row, layout), aside)
        limits.check_rows(len(findings))
    return [
        doubted(each, "Another row with this name says no.")
        if isinstance(each, Mention) and name_key(each.name) in refused
        else each
        for each in findings
    ]


def _is_section(row: Row) -> bool:
    """A heading by itself between rows, such as "Reserves" or "Team 2"."""
    text = _shown(row)
    is_heading = asides.reason_under(text) or asides.heads_the_entered(text) or words.are_groups([text])
    return _filled(row) == 1 and bool(is_heading)


def _aside_under(row: Row) -> str:
    return asides.reason_under(_shown(row)) if _filled(row) == 1 else ""


def _as_answered(people: list[Finding], row: Row, layout: _Layout) -> list[Finding]:
    """Applies the columns such as "Coming" and "Not coming"."""
    others: list[Finding] = []
    for at, reason in layout.aside.items():
        cell = _cell(row, at)
        if answers.is_yes(cell) or answers.is_cross(cell) or asides.reason_under(cell):
            return [LeftOut(_shown(row), reason)]
        if answers.is_blank(cell) or answers.is_no(cell):
            continue
        is_list = asides.heads_the_entered(layout.headings[layout.people[0][0]])  # "Players, Reserves"
        if not is_list and any(isinstance(each, Mention) for each in people):
            return [LeftOut(_shown(row), f"it has “{shown(cell)}” under “{shown(layout.headings[at])}”")]
        others += asides.set_aside(read_names(cell), reason)
    if layout.answer is None:  # but a column such as "Status" may say "Reserve" or "Declined"
        status = next((reason for reason in map(asides.reason_under, row) if reason), "")
        return asides.set_aside(people, status) + others
    answer, heading = _cell(row, layout.answer), shown(layout.headings[layout.answer])
    if answers.is_no(answer):
        return [LeftOut(_shown(row), NOT_PLAYING), *others]
    if answers.is_yes(answer):
        return people + others
    if asides.reason_under(answer) is A_RESERVE:
        return asides.set_aside(people, A_RESERVE) + others
    doubt = f"The list has “{shown(answer)}” under “{heading}”." if answer else f"“{heading}” is empty."
    return [doubted(each, doubt) for each in people] + others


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
        first = whole or columns[_Holds.NICKNAME]
    if first and last:
        people = [list(pair) for pair in zip(first, last, strict=False)]
    else:
        people = [[at] for at in first or whole or columns[_Holds.NICKNAME] or last]
    if len({_plain(headings[each[0]]).rstrip("0123456789 ") for each in people}) > 1:
        people = people[:1]  # "Name, Player" are about one person, and "Player 1, Player 2" about two
    nickname, answer = (next(iter(columns[each]), None) for each in (_Holds.NICKNAME, _Holds.ANSWER))
    aside = {at: reason for at, cell in enumerate(headings) if (reason := asides.reason_under(cell))}
    return _Layout(people, nickname, answer, headings, aside)


def _read_row(row: Row, layout: _Layout, expected: bool) -> list[Finding]:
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
            if len(layout.people) == 1 and layout.nickname not in columns:
                found = _as_preferred(found, _cell(row, layout.nickname), parts[1] if len(parts) == 2 else "")
            findings.append(
                replace(found, details=found.details + details) if isinstance(found, Mention) else found
            )
    return findings or [LeftOut(_shown(row), NO_NAME)]


def _as_preferred(found: Finding, preferred: str, surname: str) -> Finding:
    """The preferred name takes the place of the first names. `surname` is from its own column, if any."""
    is_answer = answers.is_blank(preferred) or answers.is_no(preferred)
    if not isinstance(found, Mention) or is_answer or not words.is_name(preferred):
        return found
    if not surname and " " not in preferred:
        rest = found.name.split()[1:]
        surname = " ".join([word for word in rest[:-1] if word.islower()] + rest[-1:])
    if f" {name_key(preferred)}".endswith(f" {name_key(surname)}"):
        surname = ""
    called = words.judge(f"{preferred} {surname}", expected=True)
    if not isinstance(called, Mention) or name_key(called.name) == name_key(found.name):
        return found
    return replace(found, name=called.name, note=f"The preferred name of {found.name}.")


def _read_groups(rows: list[Row]) -> list[Finding]:
    """A column of people under each of "Table 1", "Table 2" and so on. Nothing, for any other table."""
    at = next((at for at, row in enumerate(rows) if _filled(row) > 1), None)
    if at is None or not has_groups(rows[at:]):
        return []
    findings: list[Finding] = [LeftOut(_shown(row), A_TITLE) for row in rows[: at + 1]]
    asides_by_column: dict[int, str] = {}
    for row in rows[at:]:
        for column, cell in enumerate(row):
            if reason := asides.reason_under(cell):
                asides_by_column[column] = reason
            if row is rows[at] or not cell:
                continue
            people: list[Finding] = (
                [LeftOut(cell, A_TITLE)] if reason else _read_row(row, _Layout([[column]]), expected=False)
            )
            findings += asides.set_aside(people, asides_by_column.get(column, ""))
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
    aside = _aside_under(rows[start - 1]) if start else ""
    for row in body:
        if _is_section(row):
            aside = _aside_under(row)
            findings.append(LeftOut(_shown(row), A_TITLE))
        else:
            findings += asides.set_aside(_read_row(row, _Layout([used]), expected=False), aside)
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
