"""Characters are drawn on a second thread, but never those of a signal."""

import threading
from dataclasses import replace
from itertools import count

import pytest

from rig.api import Actor, Move, Picture, Scene
from rig.party.inputs import SECOND
from rig.party.view import View
from rig.screen.art import characters
from rig.screen.art.cache import shelf
from rig.screen.art.errands import errands
from tests.phones.wire import wait_until
from tests.screen.looking import pixels

SIZES = count(131)  # each test's characters are new to the shelf


def troupe(mood, size, **more):
    actors = tuple(Actor(seat, 200 * seat, 200, size, mood=mood) for seat in (1, 2, 3))
    return View(Scene((), actors=actors), still=True, **more)


@pytest.fixture
def screen(window):
    screen, seconds = window(), count(1)

    def settle(view):
        for _ in range(2):
            wait_until(lambda: screen.draw(view, next(seconds) * SECOND) or not errands.waiting)

    screen.settle, screen.stands_in = settle, True
    return screen


def drawn_at_once(window, view):
    window().draw(view, 0)
    return pixels()


def test_the_old_mood_stands_in_until_the_new_one_has_been_drawn_elsewhere(window, screen, monkeypatch):
    size, threads, svg = next(SIZES), set(), characters.svg
    screen.settle(troupe("wait", size))
    waiting = pixels()
    monkeypatch.setattr(characters, "svg", lambda *a: threads.add(threading.current_thread()) or svg(*a))
    screen.draw(troupe("oops", size), 0)
    assert pixels() == waiting
    screen.settle(troupe("oops", size))
    assert waiting != pixels() == drawn_at_once(window, troupe("oops", size))
    assert threads and threading.main_thread() not in threads


def test_a_signal_has_no_stand_ins_even_if_it_was_never_prepared(window, screen):
    size = next(SIZES)
    screen.settle(troupe("wait", size, racing=True))
    signal = troupe("oops", size, racing=True)
    screen.draw(replace(signal, upcoming=signal.scene), 0)
    assert pixels() == drawn_at_once(window, troupe("oops", size))


def test_the_next_signals_characters_are_uploaded_once_they_have_been_drawn(screen, monkeypatch):
    signal = troupe("oops", size := next(SIZES), racing=True)
    screen.settle(replace(troupe("wait", size, racing=True), upcoming=signal.scene))
    textures = screen.display.painter.textures
    uploaded = textures.uploaded_bytes
    monkeypatch.setattr(shelf, "add", lambda *_: pytest.fail("a picture was made"))
    screen.draw(signal, 0)
    assert textures.uploaded_bytes == uploaded


def test_a_drawing_that_enters_later_is_there_once_it_has_been_drawn(window, screen):
    dot = Picture('<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>', "Dot")
    view = View(Scene((), actors=(Actor(dot, 400, 200, 0, moves=(Move(9, size=next(SIZES)),)),)), still=True)
    screen.draw(view, 0)
    without = pixels()
    screen.settle(view)
    assert without != pixels() == drawn_at_once(window, view)


def test_a_picture_that_cannot_be_drawn_fails_on_the_loop(screen, monkeypatch):
    monkeypatch.setattr(characters, "svg", lambda *_: 1 / 0)
    view = troupe("oops", next(SIZES))
    with pytest.raises(ZeroDivisionError):
        screen.settle(view)
    wait_until(lambda: errands.collect() is None or not errands.waiting)
