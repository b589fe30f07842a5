replay: Replay
about: "{file}: {problem}"
is_optimal: optimal
is_solved: solved
is_unfinished: unfinished
is_illegal: illegal
is_unreadable: unreadable
columns: File | Verdict | Disks | Pegs | Route | Moves | Fewest | Skipped | Detail
optimal: "{n:,} {n:move|moves}, the fewest possible"
as_best_known: "{n:,} moves, as few as the best known"
solved: "{n:,} moves, {extra:,} too many ({best}); {where}"
fewest: the fewest is {n:,}
best_known: the best known is {n:,}
first_waste: the first wasted one is move {move:,}, on line {line}
waste_unknown: finding the first wasted one is past the search limit of {limit:,} states
unfinished: stops after {n:,} {n:move|moves}, with at least {left:,} still to go
unfinished_far: stops after {n:,} {n:move|moves}; finding how far is left is past the search limit of {limit:,} states
illegal: "line {line}, move {move:,}: {reason}"
leap: This state changes {n} disks; a move changes exactly one
no_such_peg: There is no peg {peg} among {pegs} pegs (--pegs sets how many)
wasted_move: "{move}: no closer to the goal"
assumed: Taken as {disks} {disks:disk|disks} on {pegs} pegs, from {start} to {goal}, {rules} rules.
rules_classic: classic
rules_adjacent: adjacent
rules_cyclic: cyclic
limits: "Limits: {flags}."
pegs_from: The list's peg {n} is A.
fields: The numbers are read as {fields}.
largest_first: The list numbers its disks from the largest; here disk 1 is the smallest.
disks_from_zero: The list's disk 0 is called disk 1 here.
skipped: "{n:,} {n:line|lines} skipped, not counting blank ones."
try_rules: With --rules {name} it would be optimal.
cannot_open: "cannot read it: {reason}"
too_large: larger than the limit of {limit} MB
too_many_moves: more than the limit of {limit:,} moves
line_too_long: line {line} runs past the limit of {limit:,} characters with no break between moves
endless: more than the limit of {limit:,} lines in a row with no move
binary: this is not a text file
no_pattern: its lines follow no pattern of moves; print one move a line, such as “A -> C”
no_moves: no moves found ({n:,} {n:line|lines} skipped); a move looks like “A -> C”
garbled: "line {line} looks like a move, but it is written unlike the others, or its disk or pegs cannot be read: “{text}”"
run_together: "line {line} holds several moves that run into each other; end each move with a line break: “{text}”"
search_log: the position on line {line} does not follow from the moves before it, as in the log of a search; print only the moves of the solution
unlike: line {line} looks like a state, but is not written like the others
other_start: its first state is not {state}, the start that the options give
which_fields: its numbers can be read in two ways, with different verdicts; choose --fields {one} or --fields {other}
which_first_peg: its pegs may count from 0 or from 1, with different verdicts; choose --first-peg 0 or --first-peg 1
fields_misfit: "--fields does not fit: each move has {n} unlabelled {n:number|numbers}, and needs one from and one to"
bad_fields: --fields takes a list of step, disk, from and to, not “{text}”
no_such_disk: It names a disk that there cannot be
announced: The list's own heading says {n} {n:disk|disks}.
try_disks: If it was meant to move more disks, give their number with -n.
is_program: this is a program (see line {line}), not what it prints; to run it, use hanoi mark, or hanoi watch to see a Python function at work, or hanoi check with --run "python3 {{}}"
mostly_skipped: most of it is not moves, and only {n} {n:line reads|lines read} as one, from line {line}; if the list is that short, give its disks with -n
peg_names: The list's pegs are read as {names}.
runs: The file holds {n} runs, each judged alone; this is run {run}, and none is worse.
wrong_peg: the tower ends on {peg}, not on {goal}, after {n:,} {n:move|moves}
unfilled: "line {line} has names in braces where their values should be, as when a Python string lacks its f: “{text}”"
backwards: its moves are legal only if each line names the target peg first, which its words do not tell; print the source first, as in “A -> C”
