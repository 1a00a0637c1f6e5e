"""Measures how late the speaker is against the screen.

A player taps along to a flash, and then to a click. Their own lead or lag is the same in both, so the
difference is the devices'.
"""

from dataclasses import replace
from statistics import median

from rig.api.scene import Scene, Word
from rig.api.sounds import Sfx
from rig.api.speech import Line
from rig.party.inputs import MS, SECOND, Command, Press
from rig.party.preferences import Preferences
from rig.party.ui.mode import Mode, Ui

TO_THE_FLASH = Line("Tap any button in time with the flash.")
TO_THE_CLICK = Line("Now close your eyes, and tap in time with the click.")
MEASURED = Line("The sound and the picture are now together.")
RAGGED = Line("Those taps were too uneven, so nothing has changed. Please try again.")
LATE_PICTURE = Line("The picture is later than the sound. Try the game mode of your television.")

BEAT_NS = 1100 * MS  # longer than the latest speaker
BEATS = 13
SETTLING_BEATS = 3  # in which the player finds the rhythm
EARLIEST_NS = -250 * MS  # a tap sooner than this belongs to the beat before
FLASH_NS = 200 * MS
EXPLAINING_NS = 4 * SECOND
FEWEST_TAPS = 7
MOST_SPREAD_NS = 45 * MS  # the median distance of a tap from the median tap
LATE_PICTURE_MS = 60


def lateness_ns(beats_ns: list[int], taps_ns: list[int]) -> float | None:
    """The usual gap from a beat to its tap, or None if the taps were ragged."""
    gaps = []
    for beat_ns in beats_ns[SETTLING_BEATS:]:
        near = [tap_ns - beat_ns for tap_ns in taps_ns if 0 <= tap_ns - beat_ns - EARLIEST_NS < BEAT_NS]
        gaps += near if len(near) == 1 else []
    if len(gaps) < FEWEST_TAPS:
        return None
    usual = median(gaps)
    return usual if median(abs(gap - usual) for gap in gaps) <= MOST_SPREAD_NS else None


class LagTest(Mode):
    """No lamp answers a tap, since that would be something else to follow."""

    racing = True
    echo = False

    def __init__(self, ui: Ui, preferences: Preferences) -> None:
        super().__init__(ui)
        self._preferences = preferences
        self._line = TO_THE_FLASH
        self._lit = False
        self._result: Word | None = None
        self._beats_ns: list[int] = []
        self._taps_ns: list[int] = []
        self._flash_ns = 0.0

    def scene(self) -> Scene:
        word = (
            Word("TAP" if self._lit else "", tone="plain") if self._line is TO_THE_FLASH else Word("Listen")
        )
        return Scene((self._result or word,), "Measure the delay", note=self._line.text)

    def hint(self) -> str:
        return "Tap: done" if self._result else "Host button: cancel"

    def lamps(self) -> frozenset[int]:
        return frozenset()

    def begin(self) -> None:
        self._start(TO_THE_FLASH)

    def press(self, press: Press) -> bool:
        self._taps_ns.append(press.at_ns)
        return self._result is not None

    def tap(self, seat: int) -> None:
        self.ui.modes.close()

    def command(self, command: Command) -> None:
        if command.action == "choose":
            self.ui.modes.close()

    def _start(self, line: Line) -> None:
        self._line, self._beats_ns, self._taps_ns = line, [], []
        self.ui.voice.say(line, written=True)
        for beat in range(BEATS):
            self.timers.after(EXPLAINING_NS + beat * BEAT_NS, self._beat)
        self.timers.after(EXPLAINING_NS + BEATS * BEAT_NS, self._judge)

    def _beat(self) -> None:
        if self._line is TO_THE_CLICK:
            self.ui.voice.emit(Sfx.SLAP)
            self._note_beat()
        else:
            self._lit = True
            self.ui.modes.reveal(self._note_beat)
            self.timers.after(FLASH_NS, self._darken)

    def _note_beat(self) -> None:
        self._beats_ns.append(self.ui.clock.now_ns)

    def _darken(self) -> None:
        self._lit = False

    def _judge(self) -> None:
        late_ns = lateness_ns(self._beats_ns, self._taps_ns)
        if late_ns is None:
            self._finish(RAGGED, Word("Too uneven", tone="bad"))
        elif self._line is TO_THE_FLASH:
            self._flash_ns = late_ns
            self._start(TO_THE_CLICK)
        else:
            ms = int(round((late_ns - self._flash_ns) / MS, -1))
            sound = replace(self._preferences.settings.sound, offset_ms=min(max(ms, 0), 1000))
            self._preferences.change(replace(self._preferences.settings, sound=sound))
            if ms > -LATE_PICTURE_MS:
                self._finish(MEASURED, Word(f"{sound.offset_ms} ms", "speaker delay", "good"))
            else:
                self._finish(LATE_PICTURE, Word(f"{-ms} ms", "Add this to screen.lag_ms"))

    def _finish(self, line: Line, result: Word) -> None:
        self._line, self._result = line, result
        self.ui.voice.say(line, written=True)
