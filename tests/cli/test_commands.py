import json
import os
import signal
import subprocess
import sys

import pytest
import yaml

from game.core.notation import state_text
from game.routes import ToVersus
from game.solver import Puzzle, solve
from tests.samples import LISTS
from tools.desktop import HANOI, ROOT


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("solve 2", "A -> B 1\nA -> C 2\nB -> C 1\n"),
        ("solve 1 --format sentences", "Move disk 1 from A to C\n"),
        ("--lang zh solve 1 --format sentences", "从A塔移动一个盘到C塔\n"),
        ("solve -n 2 --format states", "00\n01\n21\n22\n"),
        ("solve 2 --format json", "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n"),
        ("solve 2 --format json --limit 0", "[]\n"),
        ("solve 2 --format states --at 1 --limit 1", "01\n21\n"),
        ("solve 2 --method recursive --at 1", "A -> C 2\nB -> C 1\n"),
        ("solve 64 --count", "18446744073709551615\n"),
        ("solve 64 --at 18,446,744,073,709,551,614", "B -> C 1\n"),
        ("solve --start 011 --goal 100 --count", "5\n"),
        ("solve 20 --pegs 4 --count", "289\n"),
        ("--version", "hanoi 1.0.0\n"),
    ],
)
def test_output(hanoi, line, output):
    assert hanoi(line) == (0, output, "")


@pytest.mark.parametrize(
    ("system", "flag", "sentence"),
    [
        ("de_DE", "", "Move disk 1 from A to C\n"),
        ("zh_TW", "", "从A塔移动一个盘到C塔\n"),
        ("de_DE", "--lang zh-Hant", "把 1 號盤從 A 柱移到 C 柱\n"),
    ],
)
def test_sentences_stay_as_scripts_know_them(hanoi, monkeypatch, system, flag, sentence):
    monkeypatch.setenv("LANGUAGE", system)
    assert hanoi(f"solve 1 --format sentences {flag}")[1] == sentence


def test_the_state_space_method(hanoi):
    code, output, messages = hanoi("solve 3 --method bfs --format states")
    assert output.split() == ["000", "002", "012", "011", "211", "210", "220", "222"]
    assert (code, messages) == (0, "hanoi: 25 states expanded\n")


def test_nothing_to_do_says_so(hanoi):
    code, output, messages = hanoi("solve 3 --start c")
    assert (code, output, "already the goal" in messages) == (0, "", True)


def test_an_unproved_length_says_so(hanoi):
    code, output, messages = hanoi("solve 20 --pegs 5 --count")
    assert (code, output, "best known" in messages) == (0, "111\n", True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"disks": 15}, {"disks": 10, "rules": "cyclic", "scramble": 1}, {"disks": 64, "pegs": 4}],
)
def test_reused_text_is_right_in_long_solutions(hanoi, options):
    flags = " ".join(f"--{name} {value}" for name, value in options.items())
    solution = solve(Puzzle.of(**options))
    states = [state_text(solution.position_at(k)) for k in range(5, solution.length + 1)]
    assert hanoi(f"solve {flags} --format states --at 5")[1].split() == states
    assert json.loads(hanoi(f"solve {flags} --format json")[1]) == list(map(list, solution.moves()))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 0", "64"),
        ("solve 65", "65"),
        ("solve three", "three"),
        ("solve 3 -n 4", "4"),
        ("solve --start 013", "013"),
        ("solve --start 00 --goal 111", "3"),
        ("solve 3 --rules cyclic --pegs 4", "cyclic"),
        ("solve 14 --method bfs", "2,000,000"),
        ("solve 33", "--limit"),
        ("solve 3 --at 8", "8"),
        ("solve 3 --at", "--at"),
        ("solve 3 --format xml", "arrows"),
        ("solve 3 --colour", "--colour"),
        ("solve 3 --config nowhere.yaml", "nowhere.yaml"),
        ("dance", "dance"),
        ("check", "FILE"),
        ("check x --fields when", "when"),
        ("check x --start 01 --goal 012", "3"),
        ("play 11 --pegs 4", "2,000,000"),
        ("autoplay 3 --speed 60001", "60000"),
        ("autoplay 3 --at 8", "8"),
        ("autoplay 9 --pegs 6 --scramble 1", "2,000,000"),
        ("challenge 0", "36"),
        ("learn recursion -n 9", "8"),
        ("learn search --pegs 4", "7"),
        ("replay nowhere.txt", "nowhere.txt"),
        ("solve \x1b[2J", "[2J"),
    ],
)
def test_an_impossible_request_gets_one_clear_line(hanoi, line, cause, language):
    code, output, messages = hanoi(f"--lang {language} {line}")
    assert (code, output, cause in messages) == (2, "", True)
    assert messages.rstrip("\n").isprintable()
    assert any(c >= "一" for c in messages) == (language == "zh")


@pytest.mark.parametrize(
    "command",
    [
        "",
        "play",
        "challenge",
        "autoplay",
        "learn",
        "solve",
        "compare",
        "check",
        "replay",
        "export",
        "config",
    ],
)
def test_help_has_examples(hanoi, command):
    assert (
        f"examples:\n  {'python' if command == 'check' else 'hanoi ' + command}"
        in hanoi(f"{command} --help")[1]
    )
    assert "示例" in hanoi(f"{command} --help --lang zh")[1]


def test_config_is_yaml_that_says_where_each_value_came_from(hanoi, home, tmp_path):
    home.mkdir()
    (home / "config.yaml").write_text("\nspeed-ms: 1.5 s\n")
    code, output, _ = hanoi("config --lang en")
    assert (code, yaml.safe_load(output)["speed_ms"]) == (0, 1500)
    assert f"{home / 'config.yaml'}, line 2" in output
    assert "the flag --lang" in output
    (tmp_path / "copy.yaml").write_text(output, "utf-8")
    again = hanoi("config --config", tmp_path / "copy.yaml")
    assert (yaml.safe_load(again[1]), again[2]) == (yaml.safe_load(output), "")


def test_a_bad_setting_stops_a_printing_command_but_an_unknown_key_does_not(hanoi, home):
    home.mkdir()
    (home / "config.yaml").write_text("disk: 2\n")
    assert hanoi("solve --count")[:2] == (0, "7\n")
    (home / "config.yaml").write_text("disks: many\n")
    assert hanoi("solve --count")[:2] == (2, "")


def test_check_gives_a_row_a_file_and_the_worst_exit_code(hanoi):
    good, short, bad = (
        LISTS / name for name in ("detour.txt", "stops-early.txt", "large-on-small.txt")
    )
    assert [hanoi("check", path)[0] for path in (good, short, bad, "nowhere")] == [0, 1, 1, 2]
    assert "(==3==)     |       (1)" in hanoi("check", bad)[1]
    code, output, _ = hanoi("check", "nowhere", good, "--json", bad)
    keys = ("verdict", "disks", "pegs", "moves", "fewest", "line")
    assert [[json.loads(line)[key] for key in keys] for line in output.splitlines()] == [
        ["unreadable", None, None, None, None, None],
        ["solved", 3, 3, 8, 7, 1],
        ["illegal", 3, 3, 7, 7, 2],
    ]
    code, output, _ = hanoi("check", "no\x1bwhere", good, bad)
    assert (code, len(output.splitlines()), "\x1b" in output) == (2, 6, False)


def spawn(line, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*HANOI, *line.split()], cwd=ROOT, **pipes | options)


def test_solve_piped_into_check():
    with (
        spawn("solve 16 --format sentences --lang zh") as solver,
        spawn("check -", stdin=solver.stdout) as checker,
    ):
        assert checker.communicate()[0].startswith(b"optimal: 65,535 moves")


@pytest.mark.parametrize("line", ["solve 32", "autoplay 40 --terminal"])
def test_a_closed_pipe_ends_quietly(line):
    with spawn(line) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_ends_quietly():
    with spawn(
        "solve 32", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        process.stdout.read(10)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    ["solve 3", "config", "check -", "autoplay 2 --terminal", "play --help", "challenge --list"],
)
def test_commands_that_draw_nothing_never_import_pygame(line):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with spawn(line, env=environment, stdin=subprocess.PIPE) as process:
        imports = process.communicate(b"A -> C")[1]
    assert (process.returncode, b"game.cli" in imports, b"pygame" in imports) == (0, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display():
    with spawn("play", env={"HANOI_HOME": os.environ["HANOI_HOME"]}) as process:
        output, messages = process.communicate(timeout=30)
    assert (process.returncode, output, b"no display" in messages) == (2, b"", True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("weekly", "must be daily"),
        ("daily --seed 1", "not both"),
        ("--seed " + "x" * 101, "1 to 100"),
    ],
)
def test_rush_refuses_before_a_window_opens(hanoi, words, cause):
    code, _, messages = hanoi(f"rush {words}")
    assert (code, cause in messages) == (2, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--computer brutal", "easy / fair / hard"),
        ("--seed " + "x" * 101, "1 to 100"),
        ("--player " + "x" * 17, "at most 16"),
    ],
)
def test_versus_refuses_before_a_window_opens(hanoi, words, cause):
    code, _, messages = hanoi(f"versus {words}")
    assert (code, cause in messages) == (2, True)


def test_versus_passes_its_flags_to_the_window(hanoi, monkeypatch):
    opened = []
    monkeypatch.setattr("game.app.window.run", lambda _, *given: opened.append(given) or 0)
    hanoi("versus")
    hanoi("versus --seed 4b --computer Hard --player Ann")
    assert opened == [([ToVersus(at_once=True)], ""), ([ToVersus("4b", "hard", True)], "Ann")]
