"""Runs the benchmark and prints its table. It needs Linux, git, gcc and Xvfb."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from tools.bench import table, versions
from tools.bench.jobs import JOBS
from tools.bench.table import Job

PARTS = list(dict.fromkeys(part for job in JOBS for part in job.parts))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bench",
        description="Measures each job beside its baseline, and exits 1 if a target is missed.",
        epilog=f"The jobs are: {'; '.join(job.name for job in JOBS)}.",
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="TEXT",
        help="run the jobs with this text in their name; may be repeated",
    )
    parser.add_argument(
        "--against",
        metavar="COMMIT",
        help=f"measure this version too; the slowest steps use {versions.RELEASE} by default",
    )
    parser.add_argument(
        "--passes",
        type=int,
        choices=range(1, 6),
        default=2,
        help="how often each version goes through the slowest steps (default: 2)",
    )
    return parser


def _picked(parts: list[str], texts: list[str]) -> list[Job]:
    jobs = [job for job in JOBS if not parts or set(parts) & set(job.parts)]
    return [
        job for job in jobs if not texts or any(text.lower() in job.name.lower() for text in texts)
    ]


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; the parts are {', '.join(PARTS)}")
    if not (jobs := _picked(options.parts, options.only)):
        parser.error("no job has such a name; --help lists them")
    commit = options.against and versions.find_commit(options.against)
    if options.against and not commit:
        parser.error(f"this checkout has no commit {options.against!r}")

    misses = 0
    os.environ.pop("PYTHONUNBUFFERED", None)
    with tempfile.TemporaryDirectory() as folder:
        other = versions.export(commit, Path(folder)) if commit else None
        bench = versions.Bench(Path(folder), versions.checkout(), other, options.passes)
        print(table.heading(bench), flush=True)
        for job in jobs:
            for row in job.rows(bench):
                print(table.line(row, bench), flush=True)
                misses += not row.is_met
    return int(misses > 0)


sys.exit(main())
