"""The record of what a recogniser heard in each shipped clip, and whether that is what was said."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from rig.api.speech import Line
from rig.sound.library import clip_name
from rig.sound.piper_voice import VOICE

NAME = "manifest.json"
FORMAT = 1

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

# Each group is pronounced alike in the voice's American accent.
_HOMOPHONES = """
    one/won two/to/too four/for/fore eight/ate their/there/they're whose/who's no/know right/write by/buy/bye
    new/knew night/knight here/hear wait/weight whole/hole your/you're pause/paws passed/past tied/tide
    practice/practise colour/color neighbour/neighbor ok/okay
"""
_SPELLING = {word: group.split("/")[0] for group in _HOMOPHONES.split() for word in group.split("/")}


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


def _number(value: int) -> str:
    if value < 20:
        return _SMALL.split()[value]
    if value < 100:
        head, rest = _TENS.split()[value // 10 - 2], value % 10
    elif value < 1000:
        head, rest = f"{_number(value // 100)} hundred", value % 100
    else:
        return str(value)
    return f"{head} {_number(rest)}" if rest else head


def words(text: str) -> list[str]:
    spelt = re.sub(r"\d+", lambda digits: f" {_number(int(digits[0]))}", text.lower().replace("’", "'"))
    return [_SPELLING.get(word, word).replace("'", "") for word in re.findall(r"[^\W_]+(?:'\w+)?", spelt)]


def same_words(said: str, heard: str) -> bool:
    """Only spelling is forgiven, never a sound. Spaces do not count: "pick up" sounds like "pickup"."""
    return "".join(words(said)) == "".join(words(heard))
