"""The picture, read back and held to the rules, to brute force and to the textbook."""

import random
from collections import deque

import pygame
import pytest

from game.model.challenge import ladder
from game.routes import Page, ToAutoplay, ToChallenge, ToRecursion, ToReplay, ToSearch
from game.solver import Puzzle, moves
from game.ui.graph.marks import Status
from tests import picture
from tests.brute_force import distances_from, successors, walk
from tests.driver import WIN, play
from tests.samples import LISTS
from tests.scenes.steps import review_so_far

FIRST = ToChallenge(ladder()[0])


def make(game, move):
    game.keys(f"{move[1] + 1} {move[2] + 1}")
    game.wait(0.6, frame=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(800, 500), (1500, 1000)])
@pytest.mark.parametrize(("disks", "pegs"), [(4, 3), (6, 4), (5, 6), (20, 3)])
def test_every_disk_is_drawn_where_the_game_has_it(start, disks, pegs, size):
    rng, game = random.Random(disks), start(play(disks, pegs=pegs, scramble=1), size=size)
    trail = [game.scene.puzzle.start]
    for _ in range(8):
        assert picture.position(game) == trail[-1]
        if len(trail) > 1 and rng.random() < 0.3:
            game.keys("z")
            game.wait(0.6, frame=0.05)
            trail.pop()
        else:
            move, following = rng.choice(list(successors(trail[-1], pegs, "classic")))
            make(game, move)
            trail.append(following)


def test_each_disk_shows_in_its_own_colour(start):
    game = start(play(5, scramble=2), size=(1280, 720))
    seen = {}
    for (disk, *_), place in picture.sprites(game, "disk"):
        spot = pygame.Rect(place.centerx - place.width // 4, place.centery + 4, 2, 2)
        seen[disk] = pygame.Vector3(picture.colours(game, spot)[0])
    palette = {d: game.app.ui.theme.disk_colour(d, 5) for d in range(1, 6)}
    nearest = {d: min(palette, key=lambda e: seen[d].distance_to(palette[e])) for d in seen}
    assert nearest == {d: d for d in palette}


def test_the_goal_is_drawn_as_it_is(start):
    assert picture.outlines(start(play(3, goal="B"))) == [(1, 1), (2, 1), (3, 1)]
    game = start(play(start="0120", goal="2101"))
    assert (picture.position(game), picture.position(game, 1)) == ((0, 2, 1, 0), (1, 0, 1, 2))


def test_autoplay_draws_each_position_of_the_solution(start):
    puzzle = Puzzle.of(4, rules="cyclic", scramble=5)
    game = start(ToAutoplay(puzzle, paused=True))
    for position in walk(puzzle.start, list(moves(puzzle))[:8], 3, "cyclic"):
        assert picture.position(game) == position
        game.keys("right")
        game.wait(0.6, frame=0.05)


def test_the_meters_follow_the_game(start):
    rng, game = random.Random(3), start(play(4))
    distances, position = distances_from((2, 2, 2, 2)), (0, 0, 0, 0)
    game.keys("d")
    for count in range(8):
        assert picture.figure_under(game, "To go") == str(distances[position])
        assert picture.figure_under(game, "Moves") == "/ 15"
        assert f"/ 15 {count} " in game.text
        move, position = rng.choice(list(successors(position, 3, "classic")))
        make(game, move)


@pytest.mark.parametrize("seed", range(4))
def test_the_hinted_arrow_is_a_shortest_move(start, seed):
    game = start(play(4, scramble=seed))
    distances, position = distances_from((2, 2, 2, 2)), game.scene.puzzle.start
    game.keys("h h")
    best = [
        m[1:] for m, p in successors(position, 3, "classic") if distances[p] < distances[position]
    ]
    assert picture.arrows(game) == best


def test_review_draws_the_played_move_beside_the_better_one(start):
    game = start(play(3))
    game.move("AC", "AB", "CA")
    review_so_far(game)
    assert [picture.position(game, board) for board in (0, 1)] == [(2, 1, 0)] * 2
    left, right = sorted((0, 1), key=lambda board: picture.boards(game)[board][0].x)
    assert (picture.arrows(game, left), picture.arrows(game, right)) == ([(2, 0)], [(2, 1)])


def lines_run(n):
    yield "move(", "n"
    yield "if", "n == 0"
    if n == 0:
        yield "return", ""
        return
    yield "move(n - 1, start, goal, spare)", ""
    yield from lines_run(n - 1)
    yield "print", ""
    yield "move(n - 1, spare, start, goal)", ""
    yield from lines_run(n - 1)


@pytest.mark.slow
@pytest.mark.parametrize("listing", ["", "l"])
def test_the_lit_row_of_code_is_the_one_that_runs(start, listing):
    game = start(ToRecursion(Puzzle.of(2)))
    game.keys(f"v v {listing}")
    ui = game.app.ui
    for words in lines_run(2):
        game.keys("right")
        rows = [
            box for box in ui.texts if box.pixels.left > 450 and box.pixels.top in range(85, 230)
        ]
        lit = [b.text for b in rows if picture.colours(game, b.pixels)[0] == ui.theme.accent]
        assert all(word in lit[0] for word in words)
        assert len(lit) == 1 + (listing == "l" and words == ("move(", "n"))


def test_the_graph_shows_what_the_search_has_seen(start):
    game = start(ToSearch(Puzzle.of(3)), size=(1280, 720))
    theme, queue, visited = game.app.ui.theme, deque([(0, 0, 0)]), []

    def drawn_status(state):
        place = pygame.Rect(0, 0, 30, 27)
        place.center = game.pixel(game.scene.graph.place(int("".join(map(str, state[::-1])), 3)))
        colours = picture.colours(game, place)
        if colours[0] == Status.VISITED.colours(theme)[0]:
            return "visited"
        return "queued" if theme.waiting in colours else "unseen"

    for step in range(12):
        visited.append(queue.popleft())
        following = sorted(successors(visited[-1], 3, "classic"))
        queue += [state for _, state in following if state not in [*visited, *queue]]
        game.keys("right right left" if step % 3 == 0 else "right")
        expected = dict.fromkeys(distances_from((0, 0, 0)), "unseen")
        expected |= dict.fromkeys(visited, "visited") | dict.fromkeys(queue, "queued")
        assert {state: drawn_status(state) for state in expected} == expected


def test_records_tell_the_fastest_run_from_the_shortest(start):
    game = start(FIRST)
    game.keys("1 1")
    game.send(seconds=5)
    game.keys(f"{WIN} r 1 1")
    game.send(seconds=15)
    game.solve()
    game.app.close()
    game = start(Page.RECORDS)
    cells = [picture.control(game, f"first_tower:{place}") for place in (0, 1)]
    assert [picture.words_in(game, cell)[0] for cell in cells] == ["0:05.00", "7"]


@pytest.mark.parametrize("way_in", ["esc c esc", "enter esc"])
def test_the_level_list_shows_stars_won_in_another_window(start, way_in):
    game = start(Page.LEVELS)
    assert picture.stars(game, picture.control(game, "first_tower")) == [False] * 3
    other = start(FIRST)
    other.keys(WIN)
    other.app.close()
    game.keys(way_in)
    assert picture.stars(game, picture.control(game, "first_tower")) == [True, True, False]


@pytest.mark.parametrize(("seconds", "is_won"), [(20, True), (20.01, False)])
def test_exactly_par_earns_its_star(start, seconds, is_won):
    game = start(FIRST)
    game.keys("1 1")
    game.send(seconds=seconds)
    game.solve()
    game.wait(4, frame=0.05)
    below_the_fuse = pygame.Rect(0, 60, 800, 440)
    assert picture.stars(game, below_the_fuse) == [True, True, is_won]


def test_disks_outside_the_present_call_are_faded(start):
    game = start(ToRecursion(Puzzle.of(4)))
    for move in list(moves(4))[:8]:
        game.keys("right")
        game.wait(0.6, frame=0.05)
        faded = {disk for (disk, is_faded, *_), _ in picture.sprites(game, "disk") if is_faded}
        assert faded == set(range(move.disk + 1, 5))


def test_the_queue_shows_the_states_that_wait(start):
    game = start(ToSearch(Puzzle.of(3)))
    game.keys("right right right right")
    assert "front first" in game.text
    panel = pygame.Rect(0, 290, 190, 130)
    assert [w for w in picture.words_in(game, panel) if w.isdigit()] == ["012", "020", "022"]


def test_replay_draws_the_illegal_move(start):
    game = start(ToReplay(LISTS / "large-on-small.txt"))
    assert picture.arrows(game) == []
    game.keys("end")
    assert (picture.position(game)[:2], picture.arrows(game)) == ((2, 0), [(0, 2)])


def test_the_lit_stage_is_that_of_the_whole_tower(start):
    game = start(ToRecursion(Puzzle.of(3)))
    ui = game.app.ui
    for stage in "1112333":
        game.keys("right")
        stages = [box for box in ui.texts if box.text[1:].startswith(". Move")]
        lit = [b.text[0] for b in stages if picture.colours(game, b.pixels)[0] == ui.theme.accent]
        assert lit == [stage]


def test_the_tree_colours_a_call_for_each_move_made(start):
    game = start(ToRecursion(Puzzle.of(3)))
    theme = game.app.ui.theme
    colours = [theme.disk_colour(move.disk, 3) for move in moves(3)]
    for made in range(8):
        nodes = picture.dots(game, picture.control(game, "tree"))
        assert [fill for fill, _ in nodes] == colours[:made] + [theme.sky] * (7 - made)
        game.keys("right")


def test_the_ring_is_round_the_state_on_the_board(start):
    game = start(ToSearch(Puzzle.of(3)))
    ring = None, game.app.ui.theme.text
    for state in ("000", "001", "002", "021"):
        game.keys("right")
        (place,) = (shape[-1] for shape in picture.rounded(game) if shape[:2] == ring)
        assert place.collidepoint(game.pixel(game.scene.graph.place(int(state, 3))))
        assert picture.position(game) == tuple(map(int, state[::-1]))


def test_review_says_what_each_move_leaves_to_go(start):
    game, distances = start(play(3)), distances_from((2, 2, 2))
    game.move("AC", "CA")
    review_so_far(game)
    costs = [box.text for box in game.app.ui.texts if box.text.startswith("leaves")]
    assert costs == [f"leaves {distances[position]} to go" for position in ((0, 0, 0), (2, 1, 0))]


def test_replay_names_only_the_wasted_move(start):
    game = start(ToReplay(LISTS / "detour.txt"))
    game.keys("home")
    for number in range(1, 5):
        game.keys("right")
        assert ("no closer to the goal" in game.text) == (number == 1)


def test_the_seek_knob_is_drawn_where_pressing_leads_to_this_move(start):
    game = start(ToAutoplay(Puzzle.of(3), paused=True))
    for index in range(1, 8):
        game.keys("right")
        ((_, knob),) = picture.dots(game, picture.control(game, "seek"))
        game.keys("home")
        game.click(knob.center)
        assert game.playback.index == index
