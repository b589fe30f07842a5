"""An A4 page in layout units, and the blocks that fill it from the top."""

from collections.abc import Callable, Iterator, Sequence
from mmap import mmap
from typing import NamedTuple

from pygame import FRect, Surface, image

from game.background import stop_if_cancelled
from game.ui.drawing import typeset
from game.ui.drawing.canvas import MIN_WIDTH, Canvas
from game.ui.drawing.measures import Text
from game.ui.drawing.theme import BLACK, WHITE, load_theme
from game.ui.drawing.typeset import Face

DOTS_AN_INCH = 300
_DOTS = 2480, 3508
BAND_HEIGHT = 128  # A page is worked on in bands, so that frames can run between them.
_SCALE = _DOTS[0] / MIN_WIDTH  # A unit is 0.19 mm, so Text.LEAD is 11 points.
BODY = FRect(80, 70, 940, 1400)
_FOOTER = FRect(BODY.left, BODY.bottom + 8, BODY.width, 24)
STROKE = 1.6  # A photocopier keeps a line of this width.


class Block(NamedTuple):
    """Something that is never split between pages. `draw` is given its place."""

    height: float
    draw: Callable[[Canvas, FRect], None]


class PrintedPage(NamedTuple):
    body: Block
    footer: str


def space(height: float) -> Block:
    return Block(height, lambda _canvas, _place: None)


def stacked(*blocks: Block) -> Block:
    def draw(canvas: Canvas, place: FRect) -> None:
        top = place.top
        for block in blocks:
            block.draw(canvas, FRect(place.left, top, place.width, block.height))
            top += block.height

    return Block(sum(block.height for block in blocks), draw)


def words(text: str, size: float = Text.LEAD, face: Face = "text", most_lines: int = 6) -> Block:
    """Wrapped text, as tall as its language needs."""
    points, width = round(size * _SCALE), round(BODY.width * _SCALE)
    lines = list(typeset.wrap(text, face, points, width))
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [typeset.truncate(lines[most_lines - 1], face, points, width)]
    pitch = size * typeset.LINE_HEIGHT

    def draw(canvas: Canvas, place: FRect) -> None:
        for row, line in enumerate(lines):
            canvas.text(line, (place.left, place.top + (row + 0.5) * pitch), size, face=face)

    return Block(pitch * len(lines), draw)


def heading(title: str) -> Block:
    return words(title, Text.FIGURE, "bold", most_lines=2)


def draw_line(canvas: Canvas, left: float, y: float, width: float) -> None:
    canvas.box(FRect(left, y, width, STROKE), BLACK, radius=0)


def paginate(blocks: Sequence[Block], footer: str) -> list[PrintedPage]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and stacked(*pages[-1], block).height > BODY.height:
            pages.append([])
        pages[-1].append(block)
    return [PrintedPage(stacked(*page), footer) for page in pages]


def drawn(pages: Sequence[PrintedPage], language: str) -> Iterator[Surface]:
    """Draws each page in turn on the same surface."""
    theme = load_theme("light")._replace(text=BLACK, good=BLACK, on_wood=BLACK)
    # A new Surface clears all its memory at once, which would hold up a window's frames.
    memory = mmap(-1, _DOTS[0] * _DOTS[1] * 4)
    canvas = Canvas(image.frombuffer(memoryview(memory), _DOTS, "BGRA"), theme, language)
    for number, page in enumerate(pages, 1):
        stop_if_cancelled()
        canvas.begin()
        page.body.draw(canvas, BODY)
        canvas.text(page.footer, _FOOTER.midleft, Text.SMALL, width=_FOOTER.width * 0.8)
        canvas.label(f"{number} / {len(pages)}", _FOOTER, Text.SMALL, align=1)
        for top in range(0, _DOTS[1], BAND_HEIGHT):
            canvas.surface.fill(WHITE, (0, top, _DOTS[0], BAND_HEIGHT))
        canvas.surface.blits(canvas.blits)
        yield canvas.surface
