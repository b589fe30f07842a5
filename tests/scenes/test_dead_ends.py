"""Places where a player with only a mouse, or only keys, could be stuck or lose a run."""

import pygame
import pytest

from game.model.challenge import chapters, ladder
from game.model.players import GUEST
from game.routes import Page, ToChallenge, ToRush, ToSetup
from tests.driver import play


def test_the_focus_does_not_leak_out_of_the_pause(start):
    game = start(ToChallenge(ladder()[0]))
    game.keys("1 3 p right esc space")
    assert game.attempt.count == 1


def test_help_never_approves_the_move_that_it_forbids(start):
    game = start(play(3, rules="cyclic"))
    arrows = []
    game.app.ui.lines = lambda paths, colour, *more, **options: arrows.append((paths, colour))
    game.keys("f1")
    theme = game.app.ui.theme
    spans = {c: abs(p[0][-1][0] - p[0][0][0]) for p, c in arrows if len(p[0]) > 8}
    assert spans[theme.good] < 0.6 * spans[theme.bad]


def test_a_rush_that_is_ended_early_keeps_its_score(start):
    game = start(ToRush("7"))
    game.make_moves()
    game.keys("p q")
    game.wait(1)
    assert [result.score for _, result in game.services.store.top_scores("rush")] == [
        game.scene.run.score
    ]
    assert "A new best!" in game.text


@pytest.mark.parametrize("is_covered", [False, True])
def test_closing_the_window_during_rush_keeps_its_score(start, is_covered):
    game = start(ToRush("7"))
    game.make_moves()
    score = game.scene.run.score
    if is_covered:
        game.app.navigation.open(Page.SETTINGS)
    game.send(pygame.Event(pygame.QUIT))
    game.app.close()
    assert [run.score for _, run in start().services.store.top_scores("rush")] == [score]


def test_a_guest_is_offered_and_told_that_nothing_is_saved(start):
    game = start(Page.PLAYERS)
    game.use(f"player:{GUEST.id}")
    assert "A guest's progress is not saved" in game.text


def test_enter_starts_from_anywhere_in_setup(start):
    game = start(ToSetup(True))
    game.use("ui.more")
    game.keys("tab enter")
    assert game.app.title.startswith("Tower of Hanoi · Play")


def test_a_player_can_be_added_with_the_mouse_alone(start):
    game = start(Page.PLAYERS)
    game.use("players.add")
    game.use("players.save")
    assert game.services.store.player.name == "Player 2"


def test_what_is_locked_says_what_opens_it(start):
    game = start(Page.LEVELS)
    game.use(chapters()[0].levels[-1].id)
    assert "Finish an earlier level" in game.text
    game.use(chapters()[-1].id)
    assert f"Win {chapters()[-1].stars_needed} more stars" in game.text
