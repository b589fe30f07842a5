import random
from datetime import date, timedelta
from math import inf, nextafter

import pytest

from game.model.challenge import daily, journey, ladder, next_level
from game.model.records import Records
from game.model.results import Result

TODAY = date(2027, 1, 1)


def result(level, seconds=50, moves=50):
    return Result(level.id, TODAY, seconds, moves, level.puzzle, ()).entry()


@pytest.mark.parametrize("seed", range(10))
def test_the_bests_are_the_best_so_far_and_the_other_measure_breaks_a_tie(seed):
    rng, records = random.Random(seed), Records()
    runs = {level: [] for level in ladder()[:2]}
    for _ in range(30):
        level = rng.choice(list(runs))
        runs[level].append((rng.randint(10, 14), rng.randint(7, 11)))
        records.add(result(level, *runs[level][-1]))
        fastest, shortest = records.best(level)
        assert (fastest.seconds, fastest.moves) == min(runs[level])
        assert (shortest.moves, shortest.seconds) == min(run[::-1] for run in runs[level])


@pytest.mark.parametrize("level", [*ladder(), daily(TODAY)], ids=lambda level: level.id)
def test_exactly_par_and_exactly_the_fewest_moves_earn_their_stars(level):
    fewest, par = level.fewest, level.par_seconds
    assert level.stars(fewest, par) == (True, True, True)
    assert level.stars(fewest + 1, par) == (True, False, True)
    assert level.stars(fewest, nextafter(par, inf)) == (True, True, False)


def test_stars_from_different_runs_add_up_and_a_worse_run_takes_none_away():
    level, records, totals = ladder()[0], Records(), []
    for seconds, moves in [(50, 9), (50, 7), (5, 9), (55, 20)]:
        totals.append(records.total_stars())
        records.add(result(level, seconds, moves))
    assert [*totals, records.total_stars()] == [0, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [([], 0), ([0], 1), ([0, 1, 2], 3), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1, 0], 1)],
)
def test_a_streak_waits_for_today_and_ends_at_a_gap(days_ago, streak):
    records = Records(result(daily(TODAY - timedelta(n))) for n in days_ago)
    assert records.streak(TODAY) == streak


def test_each_level_leads_to_the_next_of_the_journey():
    assert [next_level(level) for level in journey()] == [*journey()[1:], None]
    assert next_level(daily(TODAY)) is None
    assert Records().is_open(daily(TODAY))
    assert Records([result(ladder()[5])]).is_open(ladder()[5])
