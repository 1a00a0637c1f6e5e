"""Trials of finding and claiming the pins, in the guest. Each gives the message that the user would see."""

import os
from contextlib import contextmanager

import gpiod

from rig.errors import UserError
from tests.gpio_vm.inside.header import CHIP
from tests.gpio_vm.inside.timing import open_panel

NOBODY = 65534


def held_lines():
    with gpiod.Chip(f"/dev/{CHIP}") as chip:
        lines = map(chip.get_line_info, range(chip.get_info().num_lines))
        return {line.offset: line.consumer for line in lines if line.used}


def opening(header, **pins):
    """The lines held while the panel is open, or the error; then the lines held afterwards."""
    try:
        with open_panel(**pins):
            outcome = held_lines()
    except UserError as error:
        outcome = str(error)
    with as_user(0):
        return outcome, held_lines()


def busy(header, pin, holder):
    with gpiod.request_lines(f"/dev/{CHIP}", {pin: gpiod.LineSettings()}, consumer=holder):
        return opening(header)


def forbidden(header, **pins):
    with as_user(NOBODY):
        return opening(header, **pins)


@contextmanager
def as_user(user):
    was = os.geteuid()
    os.seteuid(user)
    try:
        yield
    finally:
        os.seteuid(was)
