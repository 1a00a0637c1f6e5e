"""How a game asks for a race. The box's one referee runs it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rig.api.scene import Scene
from rig.api.sounds import Sound
from rig.api.speech import Line
from rig.api.verdict import Goal


@dataclass(frozen=True, eq=False)
class Signal:
    """One thing that the players react to, such as a card. Slaps are timed from when it really appears.

    Give a signal that is not for slapping the same `sound`, `lamps` and `ms` as one that is.

    Attributes:
        scene: What appears.
        slap: Whether to slap it. One to slap stays until the race is settled. None: only the players can
            see, as with real cards, so the first slap stops the race and its verdict is "unseen".
        ms: How long it stays if it is not one to slap.
        say: A call, timed to be heard as it appears.
        sound: A sound, timed in the same way.
        seats: Who is in the race while it shows. By default, everybody in the game.
        lamps: The seats whose lamps light with it.
        later: A scene that takes its place if it is still showing after `ms`.
        next_by: This seat's lamp lights after `ms`, and from then its press brings the next signal, or on a
            signal to slap is its slap.
        tempting: How many times likelier than a plain card it is to fool a computer. 0 never does.
        thinking_ms: How much longer than a plain card a computer takes over it.
        note: Anything of the game's own. It comes back with the verdict.
    """

    scene: Scene
    slap: bool | None = False
    ms: int = 1000
    say: Line | None = None
    sound: Sound | None = None
    seats: tuple[int, ...] | None = None
    lamps: frozenset[int] = frozenset()
    later: Scene | None = None
    next_by: int | None = None
    tempting: float = 1
    thinking_ms: int = 0
    note: Any = None


@dataclass(frozen=True)
class Race:
    """A run of signals. It ends at the first that anybody slaps, the first that is for slapping, or the last.

    >>> from rig.api import Word
    >>> race = Race([Signal(Scene((Word("Wait"),)), ms=2000), Signal(Scene((Word("Now!"),)), slap=True)])

    Attributes:
        signals: A list, or a generator. The referee asks for the next as soon as one has appeared, so the
            code after a `yield` runs when that signal is on the screen: record it there. A signal that has
            been yielded may never appear.
        goal: Whether the first slap wins, or the last loses.
        after_ms: How long before the first signal appears. Until then `Play.scene` shows.
        window_ms: How long a signal to slap waits for slaps, or longer for a slow player with a head start.
        follow_ms: In a race for first, how long the others have to be timed after the earliest good slap.
            Head starts can only lengthen it.
        aim_ms: The best slap is the nearest to this time, not the quickest. Slaps are then kept secret.
        onlookers: People who are not in the race may slap too, at no risk, and their times are recorded.
    """

    signals: Iterable[Signal]
    goal: Goal = "first"
    after_ms: int = 0
    window_ms: int = 3000
    follow_ms: int = 500
    aim_ms: int | None = None
    onlookers: bool = False
