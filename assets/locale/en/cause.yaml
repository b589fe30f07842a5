is_printed: "Your output matches the textbook function with one fault: {fault}"
first_call: its first call carries the smaller disks from the {a} peg to the {c} peg; it has to carry them from the start peg to the spare peg.
second_call: its second call carries the smaller disks from the {a} peg to the {c} peg; it has to carry them from the spare peg to the goal peg.
no_first_call: its first call is missing. Before disk n can move, a call has to carry the smaller disks from the start to the spare peg.
no_second_call: its second call is missing. After disk n has moved, a call has to carry the smaller disks from the spare peg to the goal.
printed_pegs: it prints a move from the {a} peg to the {b} peg. Disk n has to go from the start peg to the goal peg.
printed_disk: every move gives the disk as {disk}. The disk that moves between the two calls is n.
base_pegs: its case for one disk prints a move from the {a} peg to the {b} peg. That disk has to go from the start peg to the goal peg.
base_silent: it returns at n == 1 without a move. Move disk 1 there, or return at n == 0.
order: "it does things in this order: {one}, {two}, {three}. It has to clear the way first, then move disk n, and then cover it."
step_first_call: the call to the spare peg
step_move: the move
step_second_call: the call to the goal
pegs: Your moves are right for a tower from {source} to {target}, but it has to go from {start} to {goal}. Check the pegs in the call that starts it all.
disks: Your moves are right for {n} {n:disk|disks}, not {asked}. Check which n the function is given, and where it stops calling itself.
differs: "The shortest solution first differs at move {number:,}: disk {disk} should go from {source} to {target}, in the call that carries {disk} {disk:disk|disks} that way."
wrong_spare: "{call} is given the {b} peg twice; the peg that it uses on the way has to be the third one."
the_first_call: its first call
the_second_call: its second call
no_return: its case for one disk prints the move but does not return, so disk 1 moves twice. Return after that print, or put the rest under else.
no_move: nothing moves the largest disk between the two calls. There, move disk n from the start peg to the goal peg.
literal_base_case: its case for one disk prints the fixed pegs {source} and {target}, not its parameters. It has to print the start peg and the goal peg that this call was given.
literal_move: the move between its two calls prints the fixed pegs {source} and {target}, not its parameters. It has to print the start peg and the goal peg that this call was given.
literal_first_call: its first call is given fixed pegs, not the function's parameters. It has to carry the smaller disks from this call's start peg to its spare peg.
literal_second_call: its second call is given fixed pegs, not the function's parameters. It has to carry the smaller disks from this call's spare peg to its goal peg.
literal_calls: its two calls are given fixed pegs, not the function's parameters. They have to carry the smaller disks from this call's start peg to its spare peg, and from there to its goal peg.
one_way: every move is printed as from {source} to {target}. Either it prints those fixed pegs and not its parameters, or both calls pass the pegs on unchanged. The first has to go from the start peg to the spare peg, and the second from the spare peg to the goal peg.
disk_zero: Your base case prints a move for disk 0, which makes the tower one disk too tall. At n == 0, return without printing.
gist: "Your program acts like this one: {fault}"
