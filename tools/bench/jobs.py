"""Lists every job of the benchmark in the order of the table."""

from tools.bench import (
    checker,
    class_board,
    classroom,
    demo,
    marking,
    programs,
    solver,
    steps,
    store,
    window,
    worker,
)

_SOLVER, _CHECKER, _STORE = ("solver",), ("files", "checker"), ("files", "store")
JOBS = [
    worker.job(_SOLVER, "generator", solver.generating),
    worker.job(_SOLVER, "printing", solver.printing),
    worker.job(_SOLVER, "full search", solver.searching),
    worker.job(_SOLVER, "A*", solver.a_star),
    worker.job(_SOLVER, "all distances", solver.all_distances),
    worker.job(_SOLVER, "seeking", solver.seeking),
    worker.job(_CHECKER, "checking arrows", checker.arrows),
    worker.job(_CHECKER, "checking sentences", checker.sentences),
    worker.job(_CHECKER, "checking JSON", checker.own_json),
    worker.job(_CHECKER, "marking programs", programs.rows),
    worker.job(_CHECKER, "marking a zip", marking.rows),
    worker.job(("files", "classroom"), "hand-ins", classroom.hand_ins),
    worker.job(_STORE, "saving", store.saving),
    worker.job(_STORE, "a locked store", store.locked),
    worker.job(_STORE, "a club's store", store.club),
    *window.JOBS,
    worker.job(("window", "endurance"), "memory of the demo", demo.all_day),
    class_board.JOB,
    *steps.JOBS,
]
