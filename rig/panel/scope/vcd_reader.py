"""Reads a Value Change Dump as a stream. Each signal that is one bit wide is a channel."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from io import RawIOBase
from typing import Any
from urllib.parse import quote, unquote

from vcd.reader import Token, TokenKind, VCDParseError, tokenize

from rig.panel.scope.capture import Capture
from rig.panel.scope.channels import FileChoices, Levels, assign_seats

_NS_IN = {
    unit: Fraction(10**9, 1000**power) for power, unit in enumerate(("s", "ms", "us", "ns", "ps", "fs"))
}
_LEVELS = {"0": False, "l": False, "1": True, "h": True}  # any other value is unknown
_NOT_WIRES = ("event", "parameter", "real", "realtime", "string")
_NAME = re.compile(r"(\$(?:var(?:\s+\S+){3}|scope\s+\S+)\s+)(?!\$end)(\S.*?)(?=\s\$end)")


class _Standardised(RawIOBase):
    """The bytes that pyvcd takes. Analysers put spaces and accents in names, which the standard forbids."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)
        self._left = b""

    def readinto(self, buffer: Any) -> int:
        if not self._left and (line := next(self._lines, None)) is not None:
            line = "" if line.startswith("META ") else line.rstrip()  # sigrok-cli's note of the sample rate
            line = _NAME.sub(lambda found: found[1] + quote(found[2].strip()), line) if "$" in line else line
            self._left = f"{line}\n".encode("ascii", "replace")
        taken, self._left = self._left[: len(buffer)], self._left[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)


def parse_vcd(lines: Iterable[str], choices: FileChoices) -> Capture:
    """Raises ValueError, naming the cause and, where there is one, the line."""
    tokens = tokenize(_Standardised(lines))
    try:
        tick_ns, wires = _read_header(tokens)
        seats = assign_seats([name for _, name in wires], choices.channels)
        levels = Levels({seat: wires[index][1] for seat, index in seats.items()}, choices.active)
        seats_of: dict[str, list[int]] = {code: [] for code, _ in wires}
        for seat, index in seats.items():
            seats_of[wires[index][0]].append(seat)
        for ticks, code, level in _read_changes(tokens):
            for seat in seats_of.get(code, ()):
                levels.add(round(ticks * tick_ns), seat, level)
    except VCDParseError as error:
        # pyvcd counts a line as begun once it has read the newline before it.
        line = error.loc.line - (error.loc.column == 1 and error.loc.line > 1)
        cause = str(error).partition(": ")[2][:80]
        raise ValueError(f"line {line}: this is not valid VCD ({cause}). Export it again.") from None
    return levels.capture()


def _read_header(tokens: Iterator[Token]) -> tuple[Fraction, list[tuple[str, str]]]:
    """The length of a tick, and each channel's code and name."""
    tick_ns = None
    scopes: list[str] = []
    wires: dict[str, tuple[str, str]] = {}  # by code: a wire is declared again in each scope that it enters
    for token in tokens:
        match token.kind:
            case TokenKind.TIMESCALE:
                tick_ns = token.timescale.magnitude * _NS_IN.get(token.timescale.unit.value, Fraction(0))
            case TokenKind.SCOPE:
                scopes.append(unquote(token.scope.ident))
            case TokenKind.UPSCOPE:
                del scopes[-1:]
            case TokenKind.VAR if token.var.size == 1 and token.var.type_.value not in _NOT_WIRES:
                name = unquote(token.var.ref_str)
                wires.setdefault(token.var.id_code, (name, ".".join([*scopes, name])))
            case TokenKind.ENDDEFINITIONS:
                break
    else:
        raise ValueError("it ends before $enddefinitions, so it has been cut short. Export it again.")
    if not tick_ns:
        raise ValueError(
            'it gives no usable unit of time. Add a line like "$timescale 1 us $end" at the top.'
        )
    uses = Counter(name for name, _ in wires.values())
    return tick_ns, [(code, name if uses[name] == 1 else path) for code, (name, path) in wires.items()]


def _read_changes(tokens: Iterator[Token]) -> Iterator[tuple[int, str, bool | None]]:
    ticks = 0
    for token in tokens:
        match token.kind:
            case TokenKind.CHANGE_TIME:
                if token.time_change < ticks:
                    raise ValueError(f"line {token.span.start.line}: the time goes back. Export it again.")
                ticks = token.time_change
            case TokenKind.CHANGE_SCALAR:
                yield ticks, token.scalar_change.id_code, _LEVELS.get(token.scalar_change.value.lower())
            case TokenKind.CHANGE_VECTOR:
                code, value = token.vector_change
                yield ticks, code, {0: False, 1: True}.get(value) if isinstance(value, int) else None
