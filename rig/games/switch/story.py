"""Tells a move in words. The telling is public, so it never names a drawn card."""

from rig.api import SUIT_NAMES
from rig.games.switch.private_view import Turn


def tell(turn: Turn) -> str:
    who, move = f"Seat {turn.seat}", turn.move
    if move.kind == "knock":
        return f"{who} knocks: last card."
    if move.kind == "keep":
        return f"{who} keeps the card."
    if move.kind == "draw":
        return f"{'The pile is shuffled. ' if turn.reshuffled else ''}{who} {_pickup(turn)}."
    told = f"{who} plays {' '.join(map(str, move.cards))}"
    if move.suit:
        return f"{told} and names {SUIT_NAMES[move.suit]}."
    if turn.penalty:
        return f"{told}: pick up {turn.penalty}."
    if turn.skipped:
        return f"{told}, skipping seat {' and seat '.join(map(str, turn.skipped))}."
    if turn.reversed:
        return f"{told}, reversing the play."
    return f"{told}, blocking the king." if turn.blocked else f"{told}."


def _pickup(turn: Turn) -> str:
    taken = f"picks up {turn.drew}" if turn.drew else "finds nothing to pick up"
    if turn.reason == "missed_knock":
        return f"did not knock, and {taken}"
    if turn.reason == "no_legal_card":
        return f"cannot play, and {taken}"
    return f"{taken}, all there is" if 0 < turn.drew < turn.penalty else taken
