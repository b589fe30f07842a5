"""Short pegs, thin ice and bridges, as the window shows them and refuses for them."""

import pytest

from game.routes import ToSetup
from game.solver import Puzzle
from tests import picture
from tests.driver import FRAME, play

SIZE = 1280, 720


def test_a_short_peg_is_as_tall_as_its_disks_and_counts_them(start):
    game = start(play(4, pegs=4, heights="4,1,2,4"), size=SIZE)
    (_, lower), (_, upper), *_ = picture.on_pegs(game, "disk")[0]
    pegs, pitch = picture.boards(game)[0], lower.centery - upper.centery
    assert [peg.height // pitch for peg in pegs[1:3]] == [1, 2]
    game.keys("1 3")
    game.settle()
    theme = game.app.ui.theme
    pips = picture.dots(game, pegs[2].inflate(60, 0).move(0, -60))
    assert [fill for fill, _ in pips] == [theme.text, None]


def test_a_floe_is_as_wide_as_the_largest_disk_that_it_bears(start):
    game = start(play(4, pegs=4, loads="4,2,4,4"), size=SIZE)
    ((_, floe),), widths = picture.sprites(game, "ice"), dict(picture.on_pegs(game, "disk")[0])
    assert floe.centerx == picture.boards(game)[0][1].centerx
    assert widths[1].width < floe.width < widths[3].width
    assert "≤2" in game.text


def test_each_walkway_joins_its_islands_and_one_that_would_cross_runs_behind(start):
    game = start(play(3, pegs=4, bridges="A-B,A-C,B-D"), size=SIZE)
    islands, walkways = [place for _, place in picture.sprites(game, "island")], {}
    assert picture.sprites(game, "stand") == []
    for (walkway, *_), piece in picture.sprites(game, "bridge"):
        walkways[walkway] = piece.union(walkways.get(walkway, piece))

    def island_at(x):
        return next(peg for peg, island in enumerate(islands) if island.left < x < island.right)

    def side(place):
        return (place.bottom > islands[0].bottom) - (place.top < islands[0].top)

    drawn = {(island_at(p.left), island_at(p.right)): side(p) for p in walkways.values()}
    assert drawn == {(0, 1): 0, (0, 2): 1, (1, 3): -1}


@pytest.mark.parametrize(
    ("limit", "keys", "moving"),
    [
        ({"heights": "3,1,3,3"}, "1 3 1 2 3 2", "peg"),
        ({"loads": "3,1,3,3"}, "1 3 1 2", "ice"),
        ({"bridges": "A-B,B-C,B-D"}, "1 3", "bridge"),
    ],
)
def test_each_limit_refuses_in_words_and_in_motion(start, limit, keys, moving):
    game = start(play(3, pegs=4, **limit), size=SIZE)
    game.keys(keys)
    position, places = game.attempt.position, set()
    assert str(game.hand.refusal) in game.text
    assert "can't go on disk" not in game.text
    for _ in range(100):
        game.send(seconds=FRAME)
        places.add(tuple(place.x for _, place in picture.sprites(game, moving)))
    assert (len(places) > 4, picture.position(game)) == (True, position)


def test_setup_sets_all_three_limits_and_says_when_there_is_no_way(start):
    game = start(ToSetup(by_hand=True), pegs=4)
    game.use("limits", across=0.4)
    game.use("limit1")
    game.use("limits", across=0.6)
    game.use("limit2")
    game.use("limits", across=0.9)
    for bridge in ("A–D", "B–D", "C–D"):
        game.use(bridge)
    game.keys("enter")
    assert "cannot be reached" in game.text
    game.use("B–D")
    game.use("A–D")
    game.keys("enter")
    limits = {"heights": "3,2,3,3", "loads": "3,3,2,3", "bridges": "AB,AC,AD,BC,BD"}
    assert game.attempt.puzzle == Puzzle.of(3, pegs=4, **limits)


def test_a_limited_game_is_coached_saved_and_reviewed(start):
    game = start(play(pegs=4, start="0330", heights="3,1,1,4"))
    game.keys("h h")
    (way,) = picture.arrows(game)
    game.drag(*way)
    game.app.close()
    again = start()
    again.keys("enter")
    again.solve()
    again.keys("v")
    assert "10 moves, 0 wasted" in again.text
