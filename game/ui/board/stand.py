"""The stand, with each peg's name on its front and arrows for the ways that disks may go."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui.board import art
from game.ui.board.geometry import Layout
from game.ui.board.limits import ICE, WATER
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import BLACK, mix

_KEY_SIZE, _LOAD_WIDTH = 19, 66


def draw_stand(canvas: Canvas, layout: Layout) -> None:
    draw_wood(canvas, layout, layout.stand, [layout.peg_x(peg) for peg in range(layout.pegs)])


def draw_wood(canvas: Canvas, layout: Layout, rect: FRect, hole_xs: Sequence[float] = ()) -> None:
    place = canvas.pixels(rect)
    holes = tuple(canvas.px(x) - place.x for x in hole_xs)
    recipe = place.size, canvas.px(layout.depth), holes, layout.peg_width * canvas.scale
    make = partial(art.stand, *recipe, canvas.theme.wood)
    for left in range(0, place.width, art.STAND_PIECE):
        piece = canvas.art(("stand", recipe, left), partial(make, left))
        canvas.put(piece, (place.left + left, place.top))


def draw_labels(
    canvas: Canvas, layout: Layout, labels: Sequence[str], lit: int | None, shows_keys: bool
) -> None:
    theme, front = canvas.theme, cut_bottom(layout.stand, layout.front_height)[0]
    widths = []
    for peg, label in enumerate(labels):
        width = min(canvas.text_width(label, Text.BODY, "bold") + 1, layout.spacing - PAD)
        load_width = _LOAD_WIDTH * (layout.is_thin(peg) and layout.spacing > _LOAD_WIDTH)
        whole = centred(front, width + (TIGHT + _KEY_SIZE) * shows_keys + load_width, LINE - 2)
        whole.centerx = layout.peg_x(peg)
        load, rest = cut_right(whole, load_width)
        name, key = cut_left(rest, width, TIGHT)
        if layout.walkways:  # An island has no front to write on, so the name gets a plate.
            plate = whole.inflate(TIGHT if load else GAP + 2, 2)
            canvas.box(plate, mix(theme.wood, BLACK, 0.7), radius=GAP if load else LINE)
        if load:
            sign = cut_left(load, GAP)[1]
            icon, figure = cut_left(sign.move(TIGHT, 0), PAD, 3)
            canvas.box(sign, ICE, radius=TIGHT)
            canvas.icon("ice", icon.center, PAD, WATER)
            canvas.label(f"≤{layout.rules.loads[peg]}", figure, Text.BODY, WATER, face="bold")
        if peg == lit:
            canvas.box(whole.inflate(PAD, 0), theme.accent, radius=LINE)
        canvas.label(
            label, name, Text.BODY, theme.on_accent if peg == lit else theme.on_wood, face="bold"
        )
        if shows_keys:
            canvas.box(centred(key, height=_KEY_SIZE), BLACK, radius=5, alpha=90)
            canvas.label(str(peg + 1), key, Text.TINY, theme.on_wood, align=0.5)
        widths.append(whole.width)
    if not layout.rules.is_classic:
        _draw_ways(canvas, layout, front, widths)


def draw_small_ways(canvas: Canvas, layout: Layout) -> None:
    """Draws an arrow under an unlabelled stand for each way between neighbouring pegs."""
    ways, y = layout.rules.ways, layout.stand.bottom + 3
    for source, target in sorted(ways):
        if abs(source - target) == 1:
            middle, reach = layout.peg_x(source) / 2 + layout.peg_x(target) / 2, layout.spacing / 3
            reach *= target - source
            path = [(middle - reach / 2, y), (middle + reach, y)]
            canvas.lines([path], canvas.theme.good, 1.5, head=TIGHT)


def _draw_ways(canvas: Canvas, layout: Layout, front: FRect, label_widths: list[float]) -> None:
    ways = layout.rules.ways
    for source, target in sorted(ways):
        start, end = layout.peg_x(source), layout.peg_x(target)
        if abs(source - target) == 2:  # The way between the outer pegs goes under the stand.
            top, lane = front.bottom + 1, front.bottom + PAD
            path: list[Point] = [(start, top), (start, lane), (end, lane), (end, top)]
            canvas.lines([path], canvas.theme.good, 2.5, head=GAP + 2)
            continue
        sign = target - source
        start += sign * (label_widths[source] / 2 + PAD)
        end -= sign * (label_widths[target] / 2 + PAD)
        y = front.centery - TIGHT * sign * ((target, source) in ways)
        canvas.lines([[(start, y), (end, y)]], canvas.theme.on_wood, 2.5, head=GAP + 2)
