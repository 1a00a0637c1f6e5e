"""Speaks with Piper. As a program: a JSON list of texts in, a JSON object of base64 WAV data out."""

import json
import os
import sys
from array import array
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any

from rig.sound.wav import encode, polished

VOICE = "en_US-ljspeech-medium"
REPOSITORY = "rhasspy/piper-voices"
FOLDER_VARIABLE = "RIG_VOICE_DIR"

# The voice learnt from sentences and garbles a word alone. So it reads this first, and that part is cut off.
CARRIER = "The card is, "


def _file(suffix: str) -> str:
    if folder := os.environ.get(FOLDER_VARIABLE):
        return str(Path(folder, VOICE + suffix))
    from huggingface_hub import hf_hub_download

    name = f"en/en_US/ljspeech/medium/{VOICE}{suffix}"
    with suppress(FileNotFoundError):  # a box at a party has no internet, so look on the disk first
        return str(hf_hub_download(REPOSITORY, name, local_files_only=True))
    return str(hf_hub_download(REPOSITORY, name))


class NeuralVoice:
    def __init__(self) -> None:
        from piper import PiperVoice

        self._piper = PiperVoice.load(_file(".onnx"), _file(".onnx.json"), include_alignments=True)
        self.rate: int = self._piper.config.sample_rate

    def say(self, text: str, *, carried: bool, slowness: float = 1, variety: float = 0.4) -> "array[int]":
        """Every take differs, the more so with `variety`."""
        from piper import SynthesisConfig

        style = SynthesisConfig(length_scale=slowness, noise_scale=variety, noise_w_scale=0.75 * variety)
        ending = "" if text.endswith(tuple(".!?,:")) else "."
        opening = CARRIER if carried else ""
        samples = array("h")
        for sentence in self._piper.synthesize(opening + text + ending, style, True):
            audio = array("h", sentence.audio_int16_bytes)
            if samples:
                samples += array("h", [0]) * (self.rate // 4)
            elif carried:
                audio = audio[self._end_of_carrier(audio, sentence.phoneme_alignments) :]
            samples += audio
        return polished(samples, self.rate)

    def _end_of_carrier(self, audio: "array[int]", phonemes: list[Any]) -> int:
        """Alignments can be some hundredths of a second out, so cut at the quietest point nearby."""
        comma = [phoneme.phoneme for phoneme in phonemes].index(",")
        boundary = sum(int(phoneme.num_samples) for phoneme in phonemes[: comma + 2])
        frame = self.rate // 100
        nearby = range(boundary - 5 * frame, boundary + 2 * frame, frame // 2)
        return min(nearby, key=lambda start: sum(map(abs, audio[start : start + frame])))


def main() -> None:
    # The game comes first: for the processor, and if memory runs out.
    if sys.platform == "linux":
        os.nice(15)
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
    voice = NeuralVoice()
    takes = {text: voice.say(text, carried=True) for text in json.load(sys.stdin)}
    json.dump(
        {text: b64encode(encode(take, voice.rate)).decode() for text, take in takes.items() if take},
        sys.stdout,
    )


if __name__ == "__main__":
    main()
