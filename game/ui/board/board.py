"""Draws a position. Every scene, and export, uses this one board."""

from collections.abc import Callable, Collection, Container, Hashable, Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.core.notation import PEG_NAMES
from game.core.position import Move, Position, largest_misplaced, stack
from game.core.puzzle import Puzzle
from game.model.playback import Playback
from game.ui.board import art, goal_frames, limits, sparkle
from game.ui.board.effects import Effects
from game.ui.board.geometry import Layout, fit_board, fit_picture
from game.ui.board.islands import draw_islands
from game.ui.board.motion import Path, Pose
from game.ui.board.stand import draw_labels, draw_small_ways, draw_stand
from game.ui.drawing import typeset
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import BLACK, WHITE, Colour, mix

_SMALLEST_NUMBER_PIXELS = 9
_BAND = (255, 250, 222)


class Board:
    """A board for one frame. Draw `stand`, then outlines and marks, then `disks`."""

    def __init__(
        self,
        canvas: Canvas,
        layout: Layout,
        goal: Position | None = None,
        effects: Effects | None = None,
    ) -> None:
        self._canvas, self.layout, self._goal, self._effects = canvas, layout, goal, effects
        self.style = canvas.disk_style

    @classmethod
    def within(
        cls, canvas: Canvas, area: FRect, puzzle: Puzzle, effects: Effects | None = None
    ) -> "Board":
        return cls(canvas, fit_board(area, puzzle, canvas.scale), puzzle.goal, effects)

    def draw(self, position: Position, airborne: Mapping[int, Pose] | None = None) -> None:
        self.stand()
        self.goal(position, airborne or ())
        self.disks(position, airborne)

    def stand(
        self,
        labels: Sequence[str] | None = None,
        lit: int | None = None,
        shows_keys: bool = False,
        attention: int | None = None,
    ) -> None:
        if not self._canvas.may_be_shown:
            return
        if self.layout.walkways:
            draw_islands(self._canvas, self.layout, self._effects, attention)
        else:
            draw_stand(self._canvas, self.layout)
        limits.draw_ice(self._canvas, self.layout, self._effects)
        if self.layout.is_labelled:
            names = labels or PEG_NAMES[: self.layout.pegs]
            draw_labels(self._canvas, self.layout, names, lit, shows_keys)
        elif not self.layout.rules.is_classic:
            draw_small_ways(self._canvas, self.layout)

    def goal(self, position: Position, airborne: Collection[int] = (), above: int = 0) -> None:
        """Hangs the goal above the pegs, if the layout has room for it.

        Otherwise outlines where the goal has a disk, larger than `above`, and the board has not.
        """
        if not self._canvas.may_be_shown:
            return
        goal, layout = self._goal, self.layout
        if goal and layout.hung:
            matching = goal_frames.matching_pegs(layout, goal, position, airborne)
            # On a small picture a tick would seem to say that the puzzle is done.
            ticked = matching if layout.is_labelled else []
            self._group(("hung", goal, *ticked), partial(self._hang, goal, ticked))
        elif goal:
            draw = partial(self._draw_outlines, goal, position, airborne, above)
            self._group(("goal", goal, position, above, *airborne), draw)

    def mark(self, disk: int, centre: Point, colour: Colour) -> None:
        """Where a disk would go, or should."""
        self._outline("mark", disk, centre, colour)

    def ring(self, disk: int, centre: Point, colour: Colour) -> None:
        """Draws attention to a resting disk; it goes on top of `disks`."""
        self._outline("ring", disk, centre, colour)

    def disks(
        self,
        position: Position,
        airborne: Mapping[int, Pose] | None = None,
        faded: Collection[int] = (),
    ) -> None:
        """With their pegs. `airborne` poses those that are not yet where `position` has them."""
        if not self._canvas.may_be_shown:
            return
        layout, effects, loose = self.layout, self._effects, dict(airborne or {})
        misplaced = largest_misplaced(position, self._goal) if self._goal else len(position)
        dimmed = frozenset(faded)
        if effects:
            sparkle.draw_glows(self._canvas, layout, position, effects)
        for peg in range(layout.pegs):
            x = layout.peg_x(peg)
            threaded = [
                d for d, pose in loose.items() if not pose.is_free and abs(pose.x - x) < 0.5
            ]
            x += effects.sway(peg) * layout.peg_width if effects else 0
            pile = [disk for disk in stack(position, peg) if disk not in (airborne or ())]
            draw = partial(self._draw_pile, peg, x, pile, dimmed, misplaced)
            if effects and effects.disturbs(peg):
                draw()
            else:
                self._group(("pile", peg, x, dimmed, misplaced, *pile), draw)
            for disk in sorted(threaded, reverse=True):
                pose = loose.pop(disk)
                self.disk(disk, pose)
                self.peg(peg, x, pose.y - layout.pitch / 2)
        limits.draw_pips(self._canvas, layout, position, effects)
        for disk, pose in loose.items():
            self.disk(disk, pose)
        if effects:
            sparkle.draw_sparks(self._canvas, layout, position, effects)

    def disk(
        self, disk: int, pose: Pose, faded: bool = False, is_home: bool = False, opacity: float = 1
    ) -> None:
        canvas = self._canvas
        key = "disk", disk, faded, is_home, self.layout, self.style
        level = partial(canvas.art, key, partial(self._make_disk, disk, faded, is_home))
        if degrees := round(pose.tilt):
            sprite = canvas.art(
                (*key, degrees), lambda: pygame.transform.rotozoom(level(), -degrees, 1)
            )
        else:
            sprite = level()
        canvas.put_centred(sprite, pose.centre, opacity)

    def flying(self, playback: Playback, as_block: bool = False) -> dict[int, Pose]:
        """`airborne` for a playback's move; a block carries every smaller disk along."""
        move = playback.flight
        if move is None:
            return {}
        x, y = Path.of(self.layout, playback.position, move).at(playback.progress).centre
        carried = range(move.disk, 0 if as_block else move.disk - 1, -1)
        return {disk: Pose(x, y - (move.disk - disk) * self.layout.pitch) for disk in carried}

    def badge(self, icon: str, peg: int, colour: Colour) -> None:
        """A sign on the tip of a peg, so that colour is not the only one."""
        centre, size = (
            (self.layout.peg_x(peg), self.layout.tip(peg)),
            max(self.layout.peg_width + 10, 22),
        )
        if self.layout.is_short(peg):  # The badge goes above a short peg's pips.
            centre = centre[0], centre[1] - 1.7 * size
        self._canvas.dot(centre, size * 0.75, self._canvas.theme.card, colour)
        self._canvas.icon(icon, centre, size, colour)

    def arrow(self, position: Position, move: Move, colour: Colour) -> None:
        """A move that has not been made: its route, and where the disk would land."""
        layout = self.layout
        route = Path.of(layout, position, move).points
        self.mark(move.disk, layout.level(move.target, position.count(move.target)), colour)
        # The arrow runs from tip to tip, since a line along a peg would be hard to see.
        tips = [(layout.peg_x(peg), layout.tip(peg) - 3) for peg in (move.source, move.target)]
        above = [point for point in route if point[1] < layout.peg_top - 14]
        self._canvas.lines([[tips[0], *above, tips[1]]], colour, 4, head=16)

    def _group(self, key: Hashable, draw: Callable[[], None]) -> None:
        self._canvas.group((key, self.layout, self.style), draw)

    def _hang(self, goal: Position, ticked: Container[int]) -> None:
        small = Board(self._canvas, self.layout.miniature)
        for peg in range(self.layout.pegs):
            goal_frames.draw_frame(self._canvas, self.layout, peg, peg in ticked)
            small._draw_pile(peg, self.layout.peg_x(peg), list(stack(goal, peg)), (), len(goal))

    def _draw_outlines(
        self, goal: Position, position: Position, airborne: Container[int], above: int
    ) -> None:
        for peg in set(goal):
            resting = stack(position, peg)
            for below, disk in enumerate(stack(goal, peg)):
                there = resting[below] if below < len(resting) else 0
                centre = self.layout.level(peg, below)
                if disk <= above or (there == disk and disk not in airborne):
                    continue
                self._outline("outline", disk, centre)

    def _draw_pile(
        self, peg: int, x: float, pile: list[int], faded: Container[int], misplaced: int
    ) -> None:
        layout, effects, top = self.layout, self._effects, self.layout.floor
        self.peg(peg, x, top, "peg")
        for below, disk in enumerate(pile):
            gap = effects.gap(disk, peg, below, len(pile)) * layout.pitch if effects else 0
            if gap > 0 and below:
                self.peg(peg, x, top)
            top = top - gap - layout.pitch
            pose = Pose(x, top + layout.pitch / 2, effects.tilt(disk) if effects else 0)
            self.disk(disk, pose, disk in faded, disk > misplaced)
        if pile:
            self.peg(peg, x, top)

    def peg(self, peg: int, x: float, down_to: float, kind: str = "tip") -> None:
        """A whole peg, or the part that stands out of a disk."""
        canvas, layout = self._canvas, self.layout
        width, top = 2 * max(canvas.px(layout.peg_width / 2), 1), canvas.px(layout.tip(peg))
        foot = 0 if layout.is_flat and kind == "tip" else round(width * 0.15)
        size = width, canvas.px(down_to) - top + foot
        if size[1] > width // 2:
            sprite = canvas.art((kind, size), partial(art.peg, size, canvas.theme.peg))
            canvas.put(sprite, (canvas.px(x) - width // 2, top))

    def _ring(self, disk: int) -> art.Ring:
        layout, scale = self.layout, self._canvas.scale
        radius, height = round(layout.disk_width(disk) * scale / 2), round(layout.pitch * scale)
        return art.Ring(
            radius, max(height, 1), radius * layout.squash, layout.peg_width * scale * 0.7
        )

    def _outline(
        self,
        kind: str,
        disk: int,
        centre: Point,
        colour: Colour | None = None,
    ) -> None:
        canvas = self._canvas

        def make() -> Surface:
            fill = colour or self._colour(disk)
            # By day the stroke is nearly ink, since a pale one is lost on the sky and the hills.
            edge = colour or mix(fill, canvas.theme.text, 0.78 if canvas.theme.is_day else 0.5)
            width = (
                min(self.layout.pitch / (20 if kind == "outline" else 12) + 0.4, 3.5) * canvas.scale
            )
            return art.outline(self._ring(disk), fill, edge, width, kind != "ring")

        canvas.put_centred(canvas.art((kind, disk, colour, self.layout, self.style), make), centre)

    def _colour(self, disk: int) -> Colour:
        return (self.style or self._canvas.theme).disk_colour(disk, self.layout.disks)

    def _make_disk(self, disk: int, faded: bool, is_home: bool) -> Surface:
        theme, ring = self._canvas.theme, self._ring(disk)
        colour = self._colour(disk)
        # Flat neighbours are nearly the same size and hue, so their shades alternate.
        if self.layout.is_flat:
            colour = mix(colour, WHITE, 0.22) if disk % 2 else mix(colour, BLACK, 0.04)
        if faded:
            colour = mix(colour, theme.raised, 0.8)
        style = None if faded else self.style
        ink, band = (style.ink, style.band) if style else (theme.on_disk, _BAND)
        surface = art.disk(ring, colour, band if is_home and not faded else None, style)
        points = round(min(ring.height * 0.8, ring.height * 0.3 + 8 * self._canvas.scale))
        if points >= _SMALLEST_NUMBER_PIXELS:
            number = typeset.render(str(disk), "bold", points, theme.text if faded else ink)
            lower = ring.rim - ring.height * 0.05 * bool(ring.rim)
            centre = surface.width / 2, surface.height / 2 + lower
            surface.blit(number, number.get_rect(center=centre))
        return surface


def draw_puzzle(canvas: Canvas, area: FRect, puzzle: Puzzle) -> None:
    """A small picture of a start, with its goal unless that is a tower on the last peg."""
    rules, start, goal = puzzle
    layout, is_usual = (
        fit_picture(area, rules, canvas.scale, start, goal),
        set(goal) == {rules.pegs - 1},
    )
    Board(canvas, layout, None if is_usual else goal).draw(start)
