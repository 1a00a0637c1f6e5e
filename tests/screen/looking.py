"""Ways to see what the screen shows."""

import pygame

from rig.screen.canvas import Canvas
from rig.screen.display import opened
from rig.screen.layout import lay_out


def laid_out(view, scale=1):
    canvas = Canvas(scale, (0, 0))
    lay_out(canvas, view)
    return canvas


def inked(canvas):
    """Each piece of text, whether it faces the far side, and the rectangle that its ink covers."""
    for piece in canvas.pieces:
        if piece.text:
            sprite = piece.posed(0 if piece.motion and piece.motion.repeats else 1)
            if sprite:
                picture = pygame.transform.flip(sprite.picture, sprite.flip_x, sprite.flip_y)
                ink = pygame.transform.scale(picture, sprite.rect[2:]).get_bounding_rect(128)
                yield piece.text, bool(piece.pivot), ink.move(sprite.rect[:2])


def words(view, far=False):
    """All the text facing one side, without spaces or line breaks."""
    return squeezed("".join(text for text, turned, _ in inked(laid_out(view)) if turned == far))


def squeezed(text):
    return "".join(text.split())


def shown():
    """The picture in the window that was opened last."""
    return opened[-1].painter.picture()


def pixels(area=None):
    surface = shown()
    return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")
