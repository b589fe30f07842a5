"""Sets up an environment and runs every check: python3 -m tools.check [--quick] [pytest arguments]

With --quick it leaves out the tests that are marked slow, and mypy for other platforms.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from play import ROOT, Environment, SetupError, requirements

# A file's tests share much of their work, so one worker runs them all. The slow files come first.
_TESTS = ["-m", "pytest", "-q", "-n", "3", "--dist", "loadfile", "--no-loadscope-reorder"]


def _mypy(platform: str, *options: str) -> list[str]:
    """mypy reads only the branches of the platform that it is given."""
    cache = f".mypy_cache/{platform}"
    return ["-m", "mypy", "--platform", platform, "--cache-dir", cache, *options]


def _files_that_ask_the_platform() -> list[str]:
    sources = [ROOT / "play.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("tools/**/*.py")]
    return [str(path) for path in sources if b"sys.platform" in path.read_bytes()]


def _static_checks(is_quick: bool) -> list[list[str]]:
    # Code that runs on both Linux and Windows runs on macOS too, so only the rest is read for it.
    macos = _mypy("darwin", "--follow-imports", "silent", *_files_that_ask_the_platform())
    return [
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        *([_mypy(sys.platform)] if is_quick else [_mypy("linux"), _mypy("win32"), macos]),
        ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
    ]


def main() -> int:
    if {"-h", "--help"} & set(sys.argv):
        print(__doc__)
        return 0
    environment = Environment("dev", requirements("export", "dev", "build"))
    try:
        environment.prepare()
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    python = environment.python
    # Where bytecode is not kept, each process that a test starts would compile the game again.
    variables = os.environ | {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""}
    arguments = [argument for argument in sys.argv[1:] if argument != "--quick"]
    is_quick = "--quick" in sys.argv
    if is_quick:
        arguments = ["-m", "not slow", *arguments]

    def run_quietly(check: list[str]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            [python, *check],
            cwd=ROOT,
            env=variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    # The static checks run beside the tests, and their output waits until the tests have ended.
    with ThreadPoolExecutor(1) as beside:
        static_checks = beside.map(run_quietly, _static_checks(is_quick))
        codes = [subprocess.call([python, *_TESTS, *arguments], cwd=ROOT, env=variables)]
        for done in static_checks:
            sys.stdout.buffer.write(done.stdout)
            codes.append(done.returncode)
    print("Some checks failed." if any(codes) else "Every check passed.")
    return int(any(codes))


if __name__ == "__main__":
    sys.exit(main())
