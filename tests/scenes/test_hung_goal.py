"""A goal that is not a tower hangs above its pegs."""

import pytest

from game.routes import ToRush
from tests import picture
from tests.driver import play

PUZZLES = {
    "three pegs": {"start": "00000", "goal": "01221"},
    "six pegs": {"start": "012345", "goal": "543310", "pegs": 6},
    "short pegs": {"start": "0000", "goal": "1233", "pegs": 4, "heights": "4,1,2,4"},
    "64 disks": {"start": "0" * 64, "goal": "012" * 21 + "1"},
}


@pytest.mark.parametrize("name", PUZZLES)
def test_each_pegs_share_hangs_straight_above_it_and_under_no_flight(start, name):
    game = start(play(**PUZZLES[name]))
    assert picture.position(game, 1) == game.scene.puzzle.goal
    assert picture.outlines(game) == []
    game.keys("1")
    game.settle()
    frames = picture.frames(game)
    on_board = [disk for _, disk in picture.sprites(game, "disk") if disk.collidelist(frames) < 0]
    assert len(on_board) == game.scene.puzzle.disks
    held = min(on_board, key=lambda disk: disk.top)
    for frame, peg in zip(frames, picture.boards(game)[0], strict=True):
        assert abs(frame.centerx - peg.centerx) <= 1
        assert frame.bottom <= held.top < peg.top


def test_a_frame_is_ticked_while_its_peg_matches(start):
    game = start(play(start="000", goal="011"))
    assert picture.ticks(game) == [2]
    for keys, ticks in (("1 3", []), ("1 2", [0]), ("3 2", [0, 1, 2])):
        game.keys(keys)
        game.wait(0.45)
        assert picture.ticks(game) == ticks


def test_a_tower_is_outlined_and_not_hung(start):
    game = start(play(3))
    assert picture.frames(game) == []
    assert picture.outlines(game) == [(1, 2), (2, 2), (3, 2)]


def test_the_board_keeps_still_between_the_goals_of_a_stage_of_rush(start):
    game, seen = start(ToRush("still")), {}
    for _ in range(8):
        now = picture.boards(game)[0], picture.frames(game)
        assert len(now[1]) == game.scene.puzzle.pegs
        assert seen.setdefault((game.scene.puzzle.rules, game.scene.puzzle.disks), now) == now
        game.make_moves()
        game.wait(1, frame=0.05)
    assert len(seen) < 8


def test_by_day_an_outline_has_a_stroke_that_stands_out_from_the_landscape(start):
    game = start(play(3), theme="light", size=(1280, 720))
    (place,) = (place for key, place in picture.sprites(game, "outline") if key[0] == 1)
    # The upper left corner holds neither the peg nor the next outline.
    place.size = place.width // 3, place.height // 2
    colours = picture.colours(game, place)
    assert picture.contrast(colours[0], min(colours, key=sum)) >= 4.5
