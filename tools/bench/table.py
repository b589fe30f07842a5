"""Each row of the table compares a figure with a baseline from the same run."""

from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from tools.bench.versions import Bench


class Row(NamedTuple):
    job: str
    ours: str
    baseline: str
    result: str
    target: str
    is_met: bool
    other: str = ""


class Job(NamedTuple):
    """A job measures a few rows together, and can be picked by part or by name."""

    parts: tuple[str, ...]
    name: str
    rows: Callable[[Bench], Iterable[Row]]


def seconds(amount: float) -> str:
    if amount >= 1:
        return f"{amount:.3g} s"
    return f"{amount * 1e3:.3g} ms" if amount >= 1e-3 else f"{amount * 1e6:.3g} µs"


def megabytes(amount: float) -> str:
    return f"{amount:.1f} MB"


def faster(job: str, ours: float, baseline: float, times: float) -> Row:
    ratio = baseline / ours
    result, target = f"{ratio:.1f}× faster", f"{times}× faster"
    return Row(job, seconds(ours), seconds(baseline), result, target, ratio >= times)


def within(
    job: str,
    ours: float,
    baseline: float,
    times: float | None,
    unit: Callable[[float], str] = seconds,
) -> Row:
    """A row whose `times` is None only informs, and has no target."""
    ratio = ours / baseline
    row = Row(job, unit(ours), unit(baseline), f"{ratio:.2f}×", target="", is_met=True)
    return row if times is None else row._replace(target=f"within {times}×", is_met=ratio <= times)


def side_by_side(ours: Iterable[Row], others: Iterable[Row | None] = ()) -> Iterator[Row]:
    """Adds the other version's figures, which come in the same order, to our rows."""
    for row, other in zip_longest(ours, others):
        if not other:
            yield row
        elif row:
            ratio = f" ({other.result})" if other.result else ""
            yield row._replace(other=other.ours + ratio)


def heading(bench: Bench) -> str:
    titles = ["Job", "Ours", "Baseline", "Result", "Target", "Met"]
    if bench.other:
        titles.append(bench.other.name)
    return _joined(titles) + "\n" + _joined(["---"] * len(titles))


def line(row: Row, bench: Bench) -> str:
    verdict = "yes" if row.is_met else "**no**"
    cells = [row.job, row.ours, row.baseline, row.result, row.target, verdict if row.target else ""]
    if bench.other:
        cells.append(row.other)
    return _joined(cells)


def _joined(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
