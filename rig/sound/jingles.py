"""Synthesises a game's own sounds. It is slow, so they are made on a thread and kept."""

import math
from array import array
from random import Random

from rig.api.sounds import Jingle
from rig.sound.wav import FULL_SCALE, encode

RATE = 16_000
PEAK = 0.24  # it may sound under the voice
LONGEST_S = 4

# The level of each harmonic, how long a note rings beyond its own time in seconds, and how quickly it fades.
_VOICES: dict[str, tuple[dict[float, float], float, float]] = {
    "bell": ({1: 1, 2: 0.4, 3.01: 0.2}, 0.35, 5),
    "pluck": ({1: 1, 2: 0.5, 4: 0.25}, 0.12, 6),
    "horn": ({1: 1, 2: 0.6, 3: 0.4, 4: 0.2}, 0.03, 0.6),
    "beep": ({1: 1, 3: 0.2}, 0, 0.3),
    "drum": ({1: 1, 1.6: 0.5}, 0.1, 7),
}


def wav_of(jingle: Jingle) -> bytes:
    harmonics, ring_s, fade = _VOICES[jingle.voice]
    step, chords = jingle.ms * RATE // 1000, jingle.chords()
    length = max(step + int(ring_s * RATE), 1)
    wave, noise = [0.0] * min(step * len(chords) + length, LONGEST_S * RATE), Random(0)
    envelope = [min(at / 40, 1, (length - at) / 160) * math.exp(-fade * at / length) for at in range(length)]
    for number, pitches in enumerate(chords):
        partials = [(math.tau * hz * n / RATE, level) for hz in pitches for n, level in harmonics.items()]
        partials = [(turn, level) for turn, level in partials if turn < math.pi]
        rattle = 1.5 if jingle.voice == "drum" and pitches else 0
        for at, level in enumerate(envelope[: max(len(wave) - number * step, 0)]):
            tone = sum(loud * math.sin(turn * at) for turn, loud in partials)
            wave[number * step + at] += level * (tone + rattle * level * noise.uniform(-1, 1))
    gain = FULL_SCALE * PEAK / (max(map(abs, wave)) or 1)
    return encode(array("h", (int(sample * gain) for sample in wave)), RATE)
