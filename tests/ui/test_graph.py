from itertools import combinations

import pygame
import pytest

from game.lessons.state_graph import edges
from game.routes import ToSearch
from game.solver import Puzzle
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import load_theme
from game.ui.graph.graph import Graph
from game.ui.graph.marks import StateMark, Status
from game.ui.graph.sprites import Sizes
from tests import picture

RULES = ["classic", "adjacent", "cyclic"]


def new_canvas():
    pygame.font.init()
    return Canvas(pygame.Surface((1100, 640)), load_theme("dark"))


def painted(graph, count, canvas=None):
    canvas = canvas or new_canvas()
    graph.draw(canvas, graph.marks, count)
    return canvas.layers[0].surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def marked(rules, disks, marks):
    graph = Graph(rules, disks)
    graph.marks = marks
    return graph


def walk(rules, disks):
    """A graph with a mark on every seventh edge."""
    rules, statuses = Puzzle.of(disks, rules=rules).rules, list(Status)[1:]
    marks = [
        StateMark(other, statuses[n % 3], one, statuses[1 + n % 2], 3)
        for n, (one, other) in enumerate(edges(rules, disks)[::7])
    ]
    return marked(rules, disks, marks)


def colours_between(graph, surface, one, other):
    (x, y), (to_x, to_y) = graph.place(one), graph.place(other)
    x, y = int((x + to_x) / 2) - 6, int((y + to_y) / 2) - 6  # the layer is inside the panel's edge
    return {surface.get_at((x + a, y + b))[:3] for a in range(-2, 3) for b in range(-2, 3)}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("disks", "zoom"), [(3, 1), (4, 4), (6, 1), (6, 3)])
def test_stepping_either_way_paints_what_a_fresh_start_would(rules, disks, zoom):
    graph, canvas = walk(rules, disks), new_canvas()
    graph.zoom_by(zoom, graph.place(0))
    for count in (0, 1, 2, 5, 4, 3, len(graph.marks), 2):
        assert pixels(painted(graph, count, canvas)) == pixels(painted(graph, count))


def test_the_layer_is_a_new_object_only_when_it_was_painted():
    graph, canvas = walk("classic", 3), new_canvas()
    shown = [painted(graph, 1, canvas)]
    assert painted(graph, 1, canvas) is shown[0]
    shown += [painted(graph, 2, canvas), painted(graph, 1, canvas)]
    graph.zoom_by(2)
    shown.append(painted(graph, 1, canvas))
    assert len(set(map(id, shown))) == 4


@pytest.mark.parametrize("rules", RULES)
def test_a_line_joins_neighbours_only_where_a_move_does(rules):
    graph, canvas = walk(rules, 3), new_canvas()
    surface, legal = painted(graph, 0, canvas), edges(Puzzle.of(3, rules=rules).rules, 3)
    for one, other in edges(Puzzle.of(3).rules, 3):
        is_drawn = colours_between(graph, surface, one, other) != {canvas.theme.panel}
        assert is_drawn == ((one, other) in legal or (other, one) in legal)


def test_a_link_is_drawn_on_its_own_edge():
    rules, canvas = Puzzle.of(2).rules, new_canvas()
    for one, other in edges(rules, 2):
        graph = marked(rules, 2, [StateMark(other, Status.PATH, one, Status.PATH, 3)])
        assert canvas.theme.accent in colours_between(graph, painted(graph, 1, canvas), one, other)


def test_a_state_under_the_controls_cannot_be_chosen_and_is_brought_out(start):
    game = start(ToSearch(Puzzle.of(5)))
    game.keys("i i i")
    graph, state = game.scene.graph, int("01111", 3)
    graph.reveal(state)
    (x, y), (to_x, to_y) = graph.place(state), game.app.ui.controls.all["search.fit"].rect.midbottom
    graph.pan(to_x - x, to_y + 4 - y)
    assert graph.place(state) == pytest.approx((to_x, to_y + 4))
    assert (graph.shows(state), graph.state_at(graph.place(state))) == (False, None)
    graph.reveal(state)
    assert (graph.shows(state), graph.state_at(graph.place(state))) == (True, state)


def greys(surface, place):
    """Each pixel as the darkest, middle or lightest third of the greys."""
    grey = pygame.transform.grayscale(surface.subsurface(place))
    return [level // 86 for level in pygame.image.tobytes(grey, "RGB")[::3]]


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize(
    ("disks", "zoom"), [(2, 1), (3, 1), (4, 1), (5, 1), (5, 2), (7, 4), (7, 32)]
)
def test_the_statuses_differ_without_colour(theme, disks, zoom):
    shapes = {}
    for status in Status:
        pygame.font.init()
        canvas = Canvas(pygame.Surface((1100, 640)), load_theme(theme))
        graph = marked(Puzzle.of(disks).rules, disks, [StateMark(0, status)])
        graph.zoom_by(zoom)
        graph.reveal(0)
        width, height = Sizes(disks, graph.spacing, 1).node
        x, y = graph.place(0)
        place = pygame.Rect(0, 0, width + 4, height + 4).move_to(center=(x - 6, y - 6))
        shapes[status] = greys(painted(graph, 1, canvas), place)
    for one, other in combinations(Status, 2):
        differing = sum(a != b for a, b in zip(shapes[one], shapes[other], strict=True))
        assert differing > 0.2 * width * height, (one, other)


def test_the_lists_and_the_legend_use_the_shapes_of_the_graph(start):
    def drawn(has_label):
        return [key[0] for key, _ in picture.sprites(game, "state") if key[-1] == has_label]

    game = start(ToSearch(Puzzle.of(3), at=1))
    assert drawn(has_label=False) == list(Status)
    assert drawn(has_label=True) == [Status.QUEUED, Status.QUEUED, Status.VISITED]
    game.keys("end")
    assert drawn(has_label=True) == [Status.PATH] * 8
