"""Colours, from assets/themes.yaml."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.files import load_asset

Colour = tuple[int, int, int]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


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
        index = min(int(place), len(self.disks) - 2)
        return mix(self.disks[index], self.disks[index + 1], place - index)


@cache
def load_theme(name: str) -> Theme:
    entries = load_asset("themes.yaml")[name]
    disks = tuple(map(_colour, entries.pop("disks")))
    veil, is_day = entries.pop("veil"), entries.pop("is_day")
    return Theme(disks, veil, is_day, **{role: _colour(text) for role, text in entries.items()})


def _colour(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


@lru_cache(maxsize=1024)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
