"""Animates a solution in text, for `hanoi autoplay --terminal`."""

import shutil
import sys
import time
from collections.abc import Iterator
from itertools import count

from game.cli.terminal.keyboard import full_screen, keyboard
from game.cli.terminal.picture import Airborne, column_width, draw_pegs, limit_lines
from game.core.notation import sentence
from game.core.puzzle import MAX_DISKS, Puzzle
from game.i18n import HanoiError, Translator
from game.model.playback import Playback
from game.routes import ToAutoplay
from game.solver import solve
from game.text import columns

_HEADROOM = 1
_OTHER_ROWS = _HEADROOM + 7  # These hold the peg tips, the base and the lines of text.
_FRAME_SECONDS = 1 / 30


def animate(route: ToAutoplay, speed_ms: float, tr: Translator) -> None:
    """A terminal gets a moving picture, and a pipe gets one picture for each move."""
    puzzle = route.puzzle
    is_live = sys.stdout.isatty()
    limits = [tr(line) for line in limit_lines(puzzle.rules)]
    if is_live:
        _require_room(puzzle, limits)
    solution = solve(puzzle)
    solution.position_at(route.at)  # This refuses a move past the end.
    playback = Playback(solution, speed_ms, route.at)
    playback.loop = route.loop
    note = "" if solution.proved else f" ({tr('puzzle.best_known')})"

    def frame() -> list[str]:
        caption = sentence(playback.last_move) if playback.last_move else "autoplay.start"
        tally = tr("cli.tally", k=playback.index, n=solution.length) + note
        return [
            *draw_pegs(playback.position, puzzle.rules, _airborne(playback), _HEADROOM),
            *limits,
            tr(caption),
            tally,
        ]

    if is_live:
        if not route.paused:
            playback.play(after_seconds=0.5)
        with full_screen():
            for _ in _live(playback, by_key=route.paused):
                rows = [
                    *frame(),
                    "",
                    tr("cli.keys_playing" if playback.playing else "cli.keys_paused"),
                ]
                print(
                    "\x1b[H"
                    + "\x1b[K\n".join(rows[-shutil.get_terminal_size().lines :])
                    + "\x1b[J",
                    end="",
                    flush=True,
                )
        print(*frame(), sep="\n")
    else:
        for _ in _piped(playback, route.paused):
            print(*frame(), "", sep="\n", flush=route.paused)


def _require_room(puzzle: Puzzle, limits: list[str]) -> None:
    width, height = shutil.get_terminal_size()
    other_rows = _OTHER_ROWS + sum(columns(line) // width + 1 for line in limits)
    fitting = [
        disks
        for disks in range(1, MAX_DISKS + 1)
        if column_width(disks) * puzzle.pegs < width and disks + other_rows <= height
    ]
    if puzzle.disks not in fitting:
        raise HanoiError("cli.terminal_too_small", width=width, height=height, most=len(fitting))


def _airborne(playback: Playback) -> Airborne | None:
    """A disk in flight goes straight up, across the top row, and straight down."""
    if (move := playback.flight) is None:
        return None
    position, width = playback.position, column_width(len(playback.position))
    floor = _HEADROOM + len(position)
    rise, fall = (floor - position[move.disk :].count(peg) for peg in move[1:])
    left, right = (peg * width + width // 2 for peg in move[1:])
    cells = [(left, row) for row in range(rise, 0, -1)]
    cells += [(column, 0) for column in range(left, right, 2 if right > left else -2)]
    cells += [(right, row) for row in range(fall + 1)]
    return Airborne(move.disk, *cells[int(playback.progress * len(cells))])


def _live(playback: Playback, by_key: bool) -> Iterator[None]:
    """Yields whenever there is a new picture."""
    with keyboard() as next_key:
        last = time.monotonic()
        yield
        while playback.loop or not playback.finished:
            key = next_key(_FRAME_SECONDS)
            if key == "quit" or (key == "closed" and not playback.busy):
                return
            if key == "back":
                playback.step_back()
            elif key in ("+", "-"):
                playback.change_speed(faster=key == "+")
            elif key == "p" or (key == " " and not by_key):
                playback.toggle()
            elif key and key != "closed":
                playback.seek(0) if playback.finished else playback.step()
            now, was_busy = time.monotonic(), playback.busy
            playback.advance(now - last)
            last = now
            if key or was_busy:
                yield


def _piped(playback: Playback, by_key: bool) -> Iterator[None]:
    """Yields once for each move, and waits only if `by_key` asks for a key press."""
    with keyboard() as next_key:
        for index in count(playback.index):
            playback.seek(index % (playback.steps.length + 1))
            yield
            if playback.at_end and not playback.loop:
                return
            if by_key and next_key(None) in ("quit", "closed"):
                return
