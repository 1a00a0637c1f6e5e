"""A game that was written against release 0.2.0 still finds all of `rig.api`, and may call it as it did.

`v0_2_0/api.json` is what `describe` found in that release. Never edit or regenerate it.
"""

import dataclasses
import inspect
import json
from abc import abstractmethod
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from types import SimpleNamespace, UnionType
from typing import Literal, get_args, get_origin

import pytest

from rig import api

FROZEN = Path(__file__).parent / "v0_2_0" / "api.json"

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")


def plain(value):
    """A value as JSON. A dataclass gives only the fields that were set, so that it may gain others."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, type) or inspect.isroutine(value):
        return f"<{value.__name__}>"
    if dataclasses.is_dataclass(value):
        fields = {
            field.name: plain(getattr(value, field.name))
            for field in dataclasses.fields(value)
            if getattr(value, field.name) != default_of(field)
        }
        return {type(value).__name__: fields}
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(plain, value))
    if value is None or isinstance(value, str | int | float):
        return value
    return repr(value)


def default_of(field):
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def parameters_of(function):
    fields = dataclasses.fields(function) if dataclasses.is_dataclass(function) else ()
    defaults = {field.name: default_of(field) for field in fields}
    found = []
    for name, parameter in inspect.signature(function).parameters.items():
        found.append({"name": name, "kind": parameter.kind.name})
        if parameter.default is not parameter.empty:
            found[-1]["default"] = plain(defaults.get(name, parameter.default))
    return found


def members_of(cls):
    """By name. An `attribute` is anything that is read without a call: a field may become a property."""
    if issubclass(cls, Enum):
        return {name: {"kind": "enum member"} for name in cls.__members__}
    own = [base for base in cls.__mro__ if base.__module__ not in ("builtins", "abc", "typing")]
    fields = [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    members = {name: {"kind": "attribute"} for name in fields}
    for name in {name for base in own for name in vars(base)} - set(fields):
        member = inspect.getattr_static(cls, name)
        if isinstance(member, classmethod | staticmethod):
            members[name] = {"kind": "class method", "parameters": parameters_of(getattr(cls, name))}
        elif inspect.isfunction(member):
            members[name] = {"kind": "method", "parameters": parameters_of(member)}
        elif hasattr(member, "__get__"):
            members[name] = {"kind": "attribute"}
        elif not name.startswith("_"):
            members[name] = {"kind": "attribute", "value": plain(member)}
    return {name: members[name] for name in sorted(members) if name == "__call__" or name[0] != "_"}


def description_of(thing):
    if isinstance(thing, UnionType) or get_origin(thing) is Literal:
        return {"kind": "choice", "choices": list(map(plain, get_args(thing)))}
    if get_origin(thing):
        return {"kind": "alias", "value": repr(thing)}
    if isinstance(thing, type):
        found = {
            "kind": "class",
            "bases": [base.__name__ for base in thing.__mro__[1:] if base.__name__ in api.__all__],
            "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
            "members": members_of(thing),
        }
        if not issubclass(thing, Enum) and not getattr(thing, "_is_protocol", False):
            found["parameters"] = parameters_of(thing)
        return found
    if callable(thing):
        return {"kind": "function", "parameters": parameters_of(thing)}
    return {"kind": "constant", "value": plain(thing)}


def describe(module):
    return {name: description_of(getattr(module, name)) for name in module.__all__}


def parameter_breaks(where, released, now):
    by_name = {parameter["name"]: parameter for parameter in now}
    for old in released:
        name, new = old["name"], by_name.get(old["name"])
        if new is None:
            yield f"{where} has lost the parameter {name}"
        elif new["kind"] != old["kind"]:
            yield f"{where} takes {name} in another way"
        elif "default" in old and ("default" not in new or new["default"] != old["default"]):
            yield f"{where} has changed the default of {name}"
        elif old["kind"] in (*POSITIONAL, "VAR_POSITIONAL") and now.index(new) != released.index(old):
            yield f"{where} has moved {name}"
    for name in by_name.keys() - {parameter["name"] for parameter in released}:
        if "default" not in by_name[name] and by_name[name]["kind"] not in VARIADIC:
            yield f"{where} now requires {name}"


def breaks_in(where, released, now):
    if now is None:
        yield f"{where} has gone"
        return
    if now["kind"] != released["kind"]:
        yield f"{where} is no longer a {released['kind']}"
        return
    if "value" in released and now.get("value") != released["value"]:
        yield f"{where} has another value"
    for part in ("choices", "bases"):
        yield from (f"{where} has lost {each}" for each in released.get(part, ()) if each not in now[part])
    for name in now.get("abstract", ()):
        if name not in released["abstract"]:
            yield f"{where} makes subclasses write {name}"
    if "parameters" in released:
        yield from parameter_breaks(where, released["parameters"], now.get("parameters", []))
    for name, member in released.get("members", {}).items():
        yield from breaks_in(f"{where}.{name}", member, now["members"].get(name))


def breaks(module):
    released, now = json.loads(FROZEN.read_text(encoding="utf-8")), describe(module)
    return [found for name in released for found in breaks_in(name, released[name], now.get(name))]


def api_with(**changes):
    """Today's API with these names replaced, or with None removed."""
    names = {name: getattr(api, name) for name in api.__all__} | changes
    names = {name: thing for name, thing in names.items() if thing is not None}
    return SimpleNamespace(__all__=list(names), **names)


def test_every_released_name_and_signature_is_kept():
    assert breaks(api) == []


def test_an_engine_and_a_play_keep_the_attributes_that_their_constructors_set():
    class Idle(api.Engine):
        def outcome(self):
            return None

    class Still(api.Play):
        def begin(self):
            pass

        def scene(self):
            return api.Scene()

    engine, context = Idle(api.Setup((2, 1), 1, api.Rules())), object()
    play = Still(context, engine)
    assert (engine.seats, engine.rules, play.ctx, play.engine) == ((2, 1), api.Rules(), context, engine)


@dataclasses.dataclass
class ReorderedName:
    text: str
    fallback: str = ""
    say_as: str = ""


class DemandingPlay(api.Play):
    @abstractmethod
    def rewind(self): ...


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"deal_out": None}, "deal_out has gone"),
        ({"places_by": lambda scores, lowest_first=False: ()}, "places_by has lost the parameter figures"),
        ({"Name": ReorderedName}, "Name has moved say_as"),
        ({"places_by": lambda figures, lowest_first=False, *, ties: ()}, "places_by now requires ties"),
        ({"places_by": lambda figures, ties=1, lowest_first=False: ()}, "places_by has moved lowest_first"),
        (
            {"places_by": lambda figures, lowest_first=True: ()},
            "places_by has changed the default of lowest_first",
        ),
        (
            {"places_by": lambda figures, *, lowest_first=False: ()},
            "places_by takes lowest_first in another way",
        ),
        ({"Play": DemandingPlay}, "Play makes subclasses write rewind"),
        ({"Sfx": Enum("Sfx", ["JOIN"])}, "Sfx.FANFARE has gone"),
        ({"Tone": Literal["plain", "good"]}, "Tone has lost dim"),
        ({"HOST": 9}, "HOST has another value"),
    ],
)
def test_a_break_is_caught(changes, expected):
    assert expected in breaks(api_with(**changes))


def test_a_new_name_and_a_new_optional_parameter_at_the_end_are_no_break():
    assert breaks(api_with(NEW=1, places_by=lambda figures, lowest_first=False, ties=1: ())) == []
