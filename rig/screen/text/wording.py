"""The phrases that the full screen and the plain lines share."""

from rig.api.scene import (
    Badge,
    Bar,
    Cards,
    Deck,
    Hand,
    Item,
    PhotoFinish,
    Picture,
    Piece,
    Pile,
    Ranking,
    Word,
)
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


def item_text(item: Item) -> str:
    label = " ".join((item.label, *map(str, item.cards)))
    return f"{label}: {item.value}" if item.value else label


def piece_text(piece: Piece) -> str:
    match piece:
        case Pile() | Cards():
            text = " ".join(map(str, piece.cards))
        case Deck():
            text = f"{piece.size} face down"
        case Word():
            text = piece.text
        case Picture():
            text = piece.name
        case Badge():
            return piece.text
        case Bar():
            return f"{piece.left} {piece.to if piece.over_ms else piece.value:.0%} {piece.right}".strip()
        case Ranking():
            return "; ".join(" ".join((row.name, *row.cells)) for row in piece.rows)
        case _:
            text = "The clock is running"
    return f"{text} ({piece.caption})" if piece.caption else text


def verdict_text(finish: PhotoFinish) -> str:
    return ", ".join(filter(None, (finish.headline, finish.margin)))


def cover_text(view: View, hand: Hand) -> str:
    return f"The hand is covered until {name_of(view, hand.seat)} asks for it"
