"""What a phone may say, and the reader that turns anything else into a reason for refusing it."""

from enum import Enum, auto

PROTOCOL = 1


class Link(Enum):
    """Said by the server about a phone. No JSON decodes to these, so a phone cannot forge them."""

    UP = auto()
    DOWN = auto()
