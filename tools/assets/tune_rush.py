"""Play Rush with simulated players, to see how long each lasts and how far each gets.

    python -m tools.assets.tune_rush --runs 200

A player looks at each new goal, then moves at their own pace, and now and then plays a wasted
move. Four pegs and limits take longer to see through, and cause more slips.
"""

import argparse
import random
from statistics import median, quantiles

from game.model.rush import RushRun
from game.model.simulated import PEOPLE, Skill

PLAYERS = PEOPLE | {"machine": Skill(0.0, 0.05, 0.0)}


def play(player: Skill, seed: str) -> RushRun:
    run, chance = RushRun(seed), random.Random(seed)
    is_new_goal = True
    while not run.over:
        if is_new_goal:
            run.tick(player.look_seconds(run.goal.stage.rules))
        run.clock_started = True
        run.release_clock()
        move, seconds, _ = player.turn(run.goal.puzzle, run.position, chance)
        run.tick(seconds)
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
