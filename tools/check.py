"""Sets up an environment and runs every check: python3 -m tools.check [pytest arguments]"""

import os
import subprocess
import sys

from play import ROOT, Environment, SetupError, requirements

_PLATFORMS = ("linux", "win32", "darwin")


def main() -> int:
    environment = Environment("dev", requirements("export", "dev", "build"))
    try:
        environment.prepare()
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    checks = (
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        # mypy reads only the branches of the platform that it is given.
        *(
            ["-m", "mypy", "--platform", name, "--cache-dir", f".mypy_cache/{name}"]
            for name in _PLATFORMS
        ),
        ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
        ["-m", "pytest", "-q", "-n", "3", "--dist", "worksteal", *sys.argv[1:]],
    )
    variables = os.environ | {"PYTHONUTF8": "1"}
    codes = [subprocess.call([environment.python, *c], cwd=ROOT, env=variables) for c in checks]
    return int(any(codes))


if __name__ == "__main__":
    sys.exit(main())
