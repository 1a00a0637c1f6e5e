"""What everybody may see of a game, on the table's screen and on each phone."""

from collections.abc import Callable

from rig.api import SUIT_NAMES, Badge, Deck, Name, Piece, Pile, Scene
from rig.games.switch.calls import call, written
from rig.games.switch.engine import Switch


def board(game: Switch, name: Callable[[int], Name]) -> Scene:
    """The stock, the pile, the last move and whose turn it is."""
    state = game.state
    last_play = next((turn.move.cards for turn in reversed(game.history) if turn.move.cards), None)
    pieces: list[Piece] = [
        Deck(len(state.stock)),
        Pile(last_play or (state.pile[-1],), len(state.pile)),
        Badge(SUIT_NAMES[state.suit].capitalize(), state.suit),
    ]
    if len(game.seats) > 2:
        direction = "clockwise" if state.clockwise else "anticlockwise"
        pieces.append(Badge(direction.capitalize(), direction))
    if state.penalty:
        pieces.append(Badge(f"Pick up {state.penalty}", tone="bad"))
    return Scene(tuple(pieces), _last_move(game, name), _waiting_for(game, name(state.turn).text))


def _last_move(game: Switch, name: Callable[[int], Name]) -> str:
    if not game.history:
        return ""
    turn = game.history[-1]
    called = written(call(turn, game.count(turn.seat), name))
    return f"{name(turn.seat).text}: {called}" if turn.move.cards else called


def _waiting_for(game: Switch, who: str) -> str:
    if game.state.winner is not None:
        return f"{who} is out!"
    return f"{who}: last card, slap!" if game.state.phase == "knock" else f"{who} to play"
