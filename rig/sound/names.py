"""Names and unrecorded lines as sound: rendered on a thread by the best synthesiser, and kept on disk."""

import threading
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from rig.party.settings.values import MAX_SAY_AS
from rig.sound.library import digest
from rig.sound.synthesisers import Synthesiser
from rig.sound.wav import is_whole

KEPT_IN_MEMORY = 32
KEPT_ON_DISK = 200

MAX_SENTENCE = 300
GLANCE_S = 0.05  # long enough to find a sentence on the disk
PATIENCE_S = 6


def speakable(name: str) -> str:
    """Only letters, digits and apostrophes: both synthesisers would read `[[...]]` as phonemes."""
    text = unicodedata.normalize("NFKC", name).replace("’", "'")[:MAX_SAY_AS]
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "'" else " " for c in text)
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


class Names:
    """`tidy` turns what was typed into what a synthesiser may be given."""

    def __init__(
        self, folder: Path, synthesisers: Sequence[Synthesiser], tidy: Callable[[str], str] = speakable
    ) -> None:
        self._tidy = tidy
        self._folder = folder
        self._synthesisers = synthesisers
        self._changed = threading.Condition()
        self._wanted: list[str] = []
        self._wavs: dict[str, bytes | None] = {}  # None: nothing here can say it
        self._closed = False
        threading.Thread(target=self._work, name="names", daemon=True).start()

    def prepare(self, names: Iterable[str]) -> None:
        with self._changed:
            for text in map(self._tidy, names):
                if text and text not in self._wavs and text not in self._wanted:
                    self._wanted.append(text)
            del self._wanted[:-KEPT_IN_MEMORY]
            self._changed.notify_all()

    def wav(self, name: str, patience_s: float) -> bytes | None:
        self.prepare([name])
        text = self._tidy(name)
        with self._changed:
            self._changed.wait_for(lambda: text not in self._wanted or self._closed, patience_s)
            return self._wavs.get(text)

    def is_rendering(self, name: str) -> bool:
        with self._changed:
            return self._tidy(name) in self._wanted and not self._closed

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for synthesiser in self._synthesisers:
            synthesiser.stop()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted or self._closed)
                if self._closed:
                    return
                texts = list(self._wanted)
            for synthesiser in self._synthesisers:
                # Those on disk first, so that they do not wait for a newcomer's.
                texts = self._offer(texts, self._cached(synthesiser, texts))
                if texts:
                    rendered = synthesiser.render(texts)
                    self._save(synthesiser, rendered)
                    texts = self._offer(texts, rendered)
            self._offer(texts, dict.fromkeys(texts))

    def _offer(self, texts: list[str], wavs: Mapping[str, bytes | None]) -> list[str]:
        """Makes `wavs` available, and returns the texts that still have none."""
        with self._changed:
            self._wavs = dict([*self._wavs.items(), *wavs.items()][-KEPT_IN_MEMORY:])
            self._wanted = [text for text in self._wanted if text not in wavs]
            self._changed.notify_all()
        return [text for text in texts if text not in wavs]

    def _path(self, synthesiser: Synthesiser, text: str) -> Path:
        return self._folder / f"{synthesiser.label}-{digest(text)}.wav"

    def _cached(self, synthesiser: Synthesiser, texts: list[str]) -> dict[str, bytes]:
        found = {}
        for text in texts:
            with suppress(OSError):
                if is_whole(wav := self._path(synthesiser, text).read_bytes()):
                    found[text] = wav
        return found

    def _save(self, synthesiser: Synthesiser, wavs: dict[str, bytes]) -> None:
        # On a full or read-only disk, names are rendered again at each start.
        with suppress(OSError):
            for text, wav in wavs.items():
                self._folder.mkdir(parents=True, exist_ok=True)
                self._path(synthesiser, text).write_bytes(wav)
            for old in sorted(self._folder.glob("*.wav"), key=lambda p: p.stat().st_mtime)[:-KEPT_ON_DISK]:
                old.unlink()


def readable(sentence: str) -> str:
    """Keeps the punctuation that shapes speech. Both synthesisers would read `[[...]]` as phonemes."""
    text = unicodedata.normalize("NFKC", sentence).replace("’", "'")[:MAX_SENTENCE]
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "'.,:;!?%-" else " " for c in text)
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


class Sentences:
    """Speaks lines that have no recorded clip, with the synthesisers that say names.

    `synthesisers` are best first. The best is slow, so the next stands in until it has the sentence.
    """

    def __init__(self, folder: Path, synthesisers: Sequence[Synthesiser]) -> None:
        self._voices = [Names(folder / each.label, [each], readable) for each in synthesisers]

    def wav(self, sentence: str, still_wanted: Callable[[], bool]) -> bytes | None:
        for _ in range(round(PATIENCE_S / GLANCE_S / max(len(self._voices), 1))):
            for voice in self._voices:
                if wav := voice.wav(sentence, GLANCE_S):
                    return wav
            if not still_wanted() or not any(voice.is_rendering(sentence) for voice in self._voices):
                break
        return next(filter(None, (voice.wav(sentence, 0) for voice in self._voices)), None)

    def close(self) -> None:
        for voice in self._voices:
            voice.close()
