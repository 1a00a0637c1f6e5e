"""Where the shipped sounds are. A clip's file name follows from its words, so playing needs no index."""

import hashlib
import re
from pathlib import Path

from rig.api.sounds import Sfx
from rig.api.speech import Line

CLIPS = Path(__file__).parent / "clips"
EFFECTS = Path(__file__).parent / "effects"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def clip_path(line: Line) -> Path:
    opening = "-".join(re.findall(r"[a-z0-9]+", line.text.lower())[:4])
    return CLIPS / f"{opening}.{digest(line.text)}.ogg"


def effect_path(effect: Sfx) -> Path:
    return EFFECTS / f"{effect.name.lower()}.ogg"
