import pytest

from game.checker.reading.crash import find_crash

REPORTS = [
    (
        'Traceback (most recent call last):\n  File \x1b[35m"hw.py"\x1b[0m, line \x1b[35m4\x1b[0m\n'
        "\x1b[1;35mNameError\x1b[0m: \x1b[35mno f\x1b[0m\n",
        "NameError: no f",
    ),
    (
        'n? Traceback (most recent call last):\n  File "hw.py", line 4, in f\n    f(n)\n'
        "  [Previous line repeated 996 more times]\nRecursionError: too deep\n",
        "RecursionError: too deep",
    ),
    (
        '  File "hw.py", line 1\n    def f(\n         ^\nSyntaxError: never closed\n',
        "SyntaxError: never closed",
    ),
    (
        'Exception in thread "main" java.lang.StackOverflowError\n\tat H.f(H.java:3)\n',
        "java.lang.StackOverflowError",
    ),
    (
        "/hw/a.js:1\nfunction f(n) {\n          ^\n\nRangeError: too deep\n    at f (a.js:1:11)\n",
        "RangeError: too deep",
    ),
    ("TypeError: f is no function\n    at a.js:1:1\n", "TypeError: f is no function"),
    ("Unhandled exception. System.FormatException: bad\n", "System.FormatException: bad"),
    ("Stack overflow.\n   at H.F(Int32)\n", "Stack overflow."),
    ("thread 'main' panicked at a.rs:2:5:\nsubtract with overflow\n", "subtract with overflow"),
    (
        "a.rb:2:in `f': stack level too deep (SystemStackError)\n",
        "stack level too deep (SystemStackError)",
    ),
    *(
        (f"{line}\n", line)
        for line in (
            "Segmentation fault (core dumped)",
            "zsh: segmentation fault ./a.out",
            "terminate called after throwing an instance of 'std::invalid_argument'",
            "段错误 (核心已转储)",
            "thread 'main' has overflowed its stack",
            "panic: runtime error: index out of range [3]",
            "runtime: goroutine stack exceeds 1000000000-byte limit",
            "PHP Fatal error: Allowed memory size exhausted",
            "Process exited after 2.1 seconds with return value 3221225725",
            "Process returned -1073741571 (0xC00000FD) execution time : 1.2 s",
            "a.exe (进程 12)已退出，代码为 -1073741819。",
        )
    ),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("report", "telling"), REPORTS)
def test_a_report_gives_its_first_line_and_its_telling_one(report, telling, line_end):
    assert find_crash(f"A -> C\nA -> B\n{report}".replace("\n", line_end)) == (2, telling)


@pytest.mark.parametrize(
    "text",
    [
        "[Done] exited with code=0 in 0.05 seconds",
        'File "C:\\hw\\a.py", line 5',
        "Process exited after 2.1 seconds with return value 0",
        "Process finished with exit code 1",
        "Error: enter a number\nat least 1",
        "Total moves: 3221225725",
        "Don't panic: it is only recursion",
        'puts("Segmentation fault");',
    ],
)
def test_ordinary_text_is_no_crash(text):
    assert find_crash(f"A -> C\n{text}\n") is None


def test_the_telling_line_is_short_and_printable():
    crash = find_crash("panic: \x1b[2J" + "x" * 5000)
    assert crash.text.isprintable()
    assert len(crash.text) == 120
