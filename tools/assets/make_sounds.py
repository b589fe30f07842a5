"""Synthesises assets/sounds. Run: python -m tools.assets.make_sounds"""

import math
import random
import struct
import wave
from pathlib import Path

from game.files import ASSETS

RATE = 22_050
# The notes of this scale, given in semitones, sound well in any order.
PENTATONIC = (0, 2, 4, 7, 9)
# The highest peak is under a half, so that any two sounds add up without clipping.
FULL = 0.48

# Each mode of ringing has a multiple of the note's frequency, a loudness and a share of the length.
# Wood's modes are out of tune with each other and brief, so that it is heard as a knock.
WOOD = ((1, 1, 1), (1.58, 0.5, 0.7), (2.31, 0.4, 0.5), (3.42, 0.22, 0.35), (4.9, 0.1, 0.25))
# A bell's first two modes are a hair apart, and beat slowly.
BELL = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.35, 0.6), (3, 0.12, 0.35), (4.2, 0.1, 0.15))

Sound = list[float]


def hertz(step: int) -> float:
    """Step 0 is middle C, and five steps make an octave."""
    octave, degree = divmod(step, len(PENTATONIC))
    return 261.63 * math.pow(2, octave + PENTATONIC[degree] / 12)


def ring(modes: tuple[tuple[float, float, float], ...], step: int, seconds: float) -> Sound:
    sound = [0.0] * round(seconds * RATE)
    for multiple, loudness, share in modes:
        turn = math.tau * hertz(step) * multiple / RATE
        if turn < math.pi:  # A higher mode would fold back as a wrong note.
            for i in range(len(sound)):
                sound[i] += loudness * math.exp(-5 * i / len(sound) / share) * math.sin(turn * i)
    return sound


def faded(sound: Sound, attack: float) -> Sound:
    """Fades in from silence and back out to it, or the ends would click."""
    return [
        sample * min(i / RATE / attack, 1, 4 * (1 - (i + 1) / len(sound)))
        for i, sample in enumerate(sound)
    ]


def knock(step: int, seconds: float, attack: float = 0.002) -> Sound:
    """Wood rings under a puff of dull noise, which marks the moment of contact."""
    sound = ring(WOOD, step, seconds)
    chance = random.Random(step)
    noise = 0.0
    for i in range(len(sound)):
        noise += 0.3 * (2 * chance.random() - 1 - noise)
        sound[i] += 1.4 * noise * math.exp(-i / RATE / 0.005)
    return faded(sound, attack)


def bell(step: int, seconds: float) -> Sound:
    return faded(ring(BELL, step, seconds), 0.004)


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is its start in seconds, its loudness and its sound."""
    mixed = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, loudness, sound in parts:
        for i, sample in enumerate(sound, round(start * RATE)):
            mixed[i] += loudness * sample
    return mixed


def chime(size: int) -> Sound:
    """A larger disk rings lower and longer, with more octaves above its note."""
    step, seconds = 10 - size, 0.45 + 0.17 * size
    return mix(
        (0, 1, bell(step, seconds)),
        (0.04, 0.1 * size, bell(step + 5, 0.8 * seconds)),
        (0.09, 0.04 * size, bell(step + 10, 0.5 * seconds)),
    )


def star(step: int) -> Sound:
    return mix((0, 0.6, knock(step - 5, 0.07)), (0, 1, bell(step, 0.6)))


def combo(multiplier: int) -> Sound:
    """Two quick notes sound higher for each step of the multiplier."""
    return mix((0, 0.8, bell(6 + multiplier, 0.2)), (0.07, 1, bell(8 + multiplier, 0.4)))


def long_combo(heat: int) -> Sound:
    """A run of notes is longer and ends higher for each step of heat, over a low bell."""
    run = [(0.05 * i, 0.7, bell(11 + i, 0.18)) for i in range(heat + 2)]
    end = 0.05 * len(run)
    return mix(*run, (end, 1, bell(13 + heat, 0.35)), (end, 0.15 * heat, bell(3 + heat, 0.35)))


def win() -> Sound:
    ripple = [(0.065 * i, 0.55 + 0.05 * i, bell(3 + i, 0.45)) for i in range(7)]
    return mix(*ripple, (0.47, 1, bell(10, 0.75)), (0.47, 0.6, bell(5, 0.75)))


def best() -> Sound:
    call = [(0.09 * i, 0.8, bell(step, 0.3)) for i, step in enumerate((8, 10, 12))]
    return mix(*call, (0.32, 1, bell(13, 0.8)), (0.32, 0.7, bell(10, 0.8)))


def lose() -> Sound:
    fall = [(0.2 * i, 1.0, bell(step, 0.5 + 0.15 * i)) for i, step in enumerate((7, 5, 4))]
    return mix(*fall, (0.4, 0.8, knock(2, 0.16)))


def write(path: Path, peak: float, sound: Sound) -> None:
    gain = 32767 * peak / max(map(abs, sound))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(gain * s) for s in sound)))


def main(folder: Path = ASSETS / "sounds") -> None:
    sounds = {
        # The lowest is middle C: a laptop's speaker carries little below it.
        **{f"land-{n}": (FULL, knock(11 - n, 0.1 + 0.008 * n)) for n in range(12)},
        **{f"chime-{n}": (0.12 * 1.2**n, chime(n)) for n in range(6)},
        **{f"star-{n}": (0.36, star(step)) for n, step in enumerate((7, 8, 10))},
        **{f"combo-{n}": (0.4, combo(n)) for n in range(1, 6)},
        **{f"heat-{n}": (0.42, long_combo(n)) for n in range(1, 5)},
        "waste": (
            FULL,
            mix((0, 1, bell(6, 0.16)), (0.08, 1, bell(4, 0.2)), (0.08, 1, knock(3, 0.12))),
        ),
        "pick": (0.15, knock(8, 0.06, attack=0.008)),
        "refuse": (FULL, mix((0, 1, knock(7, 0.11)), (0.09, 1, knock(5, 0.16)))),
        "tick": (0.32, knock(13, 0.05)),
        "win": (0.42, win()),
        "best": (0.42, best()),
        "lose": (0.36, lose()),
    }
    folder.mkdir(exist_ok=True)
    for name, (peak, sound) in sounds.items():
        write(folder / f"{name}.wav", peak, sound)


if __name__ == "__main__":
    main()
