import pygame
import pytest

from game.lessons.calls import Line
from game.routes import ToAutoplay, ToRecursion, ToSearch
from game.solver import Puzzle, moves
from tests.samples import LISTS


def test_autoplay_opens_on_move_0_and_finishes(start):
    game = start(ToAutoplay(Puzzle.of(3)), speed_ms=1000)
    game.wait(0.5)
    assert game.playback.index == 0
    game.wait(6.8)
    assert "Solved" not in game.app.title
    game.wait(0.5)
    assert game.app.title == "Tower of Hanoi · Autoplay · 3 disks · Solved"


def test_stepping_and_captions(start):
    game = start(ToAutoplay(Puzzle.of(3), paused=True))
    game.keys("right right right left left")
    game.wait(3)
    assert game.playback.index == 1
    assert "Move disk 1 from A to C" in game.text
    game.services.preferences.change(language="zh")
    game.keys("home right")
    assert "把 1 号盘从 A 柱移到 C 柱" in game.text


def test_64_disks_can_be_entered_anywhere(start):
    game = start(ToAutoplay(Puzzle.of(64)), speed_ms=1000)
    assert "585 billion years" in game.text
    game.use("seek", across=0.999)
    assert game.playback.index == 2**64 - 1
    game.keys("g " + " ".join(str(2**63)) + " enter")
    assert "9,223,372,036,854,775,808" in game.text
    assert "Move disk 64 from A to C" in game.text


def test_the_speed_buttons_and_keys(start):
    game = start(ToAutoplay(Puzzle.of(30)), speed_ms=600)
    game.keys("=")
    assert game.playback.speed_ms == 500
    for _ in range(13):
        game.use("ui.faster")
    game.send(seconds=1.7)
    assert round(game.playback.index, -1) == 1_000_000


@pytest.mark.parametrize(
    ("speed_ms", "words"),
    [
        (60_000, "A move every 60 seconds"),
        (1020, "1 move a second"),
        (600, "1.7 moves a second"),
        (7, "143 moves a second"),
        (0.001, "1,000,000 moves a second"),
        (1e-320, "In a flash"),
        (0, "A move a frame"),
    ],
)
def test_any_speed_is_said_in_moves_and_seconds(start, speed_ms, words):
    assert words in start(ToAutoplay(Puzzle.of(3)), speed_ms=speed_ms).text


def test_the_bar_folds_away_what_is_seldom_needed(start):
    game = start(ToAutoplay(Puzzle.of(3), at=2, paused=True))
    seldom = {"play.restart", "autoplay.loop", "autoplay.go_to", "ui.help"}
    assert not seldom & set(game.app.ui.controls.all)
    game.keys("l r")
    assert (game.playback.loop, game.playback.index) == (True, 0)
    assert "Starts again at the end" in game.text
    game.use("ui.more")
    assert seldom <= set(game.app.ui.controls.all)
    game.use("autoplay.loop")
    assert not game.playback.loop


def test_only_a_long_wait_is_announced(start):
    assert "the rest takes" not in start(ToAutoplay(Puzzle.of(3)), speed_ms=1000).text
    assert "the rest takes 4 minutes" in start(ToAutoplay(Puzzle.of(8)), speed_ms=1000).text


def test_a_dropped_file_plays_to_its_illegal_move(start):
    game = start()
    game.send(pygame.Event(pygame.DROPFILE, file=str(LISTS / "large-on-small.txt")))
    game.wait(4, frame=0.1)
    assert game.playback.index == 1
    assert "line 2, move 2: Disk 2 can't go on disk 1" in game.text
    game.send(pygame.Event(pygame.DROPFILE, file=str(LISTS / "detour.txt")))
    assert game.scene.marks == [1]
    game.keys("esc")
    game.send(pygame.Event(pygame.DROPFILE, file=str(LISTS)))
    assert "cannot read it" in game.text
    assert game.app.title == "Tower of Hanoi · Menu"


def test_recursion_shows_words_roles_and_stack_for_one_moment(start):
    game = start(ToRecursion(Puzzle.of(4)))
    game.wait(1)
    assert game.playback.index == 0
    game.keys("right " * 10)
    assert "A · goal B · start C · spare" in game.text
    assert [str(frame.call) for frame in game.scene.moment.stack] == [
        "move(4, A, B, C)",
        "move(3, B, A, C)",
        "move(2, B, C, A)",
    ]
    game.keys("o")
    assert game.scene.moment.moves_made == 11
    game.use("tree", down=0.05)
    assert game.scene.moment.move == (4, 0, 2)


def test_stepping_over_a_call_by_line(start):
    game = start(ToRecursion(Puzzle.of(4)))
    game.keys("v v right right right")
    assert game.scene.moment.stack[-1].line is Line.CLEAR
    game.keys("o")
    assert game.playback.position == (1, 1, 1, 0)
    assert "move(3, A, C, B) has returned" in game.text
    assert len(game.scene.moment.stack) == 2
    game.keys("right")
    assert game.scene.moment.move == (4, 0, 2)


def test_your_turn_explains_a_wrong_answer_and_takes_right_ones(start):
    game = start(ToRecursion(Puzzle.of(3)))
    game.keys("t 1 2")
    assert "sends disk 1 to C" in game.text
    assert game.playback.index == 0
    for move in moves(3):
        game.keys(f"{move.source + 1} {move.target + 1}")
    assert game.app.title.endswith("Solved")
    assert "the tower is moved, in 7 moves" in game.text


def test_a_button_pressed_with_a_disk_in_hand_is_no_answer(start):
    game = start(ToRecursion(Puzzle.of(3)))
    game.keys("t")
    game.click(game.column(0))
    game.use("ui.step")
    assert (game.playback.index, game.hand.source, game.hand.refusal) == (1, None, None)


def test_seeking_puts_a_held_disk_down(start):
    game = start(ToRecursion(Puzzle.of(3)))
    game.keys("t 1 3 3")
    bar = game.app.ui.controls.all["seek"].rect
    game.press(game.pixel((bar.right - 2, bar.centery)))
    game.keys("1")
    assert (game.playback.position, game.hand.source) == ((2, 2, 2), None)


def test_changing_pace_keeps_the_place(start):
    game = start(ToRecursion(Puzzle.of(4)))
    game.keys("right right right v right v v")
    assert game.playback.index == 3


def test_the_legend_leads_to_autoplay(start):
    game = start(ToRecursion(Puzzle.of(4)))
    game.keys("c right right right")
    assert "H(4) = 2·7 + 1 = 15" in game.text
    game.keys("a")
    assert game.app.title == "Tower of Hanoi · Autoplay · 64 disks"


def test_pointing_at_a_state_and_choosing_it(start):
    game = start(ToSearch(Puzzle.of(3)))
    place = game.pixel(game.scene.graph.place(int("120", 3)))
    game.point(place)
    assert "1 disk 3 on B 2 disk 2 on C 0 disk 1 on A" in game.text
    game.click(place)
    game.keys("right")
    assert "000, the start" in game.text
    game.keys("s g down enter right")
    assert "001, the start" in game.text
    assert game.scene.puzzle[1:] == ((1, 0, 0), (0, 2, 1))


def test_every_state_can_be_pointed_at_after_zoom_and_pan(start):
    game = start(ToSearch(Puzzle.of(5)))
    graph = game.scene.graph
    before = graph.place(0)
    game.keys("i i")
    game.press(game.pixel(graph.place(40)))
    game.point((600, 330))
    game.release((600, 330))
    assert (graph.place(0) != before, game.scene.puzzle) == (True, Puzzle.of(5))
    shown = [state for state in range(3**5) if graph.shows(state)]
    assert shown
    assert [graph.state_at(graph.place(state)) for state in shown] == shown


def test_a_lesson_keeps_its_speed_when_the_puzzle_changes(start):
    game = start(ToSearch(Puzzle.of(3)), speed_ms=600)
    game.keys("= = ]")
    assert (game.scene.puzzle.disks, game.playback.speed_ms) == (4, 400)


def test_seeking_stops_the_playback(start):
    game = start(ToAutoplay(Puzzle.of(4)), speed_ms=200)
    game.wait(1.5, frame=0.1)
    assert game.playback.index > 0
    game.keys("home")
    game.wait(1.5, frame=0.1)
    assert game.playback.index == 0
