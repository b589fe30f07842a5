unknown_rules: There are no rules called “{name}”; choose classic, adjacent or cyclic
unknown_method: There is no method called “{name}”; choose auto, recursive or bfs
pegs_range: The number of pegs must be {least} to {most}, not {pegs}
disks_range: The number of disks must be 1 to {most}, not {disks}
needs_three_pegs: The {name} rules use 3 pegs, not {pegs}
scramble_and_start: A scramble chooses the start, so give a scramble or a start, not both
bad_end: “{text}” is neither a peg from A to {last} nor a state such as 012
bad_digit: "The digit {digit} in “{text}” is no peg: with {pegs} pegs the digits are 0 to {most}"
lengths_differ: The start has {start} {start:disk|disks} and the goal has {goal}; they must be the same length
disks_differ: The state has {implied} {implied:disk|disks}, but you asked for {asked}
no_disks: Give the number of disks, or a start or goal state
no_such_move: "There is no move {k:,}: the moves run from 0 to {length:,}"
recursive_only: The textbook recursion moves a whole tower on 3 pegs under the classic rules, and this puzzle is not of that kind
too_many_states: "{disks} disks on {pegs} pegs are past the search limit of {limit:,} states; {most} disks fit"
already_solved: The start is already the goal, so there is nothing to do; choose another start or goal
empty_peg: There is no disk on {source}
not_on_top: Disk {disk} is not on top of {source}; disk {top} is
same_peg: Disk {top} is already on {source}
forbidden_way: These rules allow no move from {source} to {target}
larger_on_smaller: Disk {top} can't go on disk {below}
sentence: Move disk {disk} from {source} to {target}
disks: "{n} {n:disk|disks}"
pegs: "{n} pegs"
moves: "{n:,} {n:move|moves}"
classic: Classic
adjacent: Adjacent
cyclic: Cyclic
best_known: best known
