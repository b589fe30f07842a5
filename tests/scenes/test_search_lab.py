"""The search lesson's methods, lists and race, read back from the picture."""

import csv
import re

import pygame
import pytest

from game.cli import main
from game.lessons.exploration import Exploration, narrate
from game.routes import Page, Strategy, ToSearch
from game.solver import Puzzle
from game.ui.graph.marks import Status
from tests import picture
from tests.driver import key_event

WINDOW = (1100, 640)
OPEN, CLOSED = pygame.Rect(24, 370, 250, 170), pygame.Rect(275, 370, 160, 170)


def numbers_in(game, rect):
    return [word for word in picture.words_in(game, rect) if word.isdigit()]


def closed_on(game, graph):
    fill, places = Status.VISITED.colours(game.app.ui.theme)[0], map(graph.place, range(27))
    spots = (pygame.Rect(0, 0, 30, 24).move_to(center=game.pixel(place)) for place in places)
    return {state for state, spot in enumerate(spots) if fill in picture.colours(game, spot)[:2]}


def test_changing_the_method_or_the_heuristic_keeps_the_puzzle(start):
    puzzle = Puzzle.of(start="011", goal="100", rules="cyclic")
    game, names = start(ToSearch(puzzle)), []
    for key in "ttththt":
        game.keys(key)
        names.append((game.scene.lesson.method, game.scene.lesson.heuristic[0]))
        assert game.scene.lesson.puzzle == puzzle
    assert names[:4] == [("dfs", "m"), ("ids", "m"), ("greedy", "m"), ("greedy", "l")]
    assert names[4:] == [("astar", "l"), ("astar", "e"), ("bfs", "e")]


def test_a_stack_shows_its_top_first(start):
    game = start(ToSearch(Puzzle.of(3), "dfs", at=3), size=WINDOW)
    assert "021, reached from 001 It was on top of the stack. It pushes 022, 020," in game.text
    assert numbers_in(game, OPEN) == ["020", "022", "002"]
    assert numbers_in(game, CLOSED) == ["000", "001", "021"]


def test_a_priority_list_shows_g_h_and_f(start):
    game = start(ToSearch(Puzzle.of(3), "astar", at=2), size=WINDOW)
    assert "002, reached from 000 It had the least f: 1 + 2 = 3." in game.text
    assert numbers_in(game, OPEN) == ["001", "012", "1", "3", "4", "2", "2", "4"]
    game.keys("right")
    assert "It came first of those with the least f: 1 + 3 = 4." in game.text


def test_each_round_of_deepening_starts_on_a_clean_graph(start):
    game = start(ToSearch(Puzzle.of(3), "ids"), size=WINDOW)
    game.keys("n n n")
    assert closed_on(game, game.scene.graph) == {
        int(s, 3) for s in ("000", "001", "002", "012", "021")
    }
    game.keys("right")
    assert "A new round begins, with a depth limit of 3." in game.text
    assert closed_on(game, game.scene.graph) == {0}


def test_deepening_past_its_limit_is_refused_and_keys_pass_over_it(start):
    game = start(ToSearch(Puzzle.of(6), "dfs"), size=WINDOW)
    game.use("method0", across=0.47)
    assert ("up to 5 disks" in game.text, game.scene.lesson.method) == (True, "dfs")
    game.keys("t")
    assert (game.scene.lesson.method, game.scene.puzzle.disks) == ("greedy", 6)
    game = start(ToSearch(Puzzle.of(5), "ids"))
    game.keys("]")
    assert game.scene.puzzle.disks == 5


def test_a_path_that_is_not_shortest_is_said_to_be_so(start):
    game = start(ToSearch(Puzzle.of(3), "dfs"))
    game.keys("n n")
    assert "Its path has 9 moves; the shortest has 7." in game.text


def test_a_shorter_way_to_a_state_is_told():
    lesson = Exploration(Puzzle.of(3), "ids")
    told = [str(narrate(lesson, k)[1]) for k in range(1, len(lesson.events) + 1)]
    for step, words in enumerate(told, 1):
        before = lesson.lists_after(step - 1)
        known = {*before.closed, *(node.state for node in before.open)}
        node, children, *_ = lesson.events[step - 1]
        again = [lesson.label(c.state) for c in children if node.parent and c.state in known]
        assert re.findall("[012]{3}", words.partition("shorter")[2]) == again
    assert any("shorter" in words for words in told)


def test_a_race_draws_each_search_on_its_own_graph(start):
    game = start(ToSearch(Puzzle.of(3), "bfs", rival=Strategy("astar", "exact")), size=(1600, 900))
    game.keys("right right right")
    left, right = (closed_on(game, graph) for graph in game.scene.graphs)
    assert (left, right) == ({0, 1, 2}, {0, 2, int("012", 3)})
    game.keys("n")
    assert (game.playback.index, game.text.count("A shortest path has 7 moves.")) == (8, 1)
    game.keys("n")
    assert re.findall(r"(\d+) expanded (\d+) untouched", game.text) == [("25", "0"), ("8", "15")]


def test_a_race_keeps_the_puzzle_and_gives_it_back(start):
    puzzle = Puzzle.of(start="011", goal="100")
    game = start(ToSearch(puzzle, "greedy"))
    game.keys("c j")
    assert [(r.method, r.puzzle) for r in game.scene.race.runners] == [
        ("greedy", puzzle),
        ("dfs", puzzle),
    ]
    game.keys("c")
    assert (game.scene.lesson.method, game.scene.puzzle) == ("greedy", puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["] t t t t h right right", "] c j right right"])
def test_learn_reopens_the_lesson_where_it_was_left(start, keys):
    game = start(Page.LEARN)
    game.keys(f"s {keys}")
    game.settle()
    before = game.text
    game.keys("esc s")
    assert (game.text, game.playback.index) == (before, 2)


@pytest.mark.parametrize(
    "search",
    ["bfs", "dfs", "ids", "greedy misplaced", "astar largest", "astar exact", "astar zero"],
)
@pytest.mark.parametrize(
    ("first", "last", "rules"), [("000", "222", "cyclic"), ("0112", "1000", "classic")]
)
def test_the_lessons_steps_are_the_commands_trace(search, first, last, rules, capsys):
    method, *heuristic = search.split()
    flags = f"--start {first} --goal {last} --rules {rules} --method {method} --format trace"
    main(["solve", *flags.split(), *(f"--heuristic={name}" for name in heuristic)])
    rows = list(csv.DictReader(capsys.readouterr().out.lstrip("\ufeff").splitlines()))
    lesson = Exploration(Puzzle.of(start=first, goal=last, rules=rules), method, *heuristic)
    assert len(rows) == len(lesson.events)
    for row in rows[::-1][:9] + rows:  # backwards too, since the lists are kept between steps
        stage = lesson.steps[int(row["step"])]
        lists = lesson.lists_after(stage.expanded)
        assert lesson.label(stage.state) == row["state"]
        assert [lesson.label(node.state) for node in lists.open] == row["open"].split()
        assert list(map(lesson.label, lists.closed)) == row["closed"].split()


def test_a_refusal_names_the_limit_of_the_method(capsys):
    assert main(["learn", "search", "--method", "ids", "-n", "9"]) == 2
    assert "up to 5 disks" in capsys.readouterr().err


def test_what_one_round_has_touched_stays_touched(start):
    game = start(ToSearch(Puzzle.of(3), "ids", rival=Strategy("bfs", "misplaced"), at=10))
    assert "10 expanded 22 untouched" in game.text


def test_a_shorter_way_takes_the_place_of_the_old_link(start):
    game = start(ToSearch(Puzzle.of(3), "ids", at=26), size=(1600, 900))

    def is_linked(one, other):
        ends = [game.scene.graph.place(int(state, 3)) for state in (one, other)]
        middle = game.pixel(pygame.Vector2(ends[0]).lerp(ends[1], 0.5))
        spot = pygame.Rect(0, 0, 6, 6).move_to(center=middle)
        return game.app.ui.theme.good in picture.colours(game, spot)

    assert (is_linked("020", "010"), is_linked("012", "010")) == (True, False)
    game.keys("right")
    assert (is_linked("020", "010"), is_linked("012", "010")) == (False, True)


@pytest.mark.parametrize("words", ["compare --method bfs", "solve --listing c", "play --seed x"])
def test_an_unknown_flag_is_named_rather_than_its_value(words, capsys):
    assert main(words.split()) == 2
    assert words.split()[1] in capsys.readouterr().err


@pytest.mark.parametrize("rival", [None, Strategy("astar", "largest")])
def test_a_search_that_arrives_after_its_screen_has_closed_is_dropped(start, monkeypatch, rival):
    game = start(ToSearch(Puzzle.of(3), rival=rival))
    scene = game.scene
    monkeypatch.setattr(game.services.executor, "deliver_soon", lambda job: None)
    game.send(key_event("]"), key_event("esc"))
    game.send()
    assert (game.scene.name, scene.puzzle.disks) == ("menu.name", 3)
