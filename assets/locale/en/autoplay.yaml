name: Autoplay
of: of {n:,} {n:move|moves}
start: The starting position
remaining: At this speed the rest takes {time}
solved: Solved in {n:,} {n:move|moves}
loop: Loop
looping: Starts again at the end
go_to: Go to
go_title: Go to a move
go_range: Type a number from 0 to {n:,}
go: Go
fewest: "{count} {n:move|moves}, the fewest possible."
best_known: "{count} {n:move|moves}, the best known."
again: Watch again
try_it: Try it yourself
