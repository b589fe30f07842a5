as_played: As it was played
you: You
your_best: Best {time}
faster: A new best, {seconds:.2f} s faster!
average: Best {best} · last {n} average {time}
beat_time: You beat {name}'s record of {time}!
beat_moves: You beat {name}'s record of {n} {n:move|moves}!
bronze: Bronze
silver: Silver
gold: Gold
seconds: "{seconds:.2f} s"
