"""Sound, where there is a device for it; silence where there is not."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pygame

from game.files import ASSETS

_KNOCKS, _CHIMES = 12, 6


class Audio:
    def __init__(self, volume: Callable[[], float]) -> None:
        self.volume = volume
        self._sounds: dict[str, pygame.Sound] = {}
        self._since_landing = self._since_chime = 1.0

    def open(self) -> None:
        with suppress(pygame.error, ImportError), _quiet_standard_error():
            from pygame.mixer import Sound, init, set_num_channels  # It loads many codecs.

            init(buffer=512)
            # Chimes need channels to ring on under the next knocks.
            set_num_channels(16)
            self._sounds = {path.stem: Sound(path) for path in ASSETS.glob("sounds/*.wav")}

    def update(self, seconds: float) -> None:
        self._since_landing += seconds
        self._since_chime += seconds

    def play(self, name: str) -> None:
        if self.volume() and (sound := self._sounds.get(name)):
            sound.set_volume(self.volume())
            sound.play()

    def land(self, disk: int, disks: int) -> None:
        """Plays a knock, lower for a larger disk.

        Knocks too close together would buzz, so some are skipped.
        """
        if self._since_landing >= 0.08:
            self._since_landing = 0
            rank = disk - 1 + max(_KNOCKS - disks, 0) // 2
            self.play(f"land-{min(rank, _KNOCKS - 1)}")

    def chime(self, disk: int, disks: int) -> None:
        """Plays a chime, which is fuller for a larger disk."""
        if self._since_chime >= 0.15:
            self._since_chime = 0
            self.play(f"chime-{disk * (_CHIMES - 1) // max(disks, 3)}")


@contextmanager
def _quiet_standard_error() -> Iterator[None]:
    """Silences descriptor 2, to which ALSA writes its search for a device."""
    try:
        saved = os.dup(2)
    except OSError:  # A windowed program has no standard error.
        yield
        return
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
