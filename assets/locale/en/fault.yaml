name: The faulty line
show_list: Whole list
show_fault: The faulty line
skip: First wrong move
guilty: the fault
fix: should be
missing: a call is missing here
should_be: ✗ should be {arguments}
start: The program starts with {call}.
start_wrong: "The program starts with {call}.\nIt should start with {right}."
call: This line calls {call}.
call_wrong: "This line calls {call}.\nFrom here it should call {right}."
out_of_turn: This line calls {call}, but out of its turn.
goes_on: n is {n}, not {smallest}, so there is work to do.
stops: n is {n}, so the function does not call itself again.
returns: Return to the caller.
returns_silent: It returns, and disk 1 has not been moved.
move: disk {disk} from {source} to {target}
bare_move: "{source} to {target}"
right_move: "Move {number:,} is right: {move}."
lucky_move: "Move {number:,} happens to be right: {move}."
refused: "Move {number:,} is the first wrong one: {move}. {why}. It should be {right}."
detour: "Move {number:,} is the first wrong one: {move}. It is legal, but the shortest solution has {right}."
one_too_many: "Move {number:,} is one too many: {move}. The tower was already on its goal."
ends_early: The program ends after {n:,} {n:move|moves}, and the tower is not yet moved.
pace: Size of a step
