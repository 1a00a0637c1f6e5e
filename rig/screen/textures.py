"""The renderer's copies of pictures. Each is uploaded once, and kept while there is room."""

import pygame
from pygame import Surface
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

_ONE, _ONE_MINUS_ALPHA, _ADD = 2, 6, 1  # SDL's blend factors and operation
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(
    (_ONE, _ONE_MINUS_ALPHA, _ADD), (_ONE, _ONE_MINUS_ALPHA, _ADD)
)
_SPARE_BYTES, _SMALL_BYTES = 3 * 2**20, 2**17  # to upload a picture again costs far less than to draw it
RIM = 1  # clear pixels around a picture that may be turned or scaled, so that its edges are smooth


class Textures:
    """Only this holds a texture, so none is ever freed on another thread or after its window."""

    def __init__(self, renderer: Renderer, software: bool) -> None:
        self.grown = False  # since it was last trimmed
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
        """Drops the largest that are not `wanted`, until the rest of those are within `_SPARE_BYTES`."""
        self.grown = False
        spare = [
            (weight(texture), kept, picture)
            for kept in (self.plain, self.rimmed)
            for picture, texture in kept.items()
            if picture not in wanted
        ]
        excess = sum(each[0] for each in spare) - _SPARE_BYTES
        # Small ones are all alike to the sort, so that the oldest of them go first.
        for size, kept, picture in sorted(spare, key=lambda each: -max(each[0], _SMALL_BYTES)):
            if excess <= 0:
                return
            del kept[picture]
            excess -= size

    def clear(self) -> None:
        self.plain.clear()
        self.rimmed.clear()

    def _count(self, texture: Texture) -> None:
        self.grown = True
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
