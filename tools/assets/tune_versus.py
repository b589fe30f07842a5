"""Play Versus with simulated players, to see how long a match takes and who wins it.

    python -m tools.assets.tune_versus

Both sides follow the computer's plans, each at its own pace, through the game's own match.
"""

import argparse
from statistics import mean, median

from game.model.simulated import PEOPLE, Skill
from game.model.versus import Match, Side
from game.model.versus_computer import PACES, Computer, Gesture

PLAYERS = PEOPLE | PACES
_PAIRS = (
    *((name, name) for name in PEOPLE),
    ("beginner", "easy"),
    ("casual", "good"),
    ("beginner", "good"),
    ("beginner", "expert"),
)
_FRAME = 0.05
_SEEDS, _MATCHES, _LAST = 30, 20, 5


def play(match: Match, left: Skill, right: Skill) -> Match:
    players = Computer(match, Side.LEFT, left), Computer(match, Side.RIGHT, right)
    sources: dict[Side, int] = {}
    while not match.over:
        for player in players:
            for action in player.update(_FRAME):
                if action.gesture is Gesture.PICK_UP:
                    sources[player.side] = action.peg
                elif action.gesture is Gesture.DROP:
                    match.move(player.side, sources[player.side], action.peg)
        match.settle()
        match.tick(_FRAME)
    return match


def series(
    seed: str, left: Skill, right: Skill, length: int, computer: Side | None = None
) -> list[Match]:
    """A first match and its rematches."""
    matches = [play(Match(seed), left, right)]
    while len(matches) < length:
        matches.append(play(matches[-1].rematch(computer), left, right))
    return matches


def _cells(matches: list[Match]) -> list[str]:
    return [
        f"{median(match.seconds_played for match in matches):.0f}",
        f"{mean(match.winner is Side.LEFT for match in matches):.0%}",
    ]


def _row(left: str, right: str) -> str:
    computer = Side.RIGHT if right in PACES else None
    played = [
        series(str(seed), PLAYERS[left], PLAYERS[right], _MATCHES, computer)
        for seed in range(_SEEDS)
    ]
    first, last = [each[0] for each in played], [one for each in played for one in each[-_LAST:]]
    head_start = mean(match.head_start.moves_of(Side.LEFT) for match in last)
    return f"| {' | '.join([left, right, *_cells(first), *_cells(last), f'{head_start:.1f}'])} |"


def main() -> None:
    argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    ).parse_args()
    print(
        "| Left | Right | First match: seconds | Left wins "
        f"| Last {_LAST}: seconds | Left wins | Left's head start |"
    )
    print("|---" * 7 + "|")
    for left, right in _PAIRS:
        print(_row(left, right), flush=True)


if __name__ == "__main__":
    main()
