"""What a player can do on the way to a screen. A step is a function that takes the game."""

import pygame

from game.solver import moves
from tests import picture
from tests.driver import key_event, mouse_event


def _click(game, at, times=1):
    """The pointer then leaves the window, so that no tip hides the text."""
    click = [mouse_event(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    game.send(*click * times, pygame.Event(pygame.WINDOWLEAVE))


def press(control, times=1):
    """Clicks the control that has this id."""
    return lambda game: _click(game, picture.control(game, control).center, times)


def choose(control, option):
    """Clicks the option that has these words."""

    def step(game):
        place = picture.control(game, control)
        found = [box.pixels for box in game.app.ui.texts if box.text == option]
        (words,) = filter(place.contains, found)
        _click(game, words.center)

    return step


def under_more(*steps):
    """Opens a lesson's "More" for these steps, and closes it if they have not."""

    def step(game):
        press("learn.more")(game)
        for each in steps:
            each(game)
        if "ui.close" in game.app.ui.controls.all and "More" in game.text:
            press("ui.close")(game)

    return step


def key(name, times=1):
    """For what no control does."""
    return lambda game: game.send(*[key_event(name)] * times)


def win_goals(side, count):
    """One side of a Versus match reaches this many goals by its keys, while the other waits."""

    def step(game):
        for _ in range(count):
            match = game.scene.match
            if not match.is_live:
                game.send(seconds=match.BEAT_SECONDS)
            game.send(*versus_keys(match, side))
            game.send()

    return step


def versus_keys(match, side):
    way = moves(match.goal.puzzle.resumed_at(match.positions[side]))
    return [key_event(("asd", "jkl")[side][peg]) for move in way for peg in move[1:]]


def type_number(number):
    return lambda game: game.send(*map(key_event, str(number)))


def _peg_keys(pegs):
    return [key_event(str("ABCDEF".index(peg) + 1)) for peg in pegs]


def pick_up(peg):
    return lambda game: game.send(*_peg_keys(peg))


def move(*moves):
    """Each move is two pegs, such as "AC"."""
    return lambda game: game.send(*_peg_keys("".join(moves)))


def wait(seconds, frames=1):
    """The time passes in this many equal frames."""

    def step(game):
        for _ in range(frames):
            game.send(seconds=seconds / frames)

    return step


def reach_goals(count):
    def step(game):
        for _ in range(count):
            game.make_moves()

    return step


def solve(game):
    game.solve()


def review_so_far(game):
    game.keys("p")  # The pause screen offers the review.
    game.keys("v")


skip_celebration = pick_up("A")
start_the_clock = move("AA")
win_with_a_wasted_move = move("AB", "BC", "AB", "CB", "AC", "BA", "BC", "AC")
go_back = key("esc")
open_help = key("f1")
go_to_the_end = key("end")
