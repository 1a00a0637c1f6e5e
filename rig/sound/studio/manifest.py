"""The record of what a recogniser heard in each shipped clip."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from rig.api.speech import Line
from rig.sound.library import clip_name
from rig.sound.piper_voice import VOICE
from rig.sound.studio.transcript import same_words

NAME = "manifest.json"
FORMAT = 1


@dataclass(frozen=True)
class ClipEntry:
    heard: str
    by: str
    takes: int
    checksum: str


def checksum(clip: bytes) -> str:
    return hashlib.sha256(clip).hexdigest()[:16]


def is_checked(folder: Path, line: Line, entries: dict[str, ClipEntry]) -> bool:
    """The line has a clip, and those very bytes were understood."""
    entry, path = entries.get(line.text), folder / clip_name(line)
    if entry is None or not path.exists():
        return False
    return entry.checksum == checksum(path.read_bytes()) and same_words(line.text, entry.heard)


def read(folder: Path) -> dict[str, ClipEntry]:
    if not (folder / NAME).exists():
        return {}
    return {
        text: ClipEntry(**entry) for text, entry in json.loads((folder / NAME).read_bytes())["clips"].items()
    }


def write(folder: Path, entries: dict[str, ClipEntry]) -> None:
    # One clip to a line keeps the differences between versions readable.
    rows = ",\n".join(f"{json.dumps(text)}: {json.dumps(asdict(entries[text]))}" for text in sorted(entries))
    draft = (folder / NAME).with_suffix(".new")
    draft.write_text(f'{{"format": {FORMAT}, "voice": "{VOICE}", "clips": {{\n{rows}\n}}}}\n', "ascii")
    draft.replace(folder / NAME)
