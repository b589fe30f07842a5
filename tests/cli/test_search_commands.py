import csv
import io
import json

import pytest

from game.routes import Strategy, ToRecursion, ToSearch
from game.solver import Puzzle, trace
from game.text import columns

UNREACHABLE = "3 --heights 3,1,3"


@pytest.mark.parametrize(
    ("flags", "moves", "messages"),
    [
        ("--method bfs", 7, ["25 states expanded"]),
        ("--method astar", 7, ["18 states expanded"]),
        ("--method ASTAR --heuristic largest", 7, ["12 states expanded"]),
        ("--method dfs", 9, ["expanded", "a path of 9 moves, which need not be shortest"]),
        ("--method greedy --heuristic exact", 7, ["8 states expanded", "need not be shortest"]),
        ("--method dfs --goal A", 0, ["1 state expanded", "choose another start or goal"]),
    ],
)
def test_a_search_says_its_cost_and_what_it_promises(hanoi, flags, moves, messages):
    code, output, said = hanoi(f"solve 3 {flags}")
    assert (code, len(output.splitlines())) == (0, moves)
    assert all(map(str.endswith, said.splitlines(), messages))
    assert len(said.splitlines()) == len(messages)
    assert hanoi(f"solve 3 {flags} --format trace")[2] == said


def test_a_trace_is_csv_that_keeps_its_zeros(hanoi):
    output = hanoi("solve 3 --method astar --heuristic largest --format trace --lang zh")[1]
    assert output.startswith("\ufeffstep,state,parent,g,h,f,open,closed\r\n1,000,,0,3,3,")
    rows = list(csv.DictReader(io.StringIO(output[1:])))
    assert [(r["state"], r["open"].split(), r["closed"].split()) for r in rows] == [
        (step.state, list(step.open), list(step.closed))
        for step in trace(Puzzle.of(3), "astar", heuristic="largest")
    ]


def test_compare_has_a_row_for_each_method_and_heuristic(hanoi):
    code, output, messages = hanoi("compare 3 --json")
    rows = [json.loads(line) for line in output.splitlines()]
    assert (code, messages, len(rows)) == (0, "", 11)
    assert rows[0] == {
        "method": "bfs",
        "heuristic": None,
        "moves": 7,
        "expanded": 25,
        "peak_frontier": 8,
    }
    a_star = {row["heuristic"]: row["expanded"] for row in rows if row["method"] == "astar"}
    assert a_star == {"misplaced": 18, "largest": 12, "exact": 8, "zero": 25}
    released = ["misplaced", "largest", "exact"]
    assert [row["heuristic"] for row in rows] == [None] * 3 + released * 2 + ["zero"] * 2


def test_compare_also_writes_its_table_for_a_spreadsheet(hanoi, tmp_path):
    sheet = tmp_path / "costs.csv"
    assert hanoi("compare 3 --csv", sheet) == hanoi("compare 3")
    header, *rows = sheet.read_text("utf-8-sig").splitlines()
    assert header == "method,heuristic,moves,expanded,peak_frontier,shortest"
    assert (rows[:2], len(rows)) == (["bfs,,7,25,8,True", "dfs,,9,23,10,False"], 11)
    hanoi("compare 7 --csv", sheet)
    assert "ids,,,,," in sheet.read_text("utf-8-sig").splitlines()


@pytest.mark.parametrize(("language", "no"), [("en", "no"), ("zh", "否")])
def test_the_table_lines_up_and_holds_the_same_figures(hanoi, language, no):
    _, header, *lines = hanoi(f"compare 3 --lang {language}")[1].splitlines()
    assert {columns(line) for line in lines} == {columns(header)}
    for line, text in zip(lines, hanoi("compare 3 --json")[1].splitlines(), strict=True):
        *figures, verdict = line.split()[-4:]
        assert list(map(int, figures)) == list(json.loads(text).values())[2:]
        assert (verdict == no) == (figures[0] != "7")


@pytest.mark.parametrize(("disks", "skipped"), [(7, 1), (11, 10)])
def test_the_methods_within_their_limit_still_run(hanoi, disks, skipped):
    code, output, messages = hanoi(f"compare {disks} --json")
    moves = [json.loads(line)["moves"] for line in output.splitlines()]
    assert (code, moves[0], moves.count(None)) == (0, 2**disks - 1, skipped)
    assert (
        f"Iterative deepening takes up to 2,000 states: 6 disks on 3 pegs, not {disks}" in messages
    )
    assert hanoi(f"compare {disks}")[1].count("past its limit of") == skipped


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve --heuristic exact", "greedy"),
        ("solve --method bfs --heuristic exact", "greedy"),
        ("solve --method astar --heuristic near", "misplaced"),
        ("solve --format trace", "--method"),
        ("solve --format trace --method recursive", "--method"),
        *((f"solve --format trace --method bfs {f}", "--at") for f in ("--at 0", "--limit 2")),
        ("solve --format trace --method bfs --count", "--count"),
        ("solve 7 --method ids", "2,000"),
        ("solve 64 --method astar", "100,000"),
        ("solve 8 --method bfs --format trace", "2,500"),
        ("solve 6 --method ids --format trace", "300"),
        ("compare 3 --csv nowhere/costs.csv", "costs.csv"),
        ("learn search --and-or", "learn recursion"),
        ("export a.pdf --set a.yaml --and-or", "--and-or"),
        ("compare 14", "2,000,000"),
        (f"compare {UNREACHABLE}", ""),
        (f"solve {UNREACHABLE} --method ids --format trace", ""),
        (f"solve {UNREACHABLE} --method astar --heuristic exact", ""),
        ("learn recursion --method dfs", "learn search"),
        ("learn search --base-case 0", "learn recursion"),
        ("export a.png --race bfs", "--view search"),
        ("export a.png --view search --listing c", "--view recursion"),
        ("learn search --method auto", "astar"),
        ("learn search --race bfs:exact", ":largest"),
        ("learn search --race astar:", ":largest"),
        ("learn search --heuristic exact --race astar:largest", "greedy"),
        ("learn search -n 6 --race ids", "5"),
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_refusal_is_one_line_and_nothing_else(hanoi, line, cause, language):
    code, output, messages = hanoi(f"{line} --lang {language}")
    assert (code, output, cause in messages, messages.count("\n")) == (2, "", True, 1)
    assert any(c >= "一" for c in messages) == (language == "zh")


@pytest.mark.parametrize("disks", ["-n 70", "-n 0", "-n many", "--start " + "0" * 70])
@pytest.mark.parametrize(
    ("command", "most"),
    [
        ("learn recursion", 8),
        ("learn search", 7),
        ("learn search --method ids", 5),
        ("export a.png --view recursion", 8),
        ("export a.png --view search", 7),
        ("export a.png", 64),
    ],
)
def test_a_refusal_names_the_limit_of_what_is_shown(hanoi, command, disks, most):
    code, _, messages = hanoi(f"{command} {disks}")
    assert (code, f"1 to {most}, not" in messages) == (2, True)


@pytest.mark.parametrize("command", ["learn", "export a.png --view"])
@pytest.mark.parametrize(
    ("flags", "route"),
    [
        ("recursion", ToRecursion(Puzzle.of(8), "Python", 0)),
        ("recursion -n 2 --listing C --base-case 1", ToRecursion(Puzzle.of(2), "C", 1)),
        ("recursion --and-or", ToRecursion(Puzzle.of(8), shows_reduction=True)),
        ("search --race astar:zero", ToSearch(Puzzle.of(7), rival=Strategy("astar", "zero"))),
        ("search", ToSearch(Puzzle.of(7), "bfs", "misplaced")),
        ("search --race ids", ToSearch(Puzzle.of(5), rival=Strategy("ids", "misplaced"))),
        (
            "search --heuristic exact --race greedy",
            ToSearch(Puzzle.of(7), "bfs", "exact", ("greedy", "exact")),
        ),
        (
            "search --method astar --heuristic largest --race ASTAR：exact",
            ToSearch(Puzzle.of(7), "astar", "largest", ("astar", "exact")),
        ),
    ],
)
def test_a_lesson_opens_as_asked_with_nine_disks_configured(
    hanoi, tmp_path, monkeypatch, command, flags, route
):
    opened = []
    monkeypatch.setattr("game.app.window.run", lambda _, first, name: opened.extend(first) or 0)
    monkeypatch.setattr("game.app.export.export", lambda _, shown, *rest: opened.append(shown) or 1)
    (tmp_path / "nine.yaml").write_text("disks: 9\n")
    assert hanoi(f"{command} {flags} --config", tmp_path / "nine.yaml")[0] == 0
    assert opened == [route]
