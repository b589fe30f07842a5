"""Runs one function of the benchmark in a process of its own, with either version of the game."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.cli import GC_THRESHOLDS
from tools.bench.table import Job, Row, side_by_side
from tools.bench.versions import Bench, Version

Measurement = Callable[[Path], Iterable[Row]]
_PRINT_ROWS = """
import gc, json, pathlib, sys
from {module} import {function} as measure
if {is_windowed}:
    gc.set_threshold(*{thresholds})
print(json.dumps(list(measure(pathlib.Path(sys.argv[1])))))
"""


def _rows(bench: Bench, version: Version, module: str, function: str, is_store: bool) -> list[Row]:
    """The store lives in the window's process, so it is measured with that collector's setting."""
    folder = tempfile.mkdtemp(dir=bench.scratch)
    code = _PRINT_ROWS.format(
        module=module, function=function, is_windowed=is_store, thresholds=GC_THRESHOLDS
    )
    printed = version.python(os.environ | {"HANOI_HOME": folder}, "-c", code, folder)
    return [Row(*cells) for cells in json.loads(printed.splitlines()[-1])]


def _with_our_tools(bench: Bench, other: Version) -> Version:
    copy = other._replace(root=bench.scratch / "with-our-tools")
    if not copy.root.exists():
        shutil.copytree(other.root, copy.root, ignore=shutil.ignore_patterns("tools"))
        shutil.copytree(bench.ours.root / "tools", copy.root / "tools")
    return copy


def _other_rows(bench: Bench, other: Version, measure: Measurement, is_store: bool) -> list[Row]:
    """The solver and the commands keep their interface, but each store needs its own benchmark."""
    module, function = measure.__module__, measure.__name__
    if not is_store:
        return _rows(bench, _with_our_tools(bench, other), module, function, is_store)
    if not (other.root / "tools/bench/store.py").exists():  # Older versions have another file.
        module, function = "tools.bench.files", f"_{function}"
    return _rows(bench, other, module, function, is_store)


def _matching(row: Row, others: list[Row]) -> Row | None:
    """The row that measures the same job. Its ratio counts only if the baseline is the same too."""
    for other in others:
        if other.job == row.job:
            return other
    job = row.job.partition(";")[0]
    same_job = (other for other in others if other.job.partition(";")[0] == job)
    return next((other._replace(result="") for other in same_job), None)


def job(parts: tuple[str, ...], name: str, measure: Measurement) -> Job:
    is_store = "store" in parts

    def rows(bench: Bench) -> Iterator[Row]:
        ours = _rows(bench, bench.ours, measure.__module__, measure.__name__, is_store)
        try:
            others = _other_rows(bench, bench.other, measure, is_store) if bench.other else []
        except subprocess.CalledProcessError:
            print(f"The other version cannot run {name!r}.", file=sys.stderr)
            others = []
        # A version's own benchmark of its store may have other rows, in another order.
        return side_by_side(ours, [_matching(row, others) for row in ours] if is_store else others)

    return Job(parts, name, rows)
