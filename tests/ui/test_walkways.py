from itertools import combinations

from game.ui.board.walkways import plan


def crossings(walkways):
    return sum(
        one * other > 0 and (a < c < b < d or c < a < d < b)
        for ((a, b), one), ((c, d), other) in combinations(walkways, 2)
    )


def test_no_walkways_cross_among_four_islands_and_none_goes_behind_without_need():
    for count in range(1, 7):
        for bridges in combinations(combinations(range(4), 2), count):
            walkways = plan(bridges)
            assert crossings(walkways) == 0
            assert sum(lane < 0 for _, lane in walkways) == ({(0, 2), (1, 3)} <= set(bridges))


def test_every_link_among_six_islands_has_the_three_crossings_that_it_must():
    walkways = plan(tuple(combinations(range(6), 2)))
    assert crossings(walkways) == 3
    for ((a, b), one), ((c, d), other) in combinations(walkways, 2):
        assert one != other or b <= c or d <= a
