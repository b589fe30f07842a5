"""Finds, traces and mends a student's Python function. Her code runs only in a child process.

For the screen, in `examine`:

    examine(file: Path, n: int | None = None, call: str | None = None) -> Examination

Without `n`, it takes the size that her program or `call` sets, or else 3. `call` is an expression
such as `solve(n, "A", "B", "C")`. Whatever is wrong with the file is the examination's `trouble`.

For marking, in `marking`. The commands have the placeholders `{}` and `{n}` of `--run`:

    program_command() -> tuple[str, ...]
    function_command(file: Path, runner: Runner, seconds: float, goal: int | None = None)
        -> tuple[str, ...] | None
    mend(file: Path, runner: Runner, seconds: float, sizes: Sequence[int] = (),
         goal: int | None = None) -> Mend | None

`goal` is a peg, counted from 0. None means that no function was found, or no small edit mends it.
"""
