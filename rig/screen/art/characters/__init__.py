"""The characters' pictures."""

from pygame import Surface

from rig.api.acting import Mood
from rig.screen.art import tokens


def figure(character: int, mood: Mood, size: int, boost: int = 0) -> Surface:
    return tokens.token(character, size)


def portrait(character: int, size: int, faded: bool = False) -> Surface:
    return tokens.token(character, size, faded)


def paw(character: int, size: int) -> Surface:
    return tokens.token(character, size)
