"""Draws assets/icon.png with the game's own art. Run: python -m tools.assets.make_icon"""

import pygame

from game.files import ASSETS
from game.ui.board import art
from game.ui.drawing import shapes
from game.ui.drawing.theme import load_theme


def draw_icon() -> pygame.Surface:
    theme, size, height, top = load_theme("dark"), 256, 38, 208
    icon = shapes.rounded((size, size), 56, theme.ground)
    for disk in range(4, 0, -1):
        radius = 18 + 21 * disk
        ring = art.disk(art.Ring(radius, height, radius * 0.14, 12), theme.disk_colour(disk, 4))
        icon.blit(ring, ring.get_rect(center=(size / 2, top - height / 2)))
        top -= height
    peg = art.peg((18, 36), theme.peg)
    icon.blit(peg, peg.get_rect(midbottom=(size / 2, top + 3)))
    return icon


if __name__ == "__main__":
    pygame.image.save(draw_icon(), ASSETS / "icon.png")
