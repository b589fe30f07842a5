name: Challenge
levels: Levels
subtitle: A star for finishing, one for the fewest moves, one for beating par
ready: "The clock starts when you pick up a disk.\nFinish within par, {par}, for a star. An undo costs a move."
time_left: Time left
hurry: "{n} {n:second|seconds} left!"
won: Level complete!
new_best: A new best!
time_up: Time's up
so_far: "You made {n} {n:move|moves}.\n{idea}"
finished: Finished
limit: Limit {time}
fewest: Fewest {n}
par: Par {time}
locked: Finish level {n} first
next: Next level
retry: Try again
no_such_level: There is no level “{text}”; choose 1 to {most}, or daily
par_label: Par
