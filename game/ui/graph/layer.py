"""Painting the state graph.

Thousands of states are too many to draw each frame, so they live on a layer. A step repaints
only the part that its marks touch. All edges have one length and three slopes, so a whole
picture is a few sprites, each stamped many times in one call.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial

from pygame import Rect, Surface, Vector2

from game.core.rules import Rules
from game.lessons.state_graph import edges, triangle
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import Colour
from game.ui.graph.marks import StateMark, Status, faint
from game.ui.graph.sprites import Sizes, Sprites

_Places = dict[int, Point]  # This has the pixel of each state that is being painted.
# For each slope, these are the states that start a line.
_Lines = tuple[set[int], set[int], set[int]]
_STRIPS, _MARKS_AT_A_TIME = 8, 1000


def _heading(one: Point, other: Point) -> int:
    """In sixths of a turn, clockwise from the right; 3 to 5 are 0 to 2 backwards."""
    down, is_right = other[1] - one[1], other[0] > one[0]
    if down > 1e-9:
        return 1 if is_right else 2
    if down < -1e-9:
        return 5 if is_right else 4
    return 0 if is_right else 3


@cache
def plain_edges(rules: Rules, disks: int) -> tuple[_Lines, list[set[int]]]:
    """The lines; and for each of the six headings, the states that a one-way move leaves."""
    places = triangle(disks)
    leaving: list[set[int]] = [set() for _ in range(6)]
    arriving: list[set[int]] = [set() for _ in range(6)]
    for one, other in edges(rules, disks):
        heading = _heading(places[one], places[other])
        leaving[heading].add(one)
        arriving[heading].add(other)
    lines = leaving[0] | arriving[3], leaving[1] | arriving[4], leaving[2] | arriving[5]
    return lines, [leaving[heading] - arriving[heading - 3] for heading in range(6)]


class _Tally:
    """What the first `count` marks add up to."""

    def __init__(self, marks: Sequence[StateMark], disks: int) -> None:
        self.marks, self.places, self.count = marks, triangle(disks), 0
        self.statuses = [Status.UNSEEN] * len(self.places)
        # The key says whether a link is on the path, and gives its weight.
        self.links: dict[tuple[bool, float], _Lines] = {}

    def go_to(self, count: int) -> None:
        if count < self.count:
            self.count, self.statuses, self.links = 0, [Status.UNSEEN] * len(self.places), {}
        places, statuses, links, path = self.places, self.statuses, self.links, Status.PATH
        for state, status, link, link_status, weight, old_link in self.marks[self.count : count]:
            statuses[state] = status
            if link is None:
                continue
            if (style := (link_status is path, weight)) not in links:
                links[style] = set(), set(), set()
            heading = _heading(places[link], places[state])
            links[style][heading % 3].add(link if heading < 3 else state)
            if old_link is not None and old_link != link:
                heading = _heading(places[old_link], places[state])
                links[style][heading % 3].discard(old_link if heading < 3 else state)
        self.count = count


class Layer:
    """What has been painted so far. The canvas keeps it, like any other picture."""

    _view: tuple[Rules, Sizes, Point] | None = None
    _stale: Rect | None = None

    def __init__(self, canvas: Canvas, size: tuple[int, int]) -> None:
        self._theme, self._pixels = canvas.theme, Surface(size, 0, canvas.surface)
        # This is a new object after each painting, so that the canvas sees a change.
        self.surface = self._pixels
        self._sprites = Sprites(self._theme, Sizes(0, 0, 0))
        self._tally = _Tally((), 1)

    def work_to_show(
        self, rules: Rules, sizes: Sizes, origin: Point, marks: Sequence[StateMark], count: int
    ) -> Iterator[Callable[[], None]]:
        """Yields the work in short pieces. `origin` is the pixel at the whole graph's top left."""
        follow = partial(self._follow, rules, sizes, origin, marks, count)
        yield follow
        while self._tally.count != count:  # A long jump takes several turns.
            yield follow
        while self._stale:
            yield self._paint_a_strip

    def _follow(
        self, rules: Rules, sizes: Sizes, origin: Point, marks: Sequence[StateMark], count: int
    ) -> None:
        """Finds the area that has to be painted again."""
        if sizes != self._sprites.sizes:
            self._sprites = Sprites(self._theme, sizes)
        if marks is not self._tally.marks:
            self._tally, self._view = _Tally(marks, sizes.disks), None
        area = self._pixels.get_rect()
        if self._view == (rules, sizes, origin):
            first, last = sorted((self._tally.count, count))
            if first == last:
                return
            if last - first < _MARKS_AT_A_TIME:
                area = area.clip(self._around(marks[first:last], origin))
        self._view = rules, sizes, origin
        self._tally.go_to(min(count, self._tally.count + _MARKS_AT_A_TIME))
        if area:
            self._stale = area.union(self._stale or area)

    def _paint_a_strip(self) -> None:
        """A whole graph takes longer than a step may, so it is renewed from the top in strips."""
        if self._stale and self._view:
            rules, _, origin = self._view
            strip = self._stale.move_to(height=min(self._stale.height, self._strip_height))
            self._paint(rules, origin, strip)
            self._stale = Rect(strip.bottomleft, (strip.width, self._stale.height - strip.height))
            self.surface = self._pixels.subsurface(self._pixels.get_rect())

    @property
    def _strip_height(self) -> int:
        return max(self._pixels.height // _STRIPS, round(2 * self._reach))

    @property
    def _side(self) -> float:
        return self._sprites.sizes.edge * ((1 << self._sprites.sizes.disks) - 1)

    @property
    def _reach(self) -> float:
        """How far from a state its node and its lines can colour a pixel."""
        return self._sprites.sizes.edge * 1.5 + 8

    def _around(self, marks: Sequence[StateMark], origin: Point) -> Rect:
        places, side = self._tally.places, self._side
        xs, ys = ([places[mark.state][axis] for mark in marks] for axis in (0, 1))
        corner = origin[0] + min(xs) * side, origin[1] + min(ys) * side
        size = (max(xs) - min(xs)) * side, (max(ys) - min(ys)) * side
        return Rect(corner, size).inflate(2 * self._reach, 2 * self._reach)

    def _paint(self, rules: Rules, origin: Point, area: Rect) -> None:
        theme, sizes, side, (left, top) = self._theme, self._sprites.sizes, self._side, origin
        near = area.inflate(2 * self._reach, 2 * self._reach)
        least_x, most_x = (near.left - left) / side, (near.right - left) / side
        least_y, most_y = (near.top - top) / side, (near.bottom - top) / side
        at = {
            state: (left + x * side, top + y * side)
            for state, (x, y) in enumerate(self._tally.places)
            if least_y < y < most_y and least_x < x < most_x
        }
        self._pixels.set_clip(area)
        self._pixels.fill(theme.panel)
        lines, one_way = plain_edges(rules, sizes.disks)
        bare = at.keys() & lines[0], at.keys() & lines[1], at.keys() & lines[2]
        for links in self._tally.links.values():  # A link hides the plain edge under it.
            bare = bare[0] - links[0], bare[1] - links[1], bare[2] - links[2]
        self._paint_lines(at, bare, faint(theme), sizes.thin)
        for (is_path, weight), links in self._tally.links.items():
            colour = theme.accent if is_path else theme.good
            self._paint_lines(at, links, colour, max(sizes.thin, 0.8) * weight)
        for heading, states in enumerate(one_way if sizes.spacing > 20 else ()):
            self._stamp_edges(self._sprites.arrowhead(heading), at, states, heading)
        self._paint_nodes(at)
        self._pixels.set_clip(None)

    def _paint_lines(self, at: _Places, lines: _Lines, colour: Colour, width: float) -> None:
        for heading, states in enumerate(lines):
            self._stamp_edges(self._sprites.line(heading, colour, width), at, states, heading)

    def _paint_nodes(self, at: _Places) -> None:
        sizes, statuses = self._sprites.sizes, self._tally.statuses
        for status in Status:
            states = [state for state in at if statuses[state] is status]
            if states:
                self._stamp(self._sprites.node(status), at, states)
            for digit in range(3) if states and sizes.label else ():
                sprite = self._sprites.digit(digit, status)
                for disk in range(sizes.disks):
                    having = [state for state in states if state // 3**disk % 3 == digit]
                    self._stamp(sprite, at, having, ((sizes.disks - 1) / 2 - disk) * sprite.width)

    def _stamp_edges(self, sprite: Surface, at: _Places, states: set[int], heading: int) -> None:
        half = Vector2(self._sprites.sizes.edge / 2, 0).rotate(60 * heading)
        self._stamp(sprite, at, filter(states.__contains__, at), half.x, half.y)

    def _stamp(
        self, sprite: Surface, at: _Places, states: Iterable[int], right: float = 0, down: float = 0
    ) -> None:
        """Centres a sprite on each state, or that far from it."""
        right, down = right + 0.5 - sprite.width / 2, down + 0.5 - sprite.height / 2
        places = map(at.__getitem__, states)
        self._pixels.fblits([(sprite, ((x + right) // 1, (y + down) // 1)) for x, y in places])
