"""Surfaces to the pages of a PDF, with Pillow."""

from collections.abc import Iterable
from io import BytesIO

# The plugins are named so that a stand-alone build has them. TIFF's packs the PDF's pages.
from PIL import Image, PdfImagePlugin, TiffImagePlugin  # noqa: F401
from pygame import Surface

from game.ui.worksheet.paper import DOTS_AN_INCH


def pdf_of(pages: Iterable[Surface], title: str) -> bytes:
    document = BytesIO()
    for number, page in enumerate(pages):
        # Saving all the pages at once would hold 9 MB for each.
        _dots(page).save(document, "PDF", resolution=DOTS_AN_INCH, title=title, append=number > 0)
    return document.getvalue()


def _dots(page: Surface) -> Image.Image:
    """Each dot is black or white, which copies cleanly and packs as small as a fax."""
    colours = Image.frombuffer("RGBX", page.size, page.get_view("0"), "raw", "RGBX", 0, 1)
    # Green is nearest to brightness, and is the second byte whether red or blue comes first.
    return colours.getchannel("G").convert("1", dither=Image.Dither.NONE)
