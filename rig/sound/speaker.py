"""Turns the party's effects into sound, without ever making the loop wait.

The rank calls are held decoded and go to the mixer at once. Everything else is decoded and joined on a
thread, and is dropped if something newer has been said in the meantime.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pygame
from pygame.mixer import Sound

from rig.api.sounds import Sfx
from rig.party.effects import Effect, Say, SettingsChanged
from rig.party.settings import Settings
from rig.party.speech import RANKS, Line, Words
from rig.sound.library import clip_path
from rig.sound.mixer import Mixer, NoSoundCard, load, silence
from rig.sound.names import Names
from rig.sound.synthesisers import installed_synthesisers

__all__ = ["NoSoundCard", "Speaker", "SpeakerFailed", "open_speaker"]

NAME_PATIENCE_S = 0.3  # a name typed a moment ago is worth a breath's wait


class SpeakerFailed(Exception):
    """Raised once. After it the speaker passes over everything."""


def gap_ms(before: Words, after: Words) -> int:
    if isinstance(before, Line) and before.text.endswith((".", "!", "?")):
        return 320
    runs_on = isinstance(after, Line) and after.text[:1].islower() and not before.text.endswith((",", ":"))
    return 30 if runs_on else 110


class Speaker:
    def __init__(self, settings: Settings, mixer: Mixer, names: Names) -> None:
        self._mixer = mixer
        self._names = names
        self._calls: dict[tuple[Words, ...], Sound | None] = {}
        self._joiner = ThreadPoolExecutor(1, "speech")
        self._joiner.submit(self._decode_calls)
        self._lock = threading.Lock()  # makes "is it still the latest?" and "play it" one step
        self._latest = 0
        self._silent = False
        self._apply(settings)

    def handle(self, effect: Effect) -> None:
        if self._silent:
            return
        try:
            match effect:
                case Say(words):
                    self._say(words)
                case Sfx():
                    self._mixer.cue(effect)
                case SettingsChanged(settings):
                    self._apply(settings)
        except pygame.error as error:
            self._silent = True
            raise SpeakerFailed(str(error)) from error

    def close(self) -> None:
        self._silent = True
        self._names.close()
        self._joiner.shutdown(cancel_futures=True)
        self._mixer.close()

    def _decode_calls(self) -> None:
        self._calls = {(line,): load(clip_path(line)) for line in RANKS.values()}

    def _apply(self, settings: Settings) -> None:
        self._mixer.set_volume(settings.sound)
        self._names.prepare(player.say_as or player.name for player in settings.players.values())

    def _say(self, words: tuple[Words, ...]) -> None:
        with self._lock:
            self._latest += 1
            call = self._calls.get(words)
            self._mixer.speak(call)
        if words and call is None:
            self._joiner.submit(self._join_and_speak, words, self._latest)

    def _join_and_speak(self, words: tuple[Words, ...], turn: int) -> None:
        # If the mixer has died this ends quietly in its future, and the next `handle` meets the same error.
        samples = bytearray()
        before = None
        for word in words:
            if turn != self._latest or self._silent:
                return
            if (sound := self._sound(word)) is not None:
                samples += silence(gap_ms(before, word)) if before else b""
                samples += sound.get_raw()
                before = word
        if samples:
            joined = Sound(buffer=samples)
            with self._lock:
                if turn == self._latest:
                    self._mixer.speak(joined)

    def _sound(self, word: Words) -> Sound | None:
        if isinstance(word, Line):
            return load(clip_path(word))
        wav = self._names.wav(word.say_as or word.text, NAME_PATIENCE_S)
        return Sound(BytesIO(wav)) if wav else load(clip_path(word.fallback))


def open_speaker(settings: Settings, cache_dir: Path) -> Speaker:
    """Raises `NoSoundCard`."""
    mixer = Mixer(settings.sound)
    return Speaker(settings, mixer, Names(cache_dir / "names", installed_synthesisers()))
