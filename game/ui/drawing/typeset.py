"""Measuring, wrapping and rendering text, in pixels. pygame has no font fallback, so we do it."""

import re
from functools import lru_cache
from itertools import groupby
from threading import RLock
from typing import Literal

import pygame
from pygame import Surface

from game.files import ASSETS
from game.text import JOINERS
from game.ui.drawing.shapes import clear
from game.ui.drawing.theme import Colour

Face = Literal["text", "bold", "code"]
LINE_HEIGHT = 1.4
_BASELINE = 1.06  # This puts the middle of capitals and digits at the middle of the line.
_CHINESE, _BOLD_CHINESE = "chinese.otf", "chinese-bold.otf"
_FILES = {  # A character comes from the first file that has it.
    "text": ("text.otf", _CHINESE),
    "bold": ("text-bold.otf", _BOLD_CHINESE, _CHINESE),
    "code": ("code.ttf", "text.otf", _CHINESE),
}
STAND_IN = "?"  # This is drawn for a character that no font has.
_NO_CHARACTER, _PROBE_SIZE = "\uffff", 64
FIRST_CHINESE = "\u2e80"
# A line may break at a space or between Chinese characters, but not before closing punctuation.
_CLOSING = "，。、；：！？）”…"
# Left uncompiled until it is needed: its wide ranges take milliseconds.
_WORDS = f"[（“]*(?:[!-\u2e7f]+|[^ ])[{_CLOSING}]* *| +"
# A worksheet is typeset in a job. FreeType allows one thread at a time, and pygame lets others run
# while it opens a font, so whatever opens, uses or drops a font holds this.
_FONTS_IN_USE = RLock()


@lru_cache(maxsize=40)
def _font(file: str, size: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / file, size)


def forget_sizes() -> None:
    """After a resize no font is the right size, and each holds its own store of glyphs."""
    with _FONTS_IN_USE:
        _font.cache_clear()


@lru_cache(maxsize=4096)
def _file_with(character: str, face: Face) -> str:
    """Empty if there is none. pygame cannot ask, but in our fonts a missing glyph has no ink."""
    if character.isascii():
        return _FILES[face][0]
    if character == "\N{IDEOGRAPHIC SPACE}":  # This space has the same measures as a missing glyph.
        return _CHINESE
    for file in _FILES[face]:
        with _FONTS_IN_USE:
            glyph, missing = _font(file, _PROBE_SIZE).metrics(character + _NO_CHARACTER)
        if glyph not in (missing, None):
            return file
    return ""


def can_draw(text: str) -> bool:
    """False if `STAND_IN` would take the place of some character."""
    return all(_file_with(character, "text") for character in text if character not in JOINERS)


def _runs(text: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
    if text.isascii():
        return [(_font(_FILES[face][0], size), text)]
    drawn = "".join(c if _file_with(c, face) else STAND_IN for c in text if c not in JOINERS)
    files = [_file_with(c, face) for c in drawn]
    # The bold font holds only our own strings, and a name should have one weight.
    if _CHINESE in files:
        files = [_CHINESE if file == _BOLD_CHINESE else file for file in files]
    runs = groupby(zip(files, drawn, strict=True), lambda pair: pair[0])
    return [(_font(file, size), "".join(c for _, c in run)) for file, run in runs]


@lru_cache(maxsize=1024)
def measure(text: str, face: Face, size: int) -> int:
    with _FONTS_IN_USE:
        return sum(font.size(run)[0] for font, run in _runs(text, face, size))


def render(text: str, face: Face, size: int, colour: Colour) -> Surface:
    with _FONTS_IN_USE:
        return _render(text, face, size, colour)


def _render(text: str, face: Face, size: int, colour: Colour) -> Surface:
    surface = clear(measure(text, face, size), round(size * LINE_HEIGHT), colour)
    x = 0
    for font, run in _runs(text, face, size):
        # A lone combining mark has no width, and `render` refuses it.
        if width := font.size(run)[0]:
            place = x, round(size * _BASELINE) - font.get_ascent()
            surface.blit(font.render(run, True, colour), place, None, pygame.BLEND_RGBA_MAX)
            x += width
    return surface


@lru_cache(maxsize=128)
def wrap(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in re.findall(_WORDS, paragraph):
            fits_alone = measure(word.rstrip(), face, size) <= width
            # A word that is too long, such as a path, breaks anywhere.
            for piece in [word] if fits_alone else word:
                if lines[-1] and measure((lines[-1] + piece).rstrip(), face, size) > width:
                    lines.append("")
                lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def truncate(text: str, face: Face, size: int, width: int) -> str:
    while text and measure(text + "…", face, size) > width:
        text = text[:-1]
    return text + "…"
