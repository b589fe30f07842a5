"""Play Rush with simulated players, to see how long each lasts and how far each gets.

    python -m tools.assets.tune_rush --runs 200

A player looks at each new goal, then moves at their own pace, and now and then plays a wasted
move. Four pegs and limits take longer to see through, and cause more slips.
"""

import argparse
import random
from statistics import median, quantiles
from typing import NamedTuple

from game.core.position import Move, after
from game.model.rush import RushRun
from game.model.rush_goals import moves_to_go

# A fourth peg adds this share to looking and to slips, and limits add it again.
_HARDER = 0.25


class Player(NamedTuple):
    look: float  # The player looks at each new goal for this many seconds.
    move: float  # A move takes this many seconds.
    slips: float  # This share of the moves is wasted.


PLAYERS = {
    "beginner": Player(3.0, 2.0, 0.2),
    "casual": Player(2.0, 1.2, 0.1),
    "good": Player(1.2, 0.6, 0.05),
    "expert": Player(0.7, 0.35, 0.02),
    "machine": Player(0.0, 0.05, 0.0),
}


class LegalMoves(NamedTuple):
    closer: list[Move]
    wasted: list[Move]


def sorted_moves(run: RushRun) -> LegalMoves:
    puzzle = run.goal.puzzle
    legal = list(puzzle.rules.legal_moves(run.position))
    closer = [move for move in legal if moves_to_go(puzzle, after(run.position, move)) < run.to_go]
    return LegalMoves(closer, [move for move in legal if move not in closer])


def play(player: Player, seed: str) -> RushRun:
    run, chance = RushRun(seed), random.Random(seed)
    is_new_goal = True
    while not run.over:
        rules = run.goal.stage.rules
        difficulty = 1 + _HARDER * ((rules.pegs > 3) + rules.has_limits)
        if is_new_goal:
            run.tick(player.look * difficulty)
        run.clock_started = True
        run.release_clock()
        run.tick(player.move * chance.uniform(0.5, 1.5))
        closer, wasted = sorted_moves(run)
        slips = wasted and chance.random() < player.slips * difficulty
        move = chance.choice(wasted if slips else closer)
        is_new_goal = run.move(move.source, move.target).cleared is not None
    return run


def _spread(values: list[float]) -> str:
    tenths = quantiles(values, n=10)
    return f"{median(values):.0f} ({tenths[0]:.0f}–{tenths[-1]:.0f})"


def _row(name: str, runs: list[RushRun]) -> str:
    player = PLAYERS[name]
    # These stages bring the fourth disk, the fourth peg and the first limit, and 7 is the last.
    reached = [sum(run.goal.stage.number >= stage for run in runs) for stage in (1, 2, 4, 7)]
    cells = [
        name,
        f"{player.look:g} s, {player.move:g} s, {player.slips:.0%}",
        _spread([run.seconds_played for run in runs]),
        _spread([run.cleared for run in runs]),
        f"{median(run.score for run in runs):.0f}",
        *(f"{times / len(runs):.0%}" for times in reached),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=50, help="runs for each player, at least 2")
    runs = parser.parse_args().runs
    if runs < 2:
        parser.error("--runs must be at least 2")
    print(
        "| Player | Look, move, slips | Seconds | Goals | Score "
        "| Fourth disk | Fourth peg | A limit | Last stage |"
    )
    print("|---" * 9 + "|")
    for name, player in PLAYERS.items():
        print(_row(name, [play(player, str(seed)) for seed in range(runs)]), flush=True)


if __name__ == "__main__":
    main()
