import random
import subprocess
import sys
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from math import inf, nextafter
from pathlib import Path

import pytest

from game.core.position import is_tower
from game.files import load_asset
from game.i18n import Translator
from game.model.challenge import chapters, daily, journey, ladder
from game.model.records import Records
from game.model.results import Result
from tests.brute_force import successors

# As commit 246c232 gives them: id, rules, pegs, start, goal, fewest moves, par and limit.
RELEASED = [
    ("first_tower", "classic", 3, "000", "222", 7, 20, 60),
    ("tidy_up", "classic", 3, "102", "222", 5, 25, 75),
    ("four_disks", "classic", 3, "0000", "2222", 15, 35, 105),
    ("extra_peg", "classic", 4, "00000", "33333", 13, 50, 150),
    ("neighbours", "adjacent", 3, "00", "22", 8, 35, 105),
    ("picture", "classic", 3, "0000", "2101", 11, 45, 135),
    ("one_way", "cyclic", 3, "000", "111", 15, 55, 165),
    ("big_mess", "classic", 3, "20110", "22222", 9, 40, 120),
    ("five_disks", "classic", 3, "00000", "22222", 31, 70, 210),
    ("two_stacks", "classic", 4, "000000", "333333", 17, 65, 195),
    ("twice", "classic", 3, "011", "100", 5, 25, 75),
    ("long_way", "adjacent", 3, "000", "222", 26, 90, 270),
    ("upstream", "cyclic", 3, "000", "222", 21, 75, 225),
    ("five_pegs", "classic", 5, "00000000", "44444444", 23, 80, 240),
    ("odds_and_evens", "classic", 3, "11111", "02020", 22, 80, 240),
    ("six_disks", "classic", 3, "000000", "222222", 63, 135, 405),
    ("crowded", "classic", 4, "0231021", "3333333", 18, 65, 195),
    ("seven_disks", "classic", 3, "0000000", "2222222", 127, 260, 780),
]
RELEASED_DAILIES = [
    ("daily/2026-12-21", "classic", 3, "0202", "2222", 13, 50, 150),
    ("daily/2026-12-22", "classic", 4, "233013", "333333", 14, 55, 165),
    ("daily/2026-12-23", "adjacent", 3, "001", "222", 25, 85, 255),
    ("daily/2026-12-24", "classic", 3, "10221", "22222", 23, 80, 240),
    ("daily/2026-12-25", "cyclic", 3, "1211", "2222", 30, 100, 300),
    ("daily/2026-12-26", "classic", 4, "1301233", "3333333", 20, 70, 210),
    ("daily/2026-12-27", "classic", 3, "01010", "11111", 27, 95, 285),
    ("daily/2028-02-29", "classic", 4, "011103", "333333", 12, 50, 150),
    ("daily/2040-01-01", "classic", 3, "22201", "11111", 29, 100, 300),
]
TODAY = date(2027, 1, 1)
LEVELS = {level.id: level for level in ladder()}
ENTRIES = load_asset("levels.yaml")["puzzles"]
NEW = ladder()[18:]
LIMITS = ("heights", "loads", "bridges")


def facts(level):
    rules, *ends = level.puzzle
    states = ("".join(map(str, reversed(end))) for end in ends)
    times = level.par_seconds, level.limit_seconds
    assert not rules.has_limits
    return level.id, rules.name, rules.pegs, *states, level.fewest, *times


def test_the_released_levels_and_daily_puzzles_are_unchanged():
    assert [facts(level) for level in ladder()[:18]] == RELEASED
    days = [date.fromisoformat(row[0].removeprefix("daily/")) for row in RELEASED_DAILIES]
    assert [facts(daily(day)) for day in days] == RELEASED_DAILIES
    assert {daily(day).chapter for day in days} <= {chapter.id for chapter in chapters()}


def test_six_chapters_of_six_hold_every_level_once():
    assert [(c.number, len(c.levels)) for c in chapters()] == [(n, 6) for n in range(1, 7)]
    assert all(level.chapter == c.id for c in chapters() for level in c.levels)
    assert [level.number for level in ladder()] == list(range(1, 37))
    assert len({level.puzzle for level in journey()}) == 36
    assert (journey()[0].id, chapters()[-1].id) == ("first_tower", "temple")


def test_long_levels_neither_open_a_chapter_nor_follow_each_other():
    assert all(chapter.levels[0].fewest <= 11 for chapter in chapters())
    assert all(min(a.fewest, b.fewest) <= 21 for a, b in pairwise(journey()))


def kinds(level):
    rules = level.puzzle.rules
    return (
        {limit for limit in LIMITS if getattr(rules, limit)}
        | ({rules.name} - {"classic"})
        | ({"extra peg"} if rules.pegs > 3 else set())
        | (set() if is_tower(level.puzzle.goal) else {"picture"})
    )


def test_exactly_the_first_level_of_each_kind_teaches_it():
    seen = set()
    for level in journey():
        fresh = kinds(level) - seen
        assert len(fresh) == (level.intro is not None), level.id
        if fresh.intersection(LIMITS):
            assert 3 <= level.fewest <= 7
            costs_moves = level.fewest > moves_left(level, False)[level.puzzle.start]
            assert costs_moves or obvious_openings(level) - openings(level)
        seen |= fresh
    assert len(seen) == 7
    assert any("heights" in kinds(level) for level in journey()[:8])
    assert any(kinds(level) >= set(LIMITS) for level in chapters()[-1].levels)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_level_and_chapter_has_its_own_words(language):
    tr, things = Translator(language), [*journey(), *chapters()]
    names, ideas = {tr(thing.name) for thing in things}, {tr(thing.idea) for thing in things}
    intros = {tr(level.intro) for level in journey() if level.intro}
    assert len(names | ideas | intros) == 2 * len(things) + 7
    assert max(map(len, names)) <= 16


# An independent search, which reads the limits from the file's own text.


def steps(level, position, is_limited=True):
    entry = ENTRIES[level.id] if is_limited else {}
    heights, loads, bridges = (entry[k].split(",") if k in entry else None for k in LIMITS)
    for (disk, source, target), following in successors(position, level.puzzle.pegs, "classic"):
        is_full = heights and following.count(target) > int(heights[target])
        is_too_heavy = loads and disk > int(loads[target])
        pair = "-".join(sorted("ABCDE"[source] + "ABCDE"[target]))
        if not (is_full or is_too_heavy or (bridges and pair not in bridges)):
            yield following


@cache
def moves_left(level, is_limited):
    found = {level.puzzle.goal: 0}
    queue = list(found)
    for position in queue:
        for following in steps(level, position, is_limited):
            if following not in found:
                found[following] = found[position] + 1
                queue.append(following)
    return found


def openings(level):
    return set(steps(level, level.puzzle.start))


def best_openings(level, is_limited=True):
    left, start = moves_left(level, is_limited), level.puzzle.start
    return {step for step in steps(level, start, is_limited) if left[step] < left[start]}


def obvious_openings(level):
    return best_openings(level, is_limited=False)


@pytest.mark.parametrize("level", NEW, ids=lambda level: level.id)
def test_a_new_level_is_small_and_its_count_is_exact(level):
    assert level.fewest == moves_left(level, True)[level.puzzle.start] <= 25
    assert (3 <= level.puzzle.disks <= 5, level.puzzle.pegs <= 4) == (True, True)


def test_in_most_new_levels_every_obvious_opening_is_wrong():
    tricky = [
        level
        for level in NEW
        if obvious_openings(level) & openings(level)  # there is a trap to walk into
        and not obvious_openings(level) & best_openings(level)
    ]
    assert len(tricky) >= 14


def test_the_search_tool_repeats_itself_and_finds_a_level_of_ours():
    line = [
        sys.executable,
        "-m",
        "tools.assets.find_levels",
        "heights",
        "--tricky",
        "--moves",
        "8",
        "8",
    ]
    root = Path(__file__).parents[2]
    first, second = (subprocess.check_output(line, cwd=root, text=True) for _ in range(2))
    assert first == second
    assert '{start: "0302", pegs: 4, heights: "2,1,3,4"}  moves 8 (7), ways 1' in first


def won(level, stars=3, day=TODAY):
    seconds = level.par_seconds + (stars < 3)
    return Result(level.id, day, seconds, level.fewest + (stars < 2), level.puzzle, ()).entry()


def open_ids(records):
    return {level.id for level in journey() if records.is_open(level)}


def open_chapters(records):
    return [chapter.id for chapter in chapters() if records.is_chapter_open(chapter)]


def test_the_fewest_moves_earn_their_star_however_long_they_took():
    level = journey()[0]
    late = won(level)._replace(seconds=nextafter(level.limit_seconds, inf))
    records = Records([late])
    assert records.stars(level) == (True, True, False)
    quick = late._replace(seconds=1, moves=8)
    assert Records([quick]).stars(level) == (True, False, True)
    records.add(quick)
    assert records.stars(level) == (True, True, True)
    assert [records.chapter_stars(chapter) for chapter in chapters()] == [3, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("stars", [1, 2, 3])
def test_a_new_player_has_two_levels_open_in_each_chapter_that_their_stars_open(stars):
    records = Records()
    for done, level in enumerate(journey()):
        assert records.upcoming() == level
        earned = [chapter for chapter in chapters() if chapter.stars_needed <= done * stars]
        assert open_chapters(records) == [chapter.id for chapter in earned]
        waiting = [[other.id for other in c.levels if not records.best(other)] for c in earned]
        expected = {other.id for other in journey()[:done]}.union(*(ids[:2] for ids in waiting))
        assert open_ids(records) == expected
        records.add(won(level, stars))


@pytest.mark.parametrize("hard", journey(), ids=lambda level: level.id)
def test_one_hard_level_never_blocks_a_player_who_only_finishes(hard):
    records = Records()
    for level in journey():
        assert records.is_open(level)
        if level != hard:
            records.add(won(level, 1))
    assert records.upcoming() == hard


def test_with_everything_finished_the_first_missing_star_is_offered():
    records = Records(won(level, 2 if level.id == "reeds" else 3) for level in journey())
    assert records.upcoming().id == "reeds"
    records.add(won(LEVELS["reeds"]))
    assert records.upcoming() == journey()[0]


def migrated(results):
    records = Records(results)
    for result in results:
        records.inherit(result.name)
    return records


@pytest.mark.parametrize("finished", range(19))
def test_nothing_ever_closes_on_a_returning_player(finished):
    rng = random.Random(finished)
    history = [won(level, 1) for level in ladder()[:finished]]
    records = migrated(history)
    for level in ladder()[: min(finished + 1, 18)]:
        assert records.is_open(level)
        assert level.chapter in open_chapters(records)
    while waiting := [x for x in journey() if records.is_open(x) and not records.best(x)]:
        before = open_ids(records), set(open_chapters(records))
        history.append(won(rng.choice(waiting), 1))
        records.add(history[-1])
        assert before[0] <= open_ids(records)
        assert before[1] <= set(open_chapters(records))
        restarted = migrated(history[:finished])
        for entry in history[finished:]:
            restarted.add(entry)
        assert open_ids(restarted) == open_ids(records)
    assert len(history) == 36


def test_an_inherited_level_does_not_open_the_rest_of_its_chapter():
    records = migrated([won(level, 1) for level in ladder()[:4]])
    assert open_chapters(records) == ["garden", "river"]
    assert [level.id for level in chapters()[3].levels if records.is_open(level)] == ["neighbours"]


def test_the_old_rule_counts_only_for_migrated_results():
    history = [won(level, 1) for level in ladder()[:4]]
    assert not Records(history).is_open(LEVELS["neighbours"])
    assert migrated(history).is_open(LEVELS["neighbours"])


def test_daily_days_are_the_dates_of_the_puzzles():
    days = {TODAY - timedelta(3), TODAY}
    results = [won(level) for level in (*map(daily, days), journey()[0])]
    records = Records([*results, results[0]._replace(name="daily/damaged")])
    assert (records.daily_days(), records.total_stars()) == (days, 3)
