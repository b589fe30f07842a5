import pygame
import pytest

from game.lessons.program import FIRST_CALL, MOVE, SECOND_CALL, SOUND, Program
from tests import picture
from tests.scenes.students import homework, output, rows_signed, running_rows

WRONG_FIRST_CALL = Program(first_call=(0, 1, 2))
PRINT = 'print(start, "->", goal, n)'


@pytest.mark.parametrize(
    ("route", "guilty", "fix"),
    [
        (
            homework(WRONG_FIRST_CALL, 3),
            "hanoi(n - 1, start, spare, goal)",
            "hanoi(n - 1, start, goal, spare)",
        ),
        (
            homework(Program(second_call=(1, 2, 0)), 12),
            "hanoi(n - 1, spare, goal, start)",
            "hanoi(n - 1, spare, start, goal)",
        ),
        (homework(Program((FIRST_CALL, SECOND_CALL, MOVE)), 4), PRINT, PRINT),
        (
            homework(Program((FIRST_CALL, MOVE)), 4),
            "a call is missing here",
            "hanoi(n - 1, spare, start, goal)",
        ),
        (
            homework(Program(printed=(2, 0)), 4, names_disk=False),
            'print(goal, "->", start)',
            'print(start, "->", goal)',
        ),
        (homework(Program(base_case=()), 4, disks=4), "if n == 1:", "if n == 0:"),
        (homework(SOUND, 4, (0, 2, 1)), 'hanoi(4, "A", "C", "B")', 'hanoi(4, "A", "B", "C")'),
        (homework(SOUND, 3, disks=4), 'hanoi(3, "A", "B", "C")', 'hanoi(4, "A", "B", "C")'),
    ],
)
def test_the_guilty_line_and_its_correction_are_signed(start, route, guilty, fix):
    game = start(route)
    assert (rows_signed(game, "cross"), rows_signed(game, "tick")) == ([guilty], [fix])
    assert str(route.report.cause.gist) in game.text


def test_the_guilty_line_keeps_its_sign_while_it_runs(start):
    game = start(homework(WRONG_FIRST_CALL, 3))
    assert running_rows(game) == ['hanoi(3, "A", "B", "C")']
    game.keys("l right right right")
    assert running_rows(game) == rows_signed(game, "cross") == ["hanoi(n - 1, start, spare, goal);"]
    assert "calls hanoi(2, A, B, C). From here it should call hanoi(2, A, C, B)" in game.text
    game.keys("right")
    assert "hanoi(2, A, B, C) ✗ should be (2, A, C, B)" in game.text


def test_a_dropped_file_plays_to_its_refused_move(start, tmp_path):
    (tmp_path / "mine.txt").write_text(output(WRONG_FIRST_CALL, 3))
    game = start()
    game.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "mine.txt")))
    assert picture.arrows(game) == []
    game.wait(15, frame=0.1)
    assert "Move 2 is the first wrong one: disk 2 from A to C. Disk 2 can't go on" in game.text
    assert (picture.position(game), picture.arrows(game)) == ((2, 0, 0), [(0, 1), (0, 2)])
    assert game.sounds.count("refuse") == 1


def test_at_the_stop_no_line_outshines_the_guilty_one(start):
    game = start(homework(WRONG_FIRST_CALL, 3))
    game.keys("end")
    assert running_rows(game) == []
    game.keys("left")
    assert running_rows(game) != []


def test_changing_the_pace_keeps_it_playing(start):
    game = start(homework(WRONG_FIRST_CALL, 3))
    game.keys("v")
    game.wait(15, frame=0.1)
    assert "Move 2 is the first wrong one" in game.text


def test_a_cause_that_no_listing_has_gets_the_whole_list(start, tmp_path):
    lines = output(SOUND, 3).splitlines(True)
    (tmp_path / "mine.txt").write_text("".join(line * (2 - k % 2) for k, line in enumerate(lines)))
    game = start()
    game.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "mine.txt")))
    assert ("mine.txt · illegal" in game.text, "The faulty line" in game.text) == (True, False)


def test_a_legal_wrong_move_is_made(start):
    game = start(homework(Program(second_call=(1, 2, 0)), 3))
    game.keys("end")
    assert "Move 3 is the first wrong one: disk 1 from C to A. It is legal" in game.text
    assert (picture.position(game), picture.arrows(game)) == ((0, 1, 0), [(2, 1), (2, 0)])


def test_the_call_is_trusted_over_the_inferred_puzzle(start):
    route = homework(Program(second_call=(1, 2, 0)), 3, goal=None)
    assert route.report.puzzle.goal == (2, 2, 2)
    assert picture.outlines(start(route)) == [(1, 2), (2, 2), (3, 2)]


def test_one_key_or_button_switches_to_the_whole_list_and_back(start):
    game = start(homework(Program(second_call=(1, 2, 0)), 3))
    game.keys("c end")
    assert "line 4, move 4" in game.text
    game.use("fault.show_fault")
    assert "Call stack" in game.text
    game.use("learn.more")
    game.use("fault.show_list")
    assert "Call stack" not in game.text
    game.keys("c esc")
    assert game.app.title == "Tower of Hanoi · Menu"


def test_a_tall_stack_keeps_its_ends(start):
    game = start(homework(WRONG_FIRST_CALL, 12))
    game.keys("end")
    shown = [box.text for box in game.app.ui.texts if box.text.endswith(", A, B, C)")]
    assert (shown[0], shown[-1]) == ("hanoi(12, A, B, C)", "hanoi(1, A, B, C)")
    assert f"{12 - len(shown)} more calls" in game.text


def test_the_outlines_follow_the_call_that_is_running(start):
    game = start(homework(Program(second_call=(1, 2, 0)), 3))
    game.keys("home right right right right")
    assert "B · goal" in game.text
    assert picture.outlines(game) == [(1, 1), (2, 1)]
