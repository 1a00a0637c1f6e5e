"""The scope's words for seats, lengths of time and faults."""

from rig.party.inputs import HOST, MS, US, Burst, ButtonTrouble, PanelBack, PanelInput, PanelLost
from rig.party.view import Trouble

_TROUBLES = {
    Trouble.JAMMED: "is closed with nobody pressing: jammed, or wired to its normally-closed tab",
    Trouble.NOISY: "will not settle, and is muted: check its wire and filter",
    None: "is back in play",
}


def who(seat: int) -> str:
    return "host" if seat == HOST else f"seat {seat}"


def quoted(text: str) -> str:
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def length(time_ns: int) -> str:
    return f"{time_ns / MS:.3f} ms" if time_ns >= MS else f"{time_ns / US:.1f}".removesuffix(".0") + " µs"


def edges(burst: Burst) -> str:
    return "clean" if burst.edges == 1 else f"{burst.edges} edges in {length(burst.length_ns)}"


def wear(burst: Burst) -> str:
    cause = (
        "broke contact while held" if burst.kind == "dropout" else f"bounced for {length(burst.length_ns)}"
    )
    return f"{who(burst.seat)} is worn: it {cause}. Tighten its spades, or replace its switch"


def fault(news: PanelInput | Burst) -> str | None:
    match news:
        case ButtonTrouble():
            return f"{who(news.seat)} {_TROUBLES[news.kind]}"
        case PanelLost():
            return f"presses may be missing. {news.reason}"
        case PanelBack():
            return "the panel is back"
    return None
