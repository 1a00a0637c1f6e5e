"""Synthesises the sound effects: `python -m rig.sound.studio.effects`. The tunes are all in C major."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import soundfile
from numpy.typing import NDArray

from rig.api.sounds import Sfx
from rig.party.effects import SlapSound
from rig.sound.library import effect_path
from rig.sound.mixer import RATE

Wave: TypeAlias = NDArray[np.float64]

C4, G4, C5, D5, E5, G5, A5, C6, E6, G6, C7 = 60, 67, 72, 74, 76, 79, 81, 84, 88, 91, 96


def _time(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def _struck(seconds: float, attack_s: float = 0.002) -> Wave:
    """An envelope that rises quickly and dies away to nothing."""
    t = _time(seconds)
    return np.minimum(t / attack_s, 1) * np.exp(-4 * t / seconds) * (1 - t / seconds)


def _partials(note: float, seconds: float, partials: dict[float, float]) -> Wave:
    """Higher partials fade sooner, as they do in wood and metal."""
    t = _time(seconds)
    wave = np.zeros_like(t)
    for ratio, level in partials.items():
        wave += level * np.sin(2 * np.pi * _hertz(note) * ratio * t) * np.exp(-(ratio - 1) * 2 * t / seconds)
    return wave * _struck(seconds)


def marimba(note: float, seconds: float = 0.3) -> Wave:
    return _partials(note, seconds, {1: 1, 4: 0.35, 9.2: 0.1})


def bell(note: float, seconds: float = 0.7) -> Wave:
    return _partials(note, seconds, {1: 1, 2: 0.4, 3.01: 0.2, 4.2: 0.1})


def horn(note: float, seconds: float, bend: float = 0) -> Wave:
    """`bend` is how many semitones it slides by its end."""
    t = _time(seconds)
    pitch = _hertz(note) * 2 ** ((bend * (t / seconds) ** 2 + 0.25 * t * np.sin(2 * np.pi * 5.5 * t)) / 12)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    swell = np.minimum(t / 0.025, 1) * np.minimum((seconds - t) / (0.4 * seconds), 1)
    return np.sum([np.sin(n * phase) * swell ** (1 + n / 2) / n**1.3 for n in range(1, 9)], axis=0)


def swish(seconds: float, centre_hz: float, attack_s: float = 0.004, seed: int = 0) -> Wave:
    """Noise in a band about two octaves wide: card on card, or a hand on a table."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(int(seconds * RATE)))
    octaves = np.log2(np.maximum(np.arange(len(spectrum)) / seconds, 1) / centre_hz)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), int(seconds * RATE))
    return np.asarray(noise / np.abs(noise).max() * _struck(seconds, attack_s))


def thump(seconds: float) -> Wave:
    pitch = 110 + 170 * np.exp(-_time(seconds) / 0.02)
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * _struck(seconds, 0.001)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part starts at its time in seconds."""
    whole = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[int(start * RATE) :][: len(wave)] += wave
    return whole


def run(instrument: Callable[[float], Wave], step_s: float, *notes: float) -> Wave:
    return mix(*((index * step_s, instrument(note)) for index, note in enumerate(notes)))


def riffle(cards: int, step_s: float, first_hz: float, last_hz: float) -> Wave:
    pitches = np.geomspace(first_hz, last_hz, cards)
    return mix(*((n * step_s, swish(0.07, hz, seed=n) * (1 - n % 2 / 4)) for n, hz in enumerate(pitches)))


def fanfare() -> Wave:
    lead_in = run(lambda note: horn(note, 0.12), 0.12, G4, C5, E5)
    chord = ((0.36, horn(note, 0.8) * 0.55) for note in (C4, G4, E5, G5))
    return mix((0, lead_in), *chord, (0.36, run(bell, 0.07, C6, E6, G6, C7) * 0.3))


def slide(seconds: float, *hertz: float, bright: float = 0, wobble: tuple[float, float] = (0, 0)) -> Wave:
    """A tone that passes through those pitches. `wobble` is a vibrato's rate, and its depth in semitones."""
    t = _time(seconds)
    octaves = np.interp(t, np.linspace(0, seconds, len(hertz)), np.log2(hertz))
    pitch = 2 ** (octaves + wobble[1] / 12 * np.sin(2 * np.pi * wobble[0] * t))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    swell = np.minimum(t / 0.006, 1) * np.minimum((seconds - t) / (0.45 * seconds), 1)
    wave = np.sum([np.sin(n * phase) * bright ** (n - 1) for n in range(1, 13)], axis=0)
    return np.asarray(wave / np.abs(wave).max() * swell)


def cheer() -> Wave:
    """Clapping and two whistles. It has no voices, which would be mistaken for the winner's name."""
    rng = np.random.default_rng(1)
    claps = (
        (at, swish(0.035, rng.uniform(1100, 3200), 0.0005, n) * min(0.3 + 5 * at, 1) * (1 - at / 2.1))
        for n, at in enumerate(rng.uniform(0, 2, 230))
    )
    whistles = (0.1, slide(0.3, 1700, 2700, 2600) * 0.4), (0.5, slide(0.5, 1900, 2900, 2800, 1800) * 0.35)
    return mix(*claps, *whistles)


def drumroll() -> Wave:
    beats = (
        (n * 0.042, mix((0, swish(0.09, 2600, 0.001, n)), (0, thump(0.05) * 0.4)) * (0.25 + n / 55))
        for n in range(35)
    )
    return mix(*beats, (1.5, thump(0.25) * 1.2), (1.5, swish(0.9, 7000, 0.001) * 1.3))


def splash() -> Wave:
    drops = ((0.16 + n * 0.07, slide(0.06, hz, hz * 2) * 0.25) for n, hz in enumerate((500, 760, 430, 900)))
    return mix((0, slide(0.14, 260, 80) * 0.7), (0.02, swish(0.6, 1900, 0.02)), *drops)


def slap_designs() -> tuple[Wave, ...]:
    """One for each character, in their order."""
    clack = _partials(91, 0.045, {1: 1, 1.6: 0.7, 2.7: 0.4})
    return (
        mix((0, clack), (0.07, clack), (0.14, clack)),  # claws
        slide(0.3, 380, 620, 660, 600, bright=0.8, wobble=(26, 0.5)),  # a trumpeting
        run(lambda note: bell(note, 0.2), 0.05, G6, E6, C7),  # a twinkle
        mix((0, slide(0.3, 150, 190, 90, bright=0.88, wobble=(34, 3))), (0, swish(0.3, 500) * 0.5)),  # a roar
        mix(*((n * 0.08, slide(0.09, hz, hz * 2.4)) for n, hz in enumerate((260, 340, 450)))),  # bubbles
        slide(0.3, 330, 560, 480, 270, bright=0.68, wobble=(48, 1.2)),  # a cub's growl
        mix((0, slide(0.1, 1300, 2100, bright=0.3)), (0.12, slide(0.13, 2100, 1400, bright=0.3))),  # a squeak
        slide(0.24, 2600, 800, 300, bright=0.45),  # a ray gun
        slide(0.3, 130, 260, 330, bright=0.55, wobble=(17, 4)),  # a spring
        _partials(57, 0.3, {1: 0.7, 2: 1, 3: 0.9, 4: 0.7, 5: 0.6, 7: 0.4}),  # a plucked spine
        mix((0, swish(0.06, 4200, 0.0005)), (0.04, swish(0.28, 330, 0.01, 3) * 1.6)),  # thunder
        mix((0, swish(0.17, 1100, 0.012, 5)), (0, slide(0.14, 700, 170) * 0.7)),  # a splat
        slide(0.28, 600, 1100, 3000, bright=0.2, wobble=(30, 2.5)),  # a spell
        mix((0, slide(0.11, 250, 262, bright=0.82)), (0.13, slide(0.18, 200, 192, bright=0.82))),  # a honk
        slide(0.32, 1050, 1300, 950, 620, bright=0.55, wobble=(19, 2.2)),  # a whinny
        mix((0, _partials(100, 0.08, {1: 1, 2.3: 0.6})), (0.06, slide(0.24, 1450, 1760, 1760))),  # a whistle
    )


def _as_loud_as_the_rest(wave: Wave) -> Wave:
    """With a thud under it, so that every slap is heard at the same moment."""
    loudness = np.sqrt(np.sum(wave**2) / (0.3 * RATE))
    return mix((0, thump(0.08) * 0.08), (0, wave * min(0.055 / loudness, 0.17 / np.abs(wave).max())))


def designs() -> dict[Sfx, tuple[Wave, float]]:
    """Each effect and its peak level. Those that sound under the voice are the quietest."""
    return {
        Sfx.JOIN: (run(marimba, 0.07, C5, E5, G5), 0.3),
        Sfx.TICK: (marimba(A5, 0.07), 0.2),
        Sfx.CHOOSE: (run(marimba, 0.08, G5, C6), 0.28),
        Sfx.BACK: (run(marimba, 0.08, D5, G4), 0.28),
        Sfx.DEAL: (riffle(14, 0.05, 2200, 3400), 0.25),
        Sfx.CARD: (swish(0.06, 2600, 0.008), 0.1),
        Sfx.SLAP: (mix((0, thump(0.14)), (0, swish(0.08, 1500, 0.0005) * 1.4)), 0.4),
        Sfx.FALSE_SLAP: (mix((0, horn(58, 0.16)), (0.18, horn(55, 0.36, bend=-2))), 0.2),
        Sfx.PICKUP: (mix((0, riffle(8, 0.035, 3000, 1200)), (0.3, thump(0.1) * 0.6)), 0.22),
        Sfx.OUT: (run(bell, 0.1, E5, G5, C6), 0.22),
        Sfx.RECORD: (run(bell, 0.06, G5, C6, E6, G6, C7), 0.22),
        Sfx.FANFARE: (fanfare(), 0.26),
        Sfx.CHEER: (cheer(), 0.22),
        Sfx.DRUMROLL: (drumroll(), 0.28),
        Sfx.SPLASH: (splash(), 0.3),
        Sfx.WHOOSH: (mix((0, swish(0.3, 700, 0.15)), (0.06, swish(0.26, 1900, 0.15, 1))), 0.16),
        Sfx.POP: (mix((0, slide(0.06, 320, 1100)), (0, swish(0.02, 2500, 0.0005) * 0.5)), 0.28),
    }


def main() -> None:
    for effect, (wave, peak) in designs().items():
        soundfile.write(effect_path(effect), wave * peak / np.abs(wave).max(), RATE, compression_level=0.6)
    for character, wave in enumerate(slap_designs(), 1):
        path = effect_path(SlapSound(character))
        soundfile.write(path, _as_loud_as_the_rest(wave), RATE, compression_level=0.6)


if __name__ == "__main__":
    main()
