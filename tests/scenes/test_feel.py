"""The hand and the reward, frame by frame."""

from itertools import pairwise

import pygame
import pytest

from game.model.challenge import ladder
from game.routes import ToAutoplay, ToChallenge
from game.solver import Puzzle, moves
from tests import picture
from tests.driver import FRAME, WIN, play

SIZE = 1280, 720


def drawn(game, disk):
    """Its place and its tilt."""
    ((key, place),) = (s for s in picture.sprites(game, "disk") if s[0][0] == disk)
    return place, key[5] if len(key) > 5 else 0


def film(game, disk, seconds):
    frames = []
    for _ in range(round(seconds / FRAME)):
        game.send(seconds=FRAME)
        frames.append(drawn(game, disk))
    return frames


def test_the_top_disk_stirs_under_the_pointer_and_then_nothing_moves(start):
    game = start(play(3), size=SIZE)
    resting = drawn(game, 1)[0].centery
    game.point(game.column(0))
    game.wait(0.3)
    assert drawn(game, 1)[0].centery < resting
    assert not game.send(seconds=FRAME)


@pytest.mark.parametrize("at", [(700, 200), (1000, 560), (215, 500)])
def test_a_held_disk_stays_under_the_pointer_and_tilts_only_as_it_moves(start, at):
    game = start(play(3), size=SIZE)
    game.press((20, 300))
    game.point(at)
    frames = film(game, 1, 0.8)
    assert pygame.Vector2(frames[9][0].center).distance_to(at) < 8
    assert (frames[-1][0].center, frames[-1][1]) == (pytest.approx(at, abs=1), 0)
    assert (max(tilt for _, tilt in frames) > 3) == (at[0] > 300)
    assert picture.sprites(game, "disk")[-1][0][0] == 1  # in front


def test_a_released_disk_finds_the_tip_and_gathers_speed(start):
    game = start(play(3), size=SIZE)
    peg = picture.boards(game)[0][1]
    game.press(game.column(0))
    game.point((760, 560))
    game.wait(0.3)
    game.release((760, 560))
    places = [place for place, _ in film(game, 1, 0.6)]
    tip = min(range(len(places)), key=lambda n: places[n].centery)
    assert places[tip].centery < peg.top
    fall = [p.centery for p in places[tip:] if p.centerx == peg.centerx]
    steps = [after - before for before, after in pairwise(fall[: fall.index(max(fall)) + 1])]
    fastest = steps.index(max(steps))
    assert steps[1:fastest] == sorted(steps[1:fastest])
    assert (
        sum(steps[fastest + 1 :]) <= max(steps) + 5
    )  # it lands at full speed, and the stack gives


def test_a_refused_disk_strikes_the_one_in_its_way_and_goes_home(start):
    game = start(play(3), size=SIZE)
    game.keys("1 3")
    game.settle()
    blocker = drawn(game, 1)[0]
    game.keys("1 3")
    frames = [(game.send(seconds=FRAME), drawn(game, 2)[0], drawn(game, 1)[1]) for _ in range(90)]
    lowest = max(place.centery for _, place, _ in frames if place.centerx == blocker.centerx)
    assert blocker.centery - 75 < lowest < blocker.centery - 35
    assert min(tilt for *_, tilt in frames) < 0 < max(tilt for *_, tilt in frames)
    assert (picture.position(game), game.sounds.count("refuse")) == ((2, 0, 0), 1)


@pytest.mark.parametrize(
    ("at", "peg"),
    [((879, 200), 2), ((400, -79), 1), ((400, 579), 1), ((881, 200), 0), ((400, 581), 0)],
)
def test_a_small_overshoot_still_lands(start, at, peg):
    game = start(play(3))
    game.press(game.column(0))
    game.point(at)
    game.release(at)
    assert game.attempt.position[0] == peg


@pytest.mark.slow
@pytest.mark.parametrize("size", [(3000, 640), (1280, 720), (800, 1400)])
@pytest.mark.parametrize("pegs", [3, 4, 6])
def test_every_disk_lies_in_its_own_column_and_keeps_its_shape(start, pegs, size):
    for peg in range(pegs):
        game = start(play(5, pegs=pegs, start="ABCDEF"[peg], goal="01010"), size=size)
        (_, place), column = picture.on_pegs(game, "disk")[peg][0], size[0] / pegs
        assert peg * column - 12 <= place.left < place.right <= (peg + 1) * column + 12
        assert 2.5 < place.width / place.height < 5.5


def test_only_disks_in_their_final_place_wear_the_band_and_chime(start):
    game = start(play(3))
    for move, banded in zip(moves(3), ("", "", "", "3", "3", "23", "123"), strict=True):
        game.keys(f"{move.source + 1} {move.target + 1}")
        game.wait(0.6)
        assert sorted(str(k[0]) for k, _ in picture.sprites(game, "disk") if k[2]) == list(banded)
    assert [s for s in game.sounds if s[:4] in ("chim", "win")] == ["chime-5", "chime-3", "win"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(800, 500), (2400, 700), (900, 1200)])
@pytest.mark.parametrize("goal", ["A", "B", "C", "012"])
def test_the_result_never_covers_a_disk(start, goal, size):
    played = start(play(start="120", goal=goal), size=size)
    played.solve()
    watched = start(ToAutoplay(played.scene.puzzle), size=size, speed_ms=1)
    watched.wait(4, frame=0.05)
    for game in (played, watched):
        theme = game.app.ui.theme
        card = max(
            (p for fill, _, p in picture.rounded(game) if fill == theme.card), key=lambda p: p.w
        )
        assert game.app.ui.surface.get_rect().contains(card)
        assert card.collidelist([place for _, place in picture.sprites(game, "disk")]) == -1
        assert "Move disk" not in game.text
        assert picture.position(game) == game.scene.puzzle.goal


def test_the_tower_ripples_before_the_stars_land_one_by_one(start):
    game = start(ToChallenge(ladder()[0]), size=SIZE)
    game.move("AC", "AB", "CB", "AC", "BA", "BC", "AC")
    heights, stars = [], []
    for _ in range(70):
        game.send(seconds=0.05)
        heights.append(drawn(game, 3)[0].centery)
        stars.append(sum(picture.stars(game, pygame.Rect(-900, 100, 3000, 600))))
    assert heights.index(min(heights)) < stars.index(1) < stars.index(2) < stars.index(3)
    assert min(heights) < heights[-1] - 5
    assert game.sounds[-4:] == ["win", "star-0", "star-1", "star-2"]
    assert not game.send(seconds=FRAME)


def test_a_key_skips_to_the_result_without_pressing_what_was_not_seen(start):
    game = start(play(3))
    game.keys(f"{WIN} enter")
    assert "One more disk" in game.text
    game.keys("enter")
    assert game.scene.puzzle == Puzzle.of(4)


def test_reduced_motion_has_no_flourish(start):
    game = start(play(2), size=SIZE, reduce_motion=True)
    for source, target in ((0, 1), (0, 1), (0, 2), (1, 2)):
        game.drag(source, target)
        for _ in range(40):
            game.send(seconds=FRAME)
            assert picture.sprites(game, "spark") == picture.sprites(game, "glow") == []
            assert drawn(game, 1)[1] == drawn(game, 2)[1] == 0
    assert "Perfect!" in game.text


def test_a_disk_let_go_on_its_place_stays_there(start):
    game = start(play(1), size=SIZE)
    ((_, outline),) = picture.sprites(game, "outline")
    game.press(game.column(0))
    game.point(outline.center)
    game.wait(0.3)
    game.release(outline.center)
    assert all(outline.collidepoint(place.center) for place, _ in film(game, 1, 0.2))


def test_no_disk_wears_the_number_of_the_one_that_is_wanted_in_its_place(start):
    game = start(play(3, goal="220"))
    (_, hiding), *_ = picture.on_pegs(game, "disk")[0]
    assert picture.words_in(game, hiding.inflate(hiding.width // 2, 0)) == []


def test_a_finished_tower_keeps_its_size_and_place(start):
    game = start(play(3, goal="B"))
    before = picture.boards(game)
    game.solve()
    assert ("Perfect!" in game.text, picture.boards(game)) == (True, before)


def test_a_refusal_is_not_left_on_screen(start):
    game = start(play(3))
    game.keys("2")
    for is_shown in (True, False):
        game.wait(3, frame=0.5)
        assert ("There is no disk on B" in game.text) == is_shown
