"""Repaints only where one frame's list of sprites differs from the last's."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.drawing.shapes import Point

Blit = tuple[Surface, Point]
_MOST_PATCHES = 160  # Past this many, one patch round them all is cheaper.


def repaint(surface: Surface, old: Sequence[Blit], new: Sequence[Blit]) -> None:
    """`surface` must show `old`, and no sprite may have been painted on since."""
    changed = set(old).symmetric_difference(new)
    if [blit for blit in old if blit not in changed] != [b for b in new if b not in changed]:
        surface.fblits(new)  # The stacking order has changed, which may show anywhere.
        return
    places = [Rect(at, sprite.size) for sprite, at in new]
    for patch in _merged([Rect(at, sprite.size) for sprite, at in changed]):
        surface.set_clip(patch)
        surface.fblits([new[index] for index in patch.collidelistall(places)])
    surface.set_clip(None)


def _merged(rects: list[Rect]) -> list[Rect]:
    if len(rects) > _MOST_PATCHES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
