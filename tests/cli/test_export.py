from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from game.app import encode, export
from game.lessons.exploration import Exploration
from game.solver import Puzzle


@pytest.mark.slow
@pytest.mark.parametrize("view", ["board", "recursion", "search"])
def test_a_png_of_any_step(hanoi, tmp_path, home, view):
    for at in (0, 3):
        assert hanoi(f"export --view {view} --at {at}", tmp_path / f"{at}.PNG")[:2] == (0, "")
    with Image.open(tmp_path / "0.PNG") as first, Image.open(tmp_path / "3.PNG") as later:
        assert (first.format, first.size) == ("PNG", (1920, 1080))
        assert ImageChops.difference(first, later).getbbox()
    assert not home.exists()


@pytest.mark.slow
@pytest.mark.parametrize("view", ["board", "recursion", "search"])
def test_a_gif_keeps_the_speed_and_ends_on_the_last_step(hanoi, tmp_path, view):
    steps = Exploration(Puzzle.of(2)).length if view == "search" else 3
    hanoi(f"export -n 2 --speed 330 --view {view}", tmp_path / "film.gif")
    hanoi(f"export -n 2 --speed 330 --view {view} --at {steps}", tmp_path / "end.gif")
    with Image.open(tmp_path / "film.gif") as film, Image.open(tmp_path / "end.gif") as end:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
        difference = ImageChops.difference(film.convert("RGB"), end.convert("RGB"))
    assert (sum(durations), len(durations) > 3 * 8) == (2 * 1200 + 330 * steps, True)
    assert max(ImageStat.Stat(difference).mean) < 2


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.gif", "-n 64", "3,000 frames"),
        ("a.mp4", "", ".gif or .png"),
        ("nowhere/a.gif", "", "Cannot write"),
        ("a.png", "--view recursion --at 8", "no move 8"),
    ],
)
def test_refusals_come_before_any_drawing(hanoi, tmp_path, monkeypatch, name, flags, cause):
    monkeypatch.setattr(export.Ui, "present", lambda _: pytest.fail("drew a frame"))
    code, _, messages = hanoi(f"export {flags}", tmp_path / name)
    assert (code, cause in messages, list(tmp_path.iterdir())) == (2, True, [])


def test_a_failed_export_leaves_the_old_file(hanoi, tmp_path, monkeypatch):
    def fail(stream, *_):
        stream.write(b"half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(encode, "write_gif", fail)
    (tmp_path / "a.gif").write_text("last week's")
    assert hanoi("export", tmp_path / "a.gif")[0] == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["last week's"]


@pytest.mark.parametrize(("settings", "is_day"), [("", True), ("theme: dark", False)])
def test_an_export_is_in_daylight_unless_a_theme_was_chosen(
    hanoi, tmp_path, home, settings, is_day
):
    home.mkdir()
    (home / "config.yaml").write_text(settings)
    hanoi("export -n 1 --at 1", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as film:
        assert (ImageStat.Stat(film.convert("L")).mean[0] > 128) == is_day


@pytest.mark.slow
def test_a_gif_shows_the_landscape_with_no_bands_or_trails_and_is_small(hanoi, tmp_path):
    hanoi("export -n 2", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as film:
        first = film.convert("RGB")
        film.seek(film.n_frames - 1)
        last = film.convert("RGB")
    above_the_pegs = (0, 80, 800, 220)
    assert first.crop(above_the_pegs).tobytes() == last.crop(above_the_pegs).tobytes()
    sky = first.crop((500, 0, 540, 240)).resize((1, 120), Image.Resampling.BOX)
    reds = sky.getchannel("R").tobytes()
    assert reds[-1] - reds[0] > 20
    assert max(abs(above - below) for above, below in pairwise(reds)) <= 3
    assert (tmp_path / "a.gif").stat().st_size < 400_000


def test_without_pillow(hanoi, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "find_spec", lambda _: None)
    assert "pip install Pillow" in hanoi("export", tmp_path / "a.gif")[2]


def test_a_picture_of_a_puzzle_gives_no_answer_away(hanoi, tmp_path, monkeypatch):
    written = []
    monkeypatch.setattr(export.Ui, "present", lambda ui: written.extend(b.text for b in ui.texts))
    hanoi("export --start 0120 --goal 2101", tmp_path / "a.png")
    assert sorted(written) == ["4 disks · 3 pegs", "A", "B", "C"]
