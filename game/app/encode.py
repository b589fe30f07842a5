"""Surfaces to picture files, with Pillow."""

from collections.abc import Iterable
from itertools import compress
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops

_BACKDROP_COLOURS = 96  # The rest of a GIF's 256 go to what is drawn on the backdrop.
_SETTLED = 5000  # Colours are refined until fewer pixels than this change theirs.
_UNCHANGED = 255  # This entry of the palette is transparent.
_GRAIN = (0, 4, 6, 2)  # This 2x2 tile blends each band of a sky into the next.


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def write_png(stream: BinaryIO, surface: pygame.Surface) -> None:
    _image(surface).save(stream, "PNG")


def _differences(one: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of the pixels that differ at all."""
    red, green, blue = ImageChops.difference(one, other).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point([0] + [255] * 255)


def _grainy(image: Image.Image) -> Image.Image:
    width, height = image.size
    two_rows = b"".join((bytes(pair) * width)[:width] for pair in (_GRAIN[:2], _GRAIN[2:]))
    grain = Image.frombytes("L", image.size, two_rows * height).convert("RGB")
    return ImageChops.add(image, grain, offset=-max(_GRAIN) // 2)


class Palette:
    """One palette for the whole film, so that nothing that stands still flickers."""

    def __init__(self, backdrop: pygame.Surface, samples: Iterable[pygame.Surface]) -> None:
        self._backdrop = _image(backdrop)
        is_plain = self._backdrop.getcolors(_BACKDROP_COLOURS)
        # Dithering hides the bands on a disk, but would only speckle the flat colours of a lesson.
        self._dither = Image.Dither.NONE if is_plain else Image.Dither.FLOYDSTEINBERG
        self._reduced = (self._backdrop if is_plain else _grainy(self._backdrop)).quantize(
            _BACKDROP_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=_SETTLED
        )
        drawn = bytearray()
        for image in map(_image, samples):
            mask = _differences(image, self._backdrop).convert("RGB")
            drawn.extend(compress(image.tobytes(), mask.tobytes()))
        entries = self._reduced.getpalette() or []
        rest = Image.frombytes("RGB", (len(drawn) // 3, 1), bytes(drawn)).quantize(
            _UNCHANGED - len(entries) // 3, Image.Quantize.MEDIANCUT
        )
        self._entries = entries + (rest.getpalette() or [])
        self._reduced.putpalette(self._entries)

    def reduce(self, image: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
        """Pillow matches colours roughly, so wherever the backdrop shows it is copied instead."""
        part, patch = image.crop(box), self._reduced.crop(box)
        matched = part.quantize(palette=self._reduced, dither=self._dither)
        patch.paste(matched, mask=_differences(part, self._backdrop.crop(box)))
        patch.putpalette(bytes(self._entries).ljust(3 * 256, b"\0"))
        return patch


def write_gif(
    stream: BinaryIO, frames: Iterable[tuple[pygame.Surface, int]], palette: Palette
) -> None:
    """Frame by frame, and only the pixels that changed. `Image.save` would hold them all."""
    previous = None
    for surface, milliseconds in frames:
        image = _image(surface)
        box = ImageChops.difference(image, previous).getbbox() if previous else (0, 0, *image.size)
        box = box or (0, 0, 1, 1)
        patch = palette.reduce(image, box)
        if previous is None:
            stream.writelines(GifImagePlugin.getheader(patch, info={"loop": 0})[0])
            data = GifImagePlugin.getdata(patch, duration=milliseconds)
        else:
            changed = _differences(image.crop(box), previous.crop(box))
            patch.paste(_UNCHANGED, mask=ImageChops.invert(changed))
            data = GifImagePlugin.getdata(
                patch, box[:2], duration=milliseconds, transparency=_UNCHANGED
            )
        stream.writelines(data)
        previous = image
    stream.write(b";")
