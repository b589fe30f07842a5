import pygame
import pytest

from game.solver import distance
from tests import picture
from tests.driver import WIN, key_event, mouse_event, play
from tests.scenes.steps import review_so_far


def test_from_the_menu_to_a_win_by_mouse_alone(start):
    game = start()
    game.use("play.name")
    game.use("tutorial.skip")
    game.use("disks-1")
    game.use("setup.start")
    for way in ((0, 1), (0, 2), (1, 2)):
        game.drag(*way)
    assert game.app.title == "Tower of Hanoi · Play · 2 disks · 3 moves · Solved"
    game.settle()
    assert "Perfect!" in game.text
    game.use("play.one_more")
    assert game.app.title == "Tower of Hanoi · Play · 3 disks · 0 moves"


def test_clicks_digits_and_arrows_all_move(start):
    game = start(play(3))
    game.click(game.column(0))
    game.click(game.column(2))
    game.send(key_event("[1]"), key_event("2"))
    game.keys("right space left enter")
    assert game.attempt.history == [(1, 0, 2), (2, 0, 1), (1, 2, 1)]


def test_a_column_is_as_tall_as_the_window(start):
    game = start(play(3))
    game.press((200, 2))
    game.release((790, 470))  # over the Help button
    assert (game.attempt.position, game.app.is_help_open) == ((2, 0, 0), False)


def test_a_refused_move_says_why_and_is_not_counted(start):
    game = start(play(3))
    game.drag(0, 2)
    game.press(game.column(0))
    game.point(game.column(2))
    assert "Disk 2 can't go on disk 1" in game.text
    game.release(game.column(2))
    assert "Disk 2 can't go on disk 1" in game.text
    game.settle()
    assert (game.attempt.count, game.sounds.count("refuse")) == (1, 1)


INTERRUPTIONS = {
    "release outside": lambda game: game.release((-40, 900)),
    "lost focus": lambda game: game.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
    "esc": lambda game: game.keys("esc"),
    "undo and redo": lambda game: game.keys("z y"),
    "pause": lambda game: game.keys("p p"),
    "help": lambda game: game.keys("f1 f1"),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_drag_sends_the_disk_home(start, interrupt):
    game = start(play(3))
    game.drag(0, 2)
    game.press(game.column(0))
    game.point(game.column(1))
    game.wait(0.2)
    interrupt(game)
    game.release(game.column(1))
    game.wait(1)
    assert (game.attempt.position, game.attempt.count, game.hand.source) == (
        (2, 0, 0),
        1,
        None,
    )


def test_a_drag_survives_a_second_button_and_a_resize(start):
    game = start(play(3))
    game.press(game.column(0))
    game.press(game.column(1), button=3)
    game.release(game.column(1), button=3)
    game.app.resize(pygame.Surface((2400, 1400)), pixels_per_point=2)
    game.release((1000, 300))
    assert game.attempt.history == [(1, 0, 2)]


def test_each_disk_is_drawn_once_whatever_is_in_the_air(start):
    game = start(play(3))
    for key in "1 3 1 3 3 2 z 1 y 1 esc 2 r 1".split():  # noqa: SIM905
        game.keys(key)
        game.send(mouse_event(pygame.MOUSEMOTION, (300, 300)), seconds=0.03)
        assert sorted(key[0] for key, _ in picture.sprites(game, "disk")) == [1, 2, 3]


def test_input_never_waits_for_an_animation(start):
    game = start(play(3))
    game.send(*map(key_event, WIN.split()))
    assert game.attempt.solved


def test_undo_takes_the_count_back_and_a_new_move_ends_redo(start):
    game = start(play(3))
    game.move("AC", "AB")
    game.keys("z")
    game.send(key_event("z", pygame.KMOD_LCTRL))
    assert game.app.title.endswith("0 moves")
    game.keys("y 3 2 y")
    assert game.attempt.history == [(1, 0, 2), (1, 2, 1)]


def test_the_clock_runs_from_the_first_pick_up_and_not_while_paused(start):
    game = start(play(3))
    for keys, seconds in (("", 0), ("1", 5), ("p", 5), ("p", 10), ("f1", 10), (f"f1 {WIN}", 10)):
        game.keys(keys)
        game.send(seconds=5)
        assert game.attempt.seconds == seconds


def test_playing_again_starts_clean(start):
    game = start(play(3))
    game.keys(f"h d {WIN}")
    game.send(seconds=3)
    assert "Assisted" in game.text
    game.keys("r")
    attempt = game.attempt
    assert (attempt.history, attempt.seconds, attempt.assisted) == ([], 0, False)
    assert attempt.position == attempt.puzzle.start


def test_a_hint_gives_the_idea_and_then_the_move(start):
    game = start(play(5))
    game.keys("h")
    assert "Disk 5 has to reach C, so disks 1–4 must first gather on B" in game.text
    game.keys("h")
    assert "Move disk 1 from A to C" in game.text


@pytest.mark.parametrize("key", "hsd")
def test_any_help_marks_the_game_for_good(start, key):
    game = start(play(4))
    game.keys(f"1 2 {key} z z esc")
    game.app.close()
    again = start()
    again.keys("enter")
    assert again.attempt.assisted


@pytest.mark.slow
@pytest.mark.parametrize("speed", [0, 0.001, 100])
def test_show_me_hands_back_and_its_moves_can_be_undone(start, speed):
    game = start(play(6, pegs=4, scramble=3), speed_ms=speed)
    game.keys("s")
    while game.attempt.count < 3:
        game.wait(1 / 60)
    game.keys("s")
    count = game.attempt.count
    game.wait(1)
    assert game.attempt.count == count <= 4
    game.keys("z " * count)
    assert game.attempt.position == game.scene.puzzle.start
    game.keys("s")
    game.wait(3)
    assert (game.attempt.solved, game.attempt.count) == (True, distance(game.scene.puzzle))


@pytest.mark.slow
def test_continue_is_first_and_focused_and_brings_everything_back(start):
    game = start(play(4, rules="cyclic"))
    game.move("AB", "BC", "AB")
    game.keys("z")
    game.send(seconds=42)
    game.app.close()
    again = start()
    assert again.app.ui.controls.focus == next(iter(again.app.ui.controls.all)) == "menu.continue"
    again.keys("enter y")
    assert (again.attempt.position, again.attempt.seconds) == ((2, 1, 0, 0), 42)
    again.solve()
    again.keys("esc")
    assert "Continue" not in again.text


def test_review_shows_the_better_move_beside_the_wasted_one(start):
    game = start(play(3))
    game.keys(WIN)
    game.wait(1)
    game.keys("v end")
    assert game.scene.review.distances == [7, 7, 6, 5, 4, 3, 2, 1, 0]
    game.use("plot", across=0.16)
    assert "Move 1: disk 1, A → B" in game.text
    assert "Better: disk 1, A → C" in game.text
    game.keys("space")
    game.wait(6)
    assert game.app.title.endswith("Solved")


def test_an_idle_game_draws_nothing_and_a_press_shows_at_once(start):
    game = start(play(3))
    game.wait(1)
    assert not game.send(seconds=0.016)
    before = pygame.image.tobytes(game.app.ui.surface, "RGB")
    game.press(game.column(0))
    assert pygame.image.tobytes(game.app.ui.surface, "RGB") != before


def test_a_restart_by_mistake_loses_nothing(start):
    game = start(play(4))
    game.move("AB", "AC")
    game.keys("r esc enter")
    assert game.attempt.count == 2


def test_the_coach_is_one_bulb_until_it_is_used(start):
    game = start(play(3))
    others = {"play.show_me", "play.meter"}
    bulb = picture.control(game, "play.hint")
    assert not others & set(game.app.ui.controls.all)
    game.use("play.hint")
    assert others <= set(game.app.ui.controls.all)
    assert picture.control(game, "play.hint_move") == bulb


def test_the_meters_key_works_while_it_is_folded_unless_the_fewest_are_secret(start):
    for is_secret in (False, True):
        game = start(play(3), hide_fewest=is_secret)
        game.keys("d")
        assert ("To go 7" in game.text, game.attempt.assisted) == (not is_secret, not is_secret)


def test_the_result_is_one_line_and_the_best_shows_only_before_the_first_move(start):
    game = start(play(3))
    game.keys(f"{WIN} 1")
    assert "8 moves in 0:00. It can be done in 7." in game.text
    game.keys("r")
    assert "Your best" in game.text
    game.keys("1 3")
    assert "Your best" not in game.text


def test_the_state_graph_waits_behind_a_button(start):
    game = start(play(3))
    game.keys(f"{WIN} 1 v")
    assert "Your trail" not in game.text
    game.use("review.show_graph")
    assert "Your trail" in game.text
    game.keys("g")
    assert "Your trail" not in game.text


def test_only_a_review_in_mid_game_marks_it_assisted(start):
    during, afterwards = start(play(3)), start(play(3))
    during.move("AB")
    review_so_far(during)
    during.keys("esc")
    afterwards.solve()
    afterwards.wait(4, frame=0.05)
    afterwards.keys("v")
    assert "Review" in afterwards.app.title
    afterwards.keys("esc")
    assert (during.attempt.assisted, afterwards.attempt.assisted) == (True, False)


def test_review_goes_round_the_wasted_moves(start):
    game = start(play(3))
    game.move("AC", "CA", "AC", "CA")
    review_so_far(game)
    visited = []
    for _ in range(3):
        visited.append(game.playback.index)
        game.keys("n")
    assert visited == [1, 3, 1]
