"""The shipped sounds, measured as a laptop's speaker would play them."""

import cmath
import math
import struct
import wave
from functools import cache
from itertools import accumulate, pairwise, repeat
from operator import mul

import pytest

from game.files import ASSETS
from tools.assets import make_sounds
from tools.assets.make_sounds import RATE

FOLDER = ASSETS / "sounds"
KNOCKS = [f"land-{n}" for n in range(12)]
CHIMES = [f"chime-{n}" for n in range(6)]
STARS = [f"star-{n}" for n in range(3)]
COMBOS = [f"combo-{n}" for n in range(1, 6)]
HEATS = [f"heat-{n}" for n in range(1, 5)]
NAMES = [
    *KNOCKS,
    *CHIMES,
    *STARS,
    *COMBOS,
    *HEATS,
    "waste",
    "pick",
    "refuse",
    "win",
    "best",
    "tick",
    "lose",
]


@cache
def samples(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        count = file.getnframes()
        return [s / 32768 for s in struct.unpack(f"<{count}h", file.readframes(count))]


def above_300_hertz(sound):
    """A two-pole Butterworth filter, as in sox's `highpass 300`."""
    k = math.tan(math.pi * 300 / RATE)
    a0, a1, a2 = 1 + math.sqrt(2) * k + k * k, 2 * (k * k - 1), 1 - math.sqrt(2) * k + k * k
    x1 = x2 = y1 = y2 = 0
    for x in sound:
        y = (x - 2 * x1 + x2 - a1 * y1 - a2 * y2) / a0
        x1, x2, y1, y2 = x, x1, y, y1
        yield y


@cache
def level(name):
    """Decibels in the loudest 50 ms, so that a long quiet tail does not count against a sound."""
    window = RATE // 20
    energy = [0, *accumulate(s * s for s in above_300_hertz(samples(name) + [0] * window))]
    loudest = max(energy[i] - energy[i - window] for i in range(window, len(energy)))
    return 10 * math.log10(loudest / window)


@cache
def pitch(name, after=0):
    """The strongest note, in semitones from middle C."""
    start = samples(name)[round(after * RATE) :][: RATE // 10]

    def strength(semitone):
        turn = -1j * math.tau * 261.63 * 2 ** (semitone / 12) / RATE
        phases = accumulate(repeat(cmath.exp(turn)), mul)
        return abs(sum(map(mul, start, phases)))

    return max(range(-12, 48), key=strength)


def test_the_files_are_these_and_small():
    assert sorted(path.stem for path in FOLDER.iterdir()) == sorted(NAMES)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_000_000


@pytest.mark.slow
def test_the_files_are_what_the_tool_makes(tmp_path):
    make_sounds.main(tmp_path)
    for name in NAMES:  # another system's sine may round a sample the other way
        pairs = zip(samples(name), samples(name, tmp_path), strict=True)
        assert max(abs(a - b) for a, b in pairs) <= 1 / 32768, name


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_neither_clicks_nor_clips_with_another(name):
    sound = samples(name)
    assert sound[0] == sound[-1] == 0
    assert max(map(abs, sound[:3])) < 0.03
    assert max(map(abs, sound[-20:])) < 0.001
    assert max(map(abs, sound)) < 0.5


@pytest.mark.parametrize(
    "name", ["refuse", "waste", *COMBOS, *HEATS, *STARS, "best", "win", "lose"]
)
def test_news_carries_as_well_as_the_loudest_landing(name):
    assert level(name) >= max(map(level, KNOCKS)) - 3


def test_knocks_are_about_as_loud_as_each_other():
    assert max(map(level, KNOCKS)) - min(map(level, KNOCKS)) <= 6


def test_picking_up_is_softer_than_landing():
    assert level("pick") <= min(map(level, KNOCKS)) - 6


@pytest.mark.parametrize("name", KNOCKS)
def test_a_knock_is_over_too_soon_to_be_a_tone(name):
    energy = [s * s for s in samples(name)]
    assert sum(energy[: RATE // 20]) > 0.9 * sum(energy)


@pytest.mark.slow
@pytest.mark.parametrize("names", [KNOCKS, CHIMES, STARS[::-1]], ids=["knocks", "chimes", "stars"])
def test_pitch_falls_along_one_pentatonic_scale(names):
    pitches = [pitch(name) for name in names]
    assert all(a > b for a, b in pairwise(pitches)), pitches
    assert {semitone % 12 for semitone in pitches} <= {0, 2, 4, 7, 9}


def test_a_larger_disk_chimes_louder_and_longer():
    for small, large in pairwise(CHIMES):
        assert level(small) < level(large)
        assert len(samples(small)) < len(samples(large))


def test_a_longer_combo_rings_longer_and_ends_higher():
    names = [COMBOS[-1], *HEATS]
    lengths = [len(samples(name)) / RATE for name in names]
    ends = [pitch(name, length - 0.35) for name, length in zip(names, lengths, strict=True)]
    assert (lengths, ends) == (sorted(set(lengths)), sorted(set(ends)))
