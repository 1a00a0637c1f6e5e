"""The names of the box's wires, for the button test's advice."""

from collections.abc import Mapping
from dataclasses import dataclass

from rig.party.inputs import HOST


@dataclass(frozen=True)
class Wires:
    """The pin that each channel is on, in a builder's words. A channel with no lamp has no entry."""

    buttons: Mapping[int, str]
    lamps: Mapping[int, str]

    @classmethod
    def numbered(cls, seats: range) -> "Wires":
        buttons = {HOST: "the host input", **{seat: f"input {seat}" for seat in seats}}
        return cls(buttons, {seat: f"output {seat}" for seat in seats})
