"""One to three lines cannot be read by their shape, so the larger sizes show how to read them."""

from collections.abc import Iterator, Mapping
from itertools import permutations

from game.checker.errors import Unreadable
from game.checker.judging.diagnose import SIZES
from game.checker.judging.grade import PASSING, Trial
from game.checker.judging.verdict import Report
from game.checker.options import Options
from game.checker.reading.shapes import shapes_of
from game.checker.reading.words import count_marks, words_of


def is_small(size: int) -> bool:
    return size < SIZES.start


def model_of(runs: Mapping[int, Trial]) -> Report | None:
    """The report that best shows how the program writes its moves."""
    reports = [run.report for size, run in runs.items() if run.report and not is_small(size)]
    return max(reports, key=_is_settled, default=None)


def ways_to_read(options: Options, model: Report | None) -> Iterator[Options]:
    """The options to read a small size with.

    There are several if the model leaves open which name is which peg.
    """
    if model is None:
        yield options
        return
    style = model.style
    if options.first_peg is None:
        options = options._replace(first_peg=style.first_peg)
    for order in [range(3)] if _is_settled(model) else permutations(range(3)):
        yield options._replace(peg_names=style.with_pegs(dict(enumerate(order))).peg_names)


def retold(text: str, model: Report) -> str:
    """Rewrites in plain words each line that is shaped like the model's moves.

    Other lines, such as pictures and traces, are left blank.
    """
    usual, places = model.style.shape, model.style.places

    def retell(line: str) -> str:
        words = words_of(line[:400])
        (shape,) = shapes_of([words], model.style.peg_names)
        if not places or shape[-len(usual) :] != usual or count_marks(shape) != count_marks(usual):
            return ""
        source, target, disk = places.pick(words[-len(usual) :])
        return f"disk {disk} " * bool(disk) + f"from {source} to {target}"

    return "\n".join(map(retell, text.split("\n")))


def set_aside(runs: Mapping[int, Trial]) -> dict[int, Trial]:
    """The small sizes that are not to count, each with the reason."""
    larger = {run.verdict for size, run in runs.items() if not is_small(size)}
    model = model_of(runs)

    def is_doubtful(run: Trial) -> bool:
        # The words may have been misread, for example if they name the target first.
        if run.report:
            return not model and "unreadable" in larger and run.verdict not in PASSING
        key = run.outcome.message.key
        # With the pegs' names known, a move would have been found.
        has_no_move = key == "check.no_moves" and model and model.style.shape
        is_unread = run.verdict == "unreadable" and key != "run.silent" and not has_no_move
        return is_unread and bool(larger)

    return {
        size: Trial(Unreadable("run.too_short"), run.puzzle)
        for size, run in runs.items()
        if is_small(size) and is_doubtful(run)
    }


def _is_settled(report: Report) -> bool:
    return not report.style.is_guess or report.verdict.solves or report.cause is not None
