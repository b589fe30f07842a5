"""Lines for the clipboard. They give no move away."""

from datetime import date

from game.i18n import Message
from game.model.challenge import Stars
from game.model.results import RushResult


def daily_line(day: date, stars: Stars, time: str, streak: int) -> Message:
    marks = "".join("★" if is_won else "☆" for is_won in stars)
    return Message("challenge.shared", day=day.isoformat(), stars=marks, time=time, n=streak)


def rush_line(result: RushResult, is_daily: bool) -> Message:
    """It names the seed, so that a friend can run the same goals. A daily seed is its date."""
    run = result.seed if is_daily else Message("rush.seed", seed=result.seed)
    return Message("rush.shared", run=run, score=result.score, n=result.goals, combo=result.combo)
