name: Play
moves: Moves
to_go: To go
undo: Undo
redo: Redo
restart: Restart
hint: Hint
hint_move: Which move?
show_me: Show me
meter: Moves to go
pause: Pause
paused: Paused
clock_stopped: The clock is stopped.
resume: Resume
showing: Showing you the way. Click or press any key to take over.
won: Solved!
perfect: Perfect!
extra: "{n:,} moves in {time}. It can be done in {fewest:,}."
no_extra: "{n:,} {n:move|moves} in {time}, the fewest possible."
assisted: Assisted
with_help: "{n:,} {n:move|moves}, with the coach's help."
again: Again
one_more: One more disk
another: New puzzle
best: "Your best: {time}, {n:,} {n:move|moves}"
