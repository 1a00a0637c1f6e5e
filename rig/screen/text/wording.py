"""The phrases that the full screen and the plain lines share."""

from rig.api.cards import SUIT_NAMES
from rig.party.inputs import HOST
from rig.party.view import Item, SeatView, SlapTime, SwitchScene, View


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def milliseconds(us: int | None) -> str:
    return "-" if us is None else f"{us / 1000:.3f} ms"


def slap_time(time: SlapTime) -> str:
    if time.us is None:
        return "no slap"
    return milliseconds(time.us) + (f" less {time.credit_us / 1000:.0f}" if time.credit_us else "")


def name_of(view: View, seat: int) -> str:
    return next((place.name for place in view.seats if place.seat == seat and place.name), button_name(seat))


def button_name(seat: int) -> str:
    return "Host" if seat == HOST else f"Seat {seat}"


def seat_notes(seat: SeatView) -> list[str]:
    """What is worth knowing about a seat besides its cards, most urgent first."""
    notes = (
        seat.trouble,
        "out" if seat.out else "",
        seat.kind if seat.kind in ("computer", "covered") else "",
        "phone" if seat.phone else "",
    )
    return [note for note in notes if note]


def item_text(item: Item) -> str:
    return f"{item.label}: {item.value}" if item.value else item.label


def switch_state(scene: SwitchScene) -> list[str]:
    return [
        f"follow {SUIT_NAMES[scene.suit]}",
        "clockwise" if scene.clockwise else "anticlockwise",
        f"stock {scene.stock}",
    ]


def cover_text(view: View, scene: SwitchScene) -> str:
    return f"The hand is covered until {name_of(view, scene.turn)} asks for it"
