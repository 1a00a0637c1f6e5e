"""Writes down speech with Whisper, which is given no hint of what to expect."""

from io import BytesIO

import numpy as np
import soundfile
import soxr
import torch
import transformers

RATE = 16_000
LEAD_IN_S = 0.3


class Transcriber:
    def __init__(self, model: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        torch.set_num_threads(1)  # on a busy machine its threads mostly wait for each other
        self.model = model
        self._processor = transformers.AutoProcessor.from_pretrained(model)
        # Half precision is quicker only where the processor has instructions for it.
        self._precision = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
        self._whisper = transformers.AutoModelForSpeechSeq2Seq.from_pretrained(model, dtype=self._precision)

    def hear(self, sound_file: bytes) -> str:
        """At most 30 seconds of mono sound."""
        samples, rate = soundfile.read(BytesIO(sound_file), dtype="float32")
        audio = np.pad(soxr.resample(samples, rate, RATE), (int(LEAD_IN_S * RATE), 0))
        features = self._processor(audio, sampling_rate=RATE, return_tensors="pt").input_features.to(
            self._precision
        )
        limit = 8 + 6 * len(audio) // RATE  # or a garbled take can set it repeating itself
        with torch.inference_mode():
            tokens = self._whisper.generate(features, language="en", task="transcribe", max_new_tokens=limit)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()
