"""Measuring, wrapping and rendering text, in pixels. pygame has no font fallback, so we do it."""

from functools import lru_cache
from itertools import groupby
from threading import RLock
from typing import Literal

import pygame
from pygame import Surface

from game.files import ASSETS
from game.i18n import DEFAULT_LANGUAGE
from game.text import JOINERS
from game.ui.drawing import line_breaks
from game.ui.drawing.shapes import clear
from game.ui.drawing.theme import Colour

Face = Literal["text", "bold", "code"]
LINE_HEIGHT = 1.4
CODE_WIDTH = 0.61  # A character of code is this wide, as a share of the text size.
_BASELINE = 1.06  # This puts the middle of capitals and digits at the middle of the line.
_EAST_ASIAN, _BOLD_EAST_ASIAN = "east-asian.otf", "east-asian-bold.otf"
_FILES = {  # A character comes from the first file that has it.
    "text": ("text.otf", _EAST_ASIAN),
    "bold": ("text-bold.otf", _BOLD_EAST_ASIAN, _EAST_ASIAN),
    "code": ("code.ttf", "text.otf", _EAST_ASIAN),
}
# The East Asian fonts have the forms of Simplified Chinese. These languages have fonts of the
# glyphs that they write differently. The widths are the same, so only `render` needs the language.
WITH_OWN_FORMS = ("ja", "zh-Hant")
STAND_IN = "?"  # This is drawn for a character that no font has.
_NO_CHARACTER, _PROBE_SIZE = "\uffff", 64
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


def _has(file: str, character: str) -> bool:
    """pygame cannot ask, but in our fonts a missing glyph has no ink."""
    with _FONTS_IN_USE:
        glyph, missing = _font(file, _PROBE_SIZE).metrics(character + _NO_CHARACTER)
    return glyph not in (missing, None)


@lru_cache(maxsize=4096)
def _file_with(character: str, face: Face) -> str:
    """Empty if there is none."""
    if character.isascii():
        return _FILES[face][0]
    if character == "\N{IDEOGRAPHIC SPACE}":  # This space has the same measures as a missing glyph.
        return _EAST_ASIAN
    return next((file for file in _FILES[face] if _has(file, character)), "")


@lru_cache(maxsize=4096)
def _own_form(character: str, file: str, language: str) -> str:
    """The font with the language's own form of the character, or else `file`."""
    if file not in (_EAST_ASIAN, _BOLD_EAST_ASIAN):
        return file
    own = file.replace(".otf", f"-{language}.otf")
    return own if _has(own, character) else file


def can_draw(text: str) -> bool:
    """False if `STAND_IN` would take the place of some character."""
    return all(_file_with(character, "text") for character in text if character not in JOINERS)


def runs(text: str, face: Face, language: str = DEFAULT_LANGUAGE) -> list[tuple[str, str]]:
    """Splits the text by font, and gives each font's file with what it draws."""
    if text.isascii():
        return [(_FILES[face][0], text)]
    drawn = "".join(c if _file_with(c, face) else STAND_IN for c in text if c not in JOINERS)
    files = [_file_with(c, face) for c in drawn]
    # The bold font holds only our own strings, and a name should have one weight.
    if _EAST_ASIAN in files:
        files = [_EAST_ASIAN if file == _BOLD_EAST_ASIAN else file for file in files]
    if language in WITH_OWN_FORMS:
        files = [_own_form(c, file, language) for c, file in zip(drawn, files, strict=True)]
    groups = groupby(zip(files, drawn, strict=True), lambda pair: pair[0])
    return [(file, "".join(c for _, c in run)) for file, run in groups]


@lru_cache(maxsize=1024)
def measure(text: str, face: Face, size: int) -> int:
    with _FONTS_IN_USE:
        return sum(_font(file, size).size(run)[0] for file, run in runs(text, face))


def render(
    text: str, face: Face, size: int, colour: Colour, language: str = DEFAULT_LANGUAGE
) -> Surface:
    with _FONTS_IN_USE:
        return _render(text, face, size, colour, language)


def _render(text: str, face: Face, size: int, colour: Colour, language: str) -> Surface:
    surface = clear(measure(text, face, size), round(size * LINE_HEIGHT), colour)
    x = 0
    for file, run in runs(text, face, language):
        font = _font(file, size)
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
        for word in line_breaks.words(paragraph):
            fits_alone = measure(word.rstrip(), face, size) <= width
            # A word that is too long, such as a path, breaks anywhere.
            for piece in [word] if fits_alone else word:
                if lines[-1] and measure((lines[-1] + piece).rstrip(), face, size) > width:
                    lines.append("")
                lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


@lru_cache(maxsize=512)
def fit(text: str, face: Face, size: int, least: int, width: int) -> tuple[str, int]:
    """The text and size that fit `width`. It shrinks down to `least`, and only then is cut."""
    while (taken := measure(text, face, size)) > width:
        if size <= least:
            return truncate(text, face, size, width), size
        size = max(min(size - 1, size * width // taken), least)
    return text, size


def truncate(text: str, face: Face, size: int, width: int) -> str:
    while text and measure(text + "…", face, size) > width:
        text = text[:-1]
    return text + "…"
