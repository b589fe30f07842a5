from datetime import date
from functools import cache
from itertools import groupby, islice, pairwise, product
from statistics import median

import pytest

from game.model.results import RushResult, Split
from game.model.rush import MoveEffect, RushRun
from game.model.rush_goals import daily_seed, goals
from game.model.simulated import sorted_moves
from tests import brute_force
from tools.assets.tune_rush import PLAYERS, play

SEEDS = [*map(str, range(20)), "", "河内塔"]


@cache
def first_goals(seed):
    return list(islice(goals(seed), 55))


def limits(rules):
    return {"heights": rules.heights, "loads": rules.loads, "bridges": rules.bridges}


def distances(rules, origin):
    return brute_force.distances_from(origin, rules.pegs, **limits(rules))


def step(run, wasted=False):
    move = sorted_moves(run.goal.puzzle, run.position)[wasted][0]
    return run.move(move.source, move.target)


def clear(run):
    while not (outcome := step(run)).cleared:
        pass
    return outcome


def test_a_seed_always_gives_these_goals():
    found = first_goals(daily_seed(date(2026, 1, 1)))
    assert [(goal.puzzle.start, goal.puzzle.goal, goal.fewest) for goal in found[:8]] == [
        ((1, 1, 1), (0, 2, 1), 2),
        ((0, 2, 1), (1, 2, 0), 3),
        ((1, 2, 0), (1, 1, 0), 3),
        ((1, 1, 0), (2, 0, 2), 3),
        ((2, 0, 2), (0, 1, 0), 4),
        ((0, 1, 0), (0, 2, 2), 4),
        ((0, 2, 2, 2), (0, 0, 1, 2), 4),
        ((0, 0, 1, 2), (2, 1, 1, 0), 5),
    ]
    # Each goal depends on all before it, so late ones guard the later stages.
    assert [found[number].puzzle.goal for number in (22, 29, 38, 47)] == [
        (2, 1, 1, 1, 1),
        (0, 1, 3, 3, 2),
        (0, 2, 2, 3, 1),
        (2, 0, 2, 3, 1),
    ]


@pytest.mark.slow
def test_seeds_give_different_goals():
    assert len({tuple(first_goals(seed)[:12]) for seed in SEEDS}) == len(SEEDS)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[:2])
def test_fewest_is_true_and_no_goal_lies_on_the_way_back(seed):
    for goal, following in pairwise(first_goals(seed)):
        rules, start, end = goal.puzzle
        gone, left = distances(rules, start), distances(rules, end)
        assert gone[end] == goal.fewest
        joined = following.puzzle.start[len(start) :]
        way = {(*p, *joined) for p in gone if gone[p] + left[p] == goal.fewest}
        assert following.puzzle.goal not in way


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_goals_join_up_and_keep_to_their_stage(seed):
    found = first_goals(seed)
    assert [goal.number for goal in found] == list(range(len(found)))
    assert len({goal.puzzle.goal for goal in found}) == len(found)
    assert all(goal.stage.rules.is_plain_three_pegs for goal in found[:6])
    for goal in found:
        rules, start, end = goal.puzzle
        assert rules == goal.stage.rules
        assert rules.is_classic
        assert rules.pegs <= 4
        assert len(start) == len(end) == goal.stage.disks <= 5
        assert 2 <= goal.fewest <= 12
        assert brute_force.keeps_to(start, **limits(rules))
        assert brute_force.keeps_to(end, **limits(rules))
    for last, goal in pairwise(found):
        end = last.puzzle.goal
        gains_disk = goal.stage != last.stage and goal.stage.news == "disk"
        assert goal.puzzle.start == ((*end, end[-1]) if gains_disk else end)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_stage_comes_in_turn_and_moves_its_largest_disk(seed):
    stages = []
    for stage, its_goals in groupby(first_goals(seed), key=lambda goal: goal.stage):
        stages.append((stage.number, stage.news, stage.scenery))
        assert sum(goal.puzzle.start[-1] != goal.puzzle.goal[-1] for goal in its_goals) >= 2
    assert stages == [
        (0, "", "garden"),
        (1, "disk", "garden"),
        (2, "peg", "lanterns"),
        (3, "disk", "lanterns"),
        (4, "short_pegs", "terraces"),
        (5, "thin_ice", "ice"),
        (6, "bridges", "river"),
        (7, "mixed", "temple"),
    ]


@pytest.mark.slow
def test_no_limit_puts_a_legal_position_out_of_reach():
    starts = {goal.stage.rules: goal.puzzle.start for seed in SEEDS for goal in first_goals(seed)}
    for rules, start in starts.items():
        every = product(range(rules.pegs), repeat=len(start))
        legal = {position for position in every if brute_force.keeps_to(position, **limits(rules))}
        assert set(distances(rules, start)) == legal


@pytest.mark.slow
def test_goals_outlast_the_positions_and_none_returns_soon():
    ends = [goal.puzzle.goal for goal in islice(goals("long"), 800)]
    assert all(end not in ends[max(0, n - 150) : n] for n, end in enumerate(ends))


def test_clean_goals_raise_the_multiplier_to_five():
    run = RushRun("2026-01-01")
    assert [clear(run).points for _ in range(6)] == [20, 60, 90, 120, 200, 200]
    assert (run.score, run.multiplier, run.cleared, run.longest_combo) == (690, 5, 6, 6)


def test_a_wasted_move_resets_the_multiplier_at_once_and_halves_the_time_won():
    run = RushRun("2026-01-01")
    assert clear(run).bonus_seconds == 4
    assert step(run, wasted=True) == MoveEffect(is_wasted=True)
    assert (run.multiplier, run.is_clean) == (1, False)
    outcome = clear(run)
    assert (outcome.cleared.number, outcome.points) == (1, 30)
    assert outcome.bonus_seconds == pytest.approx(2.82)
    assert run.seconds_left == pytest.approx(51.82)
    assert (run.multiplier, run.is_clean, run.longest_combo) == (1, True, 1)
    assert (run.cleared, run.combo, run.longest_combo) == (2, 0, 1)


@pytest.mark.slow
def test_every_move_that_gets_no_closer_is_wasted_and_the_goals_stay_the_same():
    run, changes = RushRun("1"), set()
    for goal in first_goals("1"):
        assert run.goal == goal
        left = distances(goal.stage.rules, goal.puzzle.goal)
        for wasted in (True, False, True):
            before = run.to_go
            if sorted_moves(run.goal.puzzle, run.position)[wasted] and before > 1:
                outcome = step(run, wasted)
                assert run.to_go == left[run.position]
                assert outcome.is_wasted == (run.to_go >= before)
                changes.add(run.to_go - before)
        clear(run)
    assert changes == {-1, 0, 1}


def test_the_clock_waits_for_the_player_and_ends_the_run():
    run = RushRun("0")
    run.tick(10)
    assert (run.seconds_left, run.seconds_played) == (RushRun.START_SECONDS, 0)
    run.clock_started = True
    run.tick(44)
    assert not run.over
    run.tick(10)
    assert (run.over, run.seconds_left, run.seconds_played) == (True, 0, 45)
    position = run.position
    assert step(run) == MoveEffect()
    assert run.position == position


@pytest.mark.parametrize("release", [RushRun.release_clock, step])
def test_a_new_stage_holds_the_clock_until_it_is_released(release):
    run = RushRun("0")
    assert [(clear(run).is_new_stage, run.holds_clock) for _ in range(6)] == [
        *[(False, False)] * 5,
        (True, True),
    ]
    assert run.position == run.goal.puzzle.start
    run.tick(5)
    release(run)
    run.tick(2)
    assert run.seconds_played == 2


def test_an_illegal_move_changes_nothing():
    run = RushRun("2026-01-01")
    with pytest.raises(ValueError, match="empty_peg"):
        run.move(0, 1)
    assert (run.position, run.is_clean, run.clock_started) == ((1, 1, 1), True, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "runs", "seconds", "stages"),
    [
        ("beginner", 20, (50, 75), {0, 1}),
        ("good", 8, (120, 240), {5}),
        ("expert", 4, (180, 240), {7}),
        ("machine", 1, (180, 240), {7}),
    ],
)
def test_simulated_players_last_as_the_manual_says(name, runs, seconds, stages):
    played = [play(PLAYERS[name], str(seed)) for seed in range(runs)]
    assert seconds[0] < median(run.seconds_played for run in played) < seconds[1]
    assert {run.goal.stage.number for run in played} == stages


def result_of(run):
    return RushResult(date.min, run.seed, run.score, run.cleared, 0, run.seconds_played, run.splits)


def played(seconds_a_goal, count):
    run = RushRun("a")
    run.clock_started = True
    for _ in range(count):
        run.tick(seconds_a_goal)
        clear(run)
    return run


@pytest.mark.parametrize("count", [1, 4])
def test_the_lead_compares_with_the_best_run_at_the_same_time(count):
    best = RushResult.of(result_of(played(4, 5)).entry())
    faster, same, slower = (played(seconds, count).lead_over(best) for seconds in (2, 4, 6))
    assert faster > same == 0 > slower


def test_a_best_without_splits_is_taken_to_have_scored_evenly():
    entry = RushResult(date.min, "a", 1000, 9, 3, 100).entry()._replace(details="9 3")
    run = played(10, 1)
    assert run.lead_over(RushResult.of(entry)) == run.score - 100


def test_splits_are_stored():
    result = RushResult(date.min, "a", 60, 2, 2, 50, (Split(1.25, 20), Split(3.5, 60)))
    assert RushResult.of(result.entry()) == result


@pytest.mark.parametrize("details", ["", "2", "2 2 1", "2 2 nan:20", "2 2 -1:20", "2 2 1:x"])
def test_garbled_details_are_refused(details):
    entry = result_of(played(1, 2)).entry()._replace(details=details)
    with pytest.raises(ValueError):
        RushResult.of(entry)


def test_foreseeing_a_clear_is_right_and_changes_nothing():
    run, untouched = played(1, 3), played(1, 4)
    future, effect = run.foresee()
    assert (run.cleared, future.score) == (3, untouched.score)
    assert (clear(run), run.goal, run.upcoming) == (effect, untouched.goal, untouched.upcoming)
