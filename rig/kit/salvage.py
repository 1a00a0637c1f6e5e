"""Lets an installed box play in spite of a mistake in its configuration, which nobody at the table can edit.

The file is never changed. Lines are blanked in a copy until the ordinary reader accepts it.
"""

import re
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

from rig.errors import UserError
from rig.store.config.loading import Config, load_config, read_config_text
from rig.store.config.parsing import parse_config
from rig.store.config.values import plain_key
from rig.store.paths import config_file

MOST_MISTAKES = 5
MOST_LINES = 400  # each is tried in turn, so the time grows with the square of this
# A guess at these could drive a pin that is wired to something else, or give one player another's button.
WIRING_TABLES = ("gpio", "panel", "usb")

_TABLE = re.compile(r"\s*\[+\s*[\"']?([A-Za-z][\w-]*)")
_KEY = re.compile(r"\s*[\"']?([\w-]+)[\w.\"' -]*=")


def load_for_play(path: Path | None) -> tuple[Config, list[str]]:
    """The configuration, and a notice for each mistake left out. Raises `UserError` if play is not safe."""
    try:
        return load_config(path), []
    except UserError:
        path = path or config_file()
    lines = read_config_text(path).split("\n")
    notices: list[str] = []
    while mistake := _mistake(lines, path):
        few = len(notices) < MOST_MISTAKES and sum(map(_says_something, lines)) <= MOST_LINES
        span = _culprit(lines, path, mistake) if few else None
        if span is None:
            raise UserError(mistake)
        cause = re.sub(r"^line \d+: ", "", mistake.removeprefix(f"{path}: "))
        if _about_wiring(lines, span):
            raise UserError(f"{path}: line {span.start + 1}: {cause}\nThe box does not guess at its wiring.")
        notices.append(f"Line {span.start + 1} of {path.name} is ignored: {cause}")
        lines = _without(lines, span)
    return parse_config("\n".join(lines), path), notices


def _mistake(lines: list[str], path: Path) -> str:
    try:
        parse_config("\n".join(lines), path)
    except UserError as error:
        return str(error)
    return ""


def _without(lines: list[str], span: range) -> list[str]:
    return ["" if number in span else line for number, line in enumerate(lines)]


def _says_something(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _culprit(lines: list[str], path: Path, mistake: str) -> range | None:
    """The entry, or failing that the table, without which this mistake goes."""
    for spans in (_entries(lines), _tables(lines)):
        after = {span: _mistake(_without(lines, span), path) for span in spans}
        if changing := [span for span in after if after[span] != mistake]:
            return min(changing, key=lambda span: bool(after[span]))
    return None


def _up_to(lines: list[str], start: int, *patterns: re.Pattern[str]) -> range:
    ends = (n for n in range(start + 1, len(lines)) if any(each.match(lines[n]) for each in patterns))
    return range(start, next(ends, len(lines)))


def _entries(lines: list[str]) -> Iterator[range]:
    """A list over several lines is one entry: without one item, the rest would go to the wrong seats."""
    span = range(0)
    for number, line in enumerate(lines):
        if number not in span and _says_something(line) and not _TABLE.match(line):
            runs_on = line.count("[") > line.count("]")
            yield (span := _up_to(lines, number, _TABLE, _KEY) if runs_on else range(number, number + 1))


def _tables(lines: list[str]) -> Iterator[range]:
    return (_up_to(lines, number, _TABLE) for number, line in enumerate(lines) if _TABLE.match(line))


def _about_wiring(lines: list[str], span: range) -> bool:
    """Also true of a wiring key under the wrong table, or a misspelt one, and of a newer `format`."""
    tables = [plain_key(found[1]) for line in lines[: span.start + 1] if (found := _TABLE.match(line))]
    table = tables[-1] if tables else ""
    defaults = Config().tables()
    wiring = {each.name for name in WIRING_TABLES if name in defaults for each in fields(defaults[name])}
    wiring |= {"format", *WIRING_TABLES}
    if table == "phones":
        wiring.remove("port")
    keys = {plain_key(found[1]) for number in span if (found := _KEY.match(lines[number]))}
    return table in WIRING_TABLES or bool(keys & wiring)
