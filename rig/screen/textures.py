"""The renderer's copies of pictures. Each is uploaded once, and kept while there is room."""

import pygame
from pygame import Surface
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

_ONE, _ONE_MINUS_ALPHA, _ADD = 2, 6, 1  # SDL's blend factors and operation
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(
    (_ONE, _ONE_MINUS_ALPHA, _ADD), (_ONE, _ONE_MINUS_ALPHA, _ADD)
)
RIM = 1  # clear pixels around a picture that may be turned or scaled, so that its edges are smooth


class Textures:
    """Only this holds a texture, so none is ever freed on another thread or after its window."""

    def __init__(self, renderer: Renderer, software: bool, budget_bytes: int) -> None:
        self.budget_bytes = budget_bytes
        self.bytes = 0
        self.uploaded_bytes = 0
        self.plain: dict[Surface, Texture] = {}
        self.rimmed: dict[Surface, Texture] = {}
        self._renderer = renderer
        self._software = software

    def upload(self, picture: Surface) -> Texture:
        """For drawing pixel for pixel."""
        texture = self.plain[picture] = Texture.from_surface(self._renderer, picture)
        self._count(texture)
        return texture

    def upload_rimmed(self, picture: Surface) -> Texture:
        """For filtering, which would otherwise mix the black of clear pixels into the edges."""
        rimmed = Surface(picture.get_rect().inflate(2 * RIM, 2 * RIM).size, pygame.SRCALPHA)
        rimmed.blit(picture, (RIM, RIM))
        texture = Texture(self._renderer, rimmed.get_size(), scale_quality=SCALEQUALITY_LINEAR)
        texture.update(_bled(rimmed) if self._software else rimmed.premul_alpha())
        texture.blend_mode = pygame.BLENDMODE_BLEND if self._software else _PREMULTIPLIED
        self.rimmed[picture] = texture
        self._count(texture)
        return texture

    def fade(self, rimmed: Texture, alpha: int) -> None:
        rimmed.alpha = alpha
        if not self._software:
            rimmed.color = alpha, alpha, alpha

    def trim(self, wanted: set[Surface]) -> None:
        """Drops the oldest that are not `wanted`, until the rest are well within the budget."""
        for kept in (self.plain, self.rimmed):
            for picture in [picture for picture in kept if picture not in wanted]:
                if self.bytes <= self.budget_bytes * 0.9:
                    return
                self.bytes -= weight(kept.pop(picture))

    def clear(self) -> None:
        self.plain.clear()
        self.rimmed.clear()
        self.bytes = 0

    def _count(self, texture: Texture) -> None:
        self.bytes += weight(texture)
        self.uploaded_bytes += weight(texture)


def weight(texture: Texture) -> int:
    return 4 * texture.width * texture.height


def _bled(picture: Surface) -> Surface:
    """Clear pixels take their neighbours' colour. The software renderer has no premultiplied blending."""
    bled = Surface(picture.get_size(), pygame.SRCALPHA)
    for offset in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, 0)):
        bled.blit(picture, offset)
    sheet = Surface(picture.get_size(), pygame.SRCALPHA)
    sheet.fill((255, 255, 255, 0))
    sheet.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)  # white, with the picture's alpha
    bled.blit(sheet, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return bled
