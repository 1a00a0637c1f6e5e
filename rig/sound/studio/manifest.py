"""The record of what a recogniser heard in each shipped clip."""

import hashlib
import json
from dataclasses import asdict, dataclass

from rig.api.speech import Line
from rig.sound.library import CLIPS, clip_path
from rig.sound.piper_voice import VOICE
from rig.sound.studio.transcript import same_words

PATH = CLIPS / "manifest.json"
FORMAT = 1


@dataclass(frozen=True)
class Entry:
    heard: str
    by: str
    takes: int
    checksum: str


def checksum(clip: bytes) -> str:
    return hashlib.sha256(clip).hexdigest()[:16]


def is_checked(line: Line, entries: dict[str, Entry]) -> bool:
    """The line has a clip, and those very bytes were understood."""
    entry, path = entries.get(line.text), clip_path(line)
    if entry is None or not path.exists():
        return False
    return entry.checksum == checksum(path.read_bytes()) and same_words(line.text, entry.heard)


def read() -> dict[str, Entry]:
    if not PATH.exists():
        return {}
    return {text: Entry(**entry) for text, entry in json.loads(PATH.read_bytes())["clips"].items()}


def write(entries: dict[str, Entry]) -> None:
    # One clip to a line keeps the differences between versions readable.
    rows = ",\n".join(f"{json.dumps(text)}: {json.dumps(asdict(entries[text]))}" for text in sorted(entries))
    draft = PATH.with_suffix(".new")
    draft.write_text(f'{{"format": {FORMAT}, "voice": "{VOICE}", "clips": {{\n{rows}\n}}}}\n', "ascii")
    draft.replace(PATH)
