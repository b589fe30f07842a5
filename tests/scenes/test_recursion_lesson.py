"""The AND/OR tree, both listings and the output, read back and held to a recursion of their own."""

import re
from contextlib import redirect_stdout
from io import StringIO
from itertools import combinations

import pytest

from game.app.export import export
from game.config.load import Config
from game.routes import Page, ToRecursion
from game.solver import Puzzle, moves
from tests import picture


def reduced(source, target, first=0):
    """Each problem's label, its first move and last from 1, and its parts' labels."""
    differing = [k for k in range(len(source)) if source[k] != target[k]]
    label, k = f"({source})→({target})", differing[0]
    if len(differing) == 1:
        return [(label, first + 1, first + 1, [])]
    (spare,) = set("123") - {source[k], target[k]}
    rest = spare * (len(source) - k - 1)
    states = [source, source[: k + 1] + rest, target[: k + 1] + rest, target]
    found, parts, last = [], [], first
    for step in range(3):
        below = reduced(states[step], states[step + 1], last)
        found, parts, last = found + below, [*parts, below[0][0]], below[0][2]
    return [(label, first + 1, last, parts), *found]


def nodes(game):
    """The fill and the place of each box in the tree, by what is written in it."""
    tree, found = picture.control(game, "tree"), {}
    for fill, _, place in picture.rounded(game):
        is_node = fill not in (None, game.app.ui.theme.panel) and tree.contains(place)
        if is_node and place.width > place.height:
            found["".join(picture.words_in(game, place)).strip()] = fill, place
    return found


def ticked(game):
    ticks = [place for _, place in picture.dots(game, picture.control(game, "tree"))]
    return {label for label, (_, place) in nodes(game).items() if place.collidelistall(ticks)}


def lit(game):
    return [label for label, (fill, _) in nodes(game).items() if fill == game.app.ui.theme.accent]


def fans(game):
    """For each node that has branches, the nodes that they lead to. An arc must span them."""
    ui, drawn, found = game.app.ui, nodes(game), {}
    tree = picture.control(game, "tree")

    def node_at(x, y):
        point = x * ui.scale, y * ui.scale
        (label,) = (k for k, (_, place) in drawn.items() if place.inflate(4, 4).collidepoint(point))
        return label

    lines = [key[:2] for key, place in picture.sprites(game, "lines") if tree.contains(place)]
    for k, (xs, ys) in enumerate(lines):
        if len(xs) == 6:
            found[node_at(xs[0], ys[0])] = list(map(node_at, xs[1::2], ys[1::2]))
            for end, arc_end in ((1, 0), (5, -1)):
                x, y = (axis[arc_end] for axis in lines[k + 1])
                slope = (xs[end] - xs[0]) / (ys[end] - ys[0])
                assert x - xs[0] == pytest.approx(slope * (y - ys[0]), abs=0.1)
    return found


def open_tree(start, disks, **route):
    return start(ToRecursion(Puzzle.of(disks), shows_reduction=True, **route))


@pytest.mark.slow
@pytest.mark.parametrize("base_case", [0, 1])
@pytest.mark.parametrize("disks", [1, 2, 3, 4, 5, 8])
def test_the_tree_is_the_textbooks_after_every_move(start, disks, base_case):
    game, problems = open_tree(start, disks, base_case=base_case), reduced("1" * disks, "3" * disks)
    for made in range(1, 2**disks, 1 if disks < 8 else 23):
        game.scene.bar.go_to(made - 1)
        game.keys("right")
        opened = {
            label: parts
            for label, first, last, parts in problems
            if parts and (disks <= 4 or first <= made <= last)
        }
        shown = {problems[0][0]}.union(*opened.values())
        assert set(nodes(game)) == shown
        assert fans(game) == opened
        assert ticked(game) == {label for label, _, last, _ in problems if last <= made} & shown
        assert lit(game) == [label for label, first, last, _ in problems if first == last == made]
    places = [place for _, place in nodes(game).values()]
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_the_tree_states_its_notation_and_follows_the_puzzle(start):
    game = start(ToRecursion(Puzzle.of(2, start="C", goal="B")))
    game.use("learn.more")
    game.use("recursion.reduce")
    assert fans(game) == {"(33)→(22)": ["(33)→(31)", "(31)→(21)", "(21)→(22)"]}
    assert "pegs count from 1" in game.text
    assert "A = 1 B = 2 C = 3" in game.text


def test_big_steps_solve_a_sub_problem_at_a_time_and_then_open_the_first(start):
    game, problems = open_tree(start, 5, pace="big"), reduced("11111", "33333")
    root, *_, parts = problems[0]
    for label in (root, *parts):
        game.keys("right")
        assert (lit(game), list(fans(game))) == ([label], [root])
        assert (label in ticked(game)) == (label != root)
        assert label in " ".join(picture.words_in(game, game.app.ui.surface.get_rect(width=270)))
    game.keys("right")
    assert (lit(game), set(fans(game)), ticked(game)) == ([parts[0]], {root, parts[0]}, set())


@pytest.mark.parametrize("base_case", [0, 1])
def test_by_line_the_light_visits_the_problems_depth_first(start, base_case):
    game, visited = open_tree(start, 3, pace="line", base_case=base_case), []
    for _ in range(game.playback.steps.length - 1):
        game.keys("right")
        visited += [label for label in lit(game) if label not in visited[-1:]]
    assert visited == [label for label, *_ in reduced("111", "333")]


def test_a_call_that_was_stepped_over_is_lit_and_solved(start):
    game = open_tree(start, 5, pace="line")
    game.keys("right right right o")
    assert lit(game) == list(ticked(game)) == ["(11111)→(12222)"]


@pytest.mark.parametrize("pace", ["line", "move", "big"])
def test_clicking_a_leaf_goes_to_its_move(start, pace):
    game = open_tree(start, 3, pace=pace)
    for label, first, _, parts in reduced("111", "333")[:-1]:
        if not parts:
            game.click(nodes(game)[label][1].center)
            assert lit(game) == [label]
            assert f"Move {first} of 7" in game.text


@pytest.mark.parametrize("base_case", [0, 1])
def test_the_output_is_what_the_listing_on_screen_prints(start, base_case):
    game = start(ToRecursion(Puzzle.of(4), base_case=base_case))
    texts = [box.text for box in game.app.ui.texts]
    listing = "\n".join(text for text in texts if text.startswith(("def ", "    ")))
    assert f"if n == {base_case}:" in listing
    with redirect_stdout(StringIO()) as output:
        exec(listing + "\nmove(4, 'A', 'B', 'C')", {})
    printed = output.getvalue().splitlines()
    for made in range(1, 16):
        game.keys("right")
        shown = re.findall(r"[ABC] -> [ABC] \d", game.text)
        assert len(shown) >= min(made, 7)
        assert shown == printed[made - len(shown) : made]


def test_the_base_case_of_one_is_told_line_by_line(start):
    game = start(ToRecursion(Puzzle.of(2), "C", 1, "line"))
    assert "A single disk is simply moved" in game.text
    assert "if (n == 1) {" in game.text
    for words in (
        "new call",
        "not 1",
        "free disk 2",
        "new call",
        "n is 1",
        "just move",
        "has moved",
    ):
        game.keys("right")
        assert words in game.text


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["line", "move", "big"])
@pytest.mark.parametrize("base_case", [0, 1])
def test_changing_the_base_case_keeps_the_board_and_the_call(start, pace, base_case):
    def state(game):
        calls = re.findall(r"move\([1-9], \w, \w, \w\)", game.text)
        return picture.position(game), calls, game.scene.moment.moves_made

    length = start(ToRecursion(Puzzle.of(2), "C", base_case, pace)).playback.steps.length
    for at in range(length + 1):
        game = start(ToRecursion(Puzzle.of(2), "C", base_case, pace, at))
        before = state(game)
        game.keys("b")
        assert f"if (n == {1 - base_case})" in game.text
        assert state(game) == before


@pytest.mark.parametrize("listing", ["", "b"])
def test_in_your_turn_the_roles_are_those_of_the_lit_frame(start, listing):
    game = start(ToRecursion(Puzzle.of(4)))
    game.keys(f"right right right right right t {listing}")
    for move in list(moves(4))[5:]:
        pegs = re.findall(r"move\(\d, (\w), (\w), (\w)\)", game.text)[-1]
        roles = dict(zip(pegs, ("start", "spare", "goal"), strict=True))
        assert dict(re.findall(r"([ABC]) · (\w+)", game.text)) == roles
        assert not any(is_faded for (_, is_faded, *_), _ in picture.sprites(game, "disk"))
        game.keys(f"{move.source + 1} {move.target + 1}")
    assert game.app.title.endswith("Solved")


@pytest.mark.parametrize("disks", [3, 5])
def test_your_turn_takes_the_mouse_beside_the_tree(start, disks):
    game = open_tree(start, disks, your_turn=True)
    pegs = picture.boards(game)[0]
    game.press(pegs[0].center)
    game.point(pegs[2].center)
    game.release(pegs[2].center)
    assert game.playback.index == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "then"),
    [
        ("] ] l b v v right right right right", ""),
        ("] right right g t", "g"),
        ("right v right", "v"),
    ],
)
def test_learn_reopens_the_lesson_as_it_was_left(start, keys, then):
    left, stayed = start(Page.LEARN), start(Page.LEARN)
    left.keys(f"r {keys} esc r")
    stayed.keys(f"r {keys}")
    for game in (left, stayed):
        game.settle()
    assert left.text == stayed.text
    for game in (left, stayed):
        game.keys(then)
    assert left.text == stayed.text


def test_export_draws_the_listing_and_the_view_of_its_route(tmp_path):
    def exported(**route):
        path = tmp_path / "slide.png"
        export(Config(tmp_path), ToRecursion(Puzzle.of(3), **route), path, 2, lambda *_: None)
        return path.read_bytes()

    routes = [{}, {"language": "C"}, {"base_case": 1}, {"shows_reduction": True}]
    assert exported() == exported()
    assert len({exported(**route) for route in routes}) == len(routes)


def test_the_outlines_show_the_goal_of_the_present_call(start):
    game = start(ToRecursion(Puzzle.of(3), pace="line"))
    assert picture.outlines(game) == [(1, 2), (2, 2), (3, 2)]
    game.keys("right right right right")
    assert "B · goal" in game.text
    assert picture.outlines(game) == [(1, 1), (2, 1)]
    while not game.playback.at_end:
        goal = "ABC".index(re.search(r"([ABC]) · goal", game.text)[1])
        assert {peg for _, peg in picture.outlines(game)} <= {goal}
        game.keys("right")
        game.settle()


def test_a_large_tree_that_is_drawn_in_pieces_follows_every_jump(start):
    game = start(ToRecursion(Puzzle.of(7)), size=(1280, 720))
    for made in (1, 2, 40, 33, 127, 0):
        game.scene.bar.go_to(made)
        game.point((made, 0))
        dots = picture.dots(game, picture.control(game, "tree"))
        filled = [fill != game.app.ui.theme.sky for fill, _ in dots]
        assert filled == [True] * made + [False] * (127 - made)
