"""Measures the slowest step of each kind of action beside another version's."""

import json
import sys
from collections.abc import Iterator
from functools import partial

from tools.bench.actions import KINDS
from tools.bench.table import Job, Row, within
from tools.bench.versions import RELEASE, Bench, Version, export, find_commit
from tools.bench.window import FULL_HD, environment
from tools.desktop import desktop

_TARGET, _ACTIONS_SHOWN = 0.6, 3
_OTHER_TARGETS = {"a lesson's rebuild": 1.0}  # This kind need only be no slower than it was.
# A probe sleeps between frames so that the game's threads can work. This runs either version's
# probe with each sleep ended as soon as those threads are idle.
_BRISK_PROBE = """
import runpy, time
full_sleep = time.sleep
def used_by_other_threads():
    return time.process_time() - time.thread_time()
def sleep(seconds):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        before = used_by_other_threads()
        full_sleep(0.001)
        if used_by_other_threads() - before < 0.0001:
            return
time.sleep = sleep
runpy.run_module("tools.bench.probe", run_name="__main__")
"""


def _best_times(bench: Bench, versions: list[Version], kind: str) -> list[dict[str, float]]:
    """Each pass is a new process, so first imports count. The versions take turns."""
    best: list[dict[str, float]] = [{} for _ in versions]
    with desktop("3840x2160") as screen:
        for _ in range(bench.passes):
            for version, times in zip(versions, best, strict=True):
                printed = version.python(
                    environment(bench, screen), "-c", _BRISK_PROBE, kind, *FULL_HD
                )
                for action, taken in json.loads(printed):
                    times[action] = min(taken, times.get(action, taken))
    return best


def _rows(kind: str, bench: Bench) -> Iterator[Row]:
    release, baseline = find_commit(RELEASE), bench.other
    if not baseline:
        if not release:
            print(f"Skipped {kind}: this checkout has no commit {RELEASE}.", file=sys.stderr)
            return
        baseline = export(release, bench.scratch)
    ours, theirs = _best_times(bench, [bench.ours, baseline], kind)
    their_slowest = max(theirs, key=theirs.__getitem__)
    row = within(
        f"Slowest step in {kind}; in {baseline.name} ({their_slowest})",
        max(ours.values()),
        theirs[their_slowest],
        _OTHER_TARGETS.get(kind, _TARGET) if baseline.name == release else None,
    )
    yield row._replace(other=row.baseline)
    for action in sorted(ours, key=ours.__getitem__, reverse=True)[:_ACTIONS_SHOWN]:
        if action in theirs:
            yield within(f"– {action}; the same action", ours[action], theirs[action], None)
        else:
            yield within(f"– {action}; their slowest", ours[action], theirs[their_slowest], None)


JOBS = [Job(("window", "steps"), kind, partial(_rows, kind)) for kind in KINDS]
