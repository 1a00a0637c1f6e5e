"""`python -m tests.screen.lessons GAME FILE.png [PLAYERS]` draws a game's lesson as a sheet of frames."""

import sys

import pygame

from rig.party.hosting.teaching import lesson_for
from rig.party.inputs import Notice
from rig.screen.offscreen import Unseen
from tests.party.harness import Evening

SIZE, ACROSS, EVERY_MS = (480, 288), 4, 400


def sheet(key, players=4):
    table = Evening(range(1, players + 1), buttons=16)
    lesson = lesson_for(table.table, table.table.games.get(key), lambda _: None)
    assert lesson, "it has no lesson, or its lesson raised, is malformed or is too long"
    table.table.ui.modes.open(lesson)
    table.feed(Notice(table.now_ns, ""))
    screen, frames = Unseen(SIZE), []
    while lesson in table.table.ui.modes:
        screen.show(table.view)
        frames.append(screen.picture(table.now_ns).copy())
        table.wait(EVERY_MS / 8)
    frames = frames[::8]
    found = pygame.Surface((SIZE[0] * ACROSS, SIZE[1] * -(-len(frames) // ACROSS)))
    for number, frame in enumerate(frames):
        found.blit(frame, (number % ACROSS * SIZE[0], number // ACROSS * SIZE[1]))
    return found


if __name__ == "__main__":
    pygame.image.save(sheet(sys.argv[1], *map(int, sys.argv[3:])), sys.argv[2])
