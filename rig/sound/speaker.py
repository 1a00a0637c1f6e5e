"""Turns the party's effects into sound, without ever making the loop wait.

The rank calls are held decoded and go to the mixer at once. Everything else is decoded and joined on a
thread, and is dropped if something newer has been said in the meantime. The same thread changes speakers,
since nothing may be decoded while the mixer is closing.
"""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from pygame.mixer import Sound

from rig.api.sounds import Sfx
from rig.api.speech import RANK_CALLS, Line, Words
from rig.party.effects import Effect, NamesWanted, Say, SettingsChanged
from rig.party.inputs import Input
from rig.party.settings import Settings
from rig.sound.connection import Connection
from rig.sound.library import clip_path
from rig.sound.mixer import Mixer, load, silence
from rig.sound.names import Names
from rig.sound.outputs import Alsa
from rig.sound.synthesisers import installed_synthesisers

NAME_PATIENCE_S = 0.3  # how long speech waits for a name that is still being rendered
CHECK_EVERY_S = 1.0


def gap_ms(before: Words, after: Words) -> int:
    if isinstance(before, Line) and before.text.endswith((".", "!", "?")):
        return 320
    runs_on = isinstance(after, Line) and after.text[:1].islower() and not before.text.endswith((",", ":"))
    return 30 if runs_on else 110


class Speaker:
    """The loop's output for sound. With no speaker connected it is silent, and keeps looking for one."""

    def __init__(self, settings: Settings, mixer: Mixer, connection: Connection, names: Names) -> None:
        self.connection = connection
        self._mixer = mixer
        self._names = names
        self._calls: dict[tuple[Words, ...], Sound | None] = {}
        self._joiner = ThreadPoolExecutor(1, "speech")
        self._joiner.submit(self._decode_calls)
        self._lock = threading.Lock()  # makes "is it still the latest?" and "play it" one step
        self._latest = 0
        self._closed = threading.Event()
        self._apply(settings)
        threading.Thread(target=self._watch, name="speakers", daemon=True).start()

    def handle(self, effect: Effect) -> None:
        match effect:
            case Say(words):
                self._say(words)
            case Sfx():
                self._mixer.cue(effect)
            case NamesWanted(spellings):
                self._names.prepare(spellings)
            case SettingsChanged(settings):
                self._apply(settings)

    def close(self) -> None:
        self._closed.set()
        self._names.close()
        self._joiner.shutdown(cancel_futures=True)
        self._mixer.close()

    def _watch(self) -> None:
        with suppress(RuntimeError, CancelledError):  # the joiner has been shut down
            while not self._closed.wait(CHECK_EVERY_S):
                self._joiner.submit(self._check).exception()

    def _check(self) -> None:
        self.connection.check()
        self._decode_calls()

    def _decode_calls(self) -> None:
        if self._mixer.is_open and not self._calls:
            self._calls = {(line,): load(clip_path(line)) for line in RANK_CALLS.values()}

    def _apply(self, settings: Settings) -> None:
        self._mixer.set_volume(settings.sound)
        self._names.prepare(player.say_as or player.name for player in settings.players.values())
        if settings.sound.speaker != self.connection.choice:
            self.connection.choice = settings.sound.speaker
            self._joiner.submit(self._check)

    def _say(self, words: tuple[Words, ...]) -> None:
        with self._lock:
            self._latest += 1
            call = self._calls.get(words)
            self._mixer.speak(call)
        if words and call is None:
            self._joiner.submit(self._join_and_speak, words, self._latest)

    def _join_and_speak(self, words: tuple[Words, ...], turn: int) -> None:
        samples = bytearray()
        before = None
        for word in words:
            if turn != self._latest or not self._mixer.is_open:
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
        named = word.text != word.fallback
        wav = self._names.wav(word.say_as or word.text, NAME_PATIENCE_S) if named else None
        return Sound(BytesIO(wav)) if wav else load(clip_path(Line(word.fallback)))


def open_speaker(
    settings: Settings,
    cache_dir: Path,
    post: Callable[[Input], None] = lambda _: None,
    alsa: Alsa | None = None,
) -> Speaker:
    mixer = Mixer(settings.sound)
    connection = Connection(mixer, settings.sound.speaker, post, alsa or Alsa())
    return Speaker(settings, mixer, connection, Names(cache_dir / "names", installed_synthesisers()))
