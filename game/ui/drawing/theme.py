"""Colours, from assets/themes.yaml."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.files import load_asset

Colour = tuple[int, int, int]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


class DiskStyle(NamedTuple):
    """A material that takes the place of the usual colours. assets/disk_styles.yaml has them."""

    name: str
    colours: tuple[Colour, ...]
    ink: Colour
    trim: Colour
    band: Colour

    def disk_colour(self, disk: int, disks: int) -> Colour:
        return _along(self.colours, (disk - 1) * (len(self.colours) - 1) / max(disks - 1, 1))


class Theme(NamedTuple):
    disks: tuple[Colour, ...]
    veil: float
    is_day: bool
    sky: Colour
    ground: Colour
    card: Colour
    panel: Colour
    raised: Colour
    border: Colour
    text: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    highlight: Colour
    good: Colour
    waiting: Colour
    bad: Colour
    wood: Colour
    on_wood: Colour
    peg: Colour
    shine: Colour
    on_disk: Colour

    def disk_colour(self, disk: int, disks: int) -> Colour:
        """Each number keeps its colour, until there are more disks than colours."""
        place = (disk - 1) * min((len(self.disks) - 1) / max(disks - 1, 1), 1)
        return _along(self.disks, place)


@cache
def load_theme(name: str) -> Theme:
    entries = load_asset("themes.yaml")[name]
    disks = tuple(map(_colour, entries.pop("disks")))
    veil, is_day = entries.pop("veil"), entries.pop("is_day")
    return Theme(disks, veil, is_day, **{role: _colour(text) for role, text in entries.items()})


@cache
def load_disk_style(name: str) -> DiskStyle | None:
    """None stands for the usual colours."""
    entries = load_asset("disk_styles.yaml").get(name)
    if entries is None:
        return None
    colours = tuple(map(_colour, entries.pop("colours")))
    return DiskStyle(name, colours, **{role: _colour(text) for role, text in entries.items()})


def _along(colours: tuple[Colour, ...], place: float) -> Colour:
    index = min(int(place), len(colours) - 2)
    return mix(colours[index], colours[index + 1], place - index)


def _colour(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


@lru_cache(maxsize=1024)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
