"""Speaks lines that have no recorded clip, with the synthesisers that say names."""

import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from rig.sound.names import Names
from rig.sound.synthesisers import Synthesiser

MAX_SENTENCE = 300
GLANCE_S = 0.05  # long enough to find a sentence on the disk
PATIENCE_S = 6


def readable(sentence: str) -> str:
    """Keeps the punctuation that shapes speech. Both synthesisers would read `[[...]]` as phonemes."""
    text = unicodedata.normalize("NFKC", sentence).replace("’", "'")[:MAX_SENTENCE]
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "'.,:;!?%-" else " " for c in text)
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


class Sentences:
    """`synthesisers` are best first. The best is slow, so the next stands in until it has the sentence."""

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
