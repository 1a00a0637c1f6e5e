"""Brings the voice clips up to date with the party's lines: `python -m rig.sound.studio.clips`.

It renders only what is missing, retakes each clip until Whisper writes down its words, and removes clips
that nothing says any more. It can be stopped at any time and run again.
"""

import sys
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from io import BytesIO

import numpy as np
import soundfile

from rig.api.speech import Line
from rig.sound.library import CLIPS, clip_path
from rig.sound.piper_voice import Voice
from rig.sound.studio import manifest
from rig.sound.studio.lines import all_lines
from rig.sound.studio.listener import Listener
from rig.sound.studio.transcript import same_words, words

QUICK, CAREFUL = "openai/whisper-base", "openai/whisper-small"
TAKES = 24
QUICK_ONLY_TAKES = 2
SHORT_WORDS = 3
LONGEST_CALL_S = 0.49  # so that a call is over before the next card, at any pace

voice = cache(Voice)
listener = cache(Listener)


def takes(line: Line) -> Iterator[bytes]:
    """Ogg files. Later ones stray further, for the lines that the usual reading gets wrong."""
    short = len(line.text.split()) <= SHORT_WORDS
    call = line in RANK_CALLS.values()
    for number in range(TAKES * (4 if call else 1)):
        samples = voice().say(
            line.text,
            carried=short != (number % 4 == 3 and not call),
            slowness=(0.95, 0.85, 0.75)[number % 3] if call else (0.95, 1, 1.1)[number % 3],
            variety=min(0.4 + 0.03 * number, 0.7),
        )
        if samples and not (call and len(samples) > LONGEST_CALL_S * voice().rate):
            ogg = BytesIO()
            soundfile.write(ogg, np.array(samples), voice().rate, format="OGG", compression_level=0.95)
            yield ogg.getvalue()


def hear(line: Line, clip: bytes, take: int) -> tuple[str, str]:
    """What was heard, and by which model. The quick one often mishears a word that stands alone."""
    heard = listener(QUICK).hear(clip)
    understood = same_words(line.text, heard)
    decides_games = line in RANK_CALLS.values()  # these must convince both models
    if understood if decides_games else not understood and take > QUICK_ONLY_TAKES:
        return listener(CAREFUL).hear(clip), CAREFUL
    return heard, QUICK


def record(line: Line) -> manifest.Entry:
    """Saves the first take that is understood, or failing that the nearest."""
    tried = []
    for take, clip in enumerate(takes(line), 1):
        heard, model = hear(line, clip, take)
        if understood := same_words(line.text, heard):
            likeness = 1.0
        else:
            likeness = SequenceMatcher(None, " ".join(words(line.text)), " ".join(words(heard))).ratio()
        tried.append((likeness, clip, heard, model))
        if understood:
            break
    _, clip, heard, model = max(tried)
    clip_path(line).write_bytes(clip)
    return manifest.Entry(heard, model, len(tried), manifest.checksum(clip))


def main() -> int:
    lines = all_lines()
    for stale in set(CLIPS.glob("*.ogg")) - set(map(clip_path, lines)):
        stale.unlink()
    entries = {text: entry for text, entry in manifest.read().items() if Line(text) in lines}
    manifest.write(entries)
    missing = [line for line in lines if not manifest.is_checked(line, entries)]
    missing.sort(key=lambda line: line.text in entries)  # those that failed before are slow, so go last
    for number, line in enumerate(missing, 1):
        entry = entries[line.text] = record(line)
        manifest.write(entries)
        print(f"{number}/{len(missing)} {line.text!r}: take {entry.takes}, heard {entry.heard!r}", flush=True)
    failed = [line for line in missing if not manifest.is_checked(line, entries)]
    for line in failed:
        print(f"Not understood: {line.text!r} was heard as {entries[line.text].heard!r}.", file=sys.stderr)
    if failed:
        print("Run this again, or reword those lines.", file=sys.stderr)
    print(f"{len(lines) - len(failed)} of {len(lines)} lines have a checked clip.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
