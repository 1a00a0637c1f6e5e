"""The house rules of Irish Snap."""

from dataclasses import dataclass
from typing import Literal

from rig.api.checks import check_choice, check_flags, check_range
from rig.api.record import seat_key

MAX_SEATS = 16
MAX_CREDIT_MS = 1000


@dataclass(frozen=True)
class SnapRules:
    decks: int = 1
    pairs: bool = False
    count_restarts: bool = True
    out_players_slap: bool = False
    silent_count: bool = False
    flip: Literal["auto", "button"] = "auto"
    handicap: Literal["off", "auto"] | dict[str, int] = "off"  # or ms of credit by seat: {"2": 250}
    pace_ms: int = 1200
    window_ms: int = 3000
    rising_tempo: bool = False
    forgive_first_false_slap: bool = False

    def __post_init__(self) -> None:
        check_flags(self)
        check_range("decks", self.decks, 1, 4)
        check_choice("flip", self.flip, ("auto", "button"))
        check_range("pace_ms", self.pace_ms, 500, 5000)
        check_range("window_ms", self.window_ms, 1000, 10_000)
        if isinstance(self.handicap, dict):
            for seat, credit in self.handicap.items():
                check_range("a handicap's seat", seat_key(seat), 1, MAX_SEATS)
                check_range(f"the handicap of seat {seat}", credit, 0, MAX_CREDIT_MS)
        elif self.handicap not in ("off", "auto"):
            raise ValueError(
                'handicap must be "off", "auto" or ms of credit by seat, like {2 = 250}, '
                f"not {self.handicap!r:.40}"
            )
