"""The phrases that the full screen and the plain lines share."""

from rig.api.scene import Hand
from rig.party.inputs import HOST
from rig.party.view import SeatView, View


def name_of(view: View, seat: int) -> str:
    return next((place.name for place in view.seats if place.seat == seat and place.name), button_name(seat))


def button_name(seat: int) -> str:
    return "Host" if seat == HOST else f"Seat {seat}"


def seat_notes(seat: SeatView) -> list[str]:
    """What is worth knowing about a seat besides its figure, most urgent first."""
    notes = (
        seat.trouble,
        seat.team,
        "out" if seat.out else "",
        seat.kind if seat.kind in ("computer", "covered") else "",
        "phone" if seat.phone else "",
    )
    return [note for note in notes if note]


def hand_text(view: View, hand: Hand) -> str:
    return f"Hand of {name_of(view, hand.seat)}: {hand}"
