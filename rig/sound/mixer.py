"""The sound card: one stream that stays open, with a channel for the voice and one for each effect."""

from array import array
from contextlib import suppress
from pathlib import Path
from random import Random

import pygame
from pygame.mixer import Channel, Sound

from rig.api.sounds import Sfx
from rig.party.settings import SoundSettings
from rig.quiet import stderr_hidden
from rig.sound.library import effect_path

RATE = 48_000  # the MAX98357A amplifier refuses 22.05 kHz
BUFFER = 512
SAMPLE_BYTES = 2


class NoSoundCard(Exception):
    """No sound device would open. The message is SDL's reason."""


def load(path: Path) -> Sound | None:
    """A file that is missing or damaged is silence."""
    try:
        return Sound(path)
    except (OSError, pygame.error):
        return None


def silence(ms: int) -> bytes:
    return bytes(RATE * ms // 1000 * SAMPLE_BYTES)


class Mixer:
    def __init__(self, settings: SoundSettings) -> None:
        try:
            with stderr_hidden():
                # With no changes allowed, SDL converts for the card and our buffers have one known format.
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise NoSoundCard(str(error)) from None
        pygame.mixer.set_num_channels(len(Sfx) + 2)
        self._voice = Channel(0)
        # On its own channel an effect restarts, where eight slaps at once would pile up and distort.
        self._effects = {sfx: (Channel(index), load(effect_path(sfx))) for index, sfx in enumerate(Sfx, 1)}
        self.set_volume(settings)
        Channel(len(Sfx) + 1).play(_dither(), loops=-1)

    def set_volume(self, settings: SoundSettings) -> None:
        # Squared, so that equal steps sound equal. SDL has 128 levels, and only 0 should be silent.
        gain = 0 if settings.muted or not settings.volume else max((settings.volume / 100) ** 2, 1 / 128)
        self._voice.set_volume(gain)
        for channel, _ in self._effects.values():
            channel.set_volume(gain)

    def speak(self, sound: Sound | None) -> None:
        """Replaces whatever the voice was saying."""
        _play(self._voice, sound)

    def cue(self, effect: Sfx) -> None:
        _play(*self._effects[effect])

    def close(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.quit()


def _play(channel: Channel, sound: Sound | None) -> None:
    # `stop` raises if the mixer has been shut down, where `play` would crash the process.
    channel.stop()
    if sound is not None:
        channel.play(sound)


def _dither() -> Sound:
    """Noise in the last bit, at -90 dB, for speakers that doze off on a stream of exact zeros."""
    return Sound(buffer=array("h", Random(0).choices((-1, 0, 1), k=RATE // 10)))
