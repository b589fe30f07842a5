name: Rush
states: "{position} to {goal}"
cleared: "{n} cleared"
points: "{n} points"
score: "{n:,} points"
goal: Goal {n}
in_a_row: "{n} in a row"
to_go: "{n} {n:move|moves} to go"
wasted: "Wasted move! {n} to go"
ahead: "{n:,} ahead of your best"
behind: "{n:,} behind your best"
level: Level with your best
ended: Run ended
short: "{ending}: {n:,} short of your best"
record_fell: You beat {name}'s record!
ready: "Match the pictures above the pegs. The clock starts when you pick up a disk.\nEach goal adds time. Waste no move, and the points multiply."
ready_daily: "Everyone gets these same goals today.\nThe clock starts when you pick up a disk."
daily: Daily run
any: New goals
news_disk: Another disk joins!
news_peg: A fourth peg!
news_short_pegs: Short pegs! They hold only 2 disks.
news_thin_ice: Thin ice! Mind the blue signs.
news_bridges: Bridges! Disks move only along them.
news_mixed: A ring of bridges, and a peg for one disk!
your_best: Your best is {n:,}
best: best {n:,}
seed: seed {seed}
shared: "Tower of Hanoi Rush, {run}: {score:,} points · {n} {n:goal|goals} · combo {combo}"
daily_and_seed: The daily run has its own seed, so give daily or --seed, not both
bad_seed: "--seed must be 1 to {most} printable characters"
end: End the run
