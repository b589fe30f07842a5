"""A Versus match, its goals and its computer."""

from itertools import islice, pairwise, permutations
from random import Random

import pytest

from game.model.rush_goals import moves_to_go
from game.model.simulated import PEOPLE, sorted_moves
from game.model.versus import MOST_HEAD_START, NO_HEAD_START, HeadStart, Match, Side
from game.model.versus_computer import PACES, Computer, Gesture, plan
from game.model.versus_goals import goals
from game.solver import distance
from tools.assets.tune_versus import play, series

LEFT, RIGHT = Side


def live(head_start=NO_HEAD_START):
    match = Match("seed", head_start)
    assert match.tick(Match.BEAT_SECONDS)
    return match


def finish(match, side):
    while match.positions[side] != match.goal.puzzle.goal:
        move = sorted_moves(match.goal.puzzle, match.positions[side]).closer[0]
        assert match.move(side, move.source, move.target)


def point(match, *sides):
    for side in sides:
        finish(match, side)
    arrived = match.settle()
    match.tick(Match.BEAT_SECONDS)
    return arrived


def any_move(match, side):
    move = next(match.goal.puzzle.rules.legal_moves(match.positions[side]))
    return match.move(side, move.source, move.target)


def test_goals_follow_on_take_about_five_moves_and_gain_disks():
    for seed in map(str, range(10)):
        found = list(islice(goals(seed, 0), 13))
        assert [goal.stage.disks for goal in found] == [3] * 4 + [4] * 4 + [5] * 5
        assert all(5 <= goal.fewest == distance(goal.puzzle) <= 7 for goal in found)
        for before, goal in pairwise(found):
            assert goal.puzzle.start[: before.stage.disks] == before.puzzle.goal


def test_the_seed_gives_the_goals_and_a_rematch_has_others():
    def first_goals(match):
        match.tick(Match.BEAT_SECONDS)
        return [match.goal for _ in range(5) if point(match, LEFT)]

    first = first_goals(Match("a"))
    assert first == first_goals(Match("a"))
    assert first not in (first_goals(Match("b")), first_goals(Match("a").rematch()))


def test_a_point_brings_the_other_board_along_and_no_move_counts_in_the_beat():
    assert not any_move(Match("seed"), LEFT)
    match = live()
    assert match.settle() == ()
    finish(match, RIGHT)
    assert not any_move(match, RIGHT)
    assert (match.settle(), match.settle(), match.score) == ((RIGHT,), (), [0, 1])
    assert not match.tick(Match.BEAT_SECONDS / 2)
    assert not any_move(match, LEFT)
    assert match.positions == [match.goal.puzzle.goal] * 2
    assert match.tick(Match.BEAT_SECONDS / 2)
    assert match.goal.number == 1
    assert any_move(match, LEFT)


def test_an_illegal_move_is_refused():
    match = live()
    empty = (match.positions[LEFT][0] + 1) % 3
    with pytest.raises(ValueError, match="empty"):
        match.move(LEFT, empty, match.positions[LEFT][0])


@pytest.mark.parametrize(("first", "second"), list(permutations(Side)))
def test_a_dead_heat_scores_for_both_but_cannot_end_the_match_for_both(first, second):
    match = live()
    for points in 1, 2, 3, 4, 5, 6, 6, 6:
        assert point(match, first, second) == (LEFT, RIGHT)
        assert (match.score, match.over) == ([points, points], False)
    point(match, second)
    assert (match.winner, match.score[second], match.score[first]) == (second, 7, 6)
    assert not match.tick(60)
    assert not any_move(match, first)


@pytest.mark.parametrize("moves", range(MOST_HEAD_START + 1))
def test_a_head_start_is_that_many_moves_and_never_the_goal(moves):
    side = Side(moves % 2)
    match = live(HeadStart(side, moves))
    for number in range(13):
        puzzle = match.goal.puzzle
        assert match.positions[side.other] == puzzle.start
        assert 0 < moves_to_go(puzzle, match.positions[side]) == match.goal.fewest - moves
        point(match, Side(number % 2))


def test_against_the_computer_a_head_start_is_won_and_lost_but_never_passes_to_it():
    match, found = Match("seed"), []
    for winner in (RIGHT, RIGHT, LEFT, LEFT, LEFT):
        match.score[winner] = Match.POINTS_TO_WIN
        match = match.rematch(computer=RIGHT)
        found.append(tuple(map(match.head_start.moves_of, Side)))
    assert found == [(1, 0), (2, 0), (1, 0), (0, 0), (0, 0)]


def test_a_rematch_moves_the_head_start_towards_the_loser():
    match, found = live(), []
    for winner in LEFT, LEFT, RIGHT, RIGHT, RIGHT:
        while not match.over:
            point(match, winner)
        match = match.rematch()
        match.tick(Match.BEAT_SECONDS)
        found.append(tuple(map(match.head_start.moves_of, Side)))
    assert found == [(0, 1), (0, 2), (0, 1), (0, 0), (1, 0)]
    assert match.rematch().head_start == match.head_start  # Nobody has lost this one.
    assert HeadStart(LEFT, MOST_HEAD_START).towards(LEFT).moves == MOST_HEAD_START


def test_a_plan_looks_then_moves_in_order_and_notices_its_slips():
    puzzle, slips = live().goal.puzzle, 0
    for seed in range(20):
        look, *actions = plan(PACES["easy"], puzzle, puzzle.start, Random(seed))
        assert (look.gesture, actions[0].at > 2) == (Gesture.LOOK, True)
        assert all(one.at <= following.at for one, following in pairwise(actions))
        gestures = [action.gesture for action in actions if action.gesture is not Gesture.NOTICE]
        assert gestures == [Gesture.PICK_UP, Gesture.CARRY, Gesture.DROP] * (len(gestures) // 3)
        has_slipped = len(gestures) < len(actions)
        assert has_slipped == (len(gestures) // 3 > distance(puzzle))
        slips += has_slipped
    assert 0 < slips < 20


def test_the_computer_acts_the_same_at_any_frame_rate_and_stops_with_the_goal():
    match = live()
    coarse, fine = (Computer(match, RIGHT, PACES["fair"]) for _ in range(2))
    assert coarse.update(4) == [action for _ in range(256) for action in fine.update(1 / 64)]
    finish(match, LEFT)
    match.settle()
    assert coarse.update(60) == []
    match.tick(Match.BEAT_SECONDS)
    assert [action.gesture for action in coarse.update(0.1)] == [Gesture.LOOK]


@pytest.mark.parametrize(
    ("left", "right", "winner"),
    [("beginner", "easy", LEFT), ("beginner", "fair", RIGHT), ("good", "hard", RIGHT)],
)
def test_each_pace_has_its_place_among_people(left, right, winner):
    winners = [play(Match(seed), PEOPLE[left], PACES[right]).winner for seed in "abcde"]
    assert winners.count(winner) >= 4


def test_rematches_let_a_much_slower_player_win_about_half():
    wins = [match.winner is LEFT for match in series("a", PEOPLE["beginner"], PEOPLE["good"], 18)]
    assert not any(wins[:3])
    assert 4 <= sum(wins[-10:]) <= 6
