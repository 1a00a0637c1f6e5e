"""Brings the voice clips up to date with every line: `python -m rig.sound.studio.clips`.

It renders only what is missing, retakes each clip until Whisper writes down its words, and removes clips
that nothing says any more. It can be stopped at any time and run again.
"""

import sys
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from rig.api.speech import RANK_CALLS, Line
from rig.sound.library import clip_name
from rig.sound.piper_voice import NeuralVoice
from rig.sound.studio import manifest
from rig.sound.studio.lines import lines_by_folder
from rig.sound.studio.listener import Transcriber
from rig.sound.studio.manifest import same_words, words

QUICK, CAREFUL = "openai/whisper-base", "openai/whisper-small"
TAKES = 24
QUICK_ONLY_TAKES = 2
SHORT_WORDS = 3
LONGEST_CALL_S = 0.49  # so that a call is over before the next card, at any pace

voice = cache(NeuralVoice)
listener = cache(Transcriber)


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


def record(folder: Path, line: Line) -> manifest.ClipEntry:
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
    (folder / clip_name(line)).write_bytes(clip)
    return manifest.ClipEntry(heard, model, len(tried), manifest.checksum(clip))


def share_clips(wanted: dict[Path, list[Line]]) -> None:
    """Copies each checked clip to every folder that wants it, and removes those that a folder does not."""
    checked = {}
    for folder in wanted:
        for text, entry in (entries := manifest.read(folder)).items():
            if manifest.is_checked(folder, Line(text), entries):
                checked[text] = entry, (folder / clip_name(Line(text))).read_bytes()
    for folder, lines in wanted.items():
        folder.mkdir(exist_ok=True)
        for stale in set(folder.glob("*.ogg")) - {folder / clip_name(line) for line in lines}:
            stale.unlink()
        found = {line: checked[line.text] for line in lines if line.text in checked}
        for line, (_, clip) in found.items():
            (folder / clip_name(line)).write_bytes(clip)
        manifest.write(folder, {line.text: entry for line, (entry, _) in found.items()})


def main() -> int:
    wanted, failed = lines_by_folder(), 0
    share_clips(wanted)
    for folder, lines in wanted.items():
        entries = manifest.read(folder)
        for line in (line for line in lines if line.text not in entries):
            entry = entries[line.text] = record(folder, line)
            manifest.write(folder, entries)
            understood = manifest.is_checked(folder, line, entries)
            failed += not understood
            verdict = "" if understood else "NOT UNDERSTOOD "
            print(
                f"{verdict}{folder.parent.name} {line.text!r}: take {entry.takes}, {entry.heard!r}",
                flush=True,
            )
    total = sum(map(len, wanted.values()))
    print(f"{total - failed} of {total} lines have a checked clip.")
    if failed:
        print("Run this again, or reword the lines that were not understood.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
