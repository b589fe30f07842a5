"""Drawing in layout units. Everything is a cached sprite made at the window's real resolution."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.i18n import DEFAULT_LANGUAGE
from game.ui.drawing import damage, icons, shapes, svg, typeset
from game.ui.drawing.measures import Text
from game.ui.drawing.shapes import Point
from game.ui.drawing.sprite_cache import Drawing, SpriteCache
from game.ui.drawing.theme import Colour, DiskStyle, Theme
from game.ui.drawing.typeset import Face

# A window is always at least this many units, whatever its pixels.
MIN_WIDTH, MIN_HEIGHT = 1100, 640
SMALLEST_TEXT = 13
_SKY_STRIP = 256  # A whole sky would take longer to allocate than to draw, so a strip is repeated.


class TextBox(NamedTuple):
    """What was written where, so that tests can look for clipping and overlap."""

    text: str
    pixels: Rect
    is_cut: bool
    colour: Colour


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, language: str = DEFAULT_LANGUAGE) -> None:
        self.surface = surface
        self.theme = theme
        self.language = language  # It chooses among the regional forms of a character.
        self.disk_style: DiskStyle | None = None  # Without one, disks have the usual colours.
        # A tiling window manager may ignore the minimum size; the picture is then cropped.
        self.scale = max(min(surface.width / MIN_WIDTH, surface.height / MIN_HEIGHT), 0.25)
        width, height = surface.width / self.scale, surface.height / self.scale
        self.area = FRect(0, 0, max(width, MIN_WIDTH), max(height, MIN_HEIGHT))
        self._least_points = self.px(SMALLEST_TEXT)
        self.texts: list[TextBox] = []
        self.blits: list[damage.Blit] = []
        self.presented: list[damage.Blit] = []  # The surface shows these sprites.
        self.sprites = SpriteCache(surface.width * surface.height // 2)
        self.layers: dict[int, object] = {}  # These pictures are painted a little more each frame.
        self._groups: dict[Hashable, list[damage.Blit]] = {}
        self._last_groups = self._groups
        self._rehearsed: Hashable = None

    @property
    def may_be_shown(self) -> bool:
        """If this is false, nobody will see the drawing, and only its controls matter."""
        return self.sprites.drawing is Drawing.WHOLE

    @property
    def is_abandoned(self) -> bool:
        """Whether this drawing ran out of time, so that even its text need not be measured."""
        return self.sprites.drawing is Drawing.ABANDONED

    def begin(self, drawing: Drawing = Drawing.WHOLE) -> None:
        generation = self.sprites.generation
        groups = self._groups if self.may_be_shown else self._last_groups | self._groups
        self.sprites.begin_frame(drawing)
        self.blits, self.texts = [], []
        # A new generation keeps only the sprites that are asked for, so every group is drawn again.
        self._last_groups = groups if generation == self.sprites.generation else {}
        self._groups = {}

    def sky(self) -> None:
        colours = self.theme.sky, self.theme.ground
        size = _SKY_STRIP, self.surface.height
        strip = self.art("sky", lambda: shapes.gradient(size, *colours))
        self.blits += [(strip, (x, 0)) for x in range(0, self.surface.width, _SKY_STRIP)]

    def changes(self) -> list[Rect]:
        """The places where this frame differs from what the surface shows."""
        whole = self.surface.get_rect()
        return damage.changes(whole, self.presented, self.blits) if self.presented else [whole]

    def present(self, patches: list[Rect] | None = None, over: Surface | None = None) -> None:
        """Paints this frame on the surface, by default where it has changed. `over` lies on top."""
        blits = [*self.blits, (over, (0, 0))] if over else self.blits
        damage.paint(self.surface, blits, self.changes() if patches is None else patches)
        self.presented = self.blits

    def art(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The sprite with this key. `make` is called only if it is not in the cache."""
        return self.sprites.get(key, make)

    def paint(self, pieces: Iterable[Callable[[], object]]) -> None:
        """Does slow work on a layer, piece by piece. The next drawing asks again for any left."""
        for piece in pieces:
            if not self.sprites.work(piece):
                return

    def group(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Skips `draw`, which must only put sprites, if the last frame had the same key."""
        if key in self._last_groups:
            self._groups[key] = self._last_groups[key]
            self.blits += self._groups[key]
        elif self.may_be_shown:
            first = len(self.blits)
            draw()
            if self.may_be_shown:
                self._groups[key] = self.blits[first:]

    def rehearse(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Makes the sprites that `draw` needs and shows none, unless `key` has been rehearsed."""
        if self._rehearsed == (key, self.sprites.generation):
            return
        frame = self.blits, self.texts, self._groups
        self.blits, self.texts, self._groups = [], [], {}
        with self.sprites.aside():
            draw()
            if self.may_be_shown:
                self._rehearsed = key, self.sprites.generation
        self.blits, self.texts, self._groups = frame

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        return Rect(round(x * scale), round(y * scale), round(width * scale), round(height * scale))

    def put(self, sprite: Surface, pixel: Point, opacity: float = 1) -> None:
        if opacity < 1:
            # A subsurface shares the pixels, but has an alpha of its own.
            sprite = sprite.subsurface(sprite.get_rect())
            sprite.set_alpha(round(255 * max(opacity, 0)))
        self.blits.append((sprite, pixel))

    def put_centred(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        width, height = sprite.size
        self.put(sprite, (x - width // 2, y - height // 2), opacity)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        edge: Colour | None = None,
        *,
        radius: float = 12,
        edge_width: float = 1.3,
        alpha: int = 255,
    ) -> None:
        if not self.may_be_shown:
            return
        place = self.pixels(rect)
        recipe = place.size, self.px(radius), fill, edge, edge_width * self.scale, alpha
        self.put(self.art(recipe, lambda: shapes.rounded(*recipe)), place.topleft)

    def box_part(self, rect: FRect, fill: Colour, share: float) -> None:
        """The left `share` of a bar, cut from one sprite however often it changes."""
        place = self.pixels(rect)
        recipe = place.size, place.height, fill
        bar = self.art(recipe, lambda: shapes.rounded(*recipe))
        self.put(bar.subsurface(0, 0, round(bar.width * share), bar.height), place.topleft)

    def panel(self, rect: FRect) -> None:
        self.box(rect, self.theme.panel, self.theme.border, radius=16, edge_width=1)

    def dot(
        self, centre: Point, radius: float, fill: Colour | None, edge: Colour | None = None
    ) -> None:
        across = max(self.px(2 * radius), 2)
        recipe = (across, across), across, fill, edge, min(2.2, radius / 2) * self.scale
        self.put_centred(self.art(recipe, lambda: shapes.rounded(*recipe)), centre)

    def star(self, centre: Point, size: float, is_won: bool, colour: Colour | None = None) -> None:
        colour = colour or (self.theme.accent if is_won else self.theme.muted)
        recipe = max(self.px(size), 1), colour, is_won
        self.put_centred(self.art(("star", is_won, recipe), lambda: icons.star(*recipe)), centre)

    def spark(self, centre: Point, size: float, colour: Colour) -> None:
        if across := 2 * self.px(size / 2):
            self.put_centred(
                self.art(("spark", across, colour), lambda: icons.spark(across, colour)), centre
            )

    def icon(
        self, name: str, centre: Point, size: float, colour: Colour, fill: Colour | None = None
    ) -> None:
        if not self.may_be_shown:
            return
        recipe = name, self.px(size), colour, fill
        self.put_centred(self.art(("icon", *recipe), lambda: icons.icon(*recipe)), centre)

    def lines(
        self, paths: Sequence[Sequence[Point]], colour: Colour, width: float, head: float = 0
    ) -> None:
        """Paths in one colour, each ending in an arrowhead if `head` gives it a size."""
        if not self.may_be_shown:
            return
        margin = width + head + 2
        xs, ys = zip(*(point for path in paths for point in path), strict=True)
        frame = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        place = self.pixels(frame.inflate(2 * margin, 2 * margin))

        def make() -> Surface:
            view = [side / self.scale for side in place]
            return svg.render(place.size, svg.arrows(paths, colour, width, head), tuple(view))

        self.put(self.art(("lines", xs, ys, colour, width, head), make), place.topleft)

    def cover(self, rect: FRect) -> None:
        """Notes that something opaque now hides the text there."""
        hidden = self.pixels(rect)
        self.texts = [box for box in self.texts if not box.pixels.colliderect(hidden)]

    def text_width(self, text: str, size: float, face: Face = "text") -> float:
        if self.is_abandoned:  # Measuring in a new size is slow, so it waits for a later step.
            return len(text) * size / 2
        return typeset.measure(text, face, self.px(size)) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = Text.BODY,
        colour: Colour | None = None,
        *,
        face: Face = "text",
        align: float = 0,
        width: float | None = None,
    ) -> float:
        """One line, centred on `at` vertically; `align` is 0 for left, 0.5 and 1 for right.

        Text wider than `width` shrinks, and is cut as a last resort. Returns the width it took,
        which no control may depend on: a drawing that will not be shown has no text.
        """
        if not self.may_be_shown:
            return 0
        shown, points = text, self.px(size)
        if width is not None:
            shown, points = typeset.fit(text, face, points, self._least_points, self.px(width))
        return self._write(shown, at, points, colour, face, align, shown != text)

    def label(
        self,
        text: str,
        rect: FRect,
        size: float = Text.BODY,
        colour: Colour | None = None,
        *,
        face: Face = "text",
        align: float = 0,
    ) -> float:
        """`text`, fitted into a rectangle."""
        at = rect.left + rect.width * align, rect.centery
        return self.text(text, at, size, colour, face=face, align=align, width=rect.width)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = Text.BODY,
        colour: Colour | None = None,
        *,
        align: float = 0,
        valign: float = 0,
    ) -> float:
        """Wrapped text that shrinks until it fits `rect`. Returns the height it took."""
        if self.is_abandoned:
            return 0
        for points in range(self.px(size), self._least_points - 1, -1):
            lines = typeset.wrap(text, "text", points, self.px(rect.width))
            pitch = points * typeset.LINE_HEIGHT / self.scale
            room = max(math.floor(rect.height / pitch + 0.2), 1)
            if len(lines) <= room:
                break
        top = rect.top + (rect.height - pitch * min(len(lines), room)) * valign
        for row, line in enumerate(lines[:room]):
            at = rect.left + rect.width * align, top + (row + 0.5) * pitch
            self._write(line, at, points, colour, "text", align, len(lines) > room)
        return pitch * min(len(lines), room)

    def _write(
        self,
        text: str,
        at: Point,
        points: int,
        colour: Colour | None,
        face: Face,
        align: float,
        is_cut: bool,
    ) -> float:
        if not (text and self.may_be_shown):
            return 0
        colour = colour or self.theme.text
        recipe = text, face, points, colour, self.language
        sprite = self.art(recipe, lambda: typeset.render(*recipe))
        x, y = round(at[0] * self.scale - sprite.width * align), at[1] * self.scale
        self.put(sprite, (x, round(y - sprite.height / 2)))
        place = Rect(x, y - points / 2, sprite.width, points)
        self.texts.append(TextBox(text, place, is_cut, colour))
        return sprite.width / self.scale
