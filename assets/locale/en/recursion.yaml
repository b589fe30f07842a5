name: Recursion
progress: Move {k} of {n}
too_many_disks: The recursion lesson shows 1 to {most} disks, not {disks}
intro: To move n disks, move the top n−1 to the spare peg, move disk n to the goal, then move the n−1 onto it. Moving n−1 disks is the same job, only smaller, so the function calls itself. With no disks there is nothing to do.
intro_one: To move n disks, move the top n−1 to the spare peg, move disk n to the goal, then move the n−1 onto it. Moving n−1 disks is the same job, only smaller, so the function calls itself. A single disk is simply moved.
ready: Press Step to follow the program, or Play to let it run.
done: "The first call has returned: the tower is moved, in {moves} {moves:move|moves}."
big_done: Every block opens up in the same way. In all, that makes {moves} {moves:move|moves}.
enter: "A new call: move {n} {n:disk|disks} from {start} to {goal}, with {spare} as the spare."
test: n is {n}, not 0, so there is work to do.
test_zero: "n is 0: there are no disks to move."
test_more: n is {n}, not 1, so the job splits into three.
test_one: "n is 1: a single disk needs no further call."
return_one: The disk has moved, so return to the caller.
return: Nothing to do, so return to the caller.
clear: To free disk {n}, first move the {rest} above it from {start} to {spare}.
move: "To move {n} disks from {start} to {goal}: the smaller {rest:one is|ones are} out of the way on {spare}, so move disk {n}."
move_one: "To move 1 disk from {start} to {goal}: nothing is on top of it, so just move it."
cover: Disk {n} is in place. Now move the other {rest} from {spare} onto it.
block_clear: Suppose we can move {rest} {rest:disk|disks} as one block. It goes from {start} to {spare}, out of the way.
block_cover: The block goes from {spare} onto disk {n}. Three steps, and this job is done.
block_open: "But how did that first block move? Open it up: it is the same job, with {n} {n:disk|disks} from {start} to {goal}."
stage_clear: 1. Move {rest} {rest:disk|disks} {start} → {spare}
stage_move: 2. Move disk {n} {start} → {goal}
stage_cover: 3. Move {rest} {rest:disk|disks} {spare} → {goal}
stage_of: stage {n}
start: start
spare: spare
goal: goal
code: Code
stack: Call stack
output: Output
more_calls: … {n} more calls
arguments: n, start, spare, goal
pace_line: By line
pace_move: By move
pace_big: Big steps
over: Finish this call
turn: Your turn
ask: "Your turn: which move does the program make next? Drag a disk."
ask_with_keys: "Your turn: which move does the program make next? Drag a disk, or press 1, 2 and 3 for A, B and C."
right: ✓ Right! And the next move?
wrong_larger: Not that one. The smaller {rest:disk is|disks are} out of the way on {spare}, so disk {n} now goes from {start} to {goal}.
wrong_single: Not that one. The job now is to move just disk 1, from {start} to {goal}.
wrong_first: Not that one. The job now is {n} disks from {start} to {goal}. Each call first clears to its spare peg, which sends disk 1 to {first}.
count: Count
count_title: How many moves?
count_idea: Let H(n) be the moves for n disks. It takes H(n−1) to clear the way, 1 for the largest disk, and H(n−1) to cover it.
legend: A legend tells of priests who move 64 golden disks, and says that the world ends when they finish. They need {moves:,} moves. At one a second, that is {time}.
base_case: Base case
reveal: Show the answer
watch: Watch the 64 disks
returned: "{call} has returned: it moved {n} {n:disk|disks} from {start} to {goal}."
reduce: AND/OR tree
reduce_notation: "As in AI textbooks, pegs count from 1 here, not from 0: A, B, C are 1, 2, 3. The largest disk comes first."
reduce_and: "AND: all three must be solved"
reduce_leaf: "Primitive problem: one move"
reduce_solved: Solved
reduce_folded: Not opened
reduce_split: "{problem} reduces to three sub-problems: clear disk {n}, move it, cover it."
reduce_block: "Suppose that {problem} is solved: {n} disks go from peg {start} to peg {goal}."
reduce_primitive: "{problem} is primitive: move disk {n} from peg {start} to {goal}."
reduce_done: Every sub-problem is solved, and so is {problem}.
