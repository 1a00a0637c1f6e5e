"""Composes the two loops of music: `python -m rig.sound.studio.music`."""

from collections.abc import Callable, Sequence

import numpy as np
import soundfile

from rig.party.effects import Track
from rig.sound.library import track_path
from rig.sound.mixer import RATE
from rig.sound.studio.effects import Wave, bell, horn, marimba, mix, swish

# Each chord is its bass note and three notes above, as MIDI numbers.
C, AM, F, G = (48, 60, 64, 67), (45, 60, 64, 69), (41, 60, 65, 69), (43, 59, 62, 67)
EM, DM = (40, 59, 64, 67), (50, 62, 65, 69)

Chord = tuple[int, int, int, int]


def _loop(
    chords: Sequence[Chord], tune: Sequence[Sequence[int]], beat_s: float, lead: Callable[[float], Wave]
) -> Wave:
    """A bar of four beats for each chord. `tune` has each bar's eight half beats, with 0 for a rest."""
    parts: list[tuple[float, Wave]] = []
    for bar, ((bass, *notes), melody) in enumerate(zip(chords, tune, strict=True)):
        start_s = 4 * bar * beat_s
        for beat in range(4):
            at_s = start_s + beat * beat_s
            parts.append((at_s, 0.7 * marimba(bass + 7 * (beat % 2), 0.5)))
            parts += [(at_s + 0.56 * beat_s, 0.2 * marimba(note, 0.25)) for note in notes]
            parts.append((at_s + 0.56 * beat_s, 0.06 * swish(0.05, 6000, seed=beat)))
        swung = (start_s + (half // 2 + 0.56 * (half % 2)) * beat_s for half in range(8))
        parts += [(at_s, 0.45 * lead(note)) for at_s, note in zip(swung, melody, strict=True) if note]
    wave, length = mix(*parts), int(4 * len(chords) * beat_s * RATE)
    wave = np.pad(wave, (0, 2 * length - len(wave)))
    return np.asarray(wave[:length] + wave[length:])  # what rings past the end is heard at the start


def compositions() -> dict[Track, Wave]:
    rest = (0,) * 8
    lobby = (
        (76, 0, 79, 0, 0, 0, 72, 74), (76, 0, 0, 0, 0, 0, 0, 0),
        (77, 0, 81, 0, 0, 0, 79, 77), (74, 0, 0, 0, 0, 0, 0, 0),
        (76, 0, 79, 0, 0, 0, 84, 0), (83, 0, 79, 0, 0, 0, 0, 0),
        (81, 0, 77, 0, 74, 0, 0, 0), (79, 0, 0, 0, 0, 0, 0, 0),
        rest, rest, (72, 0, 77, 0, 0, 0, 0, 0), (74, 0, 79, 0, 0, 0, 0, 0),
        rest, (72, 0, 76, 0, 81, 0, 0, 0), (77, 0, 0, 76, 74, 0, 0, 0), (71, 0, 74, 0, 0, 0, 0, 0),
    )  # fmt: skip
    podium = (
        (72, 0, 72, 76, 79, 0, 76, 0), (77, 0, 81, 0, 77, 0, 0, 0),
        (79, 0, 79, 77, 74, 0, 71, 0), (72, 0, 76, 0, 79, 0, 0, 0),
        (81, 0, 81, 79, 76, 0, 72, 0), (77, 0, 81, 0, 84, 0, 0, 0),
        (83, 0, 79, 0, 74, 77, 74, 0), (72, 0, 79, 0, 84, 0, 0, 0),
    )  # fmt: skip
    return {
        "lobby": _loop((C, AM, F, G, C, EM, DM, G, C, AM, F, G, C, AM, DM, G), lobby, 0.6, bell),
        "podium": _loop((C, F, G, C, AM, F, G, C), podium, 0.46, lambda note: 0.5 * horn(note, 0.3)),
    }


def main() -> None:
    for track, wave in compositions().items():
        with soundfile.SoundFile(track_path(track), "w", RATE, 1, compression_level=0.9) as file:
            for part in np.array_split(wave * 0.3 / np.abs(wave).max(), 64):  # the encoder overflows on more
                file.write(part)


if __name__ == "__main__":
    main()
