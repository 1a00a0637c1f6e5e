"""What is found in a list, before and after each person has been given a name for the box."""

from dataclasses import dataclass

A_TITLE = "a title or a heading"
NO_NAME = "there is no name in it"
NOT_A_NAME = "it does not look like a name"
NOT_PLAYING = "they said no"


@dataclass(frozen=True)
class Mention:
    """Somebody, as the list has them. `details`, such as a class, may tell two of one name apart."""

    name: str
    details: tuple[str, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Found:
    """`note` says what was changed or assumed, if anything was."""

    name: str
    note: str = ""


@dataclass(frozen=True)
class LeftOut:
    """With `is_person`, it is probably somebody, whose name needs correcting."""

    text: str
    reason: str
    is_person: bool = False


Finding = Mention | LeftOut


@dataclass(frozen=True)
class Reading:
    found: tuple[Found, ...]
    left_out: tuple[LeftOut, ...]
