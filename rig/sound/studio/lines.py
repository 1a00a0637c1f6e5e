"""Finds everything that the box can say."""

import dataclasses
import pkgutil
from collections.abc import Iterator, Mapping
from importlib import import_module
from types import ModuleType

import rig.party
from rig.api.speech import Line


def lines_in(value: object) -> Iterator[Line]:
    if isinstance(value, Line):
        yield value
    elif isinstance(value, Mapping):
        yield from lines_in(tuple(value.items()))
    elif isinstance(value, tuple | list | set | frozenset):
        for item in value:
            yield from lines_in(item)
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        yield from lines_in([getattr(value, field.name) for field in dataclasses.fields(value)])


def all_lines(package: ModuleType = rig.party) -> list[Line]:
    """Every `Line` among the constants of the package's modules and of their classes, in order of text."""
    names = (module.name for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."))
    spaces = [vars(module) for module in (package, *map(import_module, names))]
    classes = [value for space in spaces for value in space.values() if isinstance(value, type)]
    ours = [vars(kind) for kind in classes if kind.__module__.startswith(package.__name__)]
    constants = [value for space in (*spaces, *ours) for name, value in space.items() if name[:2] != "__"]
    return sorted(set(lines_in(constants)), key=lambda line: line.text)
