"""The picture of a position. Nothing in it depends on whether the top card may be slapped."""

from collections.abc import Callable

from rig.api import RANK_NAMES, Bar, Cards, Name, Piece, Pile, Scene, Word
from rig.games.ratscrew.patterns import TOP_AND_BOTTOM, patterns
from rig.games.ratscrew.position import Position
from rig.games.ratscrew.rules import RatscrewRules

_CORNERS_SHOWN = 3


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def table(position: Position, rules: RatscrewRules, name: Callable[[int], Name], at_ms: int) -> Scene:
    """The pile, what is at stake, and the clock as it stands at `at_ms`."""
    pieces: list[Piece] = [
        Pile(position.turned[-_CORNERS_SHOWN:], len(position.pile)),
        _stakes(position, name),
    ]
    if TOP_AND_BOTTOM in patterns(rules):
        pieces.insert(0, Cards(position.turned[:1], "Bottom") if position.turned else Pile(caption="Bottom"))
    if rules.minutes:
        left_s = max(rules.minutes * 60 - at_ms // 1000, 0)
        pieces.append(Bar(left_s / (rules.minutes * 60), "Time", f"{left_s // 60}:{left_s % 60:02}"))
    *others, last = (pattern.plural for pattern in patterns(rules))
    title = (
        f"Slap {', '.join(others)} and {last}" if len(others) == 1 else f"Slap {', '.join([*others, last])}"
    )
    hint = "First to slap takes the pile  ·  A false slap burns a card"
    return Scene(tuple(pieces), title, hint=hint)


def _stakes(position: Position, name: Callable[[int], Name]) -> Word:
    challenge = position.challenge
    if challenge is None:
        return Word(counted(len(position.pile), "card"), "in the pile", "plain")
    whose = f"{name(challenge.seat).text}'s {RANK_NAMES[challenge.card.rank]}"
    if position.turner is None:
        return Word("No answer", f"to {whose}", seat=challenge.seat)
    return Word(counted(challenge.chances, "chance"), f"to answer {whose}", seat=position.turner)
