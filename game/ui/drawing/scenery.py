"""The landscape behind a scene. It takes many frames to draw, so it is made in the background."""

import re
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.background import Executor
from game.files import ASSETS, load_asset
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Theme

_WIDTH, _HEIGHT, _GROUND = 1280, 720, 575  # Every file in assets/scenery has these measures.
_FADE_SECONDS = 0.3
_BANDS = 16  # Converting or stretching a whole picture would hold up a frame.
_LIT = "-lit"


def lit(name: str) -> str:
    """The name of the landscape in its festive form."""
    return name + _LIT


@cache
def _daylight() -> dict[str, dict[str, str]]:
    return dict(load_asset("scenery/daylight.yaml"))


def _drawing(name: str, is_day: bool) -> str:
    """The shapes inside the landscape's file, which as it stands shows an ordinary night."""
    place = name.removesuffix(_LIT)
    markup = (ASSETS / "scenery" / f"{place}.svg").read_text("utf-8")
    body = markup.partition(">")[2].rpartition("</svg>")[0]
    if name != place:
        body = body.replace('class="lit" display="none"', "")
    if is_day:
        palette = _daylight()[place]
        body = body.replace('class="day" display="none"', "")
        body = body.replace('class="night"', 'display="none"')
        body = re.sub("#[0-9a-f]{6}", lambda found: palette.get(found[0], found[0]), body)
    return body


def landscape(name: str, size: tuple[int, int], theme: Theme, veil: float | None = None) -> Surface:
    """Cropped to fill `size`, with the ground always at the same height."""
    scale = max(size[0] / _WIDTH, size[1] / _HEIGHT)
    width, height = size[0] / scale, size[1] / scale
    left, top = (_WIDTH - width) * 0.6, _GROUND * (1 - height / _HEIGHT)
    body = _drawing(name, theme.is_day)
    veil = theme.veil if veil is None else veil
    # At night the veil is thicker behind the header, and more so where the dark sky is cut off.
    thicker = 0 if theme.is_day else min(0.2 + top / 300, 0.85)
    stops = "".join(
        f'<stop offset="{at}" stop-color="{svg.paint(theme.sky)}" stop-opacity="{opacity}"/>'
        for at, opacity in ((0, veil + (1 - veil) * thicker), (1, veil))
    )
    body += (
        f'<linearGradient id="veil" gradientUnits="userSpaceOnUse" x1="0" x2="0" '
        f'y1="{top + height * 0.16}" y2="{top + height * 0.5}">{stops}</linearGradient>'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="url(#veil)"/>'
    )
    # The view starts just inside the picture, whose edge is half transparent.
    view = left + 1, top + 1, width - 2, (width - 2) * size[1] / size[0]
    return svg.load(size, body, view)


def strips(surface: Surface, count: int = _BANDS) -> list[Rect]:
    edges = [surface.height * strip // count for strip in range(count + 1)]
    return [Rect(0, top, surface.width, bottom - top) for top, bottom in pairwise(edges)]


def _in_bands(name: str, size: tuple[int, int], theme: Theme) -> list[Surface]:
    picture, opaque = landscape(name, size, theme), Surface((1, 1), 0, 32)
    return [picture.subsurface(band).convert(opaque) for band in strips(picture)]


def _put(canvas: Canvas, picture: list[Surface], opacity: float = 1) -> None:
    for band, place in zip(picture, strips(canvas.surface), strict=True):
        # After a resize, the old picture is stretched until the new one is made.
        if band.size != place.size:
            band = canvas.art(
                ("stretched", band), partial(pygame.transform.scale, band, place.size)
            )
        canvas.put(band, place.topleft, opacity)


class _Order(NamedTuple):
    name: str
    size: tuple[int, int]
    theme: Theme


class Scenery:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._wanted: _Order | None = None
        self._expected: _Order | None = None
        self._ready: dict[_Order, list[Surface]] = {}  # This holds at most one unshown picture.
        self._made: _Order | None = None
        self._picture: list[Surface] | None = None
        self._previous: list[Surface] | None = None  # The picture fades in over this one.
        self._opacity = 1.0
        self._fades = True
        self.is_busy = False

    def show(self, name: str | None, next_name: str | None, canvas: Canvas, fades: bool) -> None:
        """None is the plain background. The landscape that comes next is drawn ahead of time."""
        size, self._fades = canvas.surface.size, fades
        self._wanted = _Order(name, size, canvas.theme) if name else None
        self._expected = _Order(next_name, size, canvas.theme) if next_name else None
        if self._made and self._made.theme != canvas.theme:
            self._made = self._picture = self._previous = None
        if self._wanted in self._ready:
            self._hang(self._wanted)

    def skip_fade(self) -> None:
        self._opacity = 1

    def update(self, seconds: float) -> bool:
        if self._opacity >= 1:
            self._previous = None
            return False
        self._opacity = min(self._opacity + seconds / _FADE_SECONDS, 1)
        return True

    def draw(self, canvas: Canvas) -> None:
        if not (self._wanted and self._picture):
            canvas.sky()
            return
        if self._opacity < 1:
            _put(canvas, self._previous) if self._previous else canvas.sky()
        if self._opacity:
            _put(canvas, self._picture, self._opacity)

    def start(self) -> None:
        """One at a time, since a drawing cannot be stopped, and a resize asks for many."""
        orders = (order for order in (self._wanted, self._expected) if order != self._made)
        order = next(filter(None, orders), None)
        if self.is_busy or order is None or order in self._ready:
            return

        def arrive(picture: list[Surface]) -> None:
            self.is_busy, self._ready = False, {order: picture}
            self.start()

        self.is_busy = True
        self._executor.submit(lambda: _in_bands(*order), arrive)

    def _hang(self, order: _Order) -> None:
        is_new = self._made is None or self._made.name != order.name
        self._previous, self._picture, self._made = self._picture, self._ready.pop(order), order
        self._opacity = 0 if is_new and self._fades else 1
