name: Challenge
levels: Map
hurry: "{n} {n:second|seconds} left!"
new_best: A new best!
time_up: Time's up
next: Next
retry: Again
no_such_level: There is no level “{text}”; choose 1 to {most}, an id from “hanoi challenge --list”, or daily
leave: Leave
trick: Show the trick
carry_on: Carry on
shared: Tower of Hanoi {day} {stars} {time} · streak {n}
locked_stars: Win {n} more {n:star|stars} to open it
locked_level: Finish an earlier level to open it
may_carry_on: You can still finish the level.
overtime: Time is up. Finish at your own pace.
help_costs: With a hint, this try earns just one star. Press the bulb again to take it.
helped: Well done! Now can you do it alone?
try_fewest: Can you do it in {n}?
try_no_undo: Can you do it in {n}, with no undo?
try_par: Can you do it within {time}?
perfect: Perfect! Not one move wasted.
