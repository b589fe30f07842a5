"""Repaints only where one frame's list of sprites differs from the last's."""

from collections.abc import Sequence
from itertools import zip_longest

from pygame import Rect, Surface

from game.ui.drawing.shapes import Point

Blit = tuple[Surface, Point]
_MOST_PATCHES = 400  # Past this many, one patch round them all is cheaper.
# A strip of this many pixels stays in the processor's cache while all its layers are painted.
_STRIP_PIXELS = 80_000


def changes(whole: Rect, old: Sequence[Blit], new: Sequence[Blit]) -> list[Rect]:
    """The places where two pictures differ, provided that no sprite has been painted on."""
    changed = set(old).symmetric_difference(new)
    kept = [[blit for blit in picture if blit not in changed] for picture in (old, new)]
    # A sprite that has another place in the stacking order may look different too.
    for before, after in zip_longest(*kept):
        if before != after:
            changed.update(filter(None, (before, after)))
    return merged([Rect(at, sprite.size).clip(whole) for sprite, at in changed])


def paint(surface: Surface, blits: Sequence[Blit], patches: Sequence[Rect]) -> None:
    places = [Rect(at, sprite.size) for sprite, at in blits]
    for patch in filter(None, patches):
        rows = max(_STRIP_PIXELS // patch.width, 1)
        for top in range(patch.top, patch.bottom, rows):
            strip = patch.move_to(top=top, height=rows).clip(patch)
            surface.set_clip(strip)
            surface.fblits([blits[index] for index in strip.collidelistall(places)])
    surface.set_clip(None)


def merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap each other."""
    if len(rects) > _MOST_PATCHES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
