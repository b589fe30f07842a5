import io
import queue

import pytest

from game.background import Executor
from game.checker.judging import verdict
from game.checker.options import Options
from game.core.timeline import MoveList
from game.model.coach import Review, find_wasted
from game.solver import Puzzle, moves
from game.solver.distances import Distances
from game.solver.search import breadth_first

PUZZLE = Puzzle.of(4)
MOVES = list(moves(PUZZLE))
TIMELINE = MoveList(PUZZLE.start, MOVES)


def is_cut_short(work):
    """Runs `work(cancel)` as a job; `cancel` cancels that job."""
    jobs, outcomes = queue.SimpleQueue(), []

    def run():
        try:
            outcomes.append(work(jobs.get().cancel))
        except Exception as error:
            outcomes.append(error)

    job = Executor().submit(run)
    jobs.put(job)
    assert job.wait(60)
    return job.is_cancelled and not outcomes


def test_little_more_is_read_after_a_cancel():
    stream = io.BytesIO(b"A -> C\nC -> A\n" * 200_000)

    class Cancelling:
        def __init__(self, cancel):
            self.cancel = cancel

        def read(self, size):
            if stream.tell():
                self.cancel()
            return stream.read(size)

    assert is_cut_short(lambda cancel: verdict.check(Cancelling(cancel), Options()))
    assert stream.tell() < 200_000


def test_judging_stops_too(monkeypatch):
    walk = verdict.walk

    def judge(cancel):
        monkeypatch.setattr(verdict, "walk", lambda *args: (cancel(), walk(*args))[1])
        return verdict.check(io.BytesIO(b"A -> B\nA -> C\nB -> C\n"), Options())

    assert is_cut_short(judge)


@pytest.mark.parametrize(
    "work",
    [
        lambda: MoveList(PUZZLE.start, MOVES),
        lambda: Review(PUZZLE, TIMELINE),
        lambda: find_wasted(PUZZLE, TIMELINE, 4),
        lambda: Distances(PUZZLE.rules, PUZZLE.goal),
        lambda: breadth_first(PUZZLE),
    ],
    ids=["MoveList", "Review", "find_wasted", "Distances", "breadth_first"],
)
def test_each_long_loop_heeds_a_cancel(work):
    assert is_cut_short(lambda cancel: (cancel(), work()))
