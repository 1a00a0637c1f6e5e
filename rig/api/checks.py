"""Checks for the values of rules and settings, whose errors list what is valid."""

import json


def _shown(value: object) -> str:
    return json.dumps(value, default=str, ensure_ascii=False)[:40]


def check_range(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {_shown(value)}")


def check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        valid = ", ".join(_shown(choice) for choice in choices)
        raise ValueError(f"{name} must be one of {valid}, not {_shown(value)}")
