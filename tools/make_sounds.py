"""Synthesises assets/sounds. Run: python -m tools.make_sounds"""

import math
import struct
import wave

from game.files import ASSETS

RATE = 22_050
# Two octaves of a pentatonic scale in semitones from middle C, so any order sounds well.
SCALE = (24, 21, 19, 16, 14, 12, 9, 7, 4, 2, 0, -3)
Note = tuple[float, float, float, float]  # start in seconds, semitone, length, loudness


def mallet(note: Note, time: float) -> float:
    """A wooden bar: a fundamental, and a fourth harmonic that dies away sooner."""
    start, semitone, length, loudness = note
    age = time - start
    if not 0 <= age < length:
        return 0.0
    phase = math.tau * 261.63 * 2 ** (semitone / 12) * age
    envelope = min(age / 0.003, 1) * math.exp(-4 * age / length) * (1 - age / length)
    return loudness * envelope * (math.sin(phase) + 0.3 * math.exp(-40 * age) * math.sin(4 * phase))


def write(name: str, notes: list[Note]) -> None:
    count = int(RATE * max(start + length for start, _, length, _ in notes))
    samples = [int(32767 * sum(mallet(note, i / RATE) for note in notes)) for i in range(count)]
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, count, "NONE", ""))
        file.writeframes(struct.pack(f"<{count}h", *samples))


def main() -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for rank, semitone in enumerate(SCALE):
        write(f"land-{rank}", [(0, semitone, 0.35, 0.5)])
    write("pick", [(0, 19, 0.05, 0.18)])
    write("refuse", [(0, -5, 0.14, 0.4), (0.09, -8, 0.2, 0.4)])
    write("tick", [(0, 31, 0.07, 0.35)])
    write("win", [(0.2 + 0.1 * i, s, 0.7, 0.3) for i, s in enumerate((12, 16, 19, 24, 28))])
    write("lose", [(0.18 * i, s, 0.5, 0.35) for i, s in enumerate((7, 3, 0))])


if __name__ == "__main__":
    main()
