"""Surfaces to the pages of a PDF, with Pillow.

Pillow's own PDF encoder holds the interpreter for a whole page, which would stop a window's frames.
"""

import zlib
from collections.abc import Iterable
from io import BytesIO

from PIL import Image
from PIL.PdfParser import IndirectReference, PdfDict, PdfName, PdfParser
from pygame import Surface

from game.ui.worksheet.paper import BAND_HEIGHT, DOTS_AN_INCH

_POINTS_A_DOT = 72 / DOTS_AN_INCH


def pdf_of(pages: Iterable[Surface], title: str) -> bytes:
    packed = [(page.size, zlib.compress(_dots(page))) for page in pages]
    stream = BytesIO()
    with PdfParser(f=stream, mode="w+b") as document:
        document.info["Title"] = title
        document.start_writing()
        document.write_header()
        document.pages += [document.next_object_id(0) for _ in packed]
        document.write_catalog()
        for reference, (size, dots) in zip(document.pages, packed, strict=True):
            _write_page(document, reference, size, dots)
        document.write_xref_and_trailer()
        return stream.getvalue()


def _write_page(
    document: PdfParser, reference: IndirectReference, size: tuple[int, int], dots: bytes
) -> None:
    picture = document.write_obj(
        None,
        stream=dots,
        Type=PdfName("XObject"),
        Subtype=PdfName("Image"),
        Width=size[0],
        Height=size[1],
        ColorSpace=PdfName("DeviceGray"),
        BitsPerComponent=1,
        Filter=PdfName("FlateDecode"),
    )
    width, height = (side * _POINTS_A_DOT for side in size)
    fill_the_page = b"q %f 0 0 %f 0 0 cm /picture Do Q\n" % (width, height)
    document.write_page(
        reference,
        Resources=PdfDict(XObject=PdfDict(picture=picture)),
        MediaBox=[0, 0, width, height],
        Contents=document.write_obj(None, stream=fill_the_page),
    )


def _dots(page: Surface) -> bytes:
    """Each dot is black or white, which copies cleanly."""
    colours = Image.frombuffer("RGBX", page.size, page.get_view("0"), "raw", "RGBX", 0, 1)
    bands = (
        colours.crop((0, top, page.width, min(top + BAND_HEIGHT, page.height)))
        for top in range(0, page.height, BAND_HEIGHT)
    )
    # Green is nearest to brightness, and is the second byte whether red or blue comes first.
    return b"".join(
        band.getchannel("G").convert("1", dither=Image.Dither.NONE).tobytes() for band in bands
    )
