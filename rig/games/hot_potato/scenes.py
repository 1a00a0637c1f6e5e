"""What Hot potato looks like. Nothing here is told of a fuse, and a throw is not told who will catch it."""

from collections.abc import Mapping
from dataclasses import replace
from math import cos, pi, sin

from rig.api import Actor, Move, Word, troupe
from rig.games.hot_potato import art

_TOP = 400, 92  # where every throw hangs, before it comes down on somebody
_POTATO_SIZE = 84
_HOLDER_SIZE = 140
_FEET = 352
_CHIPS = 9
_FLIGHT = Move(380, *_TOP, _POTATO_SIZE, 360, hop=30, ease="out"), Move(2400, turn=1440, ease="steady")
_SIZZLE = Move(110, turn=-9), Move(220, turn=9, hop=7), Move(110, turn=0)


def sign(word: Word) -> Actor:
    """Says who has the potato, for those who do not know their character yet."""
    return Actor(word, 400, 84, 76, width=230)


class Kitchen:
    """The players, with a flame for each of their `burns`, and a shelf of the potatoes still `to_come`."""

    def __init__(self, burns: Mapping[int, int], to_come: int) -> None:
        self._cooks = troupe(list(burns), _FEET - 4)
        self._burns = dict(burns)
        step = min(50, 178 / max(to_come - 1, 1))
        self._shelf = [Actor(art.RAW, art.SHELF_X + step * at, art.SHELF_Y - 17, 36) for at in range(to_come)]

    def thrown(self, by: int | None) -> tuple[Actor, ...]:
        """From a player's hands, or a new one from the oven."""
        x, y = self._hands(by) if by else (400, 222)
        potato = Actor(art.POTATO, x, y, _POTATO_SIZE if by else 20, _FLIGHT)
        return *self._others(None), potato

    def caught(self, by: int) -> tuple[Actor, ...]:
        """The catcher is at the front, lit and holding it, from the first frame."""
        x, y = self._hands(by)
        light = Actor(art.SPOTLIGHT, x, _FEET - 164, 376)
        streak = Actor(art.STREAK, x, y - 80, 76, (Move(300, opacity=0),))
        potato = Actor(art.POTATO, x, y, _POTATO_SIZE, _SIZZLE, repeats=True)
        return *self._others(by), light, replace(self._in_front(by), mood="hold"), streak, potato

    def passed(self, by: int, after_ms: int) -> tuple[Actor, ...]:
        """A catch and then a throw."""
        *rest, holder, _, potato = self.caught(by)
        holder = replace(holder, moves=(Move(after_ms), Move(300, mood="slap"), Move(0, mood="cheer")))
        return *rest, holder, replace(potato, moves=(Move(after_ms), *_FLIGHT), repeats=False)

    def fumbled(self, by: int) -> tuple[Actor, ...]:
        x, y = self._hands(by)
        bonk = Actor(art.POTATO, *_TOP, _POTATO_SIZE, (Move(200, x, y, ease="in"), Move(260, hop=24)))
        cross = Actor(art.CROSS, x + (62 if x < 400 else -62), y, 52)
        return *self._others(by), replace(self._in_front(by), mood="sulk"), bonk, cross

    def burnt(self, who: int) -> tuple[Actor, ...]:
        """It goes off, and comes down as chips."""
        x, y = self._hands(who)
        blown = replace(self._in_front(who), mood="oops", moves=(Move(520, turn=360, hop=70, ease="steady"),))
        blast = Move(160, size=240, ease="out"), Move(260), Move(260, opacity=0)
        smoke = Actor(art.SMOKE, x, y + 20, 40, (Move(1300, y=y - 16, size=84, ease="out"),))
        chips = []
        for chip in range(_CHIPS):
            angle = pi * chip / (_CHIPS - 1)
            landing = x + 150 * cos(angle), _FEET - 8 + 10 * sin(5 * angle)
            flight = Move(
                700 + 50 * chip, *landing, turn=440 + 37 * chip, hop=110 + 90 * sin(angle), ease="steady"
            )
            chips.append(Actor(art.CHIP, x, y, 34, (flight,)))
        burst = Actor(art.BURST, x, y + 20, 130, blast)
        return *self._others(who, cheering=True), smoke, burst, blown, *chips, *self._flames(blown, who)

    def _in_front(self, seat: int) -> Actor:
        cook = self._cooks[seat]
        return replace(cook, x=min(max(cook.x, 66), 734), y=_FEET - _HOLDER_SIZE / 2, size=_HOLDER_SIZE)

    def _hands(self, seat: int) -> tuple[float, float]:
        return self._in_front(seat).x, _FEET - _HOLDER_SIZE - _POTATO_SIZE * 0.32

    def _others(self, but: int | None, cheering: bool = False) -> list[Actor]:
        actors = list(self._shelf)
        for seat, cook in self._cooks.items():
            if seat != but:
                actors.append(replace(cook, mood="cheer" if cheering else "wait"))
                actors += self._flames(cook, seat)
        return actors

    def _flames(self, cook: Actor, seat: int) -> list[Actor]:
        count, size = self._burns[seat], 34 if cook.size > 100 else 24
        places = (cook.x + (flame - (count - 1) / 2) * size * 0.6 for flame in range(count))
        return [Actor(art.SCORCH, x, cook.y + cook.size / 2 - 4, size) for x in places]
