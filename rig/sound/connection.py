"""Keeps the mixer open on the best speaker, as speakers are plugged in, pulled out and chosen."""

from collections.abc import Callable

from rig.clock import now_ns
from rig.party.inputs import Input, Notice, SpeakersChanged
from rig.sound.mixer import Mixer, NoSoundCard
from rig.sound.outputs import DEFAULT, Alsa, SoundOutput, ranked

NO_SPEAKER = "No speaker is connected. Everything spoken is also written."

# A new card can be refused for a moment, until it has been given its permissions. Counted in checks.
_RETRIES = (1, 3, 7)
_RETRY_WHILE_SILENT = 20


class Connection:
    """Call `check` about once a second, from one thread at a time. It can take some tens of milliseconds."""

    def __init__(self, mixer: Mixer, choice: str, post: Callable[[Input], None], alsa: Alsa) -> None:
        self.choice = choice
        self.playing: SoundOutput | None = None
        self.failure = ""  # why the last speaker tried would not open
        self._mixer = mixer
        self._post = post
        self._alsa = alsa
        self._served = False  # a sound server, or a system other than Linux, stands between us and the cards
        self._checks = 0
        self._open_best()
        if self._served:  # its devices can be listed only now
            self._open_best()
        self._found = self._survey()
        self._reported = self._report()
        post(SpeakersChanged(now_ns(), *self._reported))

    def outputs(self) -> list[SoundOutput]:
        """With the one that would be picked by itself first."""
        if self._served:
            return [DEFAULT, *self._mixer.devices()]
        cards = ranked(self._alsa.cards(), "")
        return [DEFAULT, *cards] if not cards or self._alsa.has_own_default() else cards

    def check(self) -> None:
        found = self._survey()
        replugged = found[0] != self._found[0]
        self._checks = self._checks + 1 if found == self._found else 0
        self._found = found
        before = self.playing
        # ALSA's default does not say which card is behind it, so any change may have taken that card away.
        if not self._mixer.is_streaming() or (replugged and before == DEFAULT and not self._served):
            self.playing = None
        silent_retry = self.playing is None and (before or self._checks % _RETRY_WHILE_SILENT == 0)
        if self._checks in (0, *_RETRIES) or silent_retry:
            self._open_best()
        if (self.playing and self.playing.label) != (before and before.label):
            news = f"Sound now goes to: {self.playing.label}." if self.playing else NO_SPEAKER
            self._post(Notice(now_ns(), news))
        if (report := self._report()) != self._reported:
            self._reported = report
            self._post(SpeakersChanged(now_ns(), *report))

    def _survey(self) -> tuple[list[SoundOutput], list[SoundOutput], str]:
        return self._alsa.cards(), self._mixer.devices() if self._served else [], self.choice

    def _report(self) -> tuple[tuple[tuple[str, str], ...], str]:
        if not self.playing:
            return (), ""
        return tuple((output.key, output.label) for output in self.outputs()), self.playing.key

    def _open_best(self) -> None:
        for output in ranked(self.outputs(), self.choice):
            if output == self.playing:
                return
            self.playing = None
            try:
                self._mixer.open(output)
            except NoSoundCard as error:
                self.failure = str(error)
                continue
            self._served = self._mixer.driver != "alsa"
            # A sound server takes no notice of which card was asked for.
            self.playing = DEFAULT if self._served and output.number is not None else output
            return
        self._served = False
